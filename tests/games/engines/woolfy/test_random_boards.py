"""The engine does arithmetic round the ring. These tests walk a map of it, a step at a time."""

from collections import defaultdict
from random import Random

import pytest

from games.engines.woolfy import ENGINE
from games.engines.woolfy.rules import walks
from tests.games.engines.woolfy.moves import played, put, walk, wolf

PIGS = ("hat", "bow", "specs")
ROOM = {"straw-house": 1, "wooden-house": 2, "brick-house": 3}


def random_board(chance):
    spaces = range(1, chance.choice([12, 13, chance.randint(12, 48)]) + 1)
    doors, exits = chance.sample(spaces, 3), chance.sample(spaces, 2)
    on_track = chance.random() < 0.5
    starts = [space for space in spaces if not on_track or space not in doors + exits]
    return {
        "spaces": len(spaces),
        "wolf_spaces": chance.sample(spaces, chance.randint(2, len(spaces) // 2)),
        "wolf_start": chance.choice(spaces),
        **{house.replace("-", "_"): door for house, door in zip(ROOM, doors, strict=True)},
        "exits": exits,
        "pig_starts": chance.choices(starts, k=3),
        "starts_on_track": on_track,
    }


class Map:
    """A random board as arrows from place to place, with the pieces scattered over it."""

    def __init__(self, chance):
        self.board = board = random_board(chance)
        ring = list(range(1, board["spaces"] + 1))
        self.after = dict(zip(ring, [*ring[1:], 1], strict=True))
        self.arrows = defaultdict(list, cauldron=board["exits"])
        doors = [(house, board[house.replace("-", "_")]) for house in ROOM]
        for one, other in [*self.after.items(), *doors]:
            self.arrows[one].append(other)
            self.arrows[other].append(one)

        # Hat and Bow may be anywhere; Specs keeps the game from being over.
        places = [*chance.sample(ring, 6), *ROOM, "start", "cauldron"]
        places = [*chance.choices(places, k=2), chance.choice([*ring, "start"])]
        self.parts_left = chance.choice([0, 1])
        self.moves = [
            *put(**dict(zip(PIGS, places, strict=True))),
            {"type": "adjust", "parts_left": self.parts_left},
        ]
        self.at = {}
        for pig, place, start in zip(PIGS, places, board["pig_starts"], strict=True):
            self.arrows[f"{pig}'s start"] = [start]
            waiting = start if board["starts_on_track"] else f"{pig}'s start"
            self.at[pig] = waiting if place == "start" else place

    def ends(self, pig, steps):
        paths = [[self.at[pig]]]
        for _ in range(steps):
            paths = [
                [*path, to] for path in paths for to in self.arrows[path[-1]] if to not in path
            ]
        return {path[-1] for path in paths if self.may_stop(path[-1])}

    def may_stop(self, place):
        if place in ROOM:
            unfinished = place == "brick-house" and self.parts_left
            return not unfinished and list(self.at.values()).count(place) < ROOM[place]
        return not (self.board["starts_on_track"] and place in self.board["pig_starts"])

    def run_wolf(self, space):
        caught = set()
        while True:
            space = self.after[space]
            caught |= {pig for pig in PIGS if self.at[pig] == space}
            if space in self.board["wolf_spaces"]:
                self.at |= dict.fromkeys(caught, "cauldron")
                return space, caught


def codes(state, move):
    """Whose die may be rolled is another rule's business."""
    warnings = ENGINE.check(state, ENGINE.read_move(move))
    return {warning.code for warning in warnings} - {"no-rescuer", "same-die"}


@pytest.mark.parametrize("seed", range(4))
def test_a_pig_may_stop_just_where_walking_the_map_ends(seed):
    chance = Random(seed)
    for _ in range(50):
        table = Map(chance)
        state = played(*table.moves, board=table.board).state
        for pig in PIGS:
            for steps in (1, 2, 3):
                expected = table.ends(pig, steps)
                assert set(walks(state, pig, steps)) == expected
                tried = [*table.after, *ROOM, "start", None]
                legal = {to for to in tried if not codes(state, walk(pig, steps, to))}
                assert legal == (expected or {None})


@pytest.mark.parametrize("seed", range(4))
def test_the_wolf_catches_just_whom_he_meets_on_the_map(seed):
    chance = Random(seed)
    for _ in range(50):
        table = Map(chance)
        state, space = played(*table.moves, board=table.board).state, table.board["wolf_start"]
        for _ in range(len(table.board["wolf_spaces"]) + 1):
            space, caught = table.run_wolf(space)
            assert not codes(state, wolf("hat", *caught))
            assert all(codes(state, wolf("hat", *caught ^ {pig})) for pig in PIGS)
            state = ENGINE.apply(state, ENGINE.read_move(wolf("hat", *caught)))
            assert state.wolf == space
            if ENGINE.outcome(state):
                break
