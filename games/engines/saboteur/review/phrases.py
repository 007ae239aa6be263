"""The review's words."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "assumes": _(
        "The chances use only what the whole table had seen. Until the roles are shown, whoever "
        "hinders the digging is more likely to be a saboteur. A round’s odds follow the route, the "
        "tools and the cards left, as they do among made-up players. Miners take the best gold "
        "card first, and later rounds favour nobody."
    ),
    "gap.turns": _("Log a round’s cards too, and the review can tell who fooled whom in it."),
    "gap.missed": _("Where moves were missed, the chances assume that it was one turn each."),
    "gap.roles": _("Where the roles were not noted, the chances guess who got the gold."),
    "gap.gold": _("Some gold was taken unseen, so the chances count what it was likely to be."),
    # Turning points
    "told.round": _("It is round {round} of {rounds}."),
    "told.won-by-miners": _("The miners have found the gold."),
    "told.won-by-saboteurs": _("The cards have run out, and the gold stays buried."),
    "told.sharing": _("The miners share out the gold that they found."),
    "told.counting": _("The last round is over."),
    # Key moments
    "moment.fooled": _("{seat:seat} kindly repaired the {tool:term} of {target:seat}, a saboteur."),
    "moment.own-goal": _(
        "{seat:seat} broke the {tool:term} of {target:seat}. Both were saboteurs."
    ),
    "moment.friendly-fire": _(
        "{seat:seat} broke the {tool:term} of {target:seat}, a fellow miner."
    ),
    "moment.cover": _(
        "{seat:seat} repaired {target:seat}’s {tool:term}, and was a saboteur all along."
    ),
    "moment.unmasked": ngettext_noop(
        "After {count} helpful card, {seat:seat} dropped the act and began to sabotage.",
        "After {count} helpful cards, {seat:seat} dropped the act and began to sabotage.",
    ),
    # Awards
    "award.fooled": ngettext_noop(
        "Too trusting: {seat:seat} repaired {count} tool for the saboteurs.",
        "Too trusting: {seat:seat} repaired {count} tools for the saboteurs.",
    ),
    "award.charmer": ngettext_noop(
        "Such an honest face: as a saboteur, {seat:seat} had {count} tool repaired by miners.",
        "Such an honest face: as a saboteur, {seat:seat} had {count} tools repaired by miners.",
    ),
    "award.friendly-fire": ngettext_noop(
        "Who needs saboteurs? As a miner, {seat:seat} broke {count} tool of fellow miners.",
        "Who needs saboteurs? As a miner, {seat:seat} broke {count} tools of fellow miners.",
    ),
    "award.scapegoat": ngettext_noop(
        "Wrongly accused: {seat:seat} had {count} tool broken by fellow miners.",
        "Wrongly accused: {seat:seat} had {count} tools broken by fellow miners.",
    ),
    "award.detective": ngettext_noop(
        "The detective: as a miner, {seat:seat} broke {count} tool, and hit only saboteurs.",
        "The detective: as a miner, {seat:seat} broke {count} tools, and hit only saboteurs.",
    ),
    "award.untouched": ngettext_noop(
        "{seat:seat} sabotaged round {round} with {count} card, and never lost a tool for it.",
        "{seat:seat} sabotaged round {round} with {count} cards, and never lost a tool for it.",
    ),
    "award.sleeper": ngettext_noop(
        "Deep cover: {seat:seat} was a saboteur in round {round}, yet harmless for {count} turn.",
        "Deep cover: {seat:seat} was a saboteur in round {round}, yet harmless for {count} turns.",
    ),
    "award.digger": ngettext_noop(
        "Hardest at work: {seat:seat} brought the route closer to a goal {count} time.",
        "Hardest at work: {seat:seat} brought the route closer to a goal {count} times.",
    ),
    "award.typecast": ngettext_noop(
        "Born for the part: {seat:seat} was a saboteur in {count} round.",
        "Born for the part: {seat:seat} was a saboteur in {count} rounds.",
    ),
    "award.nose": ngettext_noop(
        "A nose for gold: {seat:seat} reached it in {count} round.",
        "A nose for gold: {seat:seat} reached it in {count} rounds.",
    ),
    "award.alone": ngettext_noop(
        "All alone, {seat:seat} kept {count} miner from the gold in round {round}.",
        "All alone, {seat:seat} kept {count} miners from the gold in round {round}.",
    ),
    "award.paranoia": ngettext_noop(
        "Round {round} had no saboteur, and the miners still broke {count} tool.",
        "Round {round} had no saboteur, and the miners still broke {count} tools.",
    ),
    "award.foiled": ngettext_noop(
        "Foiled: {seats:seat} was the saboteur of round {round}, and got nothing for it.",
        "Foiled: {seats:seat} were the saboteurs of round {round}, and got nothing for it.",
    ),
    "award.right-side": ngettext_noop(
        "{seats:seat} was on the winning side in every round.",
        "{seats:seat} were on the winning side in every round.",
    ),
    "award.wrong-every-time": ngettext_noop(
        "{seats:seat} was on the losing side in every single round.",
        "{seats:seat} were on the losing side in every single round.",
    ),
    "award.gold-tally": ngettext_noop(
        "The miners found the gold in {found} of {count} round.",
        "The miners found the gold in {found} of {count} rounds.",
    ),
    "award.gold-always": _("Nothing could keep these miners from the gold."),
    "award.gold-never": _("All that digging, and the gold was never found."),
    "award.gang": _("Partners in crime: {seats:seat} kept the gold buried in round {round}."),
    "award.wrong-side": _("{seat:seat} reached the gold in round {round}. As a saboteur."),
    "award.no-excuse": _(
        "Round {round} had no saboteur, and the miners lost it all by themselves."
    ),
    "award.honest": _("Round {round} had no saboteur: everyone really was a miner."),
    "award.so-close": _("The cards ran out in round {round} with the route one card from a goal."),
    "award.finisher": _("{seat:seat} struck gold in round {round}."),
}
