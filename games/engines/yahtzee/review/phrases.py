"""The review's words."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "assumes": _(
        "From here on, everyone plays for the most points on average, whatever the others have."
        " Each card’s last three turns are exact, and the earlier ones are played out."
    ),
    "advice": _(
        "The advice aims at the most points on average, not at beating a rival. A gamble to catch"
        " up can be right, and still cost points."
    ),
    "summary.lucky": ngettext_noop(
        "{seat:seat} lost {count} point to choices and gained {luck} from the dice.",
        "{seat:seat} lost {count} points to choices and gained {luck} from the dice.",
    ),
    "summary.unlucky": ngettext_noop(
        "{seat:seat} lost {count} point to choices and {luck} to the dice.",
        "{seat:seat} lost {count} points to choices and {luck} to the dice.",
    ),
    "summary.above": ngettext_noop(
        "{seat:seat} is {count} point above the par of {par}.",
        "{seat:seat} is {count} points above the par of {par}.",
    ),
    "summary.below": ngettext_noop(
        "{seat:seat} is {count} point below the par of {par}.",
        "{seat:seat} is {count} points below the par of {par}.",
    ),
    "summary.above-judged": ngettext_noop(
        "{seat:seat} is {count} point above par, and lost {cost} to the logged choices.",
        "{seat:seat} is {count} points above par, and lost {cost} to the logged choices.",
    ),
    "summary.below-judged": ngettext_noop(
        "{seat:seat} is {count} point below par, and lost {cost} to the logged choices.",
        "{seat:seat} is {count} points below par, and lost {cost} to the logged choices.",
    ),
    "chose.box": _("Took {points} in {box:term} with {dice:dice}"),
    "chose.keep": _("Kept {kept:dice} out of {dice:dice}"),
    "chose.none": _("Kept nothing out of {dice:dice}"),
    "best.box": _("taking {points} in {box:term}"),
    "best.keep": _("keeping {kept:dice}"),
    "best.none": _("rolling all five dice again"),
    "slip.box": _("Filling the wrong box"),
    "slip.keep": _("Keeping the wrong dice"),
    "slip.stopped": _("Scoring with a roll to spare"),
    "slip.rolled-on": _("Rolling a good score away"),
    "moment.gain": _("{seat:seat} took {points} in {box:term}: that turn gained {count} on par."),
    "moment.loss": _("{seat:seat} took {points} in {box:term}: that turn lost {count} on par."),
    "award.best-turn": _(
        "{seat:seat} had the best turn: {points} in {box:term}, which gained {count} on par."
    ),
    "award.lucky": _("The dice liked {seat:seat} best, by {count} points more than their due."),
    "award.unlucky": _("The dice were hardest on {seat:seat}, and held back {count} points."),
    "award.extra": _("{seat:seat} rolled five alike more than once, for a bonus of {count}."),
    "award.five-alike": _("{seat:seat} rolled five alike."),
    "award.near-miss": _("{seat:seat} missed the upper bonus by just {count}."),
    "award.just-enough": _("{seat:seat} made the upper bonus with exactly 63."),
    "award.no-zero": _("{seat:seat} filled the whole card without a single 0."),
    "award.zeros": _("{seat:seat} had to write a 0 in {count} boxes."),
    "gap.no-dice": _(
        "Turns without dice: {count}. Their gain or loss against par is exact, but it takes every"
        " roll to tell luck from choices."
    ),
    "gap.one-roll": _(
        "Turns with a single roll that may have been the last: {count}. Only their box is judged,"
        " and nobody is charged for not rolling on."
    ),
    "gap.par": _("Par is what the best play scores on average: {par} from an empty card."),
    "gap.some-luck": _("Luck is counted only in the turns whose every roll is logged."),
}
