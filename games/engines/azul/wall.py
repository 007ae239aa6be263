"""What a wall scores: tile by tile, round by round, and in bonuses."""

from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from games.engines.azul.model import FLOOR_COSTS, LINES, SIDE, Board, Laid

COLOURS = ("blue", "yellow", "red", "black", "white")
ROW_BONUS, COLUMN_BONUS, COLOUR_BONUS = 2, 7, 10

Space = tuple[int, int]


class Scored(NamedTuple):
    """One round of one board."""

    round: int
    tiles: tuple[tuple[Laid, int], ...]
    lost: int
    """On the floor: no more than there was to lose."""
    score: int
    """On the track, afterwards."""

    @property
    def gained(self) -> int:
        return sum(points for _, points in self.tiles)


class Bonuses(NamedTuple):
    rows: int
    columns: int
    colours: int

    @property
    def points(self) -> tuple[int, int, int]:
        return ROW_BONUS * self.rows, COLUMN_BONUS * self.columns, COLOUR_BONUS * self.colours


def colour_at(row: int, column: int) -> str:
    return COLOURS[(column - row) % SIDE]


def tile_points(wall: Collection[Space], row: int, column: int) -> int:
    def reach(down: int, right: int) -> int:
        far = 1
        while (row + far * down, column + far * right) in wall:
            far += 1
        return far - 1

    lengths = 1 + reach(0, -1) + reach(0, 1), 1 + reach(-1, 0) + reach(1, 0)
    return sum(length for length in lengths if length > 1) or 1


def floor_cost(count: int) -> int:
    return sum(FLOOR_COSTS[:count])


@lru_cache(maxsize=512)
def scored_rounds(board: Board) -> tuple[Scored, ...]:
    """By number, from an empty round 0."""
    agreed = {each.round: each.score for each in board.agreed}
    wall, rounds, score = set[Space](), [], 0
    for round in range(max([board.latest, *agreed]) + 1):
        tiles = []
        for tile in board.tiles_of(round):
            tiles.append((tile, tile_points(wall, tile.row, tile.column)))
            wall.add((tile.row, tile.column))
        score += sum(points for _, points in tiles)
        floor = board.floor_of(round)
        lost = min(score, floor_cost(floor.count)) if floor else 0
        score = agreed.get(round, score - lost)
        rounds.append(Scored(round, tuple(tiles), lost, score))
    return tuple(rounds)


def points_by_tile(board: Board) -> dict[Laid, int]:
    return {tile: points for each in scored_rounds(board) for tile, points in each.tiles}


def track(board: Board) -> int:
    return scored_rounds(board)[-1].score


def bonuses(board: Board, grey_wall: bool) -> Bonuses:
    """A grey wall's colours are not logged, so they count as the player has said."""
    printed = _full(colour_at(tile.row, tile.column) for tile in board.tiles)
    return Bonuses(
        _full(tile.row for tile in board.tiles),
        _full(tile.column for tile in board.tiles),
        (board.colours or 0) if grey_wall else printed,
    )


def total(board: Board, grey_wall: bool) -> int:
    return track(board) + sum(bonuses(board, grey_wall).points)


def most_colours(board: Board) -> int:
    """A full colour has a tile of its own in every row and in every column."""
    rows = Counter(tile.row for tile in board.tiles)
    columns = Counter(tile.column for tile in board.tiles)
    return min(min(rows[line], columns[line]) for line in LINES)


@lru_cache(maxsize=16)  # each move asks it of every board, and changes only one
def first_full_row(board: Board) -> int | None:
    """The round in which it was completed."""
    rows = [tile.row for tile in board.tiles]
    full = [row for row in LINES if rows.count(row) == SIDE]
    if not full:
        return None
    return min(max(tile.round for tile in board.tiles if tile.row == row) for row in full)


def _full(groups: Iterable[object]) -> int:
    return sum(count == SIDE for count in Counter(groups).values())
