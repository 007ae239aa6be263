"""The options, the moves and the state of the table."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from games.engines.contract import Move, Options, Resume, Seat
from games.engines.seating import put
from games.engines.yahtzee.editions import (
    UPPER,
    UPPER_TARGET,
    YAHTZEE_POINTS,
    Box,
    Edition,
    Rules,
)

MOST_PLAYERS = 10
DICE, ROLLS = 5, 3
FACES = range(1, 7)
MOST_POINTS = 1200
"""Twelve bonuses of 100."""

Face = Annotated[int, Meta(ge=1, le=6)]
Points = Annotated[int, Meta(ge=0, le=MOST_POINTS)]
Dice = tuple[int, ...]


class YahtzeeOptions(Options, frozen=True):
    rules: Rules = "forced-joker"


class Roll(Move, frozen=True, tag="roll"):
    seat: Seat
    dice: Annotated[tuple[Face, ...], Meta(min_length=DICE, max_length=DICE)]
    """All five as they lie, in any order."""
    kept: Annotated[tuple[Face, ...], Meta(max_length=DICE)] = ()
    """Those of them that were held from the roll before."""


class Score(Move, frozen=True, tag="score", omit_defaults=True):
    seat: Seat
    box: Box
    points: Points
    """What the box gets, without any bonus."""
    five_alike: bool = False
    """Says so where neither logged dice nor the points do, because it may earn a bonus."""


class Adjust(Move, frozen=True, tag="adjust"):
    """The table agrees on what a box holds. It takes no turn."""

    seat: Seat
    box: Literal[Box, "extra"]
    """`extra` is the sum of the bonuses for five alike."""
    points: Points | None
    """None empties the box."""


YahtzeeMove = Roll | Score | Adjust | Resume


class Card(Struct, frozen=True):
    edition: Edition
    points: tuple[int | None, ...]
    """In the order of the edition's boxes. None for an empty one."""
    extra: int = 0

    def __getitem__(self, box: Box) -> int | None:
        return self.points[self.edition.boxes.index(box)]

    def written(self, box: Box, points: int | None) -> "Card":
        return replace(self, points=put(self.points, self.edition.boxes.index(box), points))

    @property
    def empty(self) -> tuple[Box, ...]:
        boxes = zip(self.edition.boxes, self.points, strict=True)
        return tuple([box for box, points in boxes if points is None])

    @property
    def is_full(self) -> bool:
        return None not in self.points

    @property
    def extra_on_offer(self) -> int:
        """What five alike would earn now, beside their box."""
        return self.edition.extra if self["yahtzee"] == YAHTZEE_POINTS else 0

    @property
    def upper(self) -> int:
        return sum(filter(None, self.points[: len(UPPER)]))

    @property
    def upper_bonus(self) -> int:
        return self.edition.upper_bonus if self.upper >= UPPER_TARGET else 0

    @property
    def total(self) -> int:
        return sum(filter(None, self.points)) + self.upper_bonus + self.extra


class State(Struct, frozen=True):
    order: tuple[int, ...]
    cards: tuple[Card, ...]
    turn: int
    dice: Dice = ()
    """This turn's last logged roll, from low to high."""
    rolls: int = 0
    """How many this turn is known to have had. Unlogged ones may have come before."""

    @property
    def edition(self) -> Edition:
        return self.cards[0].edition

    def dice_of(self, seat: int) -> Dice:
        return self.dice if seat == self.turn else ()
