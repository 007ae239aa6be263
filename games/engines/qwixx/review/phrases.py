"""The review's words."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "assumes": _(
        "The chances come from playing the cards out with fair dice. Everyone is taken to play "
        "alike: they pass over a number or two, more to avoid a misthrow, and close a row whenever "
        "they can. Unless the dice are logged, the chances know neither the rolls nor whose turn "
        "it is, so they cannot tell luck from skill."
    ),
    "award.close": _("A photo finish: {score} for {seat:seat}, {other} for {rival:seat}."),
    "award.runaway": _(
        "{seat:seat} ran away with it: {score}, and then a long way back to {other}."
    ),
    "award.longest-row": _(
        "The longest row: {seat:seat} made {crosses} crosses in {row:term}, worth {score}."
    ),
    "award.thrift": ngettext_noop(
        "Waste not: {seat:seat} made {crosses} crosses, and passed over {count} number.",
        "Waste not: {seat:seat} made {crosses} crosses, and passed over {count} numbers.",
    ),
    "award.leap": _(
        "The longest leap: {seat:seat} passed over {lost} numbers to cross {row:term} {number}."
    ),
    "award.locksmith": _("The locksmith: {seat:seat} closed {rows:term}."),
    "award.steady": _("A steady hand: only {seat:seat} took no misthrow."),
    "award.butterfingers": _("Butterfingers: {seat:seat} took {count} misthrows."),
    "award.misthrown": _(
        "Thrown away: {seat:seat} had the best rows, and lost {cost} points to misthrows."
    ),
    "award.lock": _(
        "Locked up: {seat:seat} needed the {row:term} lock to win, and it brought {gain} points."
    ),
    "moment.lock": _("{seat:seat} closed the {row:term} row, worth {score}."),
}
