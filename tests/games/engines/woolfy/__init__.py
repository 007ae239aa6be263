from games.engines.contract import plain
from games.engines.woolfy.board import STAND_IN

SMALL_BOARD = {
    "spaces": 12,
    "wolf_spaces": [1, 4, 7, 10],
    "wolf_start": 1,
    "straw_house": 3,
    "wooden_house": 6,
    "brick_house": 9,
    "exits": [5, 11],
    "pig_starts": [2, 2, 8],
    "starts_on_track": False,
}
STARTS_ON_TRACK = SMALL_BOARD | {
    "pig_starts": [12, 1, 2],
    "wolf_start": 10,
    "starts_on_track": True,
}
OPTION_SETS = [
    {"parts_to_build": 4, "colours": ["yellow", "purple", "pink"]},
    {"board": plain(STAND_IN)},
    {"board": STARTS_ON_TRACK},
    {"board": plain(STAND_IN) | {"spaces": 48, "wolf_spaces": list(range(1, 49, 3))}},
]
