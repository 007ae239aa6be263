"""A board, and the usual family's habits on it, as arrays.

A table of positions has an axis for each pig, along which are the spots where a pig can be. The
first axis is for the pig whose die it is. A pig's choices depend on the other two only through
their company: whether one is caught, and whether they fill a house.
"""

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from games.engines.woolfy import rules
from games.engines.woolfy.board import Board
from games.engines.woolfy.model import DIE, HOUSES, PIGS, Pig, Place, State, WoolfyOptions
from games.engines.woolfy.review import habits

Table = NDArray[np.float32]

FACES = tuple(face for face in DIE if face != "wolf")
COMPANIES: tuple[tuple[Place, Place], ...] = (
    ("start", "start"),
    ("cauldron", "start"),
    ("straw-house", "start"),
    ("cauldron", "straw-house"),
    ("wooden-house", "wooden-house"),
)


class Layout:
    def __init__(self, board: Board) -> None:
        self.board, self.start = board, rules.start((0, 1), WoolfyOptions(board=board))
        places: list[Place] = [*range(1, board.spaces + 1), *HOUSES, "cauldron"]
        self.spots: list[tuple[Pig, Place]] = [(PIGS[0], place) for place in places]
        self._numbers = {place: number for number, place in enumerate(places)}
        starts = dict(zip(board.pig_starts, PIGS, strict=True))
        self._starts = {space: len(places) + number for number, space in enumerate(starts)}
        self.spots += [(pig, "start") for pig in starts.values()]
        self.size = len(self.spots)
        self.home, self.cauldron = self._numbers["brick-house"], self._numbers["cauldron"]
        self.brick_space = self._numbers[board.brick_house]

        caught, straw = self._either("cauldron"), self._either("straw-house")
        self.company = caught + 2 * straw + 4 * self._both("wooden-house")
        """By the spots of the other two pigs, an index of COMPANIES."""
        self.may_roll_again = self._both("cauldron") | self._both("brick-house")
        urges = [[habits.urge(*each) for each in self._states(pair, 0)] for pair in COMPANIES]
        self._urges = np.ascontiguousarray(np.array(urges, np.float32).T[:, self.company])
        self._urges[self.cauldron] *= self._either(*board.exits)
        self._appeals = {parts: self._appeal(parts) for parts in (0, 1)}
        self._exposed = dict[int, NDArray[np.bool_]]()

    def spot(self, pig: Pig, place: Place) -> int:
        if place == "start":
            return self._starts[self.board.pig_starts[PIGS.index(pig)]]
        return self._numbers[place]

    def exposed(self, wolf: int) -> NDArray[np.bool_]:
        """By spot."""
        if wolf not in self._exposed:
            state = replace(self.start, wolf=wolf)
            self._exposed[wolf] = np.array([habits.is_exposed(state, *at) for at in self.spots])
        return self._exposed[wolf]

    def urges(self, wolf: int) -> Table:
        """For each position, to roll for the first pig."""
        alarm = np.where(self.exposed(wolf), habits.ALARM, 1).astype(np.float32)
        return self._urges * alarm[:, None, None]

    def moves(self, wolf: int, parts_left: int) -> Table:
        """By company, a die's chance to take a pig from spot to spot. One more is for building."""
        exposed = np.append(self.exposed(wolf), self.exposed(wolf)[self.brick_space])
        weights = self._appeals[min(1, parts_left)] * np.where(exposed, habits.WARY, 1)
        shares = weights / weights.sum(axis=-1, keepdims=True)
        return np.asarray(shares.sum(axis=1) / len(DIE), np.float32)

    def _appeal(self, parts_left: int) -> Table:
        weights = np.zeros((len(COMPANIES), len(FACES), self.size, self.size + 1), np.float32)
        for company, pair in enumerate(COMPANIES):
            for spot, (state, pig) in enumerate(self._states(pair, parts_left)):
                for number, face in enumerate(FACES):
                    for to, weight in habits.appeal(state, pig, face).items():
                        end = spot if to is None else self.spot(pig, to)
                        builds = parts_left and state.is_brick_space(to)
                        weights[company, number, spot, -1 if builds else end] = weight
        return weights

    def _states(self, pair: tuple[Place, Place], parts_left: int) -> list[tuple[State, Pig]]:
        """A pig on each spot, in this company."""
        states = []
        for pig, place in self.spots:
            places = (*pair[: PIGS.index(pig)], place, *pair[PIGS.index(pig) :])
            states.append((replace(self.start, places=places, parts_left=parts_left), pig))
        return states

    def _either(self, *places: Place) -> NDArray[np.bool_]:
        there = np.array([place in places for _, place in self.spots])
        return np.asarray(np.logical_or.outer(there, there))

    def _both(self, wanted: Place) -> NDArray[np.bool_]:
        there = np.array([place == wanted for _, place in self.spots])
        return np.asarray(np.logical_and.outer(there, there))
