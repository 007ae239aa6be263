"""The review's words."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "assumes": _(
        "The chances come from playing the walls out to the end, bonuses included, as equal "
        "players would fill them. They know nothing of the pattern lines, and move only when "
        "everyone has entered a round."
    ),
    "gap.missed": _("Some rounds were not logged, so the chances have a gap."),
    "gap.grey": _("A grey wall’s colours are not logged, so the chances guess at their bonus."),
    "retold.round": _("Points in round {round}, with bonuses:"),
    "retold.gain": _("{seat:seat} {change:+d}."),
    "moment.lead": _("{seat:seat} took the lead in round {round}, and kept it."),
    "moment.last-lead": _("{seat:seat} went ahead on points only in round {round}, the last."),
    "award.close": _("A photo finish: {score} for {seat:seat}, {other} for {rival:seat}."),
    "award.runaway": _(
        "{seat:seat} ran away with it: {score}, and then a long way back to {other}."
    ),
    "award.best-round": _("The round of the game: {count} for {seat:seat} in round {round}."),
    "award.comeback": _(
        "{seat:seat} trailed {rival:seat} by {count} after round {round}, and still won."
    ),
    "award.all-the-way": _("{seat:seat} led from the first round to the last."),
    "award.led-in-vain": _(
        "{seat:seat} led after {count} of the {all} rounds, but not when it mattered."
    ),
    "award.tile": _("The keystone: one tile brought {seat:seat} {points} points in round {round}."),
    "award.crash": _("Crash! {seat:seat} lost {points} points on the floor in round {round}."),
    "award.tidy": _("A steady hand: all game, the floor cost {seat:seat} just {points}."),
    "award.marker": _("Me first: {seat:seat} took the starting marker {count} times."),
    "award.bonuses": _(
        "The master builder: {count} points in bonuses for {seat:seat}, and {other} for the next."
    ),
    "award.by-bonuses": _(
        "{seat:seat} was {margin} behind {rival:seat} on the track, and won with the bonuses."
    ),
    "award.tie-break": ngettext_noop(
        "Level on {score}, and {seat:seat} won the tie-break with {count} full row.",
        "Level on {score}, and {seat:seat} won the tie-break with {count} full rows.",
    ),
    "award.ended-it": _("{seat:seat} completed the row that ended the game, and {rival:seat} won."),
}
