"""Made-up players, with fair dice."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeVar

from games.engines.reviewing import Style
from games.engines.woolfy import rules
from games.engines.woolfy.model import DIE, State, WoolfyMove
from games.engines.woolfy.review.chances import by_die, by_place, roll_of
from games.engines.woolfy.review.habits import dice_weights, place_weights
from games.engines.woolfy.sampler import sample

K = TypeVar("K")


def whole_play(start: State, styles: Sequence[Style], chance: Random) -> list[WoolfyMove]:
    turns = {"best": _best, "usual": _usual, "sampler": sample}
    state, moves = start, list[WoolfyMove]()
    while not rules.outcome(state):
        moves.append(turns[styles[state.turn]](state, chance))
        state = rules.apply(state, moves[-1])
    return moves


def _best(state: State, chance: Random) -> WoolfyMove:
    pig, face = _highest(by_die(state)), chance.choice(DIE)
    return roll_of(state, pig, face, _highest(by_place(state, pig, face)))


def _usual(state: State, chance: Random) -> WoolfyMove:
    pig, face = _drawn(dice_weights(state), chance), chance.choice(DIE)
    to = None if face == "wolf" else _drawn(place_weights(state, pig, face), chance)
    return roll_of(state, pig, face, to)


def _highest(chances: Mapping[K, float]) -> K:
    return max(chances, key=chances.__getitem__)


def _drawn(weights: Mapping[K, float], chance: Random) -> K:
    return chance.choices(list(weights), list(weights.values()))[0]
