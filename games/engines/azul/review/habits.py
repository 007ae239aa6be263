"""How the play-outs fill a wall. `python -m benchmarks.azul_habits` fits it again."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

FILE = Path(__file__).with_name("habits.json")


class Habits(Struct, frozen=True):
    weights: list[list[float]]
    """By row, for each of `Walls.features`. They give the log odds of a space against no tile."""
    floors: dict[int, list[float]]
    """By the number of players, how often a floor has 0 to 7 spaces taken."""
    colours: float
    """On a grey wall, the share of the colours that could be full and are."""


@cache
def habits(grey_wall: bool) -> Habits:
    both = msgspec.json.decode(FILE.read_bytes(), type=dict[str, Habits])
    return both["grey" if grey_wall else "coloured"]
