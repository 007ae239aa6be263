"""A sheet laid out as it is shown."""

from collections import Counter
from decimal import Decimal
from itertools import groupby

from msgspec import Struct

from games.engines.decimals import score_text
from games.engines.sheet import scoring
from games.engines.sheet.definition import MAX_ROUNDS, Dice, Row
from games.engines.sheet.model import Line, State


class Cell(Struct, frozen=True):
    seat: int
    """The first of its side."""
    value: str | None
    points: str | None
    """Given where they are not just the value."""


class SheetLine(Struct, frozen=True):
    position: int
    row: Row
    cells: list[Cell]
    worth: str | None
    """The points for each one, where they depend on nothing else."""


class Block(Struct, frozen=True):
    """A round, or with round 0 the rows that come once."""

    round: int
    lines: list[SheetLine]


class Column(Struct, frozen=True):
    seats: tuple[int, ...]
    total: str | None
    """None on a sheet without points."""
    leads: bool
    is_there: bool
    """It has reached the target or a goal."""


class Tally(Struct, frozen=True):
    total: int
    count: int
    expected: float


class View(Struct, frozen=True):
    columns: list[Column]
    blocks: list[Block]
    next_round: Block | None
    """A blank one, where the table may go on beyond those shown."""
    tally: list[Tally]
    last_roll: int | None
    finished: bool


def view(state: State) -> View:
    sheet = state.sheet
    is_open_ended = sheet.has_rounds and not sheet.rounds
    rounds = sheet.rounds or min(max(state.rounds_begun + (not state.finish), 1), MAX_ROUNDS)
    goes_on = is_open_ended and not state.finish and rounds < MAX_ROUNDS
    following = [line for line in state.lines(rounds + 1) if line.round > rounds]
    return View(
        columns=_columns(state),
        blocks=blocks(state, state.lines(rounds)),
        next_round=blocks(state, following)[0] if goes_on else None,
        tally=tally(state),
        last_roll=state.rolls[-1] if state.rolls else None,
        finished=state.finish is not None,
    )


def blocks(state: State, lines: list[Line]) -> list[Block]:
    return [
        Block(round, [_line(state, line) for line in alike])
        for round, alike in groupby(lines, lambda line: line.round)
    ]


def tally(state: State) -> list[Tally]:
    if not (dice := state.sheet.dice):
        return []
    rolled, ways = Counter(state.rolls), _ways_to_roll(dice)
    each = len(state.rolls) / dice.sides**dice.count
    return [Tally(total, rolled[total], ways[total] * each) for total in dice.totals]


def _ways_to_roll(dice: Dice) -> Counter[int]:
    ways = Counter([0])
    for _ in range(dice.count):
        before, ways = ways, Counter()
        for total, count in before.items():
            ways.update({total + face: count for face in range(1, dice.sides + 1)})
    return ways


def _columns(state: State) -> list[Column]:
    totals, scores, method = scoring.totals(state), scoring.scores(state), state.sheet.scoring
    best = (min if method == "lowest" else max)(score for score in scores if score is not None)
    counts, there = method != "no_points", {*scoring.at_target(state), *scoring.at_goal(state)}
    return [
        Column(
            seats,
            total=score_text(total) if counts else None,
            leads=counts and scores[side] == best and len(set(scores)) > 1,
            is_there=side in there,
        )
        for side, (seats, total) in enumerate(zip(state.sides, totals, strict=True))
    ]


def _line(state: State, line: Line) -> SheetLine:
    row = state.sheet.rows[line.row]
    is_counted = state.sheet.scoring != "no_points" and Decimal(row.times) != 0
    is_linear = not (row.table or row.most or row.times_row is not None)
    is_plain = is_linear and Decimal(row.times) == 1
    pairs = zip(state.values(line), scoring.points(state, line), strict=True)
    cells = [
        Cell(
            seats[0],
            None if value is None else score_text(value),
            score_text(points) if value and is_counted and not is_plain else None,
        )
        for seats, (value, points) in zip(state.sides, pairs, strict=True)
    ]
    return SheetLine(line.row, row, cells, score_text(Decimal(row.times)) if is_linear else None)
