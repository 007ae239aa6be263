"""Many walls at once, for the play-outs. Rows and columns count from 0 here."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from games.engines.azul.model import SIDE, Board
from games.engines.azul.wall import COLOUR_BONUS, COLUMN_BONUS, ROW_BONUS

Numbers = NDArray[np.int64]
Amounts = NDArray[np.float64]

PLACES = np.arange(SIDE)
FULL = 2**SIDE - 1
HAS = (np.arange(FULL + 1)[:, None] >> PLACES & 1).astype(bool)
COUNT = HAS.sum(axis=1)


def _run(line: int, place: int) -> int:
    """The length of the unbroken line that a tile there would be in, or 0 if it is alone."""
    bits = f"{line:0{SIDE}b}"[::-1]
    beside = len(bits[:place].split("0")[-1]) + len(bits[place + 1 :].split("0")[0])
    return beside and beside + 1


RUN = np.array([[_run(line, place) for place in range(SIDE)] for line in range(FULL + 1)])


class Walls:
    """Each row, column and colour is five bits. A grey wall's colours stay at 0."""

    def __init__(self, boards: Sequence[Board], round: int, grey_wall: bool, copies: int) -> None:
        """The boards as they stood after `round`, each so many times in a row."""
        laid = np.zeros((len(boards), SIDE, SIDE), int)
        for at, board in enumerate(boards):
            for tile in board.tiles:
                laid[at, tile.row - 1, tile.column - 1] = tile.round if tile.round <= round else 0
        has, bits = laid > 0, 2**PLACES
        by_colour = has[:, PLACES, (PLACES[:, None] + PLACES) % SIDE] * (not grey_wall)
        self.grey_wall = grey_wall
        self.rows: Numbers = (has @ bits).repeat(copies, axis=0)
        self.columns: Numbers = (bits @ has).repeat(copies, axis=0)
        self.colours: Numbers = (by_colour @ bits).repeat(copies, axis=0)
        is_cleared = (laid == round).any(axis=2) | (round == 0)
        self.waited: NDArray[np.bool_] = ~is_cleared.repeat(copies, axis=0)
        """By row: it got no tile in the last round, so its pattern line may be half full."""

    def points(self, row: int) -> Numbers:
        """What a tile would score in each column."""
        points: Numbers = np.maximum(1, RUN[self.rows[:, row]] + RUN[self.columns, row])
        return points

    def is_taken(self, row: int) -> NDArray[np.bool_]:
        return HAS[self.rows[:, row]]

    def features(self, row: int) -> Amounts:
        """What makes each space of this row likely to be filled next: feature, wall, column."""
        in_colour = COUNT[self.colours[:, (PLACES - row) % SIDE]]
        in_column, in_row = COUNT[self.columns], COUNT[self.rows[:, row, None]]
        parts = (
            *(1, self.waited[:, row, None], self.points(row)),
            *(in_row, in_row == SIDE - 1),
            *(in_column, in_column == SIDE - 1),
            *(in_colour, in_colour == SIDE - 1),
        )
        return np.array(np.broadcast_arrays(*parts), float)

    def lay(self, row: int, columns: Numbers) -> Numbers:
        """A tile for each wall, or none where its column is 5. Returns the points."""
        chosen = columns[:, None] == PLACES
        points: Numbers = (self.points(row) * chosen).sum(axis=1)
        self.rows[:, row] |= chosen @ 2**PLACES
        self.columns |= chosen * 2**row
        if not self.grey_wall:
            self.colours |= chosen[:, (PLACES + row) % SIDE] * 2**row
        self.waited[:, row] = columns == SIDE
        return points

    def full_rows(self) -> Numbers:
        rows: Numbers = (self.rows == FULL).sum(axis=1)
        return rows

    def bonuses(self) -> Numbers:
        points: Numbers = ROW_BONUS * self.full_rows()
        points += COLUMN_BONUS * (self.columns == FULL).sum(axis=1)
        points += COLOUR_BONUS * (self.colours == FULL).sum(axis=1)
        return points

    def most_colours(self) -> Numbers:
        most: Numbers = np.minimum(COUNT[self.rows], COUNT[self.columns]).min(axis=1)
        return most
