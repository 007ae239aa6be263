"""What is in the box, and how much of it each size of table uses."""

from typing import Literal, NamedTuple, get_args

Sides = Literal[
    "NESW", "NEW", "ESW", "NES", "NSW", "EW", "NS", "NE", "SW", "NW", "ES", "N", "S", "E", "W"
]
"""The open sides of a card as it lies, clockwise from the north. The goals are to the east."""
Tool = Literal["pick", "lamp", "cart"]
TOOLS: tuple[Tool, ...] = get_args(Tool)
Team = Literal["miners", "saboteurs"]
Nuggets = Literal[1, 2, 3]
Bend = Literal["NE", "SW", "NW", "ES"]
STONES: tuple[tuple[Bend, Bend], ...] = (("NE", "SW"), ("NW", "ES"))
"""The two stone goals, each either way up."""


class Shape(NamedTuple):
    sides: Sides
    dead_end: bool = False


THROUGH_CARDS: dict[tuple[Sides, ...], int] = {
    ("NESW",): 5,
    ("NEW", "ESW"): 5,
    ("NES", "NSW"): 5,
    ("EW",): 3,
    ("NS",): 4,
    ("NE", "SW"): 5,
    ("NW", "ES"): 4,
    ("N", "S"): 0,
    ("E", "W"): 0,
}
"""Each card either way up, with its copies. Each also comes once as a dead end."""
WAYS_UP = {sides: ways for ways in THROUGH_CARDS for sides in ways}
SHAPES = (
    *(Shape(sides) for sides, ways in WAYS_UP.items() if THROUGH_CARDS[ways]),
    *(Shape(sides, dead_end=True) for sides in WAYS_UP),
)

BREAKS_OF_EACH, MAPS, ROCKFALLS = 3, 6, 3
DECK = 67
GOLD_CARDS: dict[Nuggets, int] = {1: 16, 2: 8, 3: 4}
MOST_GOLD_DRAWN = 9


class Deal(NamedTuple):
    miners: int
    saboteurs: int
    hand: int

    @property
    def saboteurs_in_play(self) -> tuple[int, int]:
        """One role card is left over, and it may be a saboteur."""
        return self.saboteurs - 1, self.saboteurs


DEALS = {
    3: Deal(3, 1, 6),
    4: Deal(4, 1, 6),
    5: Deal(4, 2, 6),
    6: Deal(5, 2, 5),
    7: Deal(5, 3, 5),
    8: Deal(6, 3, 4),
    9: Deal(7, 3, 4),
    10: Deal(7, 4, 4),
}


def shape_of(sides: Sides, dead_end: bool) -> Shape:
    """A card with one opening leads nowhere, whatever it was called."""
    return Shape(sides, dead_end or len(sides) == 1)


def copies(shape: Shape) -> int:
    return 1 if shape.dead_end else THROUGH_CARDS[WAYS_UP[shape.sides]]
