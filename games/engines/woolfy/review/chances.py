"""The table's chance in a position, after a choice of die, and after a face."""

from collections.abc import Mapping
from functools import lru_cache
from statistics import fmean
from typing import TypeVar

from games.engines.woolfy import rules
from games.engines.woolfy.model import Destination, Face, HouseRoll, Pig, State, Walk, WolfRoll
from games.engines.woolfy.movement import in_wolfs_way
from games.engines.woolfy.review import habits
from games.engines.woolfy.review.solving import Solution

K = TypeVar("K")

_solution = lru_cache(maxsize=2)(Solution)


def is_mapped(state: State) -> bool:
    """Whether there is a board, and every pig's place on it is known."""
    return state.board is not None and not {"track", "exit"} & set(state.places)


def roll_of(
    state: State, pig: Pig, face: Face, to: Destination | None
) -> Walk | HouseRoll | WolfRoll:
    if face == "wolf":
        return WolfRoll(pig=pig, caught=in_wolfs_way(state))
    return HouseRoll(pig=pig, to=to) if face == "house" else Walk(pig=pig, steps=face, to=to)


def chance_in(state: State) -> float:
    if outcome := rules.outcome(state):
        return float(bool(outcome.winners))
    return _mean(by_die(state), habits.dice_weights(state))


def by_die(state: State) -> dict[Pig, float]:
    assert state.board
    return {pig: _solution(state.board).rolling(state, pig) for pig in rules.dice_to_roll(state)}


def by_place(state: State, pig: Pig, face: Face) -> dict[Destination | None, float]:
    """The wolf leaves no choice, and has the one entry None."""
    places = [None] if face == "wolf" else list(habits.appeal(state, pig, face))
    return {to: chance_in(rules.apply(state, roll_of(state, pig, face, to))) for to in places}


def after_face(state: State, pig: Pig, face: Face) -> float:
    """Before anyone has chosen where to go."""
    chances = by_place(state, pig, face)
    return (
        chances[None] if face == "wolf" else _mean(chances, habits.place_weights(state, pig, face))
    )


def _mean(chances: Mapping[K, float], weights: Mapping[K, float]) -> float:
    return fmean([chances[choice] for choice in weights], list(weights.values()))
