"""One player's card: four rows of numbers, and the misthrows."""

from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from games.engines.seating import put

Row = Literal["red", "yellow", "green", "blue"]
ROWS: tuple[Row, ...] = get_args(Row)
_UP, _DOWN = tuple(range(2, 13)), tuple(range(12, 1, -1))
NUMBERS: dict[Row, tuple[int, ...]] = dict(zip(ROWS, (_UP, _UP, _DOWN, _DOWN), strict=True))
"""From left to right."""
CROSSES_TO_CLOSE = 5
MOST_MISTHROWS = 4
MISTHROW_COST = 5


def points_for(crosses: int) -> int:
    return crosses * (crosses + 1) // 2


def place_of(row: Row, number: int) -> int:
    """From 0 at the left."""
    return abs(number - NUMBERS[row][0])


def closes(row: Row, number: int) -> bool:
    return number == NUMBERS[row][-1]


class Card(Struct, frozen=True):
    rows: tuple[tuple[int, ...], ...] = ((),) * len(ROWS)
    """The crossed numbers of each row, from left to right."""
    misthrows: int = 0

    def crossed(self, row: Row) -> tuple[int, ...]:
        return self.rows[ROWS.index(row)]

    def reach(self, row: Row) -> int:
        """How many of the row's numbers are crossed or lost."""
        crossed = self.crossed(row)
        return place_of(row, crossed[-1]) + 1 if crossed else 0

    def passed_over(self, row: Row) -> int:
        return self.reach(row) - len(self.crossed(row))

    def has_lock(self, row: Row) -> bool:
        return NUMBERS[row][-1] in self.crossed(row)

    def count(self, row: Row) -> int:
        """The lock is one more cross."""
        return len(self.crossed(row)) + self.has_lock(row)

    def points(self, row: Row) -> int:
        return points_for(self.count(row))

    @property
    def total(self) -> int:
        return sum(map(self.points, ROWS)) - MISTHROW_COST * self.misthrows

    def with_number(self, row: Row, number: int, crossed: bool = True) -> "Card":
        kept = {*self.crossed(row), number} if crossed else set(self.crossed(row)) - {number}
        in_order = tuple([each for each in NUMBERS[row] if each in kept])
        return replace(self, rows=put(self.rows, ROWS.index(row), in_order))
