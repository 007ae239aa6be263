"""Turn what is written into points, totals and places."""

from collections.abc import Iterable
from decimal import Decimal

from games.engines.contract import Outcome, SoFar
from games.engines.ranking import places
from games.engines.sheet.definition import Row
from games.engines.sheet.model import Line, State

ZERO = Decimal(0)
BySide = tuple[Decimal, ...]


def points(state: State, line: Line) -> BySide:
    row, values = state.sheet.rows[line.row], _filled(state, line)
    if row.table:
        values = tuple(_looked_up(row, value) for value in values)
    elif row.most:
        values = tuple(_for_the_most(row, value, values) for value in values)
    if row.times_row is not None:
        round = line.round if state.sheet.rows[row.times_row].each_round else 0
        factors = _filled(state, Line(round, row.times_row))
        values = tuple(value * factor for value, factor in zip(values, factors, strict=True))
    return tuple(value * Decimal(row.times) for value in values)


def totals(state: State, lines: Iterable[Line] | None = None) -> BySide:
    """Of some lines, or of the whole sheet."""
    chosen = state.lines() if lines is None else lines
    return _add(state, (points(state, line) for line in chosen))


def lines_of(state: State, row: int) -> list[Line]:
    return [line for line in state.lines() if line.row == row]


def at_goal(state: State) -> list[int]:
    """The sides that have won by collecting enough of one thing, or enough of each."""
    sheet = state.sheet
    goals = [(row.goal, _held(state, at)) for at, row in enumerate(sheet.rows) if row.goal]
    each = sheet.goal_of_each if goals else None
    return [
        side
        for side in range(len(state.sides))
        if any(held[side] >= goal for goal, held in goals)
        or (each and all(held[side] >= each for _goal, held in goals))
    ]


def at_target(state: State) -> list[int]:
    """A target below where the totals begin is counted down to, as with lives."""
    if state.sheet.target is None:
        return []
    target, blank = Decimal(state.sheet.target), State(state.options, state.sides, {})
    way = 1 if target > totals(blank)[0] else -1
    reached = [side for side, total in enumerate(totals(state)) if way * (total - target) >= 0]
    return reached if state.written else []


def is_blank(state: State, side: int) -> bool:
    """Whether its column is as it began."""
    start = State(state.options, state.sides, {})
    return all(
        state.values(line)[side] == start.values(line)[side]
        or (state.sheet.rows[line.row].entry in ("tick", "award") and not state.values(line)[side])
        for line in state.written
    )


def scores(state: State) -> tuple[Decimal | None, ...]:
    """The totals, but None for an empty column that would otherwise beat or tie a written one.

    A counter or a tick that nobody has touched is a value, so a column is empty only beside
    columns with numbers in them.
    """
    sums, sign = totals(state), -1 if state.sheet.scoring == "lowest" else 1
    has_numbers = any(
        state.sheet.rows[line.row].entry == "number" and set(values) != {None}
        for line, values in state.written.items()
    )
    if not has_numbers:
        return sums
    blank = [is_blank(state, side) for side in range(len(sums))]
    worst = min(sign * total for total, empty in zip(sums, blank, strict=True) if not empty)
    return tuple(
        None if empty and sign * total >= worst else total
        for total, empty in zip(sums, blank, strict=True)
    )


def has_scores(state: State) -> bool:
    """Cells that were written and emptied again do not make everybody level."""
    is_written = any(set(values) != {None} for values in state.written.values())
    return is_written and state.sheet.scoring != "no_points"


def outcome(state: State) -> Outcome | None:
    if not (finish := state.finish):
        return None
    counts, is_contest = has_scores(state), len(state.sides) > 1
    winners = at_goal(state) if finish.winners is None else [*map(state.side_of, finish.winners)]
    ranks = None
    if counts and is_contest:
        ranked = _ranked(state, winners)
        winners = winners or [side for side, rank in ranked.items() if rank == 1]
        ranks = tuple(1 if s in winners else ranked.get(s) for s in range(len(state.sides)))
    seats, teams = range(sum(map(len, state.sides))), state.options.teams
    return Outcome(
        "added-up",
        winners=tuple(seat for seat in seats if state.side_of(seat) in winners),
        places=state.by_seat(ranks) if ranks else None,
        scores=state.by_seat(scores(state)) if counts else None,
        teams=(*teams, *[None] * len(seats))[: len(seats)] if any(teams) else None,
        undecided=not winners and (is_contest or finish.winners is None),
    )


def so_far(state: State) -> SoFar:
    counts, there = has_scores(state), at_goal(state)
    return SoFar(
        scores=state.by_seat(scores(state)) if counts else None,
        tie_breaks=state.by_seat(_tie_breaks(state)) if counts else None,
        winners=tuple(sorted(seat for side in there for seat in state.sides[side])),
    )


def _ranked(state: State, winners: list[int]) -> dict[int, int]:
    """The place of each side that has a score or was named a winner."""
    sign, ties = 1 if state.sheet.scoring == "lowest" else -1, _tie_breaks(state)
    keys = {
        side: (side not in winners, sign * (score or ZERO), *(-value for value in ties[side]))
        for side, score in enumerate(scores(state))
        if score is not None or side in winners
    }
    return dict(zip(keys, places(list(keys.values())), strict=True))


def _tie_breaks(state: State) -> tuple[tuple[Decimal, ...], ...]:
    """For each side, its tie-break rows from the top, with the higher ahead."""
    rows = [
        (_held(state, position), 1 if row.tie_break == "most" else -1)
        for position, row in enumerate(state.sheet.rows)
        if row.tie_break
    ]
    return tuple(
        tuple(sign * held[side] for held, sign in rows) for side in range(len(state.sides))
    )


def _filled(state: State, line: Line) -> BySide:
    return tuple(value or ZERO for value in state.values(line))


def _held(state: State, row: int) -> BySide:
    return _add(state, (_filled(state, line) for line in lines_of(state, row)))


def _add(state: State, lines: Iterable[BySide]) -> BySide:
    return tuple(
        sum(column, ZERO) for column in zip((ZERO,) * len(state.sides), *lines, strict=True)
    )


def _looked_up(row: Row, value: Decimal) -> Decimal:
    return Decimal(row.table[min(int(value), len(row.table)) - 1]) if value >= 1 else ZERO


def _for_the_most(row: Row, value: Decimal, everyone: BySide) -> Decimal:
    ahead, level = sum(other > value for other in everyone), everyone.count(value)
    prizes = [Decimal(prize) for prize in row.most[ahead : ahead + level]]
    if value <= 0 or not prizes or (level > 1 and row.ties == "none"):
        return ZERO
    if level > 1 and row.ties == "split":
        return sum(prizes, ZERO) // level  # rounded down, as rule books have it
    return prizes[0]
