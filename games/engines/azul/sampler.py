"""A legal move at random, with the seats entering their walls in among each other."""

from random import Random

from games.engines.azul import rounds
from games.engines.azul.model import LINES, AzulMove, Colours, Floor, NoTile, State, Tile
from games.engines.azul.wall import most_colours

TILE_CHANCES = {1: 0.95, 2: 0.85, 3: 0.6, 4: 0.45, 5: 0.35}
"""Of each row getting a tile in a round."""


def sample(state: State, chance: Random) -> AzulMove:
    seat = chance.choice(rounds.awaited(state))
    board = state.boards[seat]
    if not (owed := rounds.owed(state, seat)):
        return Colours(seat, chance.randint(0, min(1, most_colours(board))))
    round = owed[0]
    lowest = max((tile.row for tile in board.tiles_of(round)), default=0)
    for row in LINES[lowest:]:
        free = [column for column in LINES if not board.tile_at(row, column)]
        if free and chance.random() < TILE_CHANCES[row]:
            return Tile(seat, round, row, chance.choice(free))
    if not board.has_tiled(round):
        return NoTile(seat, round)
    unfinished = sum(not each.floor_of(round) for each in state.boards)
    marker = not rounds.marker_holders(state, round) and chance.random() < 1 / unfinished
    return Floor(seat, round, marker + chance.choice((0, 0, 0, 1, 1, 2, 3, 5)), marker)
