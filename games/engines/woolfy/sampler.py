"""A family that builds first, rescues whoever is caught, and then runs for home."""

from random import Random

from games.engines.woolfy import offers
from games.engines.woolfy.model import (
    DIE,
    Destination,
    HouseRoll,
    Pig,
    State,
    Walk,
    WolfRoll,
    WoolfyMove,
)
from games.engines.woolfy.rules import dice_to_roll

# Made-up odds, for a play without a board.
CATCH_ODDS = 0.25
LANDING_WEIGHTS: dict[Destination, int] = {
    "track": 12,
    "exit": 6,
    "brick-space": 3,
    "brick-house": 4,
}


def sample(state: State, chance: Random) -> WoolfyMove:
    pig = min(dice_to_roll(state), key=lambda each: (reluctance(state, each), chance.random()))
    face = chance.choice(DIE)
    if face == "wolf":
        groups = offers.after_wolf(state)
        odds = [CATCH_ODDS ** len(group) for group in groups]
        return WolfRoll(pig=pig, caught=chance.choices(groups, odds)[0])
    if face == "house":
        return HouseRoll(pig=pig, to=best_shelter(state, pig))
    ends = list(offers.after_number(state, pig, face))
    if not ends:
        return Walk(pig=pig, steps=face, to=None)
    if state.board:
        to = min(ends, key=lambda end: (steps_to_go(state, pig, end), chance.random()))
    else:
        [to] = chance.choices(ends, [LANDING_WEIGHTS.get(end, 1) for end in ends])
    return Walk(pig=pig, steps=face, to=to)


def reluctance(state: State, pig: Pig) -> int:
    place = state.place(pig)
    if place == "cauldron":
        return 0
    if state.is_exit(place) and _has_friend_to_free(state, pig):
        return 3
    return 2 if place == "brick-house" else 1


def _has_friend_to_free(state: State, pig: Pig) -> bool:
    return any(other != pig for other in state.pigs_in("cauldron"))


def best_shelter(state: State, pig: Pig) -> Destination | None:
    offered = offers.after_house(state, pig)
    wishes: list[Destination | None] = [state.brick_space, "brick-house", None]
    if _has_friend_to_free(state, pig):
        wishes = [state.brick_space, None]
    return next((wish for wish in wishes if wish in offered), offered[0])


def steps_to_go(state: State, pig: Pig, end: Destination) -> int:
    board, rescuing = state.board, _has_friend_to_free(state, pig)
    assert board
    if not isinstance(end, int):
        return -1 if end == "brick-house" and not rescuing else board.spaces
    goals = board.exits if rescuing else (board.brick_house,)
    return min(min(board.clockwise_steps(end, g), board.clockwise_steps(g, end)) for g in goals)
