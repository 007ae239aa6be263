"""Random legal moves. They are not fair: the review's `players` roll real dice."""

from random import Random

from games.engines.qwixx.card import ROWS, place_of
from games.engines.qwixx.dice import owes_a_mark
from games.engines.qwixx.model import FACES, AddUp, Cross, Misthrow, NoDice, QwixxMove, Roll, State
from games.engines.qwixx.rules import lawful_crosses


def sample(state: State, chance: Random) -> QwixxMove:
    idle = owes_a_mark(state)
    seat = chance.choice(state.order) if idle is None else idle

    def passed(cross: Cross) -> int:
        return place_of(cross.row, cross.number) - state.cards[seat].reach(cross.row)

    crosses = lawful_crosses(state, seat)
    near = [cross for cross in crosses if passed(cross) <= 1]
    if near and chance.random() < (0.5 if state.ending else 0.9):
        return chance.choice(near)
    if state.ending:
        return AddUp()
    if idle is not None:
        return min(crosses, key=passed, default=Misthrow(seat))
    if state.throws and chance.random() < 0.3:
        return NoDice()
    if not state.throws and chance.random() < 0.5:
        return Misthrow(seat)
    return roll(state, seat if state.next_roller is None else None, chance)


def roll(state: State, roller: int | None, chance: Random) -> Roll:
    coloured = {row: chance.choice(FACES) for row in ROWS if row not in state.closed}
    return Roll(roller, (chance.choice(FACES), chance.choice(FACES)), *map(coloured.get, ROWS))
