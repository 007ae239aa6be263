"""The boxes, and what differs from one set of rules to another."""

from typing import Literal, get_args

from msgspec import Struct

UpperBox = Literal["ones", "twos", "threes", "fours", "fives", "sixes"]
Box = Literal[
    UpperBox,
    "one-pair",
    "two-pairs",
    "three-of-a-kind",
    "four-of-a-kind",
    "full-house",
    "small-straight",
    "large-straight",
    "yahtzee",
    "chance",
]
Rules = Literal["forced-joker", "free-joker", "no-joker", "no-bonus", "kniffel", "yatzy"]

UPPER: tuple[Box, ...] = get_args(UpperBox)
UPPER_TARGET = 63
YAHTZEE_POINTS = 50

_ALIKE: tuple[Box, ...] = ("three-of-a-kind", "four-of-a-kind")
_STRAIGHTS: tuple[Box, ...] = ("small-straight", "large-straight")
THIRTEEN: tuple[Box, ...] = (*UPPER, *_ALIKE, "full-house", *_STRAIGHTS, "yahtzee", "chance")
_PAIRS: tuple[Box, ...] = ("one-pair", "two-pairs")
FIFTEEN: tuple[Box, ...] = (
    *UPPER,
    *_PAIRS,
    *_ALIKE,
    *_STRAIGHTS,
    "full-house",
    "chance",
    "yahtzee",
)


class Edition(Struct, frozen=True, cache_hash=True):
    name: Rules
    joker: Literal["forced", "free", "highest"] | None = None
    extra: int = 0
    """For five alike, once the Yahtzee box holds 50."""
    boxes: tuple[Box, ...] = THIRTEEN
    upper_bonus: int = 35

    def term(self, box: Box) -> str:
        """Kniffel and Yatzy call five alike by their own names."""
        return self.name if box == "yahtzee" and self.name in ("kniffel", "yatzy") else box


EDITIONS = {
    each.name: each
    for each in (
        Edition("forced-joker", "forced", extra=100),
        Edition("free-joker", "free", extra=100),
        Edition("no-joker", extra=100),
        Edition("no-bonus"),
        Edition("kniffel", "highest", extra=50),
        Edition("yatzy", boxes=FIFTEEN, upper_bonus=50),
    )
}
