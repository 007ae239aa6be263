"""Check a sheet that somebody has sent, and say what is wrong with it in the builder's words."""

import re
from typing import Any

import msgspec
from django.utils.translation import gettext_lazy as _

from games.engines.errors import Malformed
from games.engines.sheet.definition import MAX_ROUNDS, MAX_ROWS, NAME_LENGTH, Definition
from games.plumbing.names import tidy

NUMBERS = _("Give points as numbers, such as 1, 3, 6, 10; fifty at most.")
WHOLE = _("The number that wins must be a whole one, from 1.")
NAME = _("A name has %(name_length)d characters at most.")
PLACE = _("A place in an order is a whole number, from 1 to %(rows)d.")
WRONG_FIELD = {
    "rows": _("A sheet has from 1 to %(rows)d rows."),
    "rounds": _("A sheet has from 1 to %(rounds)d rounds."),
    "target": _("The target must be a number."),
    "count": _("A roll has from 1 to 4 dice."),
    "sides": _("A die has from 2 to 20 sides."),
    "times": _("The multiplier must be a number, such as 2, -1 or 0.5."),
    "start": _("A counter must begin at a number."),
    "table": NUMBERS,
    "most": NUMBERS,
    "fewest": NUMBERS,
    "steps": _("Give steps as pairs of numbers, such as 0: -1, 2: 1, 4: 3; fifty at most."),
    "targets": _("Give targets as pairs of players and points, such as 2: 40, 3: 35."),
    "plus": _("What is added must be a number."),
    "per": _("It can only be divided by a whole number, from 1."),
    "out_at": _("The value at which a player is out must be a number."),
    "players": _("A number of players is from 1 to 100."),
    "of": _("Choose the other rows that it is worked out from."),
    "nth": PLACE,
    "tie_order": PLACE,
    "note": NAME,
    "goal": WHOLE,
    "goal_of_each": WHOLE,
    "name": NAME,
    "expansion": NAME,
}
LIMITS = {"rows": MAX_ROWS, "rounds": MAX_ROUNDS, "name_length": NAME_LENGTH}
FAULTS = {
    "unnamed": _("It needs a name."),
    "table-and-most": _("It can have a look-up table or points for the most, not both."),
    "no-such-factor": _("It can only be multiplied by another row of the sheet."),
    "factor-in-rounds": _("It comes once, so it cannot be multiplied by a row of every round."),
    "two-ways": _("It can score from a table, by steps, or for the most and fewest: choose one."),
    "steps-out-of-order": _("Each step must begin at a higher number than the one before."),
    "no-such-source": _("Choose the other rows that it is worked out from."),
    "worked-out-entry": _("It is worked out, so it cannot be a counter or a tick."),
    "too-few-sources": _("It is worked out from too few rows to have that many to choose from."),
    "circle": _("It is worked out from itself, or through more than ten other rows."),
    "players-twice": _("It gives the same number of players twice."),
    "out-at-start": _("Everybody would be out from the start."),
}


def read_definition(sent: Any) -> Definition:
    try:
        definition = msgspec.convert(sent, Definition).renamed(tidy).canonical()
    except msgspec.ValidationError as error:
        raise Malformed(_explained(str(error))) from None
    if fault := definition.fault():
        raise Malformed(_in_row(fault[1], str(FAULTS[fault[0]])))
    return definition


def _explained(error: str) -> str:
    row = re.search(r"at `\$\.rows\[(\d+)\]", error)
    field = re.search(r"\.(\w+)(\[\d+\])*`$", error)
    if not field or field[1] not in WRONG_FIELD or (row and field[1] == "rows"):
        return _("This is not a score sheet: %(detail)s.") % {"detail": error}
    reason = WRONG_FIELD[field[1]] % LIMITS
    return _in_row(int(row[1]), reason) if row else reason


def _in_row(position: int, reason: str) -> str:
    return _("Row %(number)d: %(reason)s") % {"number": position + 1, "reason": reason}
