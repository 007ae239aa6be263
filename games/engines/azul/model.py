"""The options, the moves and the state of the table.

Every move names its round, and a board holds only what was entered on it. So the order in which
moves arrive changes no score, and neither does a correction change what another move means.
"""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from games.engines.contract import Move, Options, Seat

SIDE = 5
LINES = range(1, SIDE + 1)
FLOOR_COSTS = (1, 1, 2, 2, 2, 3, 3)
MOST_ROUNDS, MOST_POINTS = 99, 240

Line = Annotated[int, Meta(ge=1, le=SIDE, description="From 1, at the top or on the left")]
Round = Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]


class AzulOptions(Options, frozen=True):
    grey_wall: bool = False


class Tile(Move, frozen=True, tag="tile", omit_defaults=True):
    seat: Seat
    round: Round
    row: Line
    column: Line
    replaces: Line | None = None
    """The column of a tile in this row that was entered by mistake, and comes off."""


class NoTile(Move, frozen=True, tag="no-tile"):
    """It tells a round in which no line was filled from a floor that was tapped too early."""

    seat: Seat
    round: Round


class Floor(Move, frozen=True, tag="floor"):
    """It finishes the seat's round."""

    seat: Seat
    round: Round
    count: Annotated[int, Meta(ge=0, le=len(FLOOR_COSTS))]
    """The spaces that are taken, the marker's too."""
    marker: bool = False
    corrects: bool = False
    """It is meant to take the place of the floor that this round has already."""


class Remove(Move, frozen=True, tag="remove"):
    seat: Seat
    row: Line
    column: Line


class Colours(Move, frozen=True, tag="colours"):
    """On a grey wall, the number of colours that are there five times."""

    seat: Seat
    count: Annotated[int, Meta(ge=0, le=SIDE)]


class Resume(Move, frozen=True, tag="resume"):
    """The seat carries on in this round, and no longer owes the floors of earlier ones."""

    seat: Seat
    round: Round


class Adjust(Move, frozen=True, tag="adjust"):
    """The table agrees on a score after a round, without bonuses. Round 0 is the start."""

    seat: Seat
    round: Annotated[int, Meta(ge=0, le=MOST_ROUNDS)]
    score: Annotated[int, Meta(ge=0, le=MOST_POINTS)]


AzulMove = Tile | NoTile | Floor | Remove | Colours | Resume | Adjust


class Laid(NamedTuple):
    """These sort in the order in which tiles score."""

    round: int
    row: int
    column: int


class Board(Struct, frozen=True, cache_hash=True):
    tiles: frozenset[Laid] = frozenset()
    bare: frozenset[int] = frozenset()
    """The rounds that were said to have no tile."""
    floors: frozenset[Floor] = frozenset()
    agreed: frozenset[Adjust] = frozenset()
    resumed: int = 1
    """Rounds before this one are finished, with or without a floor."""
    colours: int | None = None

    def tile_at(self, row: int, column: int | None) -> Laid | None:
        for tile in self.tiles:
            if tile.column == column and tile.row == row:
                return tile
        return None

    def tiles_of(self, round: int) -> list[Laid]:
        return sorted(each for each in self.tiles if each.round == round)

    def floor_of(self, round: int) -> Floor | None:
        for floor in self.floors:
            if floor.round == round:
                return floor
        return None

    def has_tiled(self, round: int) -> bool:
        return round in self.bare or any(each.round == round for each in self.tiles)

    def has_finished(self, round: int) -> bool:
        return round < self.resumed or self.floor_of(round) is not None

    @property
    def latest(self) -> int:
        """The last round of which anything was entered, or 0."""
        entered = [each.round for each in self.tiles] + [each.round for each in self.floors]
        return max([self.resumed - 1, *self.bare, *entered])


class State(Struct, frozen=True):
    order: tuple[int, ...]
    grey_wall: bool
    boards: tuple[Board, ...]
