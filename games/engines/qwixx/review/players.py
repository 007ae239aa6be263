"""Made-up players with fair dice. Like most tables, they log their cards and not their rolls."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from games.engines.qwixx import rules
from games.engines.qwixx.card import ROWS, Card, place_of
from games.engines.qwixx.model import AddUp, Cross, Mark, Misthrow, QwixxMove, Roll, State
from games.engines.qwixx.review.habits import BEFORE_A_MISTHROW, NEVER, PATIENCE, waste
from games.engines.qwixx.sampler import roll
from games.engines.reviewing import Style


class Temper(NamedTuple):
    patience: int
    before_a_misthrow: int


def play(start: State, styles: Sequence[Style], chance: Random) -> Iterator[QwixxMove]:
    state, tempers = start, [_temper(style, chance) for style in styles]
    for roller in cycle(start.order):
        marks = marks_on(state, roll(state, roller, chance), tempers)
        # The phones report in any order, each its own marks in theirs.
        seats = chance.sample(start.order, len(start.order))
        for mark in sorted(marks, key=lambda mark: seats.index(mark.seat)):
            state = rules.apply(state, mark)
            yield mark
        if state.ending:
            break
    yield AddUp()


def marks_on(state: State, dice: Roll, tempers: Sequence[Temper]) -> list[Mark]:
    """What everyone makes of a roll, in the rulebook's order."""
    assert dice.roller is not None
    roller, marks = dice.roller, list[Mark]()

    def white(seat: int) -> list[Cross]:
        return [Cross(seat, row, sum(dice.white)) for row in ROWS if row not in state.closed]

    def coloured(closed: Sequence[str]) -> list[Cross]:
        faces = ((row, dice.die(row)) for row in ROWS if row not in closed)
        return [Cross(roller, row, face + w) for row, face in faces if face for w in dice.white]

    after = state
    for seat in state.order:
        card, (most, forced) = state.cards[seat], tempers[seat]
        if seat == roller:  # who must take one of the two, and so may have to stretch
            other = min(_waste(card, cross) for cross in coloured(state.closed))
            most = max(most, min(other - 1, forced))
        if cross := _best(card, white(seat), most):
            marks.append(cross)
            after = rules.apply(after, cross)
    if after.ending:
        return marks
    has_crossed = any(mark.seat == roller for mark in marks)
    most = tempers[roller].patience if has_crossed else max(tempers[roller])
    if cross := _best(after.cards[roller], coloured(after.closed), most):
        return [*marks, cross]
    return marks if has_crossed else [*marks, Misthrow(roller)]


def _temper(style: Style, chance: Random) -> Temper:
    """A "sampler" is far more timid or rash than the chances assume."""
    if style == "sampler":
        return Temper(chance.randint(0, 14), chance.randint(8, NEVER // 3))
    return Temper(chance.choice(PATIENCE), BEFORE_A_MISTHROW)


def _waste(card: Card, cross: Cross) -> int:
    row = cross.row
    return waste(card.reach(row), len(card.crossed(row)), place_of(row, cross.number))


def _best(card: Card, crosses: Sequence[Cross], most: int) -> Cross | None:
    best = min(crosses, key=lambda cross: _waste(card, cross))
    return best if _waste(card, best) <= most else None
