"""The words of the review."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "assumes": _(
        "The chances assume that everyone bids equally well, and that more cards make a bid harder "
        "to hit. They move when a round is scored."
    ),
    "stage.round": _("Round {round}"),
    "stage.bonus": _("A bonus in round {round}"),
    "stage.corrected": _("A correction"),
    "gap.missed": _("Some rounds were skipped, so their bids are not counted here."),
    "told.round": _("Round {round} is scored."),
    "told.exact": _("{seat:seat} bids {bid} and makes it: {points:+d}."),
    "told.miss": _("{seat:seat} bids {bid} but takes {took}: {points:+d}."),
    "told.best": ngettext_noop("{seats:seat} leads, on {score}.", "{seats:seat} lead, on {score}."),
    "moment.lead": _("{seat:seat} took the lead in round {round}, and kept it."),
    "moment.last-lead": _("{seat:seat} took the lead in round {round}, just in time."),
    "award.close": _("A photo finish: {score} for {seat:seat}, {other} for {rival:seat}."),
    "award.runaway": _(
        "{seat:seat} ran away with it: {score}, and then a long way back to {other}."
    ),
    "award.best-round": _("The round of the game: {count} for {seat:seat} in round {round}."),
    "award.comeback": _(
        "{seat:seat} trailed {rival:seat} by {count} after round {round}, and still won."
    ),
    "award.all-the-way": _("{seat:seat} was in front after every round."),
    "award.led-in-vain": _("{seat:seat} led after {count} of the {all} rounds, but did not win."),
    "award.sharpest": _("{seat:seat} was the best prophet: exact in {count} of the {all} rounds."),
    "award.flawless": _("{seat:seat} never missed: {all} bids out of {all}."),
    "award.streak": _("{seat:seat} had the longest run of exact bids: {run} in a row."),
    "award.bold": _("The highest bid that came off: {bid}, by {seat:seat} in round {round}."),
    "award.wide": _("Wide of the mark: {seat:seat} bid {bid} in round {round}, and took {took}."),
    "award.none": _("{seat:seat} bid 0 and got away with it in {count} of the {all} rounds."),
    "award.hopeful": _("{seat:seat} promised too much in {count} of the {all} rounds."),
    "award.modest": _("{seat:seat} took more than was bid in {count} of the {all} rounds."),
    "award.plunder": _("{seat:seat} plundered the most in bonuses: {count}."),
}
