"""The words of the review."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "assumes": _(
        "The dice are fair, and everyone plays alike: they mostly bid what they hold, sometimes "
        "bluff, and challenge when a bid looks less likely than any raise. The chances see no cup "
        "until it is lifted, and know nobody’s poker face."
    ),
    "gap.cups": ngettext_noop(
        "Cups are missing from {count} round of {rounds}, so it counts as nobody’s luck. Enter "
        "every cup to see whom the dice favoured, and who was bluffing.",
        "Cups are missing from {count} rounds of {rounds}, so those count as nobody’s luck. Enter "
        "every cup to see whom the dice favoured, and who was bluffing.",
    ),
    "gap.unlogged": _(
        "Some of the play was not logged. The chances follow the dice that were lost there, and "
        "the rest of the review leaves them out."
    ),
    # Turning points
    "told.odds": _("With {total} dice on the table, that is {chance} likely to be true."),
    "told.challenge": _("{seat:seat} challenges {bidder:seat}’s bid of {number} {face:term}."),
    "told.cup": ngettext_noop(
        "{seat:seat} lifts a cup with {count} die that counts for it.",
        "{seat:seat} lifts a cup with {count} dice that count for it.",
    ),
    "told.empty-cup": _("{seat:seat} lifts a cup with no die that counts for it."),
    "told.left": ngettext_noop(
        "{seat:seat} has {count} die left.", "{seat:seat} has {count} dice left."
    ),
    # Decisions
    "chose.bid": _("Bid {number} {face:term} (holding {dice:term})"),
    "chose.bid-unseen": _("Bid {number} {face:term} (whatever the cup)"),
    "chose.challenge": _("Challenged {number} {face:term} (holding {dice:term})"),
    "chose.challenge-unseen": _("Challenged {number} {face:term} (whatever the cup)"),
    "better.bid": _("bidding {number} {face:term}"),
    "better.challenge": _("challenging"),
    "slip.challenge": _("Challenging too soon"),
    "slip.raise": _("Raising instead of challenging"),
    "slip.high": _("Bidding too high"),
    "slip.low": _("Bidding too low"),
    "slip.face": _("Bidding on the wrong face"),
    # Awards
    "award.liar": ngettext_noop(
        "{seat:seat} made {count} bid without a die to back it, and got away with {passed}.",
        "{seat:seat} made {count} bids without a die to back them, and got away with {passed}.",
    ),
    "award.liar-unseen": ngettext_noop(
        "{seat:seat} made {count} bid without a die to back it, and nobody blinked.",
        "{seat:seat} made {count} bids without a die to back them, and nobody blinked.",
    ),
    "award.liar-caught": ngettext_noop(
        "{seat:seat} made {count} bid without a die to back it, and was challenged at once.",
        "{seat:seat} made {count} bids without a die to back them, and was challenged every time.",
    ),
    "award.face": ngettext_noop(
        "{seat:seat} has a thing for {face:term}: {times} of {count} bid.",
        "{seat:seat} has a thing for {face:term}: {times} of {count} bids.",
    ),
    "award.full-cup": _("{seat:seat} lifted a cup in which every die counted: {dice:term}."),
    "award.never-wrong": ngettext_noop(
        "There is no fooling {seat:seat}: {count} challenge, and it was right.",
        "There is no fooling {seat:seat}: {count} challenges, and every one was right.",
    ),
    "award.never-right": ngettext_noop(
        "{seat:seat} should trust people more: {count} challenge, and it was wrong.",
        "{seat:seat} should trust people more: {count} challenges, and every one was wrong.",
    ),
    "award.nose": ngettext_noop(
        "{seat:seat} can smell a bluff, and won {right} of {count} challenge.",
        "{seat:seat} can smell a bluff, and won {right} of {count} challenges.",
    ),
    "award.exact": ngettext_noop(
        "{seat:seat} sees through cups: {count} challenged bid was exactly right.",
        "{seat:seat} sees through cups: {count} challenged bids were exactly right.",
    ),
    "award.nemesis": ngettext_noop(
        "Nothing personal: {seat:seat} cost {victim:seat} {count} die.",
        "Nothing personal: {seat:seat} cost {victim:seat} {count} dice.",
    ),
    "award.last-bid": _(
        "{seat:seat} had the last word: {number} {face:term}, which {rival:seat} should have "
        "believed."
    ),
    "award.last-call": _(
        "{seat:seat} ended the game by not believing in {rival:seat}’s {number} {face:term}."
    ),
    "award.untouched": _("{seat:seat} won with all five dice still in the cup."),
    "award.last-die": ngettext_noop(
        "{seat:seat} hung on for {count} round with a single die, and won with it.",
        "{seat:seat} hung on for {count} rounds with a single die, and won with it.",
    ),
    "award.to-spare": ngettext_noop(
        "{seat:seat} was the last one rattling, with {count} die left.",
        "{seat:seat} was the last one rattling, with {count} dice left.",
    ),
    "award.long-shot": _(
        "{seat:seat}’s bid of {number} {face:term} had a chance of {chance} from the table’s "
        "view, and it stood."
    ),
    "award.overbid": ngettext_noop(
        "{seat:seat} promised {number} {face:term}. The table found {found}, and took {count} die.",
        "{seat:seat} promised {number} {face:term}. The table found {found}, and took {count} "
        "dice.",
    ),
    "award.doubter": ngettext_noop(
        "{seat:seat} would not believe in {number} {face:term}. The table found {found}, and the "
        "doubt cost {count} die.",
        "{seat:seat} would not believe in {number} {face:term}. The table found {found}, and the "
        "doubt cost {count} dice.",
    ),
    "award.thin-air": _(
        "{seat:seat} bid {number} {face:term}, and there was not one on the table."
    ),
}
