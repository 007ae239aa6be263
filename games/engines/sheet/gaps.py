"""Empty cells that were probably forgotten, where most empty cells just mean none."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from games.engines.seating import put
from games.engines.sheet import scoring
from games.engines.sheet.definition import Definition, Row
from games.engines.sheet.model import Line, State
from games.engines.sheet.reckoning import Reckoning


class Gap(NamedTuple):
    line: Line
    side: int


def multiplies(sheet: Definition) -> bool:
    return any(map(_multiplies, sheet.rows))


def may_have_gaps(sheet: Definition) -> bool:
    return multiplies(sheet) or any(
        _is_difference(row) or _rewards_none(row) or _is_for_all(sheet, row) for row in sheet.rows
    )


def gaps(state: State) -> list[Gap]:
    """From the top of the sheet."""
    if not may_have_gaps(state.sheet):
        return []
    reckoning, sources, out = Reckoning(state), state.sheet.sources, scoring.knocked_out(state)
    playing = [side for side in reckoning.sides if side not in out]
    found = set(_deciding(state, playing))
    for line in state.lines():
        row = state.sheet.rows[line.row]
        if row.is_counted or row.tie_break or line.row in sources:
            found.update(_in_products(reckoning, line), _taken_for_0(reckoning, line, playing))
    return sorted(found, key=lambda gap: (not gap.line.round, gap))


def _is_difference(row: Row) -> bool:
    return bool(row.worked_out and row.worked_out.operation == "gap")


def _rewards_none(row: Row) -> bool:
    reached = [points for start, points in row.steps or () if Decimal(start) <= 0]
    return bool(row.is_counted and reached and Decimal(reached[-1]) * Decimal(row.times) > 0)


def _taken_for_0(reckoning: Reckoning, line: Line, playing: list[int]) -> Iterator[Gap]:
    """In a line that is in use, where 0 is a figure like any other: a bid, or one that scores."""
    row = reckoning.rows[line.row]
    if not (_is_difference(row) or _rewards_none(row)) or set(reckoning.values(line)) == {None}:
        return
    for side in playing:
        if row.worked_out and _is_difference(row):
            for source in row.worked_out.of:
                empty = _empty_lines(reckoning, source, line.round, side)
                yield from (Gap(each, side) for each in empty)
        elif _is_written_in(row) and reckoning.values(line)[side] is None:
            yield Gap(line, side)


def _is_written_in(row: Row) -> bool:
    return row.entry == "number" and not row.worked_out


def _is_for_all(sheet: Definition, row: Row) -> bool:
    """Whether everyone may be meant to write in it. With `plus`, empty is an answer of its own."""
    is_penalty = sheet.scoring == "lowest" and Decimal(row.times) > 0
    return _is_written_in(row) and not row.plus and (row.each_round or is_penalty)


def _deciding(state: State, playing: list[int]) -> Iterator[Gap]:
    """Skipped cells with which somebody else would win, had they held what a neighbour's does."""
    skipped = list(_skipped(state, playing))
    leaders = scoring.leaders(state) if skipped else []
    for side in {gap.side for gap in skipped}:
        own = [gap for gap in skipped if gap.side == side]
        for pick in (min, max):
            written = dict(state.written)
            for line, _side in own:
                guess = pick(value for value in written[line] if value is not None)
                written[line] = put(written[line], side, guess)
            if scoring.leaders(replace(state, written=written)) != leaders:
                yield from own
                break


def _skipped(state: State, playing: list[int]) -> Iterator[Gap]:
    """Empty cells beside filled ones, unless this table leaves a cell empty to say 0."""
    present = [side for side in playing if not scoring.is_blank(state, side)]
    begun = {
        (line.round, side)
        for line, values in state.written.items()
        for side in present
        if values[side] is not None
    }
    for position, row in enumerate(state.sheet.rows):
        if not _is_for_all(state.sheet, row):
            continue
        lines = {
            line: values
            for line, values in state.written.items()
            if line.row == position and set(values) != {None}
        }
        empty = [Gap(line, side) for line in lines for side in present if lines[line][side] is None]
        if not row.each_round:
            yield from empty if len(empty) == 1 else ()
        elif 2 * len({gap.line for gap in empty}) <= len(lines):
            writes_0 = any(0 in values for values in lines.values())
            yield from (gap for gap in empty if writes_0 or (gap.line.round, gap.side) not in begun)


def _in_products(reckoning: Reckoning, line: Line) -> Iterator[Gap]:
    """Those that turn a multiplication into 0."""
    if _multiplies(reckoning.rows[line.row]):
        for side in reckoning.sides:
            for position in _missing_rows(reckoning, line, side):
                empty = _empty_lines(reckoning, position, line.round, side)
                yield from (Gap(each, side) for each in empty)


def _multiplies(row: Row) -> bool:
    is_product = row.worked_out and row.worked_out.operation == "product"
    return row.times_row is not None or bool(is_product)


def _missing_rows(reckoning: Reckoning, line: Line, side: int) -> Iterator[int]:
    """The rows for want of which this line scores nothing."""
    row, factors = reckoning.rows[line.row], [each[side] for each in reckoning.factors(line)]
    if row.worked_out and any(factors) and 0 not in factors:
        yield from (at for at, n in zip(row.worked_out.of, factors, strict=True) if n is None)
    if row.times_row is None:
        return
    multiplier = reckoning.multiplier(line)[side]
    if multiplier is None and reckoning.unmultiplied(line)[side]:
        yield row.times_row
    elif multiplier and not row.worked_out and _is_called_for(row, reckoning.rows[row.times_row]):
        yield line.row


def _is_called_for(row: Row, multiplier: Row) -> bool:
    """Mostly an empty cell means none, as with a bonus. Not so where the sheet has worked out
    that the row applies, and it is a stake that can be lost, or scores even for 0.
    """
    can_be_lost = any(Decimal(points) < 0 for _start, points in multiplier.steps or ())
    return bool(multiplier.worked_out and (can_be_lost or row.plus))


def _empty_lines(reckoning: Reckoning, position: int, round: int, side: int) -> set[Line]:
    """Where to write so that this row has a value. Steps say what none is worth, and a tick that
    is not there is an answer too.
    """
    rows, waiting = reckoning.rows, [Line(round, position)]
    seen, empty = set[Line](), set[Line]()
    while waiting:
        round, position = waiting.pop()
        row = rows[position]
        line = Line((round or 1) if row.each_round else 0, position)
        if line in seen or row.steps or reckoning.values(line)[side] is not None:
            continue
        seen.add(line)
        if row.worked_out:
            waiting += [Line(line.round, source) for source in row.worked_out.of]
        elif row.entry == "number":
            empty.add(line)
    return empty
