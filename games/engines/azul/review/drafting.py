"""Made-up players, who draft real tiles from a real bag and look one turn ahead."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from games.engines.azul.model import (
    FLOOR_COSTS,
    LINES,
    SIDE,
    AzulMove,
    Colours,
    Floor,
    NoTile,
    State,
    Tile,
)
from games.engines.azul.rules import apply, factories
from games.engines.azul.wall import COLOURS, Space, colour_at, floor_cost, most_colours, tile_points
from games.engines.reviewing import Style

TILES_OF_A_COLOUR, TILES_ON_A_FACTORY = 20, 4
LONGEST = 15
"""Rounds. Grey walls can be laid so that no row is ever completed."""

# These are assumptions, set so that the scores come out like those of real tables.
WHIMS: dict[Style, float] = {"best": 0.1, "usual": 0.6, "sampler": 1.6}
"""The spread of the error in a player's view of a choice, in points."""
UNFINISHED = 0.6
"""What the tiles of a line that is not full are worth, as a share."""
TILE_KEPT, LINE_BLOCKED = 0.3, 1.0
"""For each tile that goes into a line, and against each space that it leaves to fill."""
PATIENT, RELUCTANCE = 0.7, 15
"""The share of players who would rather not end the game in round 5, and by how many points."""
COLUMN_PULL, COLOUR_PULL = (0, 0.5, 1.5, 3, 7), (0, 0.3, 1, 3, 10)
"""By the number of tiles that the column or the colour has already."""


class Player:
    def __init__(self, seat: int, grey_wall: bool, whim: float) -> None:
        self.seat, self.grey_wall, self.whim = seat, grey_wall, whim
        self.wall: dict[Space, str] = {}
        self.lines: dict[int, tuple[str, int]] = {}
        """By row, the colour and the number of tiles in its pattern line."""
        self.floor = 0
        self.reluctance = 0

    def best_space(self, row: int, colour: str, wall: dict[Space, str]) -> tuple[float, int] | None:
        """Its worth and its column. None if this row can take no such tile."""
        same = [space for space, laid in wall.items() if laid == colour]
        if any(other == row for other, _ in same):
            return None
        if self.grey_wall:
            columns = set(LINES) - {column for _, column in same}
        else:
            columns = {column for column in LINES if colour_at(row, column) == colour}
        return max(
            (
                (_worth(wall, row, column) + COLOUR_PULL[len(same)], column)
                for column in columns
                if (row, column) not in wall
            ),
            default=None,
        )

    def openings(self) -> dict[str, list[tuple[int, int, float]]]:
        """By colour, the rows that could take it, each with its room and its tile's worth."""
        wall = dict(self.wall)
        for row, (colour, count) in sorted(self.lines.items()):
            if count == row and (found := self.best_space(row, colour, wall)):
                wall[row, found[1]] = colour
        openings: dict[str, list[tuple[int, int, float]]] = {colour: [] for colour in COLOURS}
        for row in LINES:
            begun, count = self.lines.get(row, ("", 0))
            ends = sum((row, column) in self.wall for column in LINES) == SIDE - 1
            for colour in () if count == row else [begun] if begun else COLOURS:
                if found := self.best_space(row, colour, wall):
                    openings[colour].append((row, row - count, found[0] - self.reluctance * ends))
        return openings

    def choose(self, heaps: Sequence[Counter[str]], chance: Random) -> tuple[int, str, int]:
        """A heap, a colour in it, and a row. Row 0 is the floor."""
        openings, choices = self.openings(), []
        lots = {lot: at for at, heap in enumerate(heaps) for lot in heap.items()}
        for (colour, count), at in lots.items():
            for row, room, worth in [(0, 0, 0.0), *openings[colour]]:
                fits = min(count, room)
                before = UNFINISHED * (row - room) / row if row else 0
                after = 1 if fits == room else before + UNFINISHED * fits / row
                value = worth * (after - before) + TILE_KEPT * fits
                value -= LINE_BLOCKED * (room - fits) * (room == row)
                value -= floor_cost(self.floor + count - fits) - floor_cost(self.floor)
                choices.append((chance.gauss(value, self.whim), at, colour, row))
        return max(choices)[1:]

    def take(self, colour: str, count: int, row: int) -> None:
        had = self.lines.get(row, (colour, 0))[1]
        if row:
            self.lines[row] = colour, min(row, had + count)
        self.floor += max(0, had + count - row)

    def tile_wall(self, round: int, has_marker: bool) -> Iterator[AzulMove]:
        size = len(self.wall)
        for row, (colour, count) in sorted(self.lines.items()):
            if count == row:
                del self.lines[row]
                if found := self.best_space(row, colour, self.wall):
                    self.wall[row, found[1]] = colour
                    yield Tile(self.seat, round, row, found[1])
                else:
                    self.floor += count
        if len(self.wall) == size:
            yield NoTile(self.seat, round)
        yield Floor(self.seat, round, min(self.floor, len(FLOOR_COSTS)), has_marker)
        self.floor = 0

    def has_full_row(self) -> bool:
        return SIDE in Counter(row for row, _ in self.wall).values()


def _worth(wall: dict[Space, str], row: int, column: int) -> float:
    in_column = sum((other, column) in wall for other in LINES)
    return tile_points(wall, row, column) + COLUMN_PULL[in_column]


def play(start: State, styles: Sequence[Style], chance: Random) -> list[AzulMove] | None:
    players = [Player(seat, start.grey_wall, WHIMS[styles[seat]]) for seat in start.order]
    state, moves, bag, first = start, list[AzulMove](), list[str](), 0
    for round in range(1, LONGEST + 1):
        for player in players:
            player.reluctance = RELUCTANCE * (round == SIDE and chance.random() < PATIENT)
        first = _draft(players, first, _factories(players, bag, chance), chance)
        for player in players:
            moves += player.tile_wall(round, player is players[first])
        if any(player.has_full_row() for player in players):
            break
    else:
        return None
    for move in moves:
        state = apply(state, move)
    for player in players:
        if start.grey_wall and most_colours(state.boards[player.seat]):
            full = list(Counter(player.wall.values()).values()).count(SIDE)
            moves.append(Colours(player.seat, full))
    return moves


def _factories(players: Sequence[Player], bag: list[str], chance: Random) -> list[Counter[str]]:
    """Draws from the bag, and refills it with every tile that is not on a board."""
    wanted = TILES_ON_A_FACTORY * factories(len(players))
    if len(bag) < wanted:
        lid = Counter(dict.fromkeys(COLOURS, TILES_OF_A_COLOUR)) - Counter(bag)
        for player in players:
            lid.subtract(player.wall.values())
            for colour, count in player.lines.values():
                lid[colour] -= count
        bag += chance.sample(list(lid.elements()), lid.total())
    drawn, bag[:] = bag[:wanted], bag[wanted:]
    starts = range(0, len(drawn), TILES_ON_A_FACTORY)
    return [Counter(drawn[at : at + TILES_ON_A_FACTORY]) for at in starts]


def _draft(players: Sequence[Player], turn: int, heaps: list[Counter[str]], chance: Random) -> int:
    """Returns the index of the player who gets the marker."""
    centre, holder = Counter[str](), None
    heaps = [centre, *heaps]
    while any(heaps):
        at, colour, row = players[turn].choose(heaps, chance)
        players[turn].take(colour, heaps[at].pop(colour), row)
        if at:
            centre.update(heaps.pop(at))
        if holder is None and (not at or not any(heaps)):
            holder = turn
            players[turn].floor += 1
        turn = (turn + 1) % len(players)
    return turn if holder is None else holder
