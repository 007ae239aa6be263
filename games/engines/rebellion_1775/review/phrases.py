"""The words of the review."""

from games.engines.messages import Phrase, ngettext_noop
from games.engines.messages import gettext_noop as _

PHRASES: dict[str, Phrase] = {
    "gap.battles": _(
        "No battle was logged. With each battle’s cubes and dice, the review can tell which were "
        "won against the odds, and whose dice were kind."
    ),
    "gap.turns": _("Some turns were skipped, so their battles and dice are not counted."),
    "gap.dice": ngettext_noop(
        "{count} battle skipped to its result, so not all of its dice are counted.",
        "{count} battles skipped to their results, so not all of their dice are counted.",
    ),
    "gap.faces": ngettext_noop(
        "{count} battle has no odds, as the options do not give these dice: {forces:term}.",
        "{count} battles have no odds, as the options do not give these dice: {forces:term}.",
    ),
    "gap.too-large": ngettext_noop(
        "{count} battle was too large to work out its odds.",
        "{count} battles were too large to work out their odds.",
    ),
    # Key moments
    "moment.stormed": ngettext_noop(
        "The {side:term} attacked in {region:term} with {count} cube against {enemies}, and won. "
        "Their chance had been {chance}.",
        "The {side:term} attacked in {region:term} with {count} cubes against {enemies}, and won. "
        "Their chance had been {chance}.",
    ),
    "moment.held": ngettext_noop(
        "The {side:term} held out in {region:term} with {count} cube against {enemies}. "
        "Their chance had been {chance}.",
        "The {side:term} held out in {region:term} with {count} cubes against {enemies}. "
        "Their chance had been {chance}.",
    ),
    "moment.lead": _(
        "In round {round}, {region:term} put the {side:term} ahead for good, by {own} to {other}."
    ),
    "moment.truce": _(
        "In round {round}, the {side:term} played their second Truce, with the flags at {own} to "
        "{other}."
    ),
    # Awards
    "award.sharp": _(
        "{seat:seat}’s {faction:term} could shoot: {times} of {count} dice hit, "
        "against a usual {expected}."
    ),
    "award.blunt": _(
        "{seat:seat}’s {faction:term} had damp powder: {times} of {count} dice hit, "
        "against a usual {expected}."
    ),
    "award.fled": _(
        "{seat:seat}’s {faction:term} had a harvest to get in: {times} of {count} dice fled, "
        "against a usual {expected}."
    ),
    "award.steady": _(
        "{seat:seat}’s {faction:term} stood their ground: {times} of {count} dice fled, "
        "against a usual {expected}."
    ),
    "award.unbeaten": ngettext_noop(
        "A statue for {seat:seat}: {count} attack, and it was won.",
        "A statue for {seat:seat}: {count} attacks, and every one was won.",
    ),
    "award.repulsed": ngettext_noop(
        "{seat:seat} gets a medal for trying: {count} attack, and no win.",
        "{seat:seat} gets a medal for trying: {count} attacks, and not one win.",
    ),
    "award.warlike": _("{seat:seat} came for a fight, and started {count} of {battles} battles."),
    "award.battlefield": ngettext_noop(
        "Spare a thought for the people of {region:term}, who sat through {count} battle.",
        "Spare a thought for the people of {region:term}, who sat through {count} battles.",
    ),
    "award.flags": ngettext_noop(
        "{seat:seat} kept the flag-makers busy, and raised {count} flag, more than anyone.",
        "{seat:seat} kept the flag-makers busy, and raised {count} flags, more than anyone.",
    ),
    "award.whisker": _("One flag decided the war: {own} to {other} for the {side:term}."),
    "award.map": _("The {side:term} redrew the map, by {own} flags to {other}."),
    "award.draw": _("All that marching, and the flags ended at {own} to {other}."),
    "award.neutral": ngettext_noop(
        "When the smoke cleared, {count} of the {regions} regions had no flag over it.",
        "When the smoke cleared, {count} of the {regions} regions had no flag over them.",
    ),
    "award.comeback": ngettext_noop(
        "The {side:term} were {count} flag behind after round {round}, and still won the war.",
        "The {side:term} were {count} flags behind after round {round}, and still won the war.",
    ),
    "award.never-behind": _("The {side:term} never ended a round behind."),
    "award.no-peace": _("No treaty cut this war short: it went on to the end of round {round}."),
    "award.peace": _("The {side:term} knew when to stop: they called the truce, and won."),
    "award.bad-peace": _("The {side:term} called the truce, and signed their own defeat."),
    "award.even-peace": _("The {side:term} called the truce, and got a draw for it."),
}
