"""What an engine learns from a play, in a shape that analytics sums without knowing the game."""

from typing import Literal

from msgspec import Struct


class Fact(Struct, frozen=True):
    """One observation about a seat: `value` out of `count` tries, where chance gives `expected`."""

    insight: str
    seat: int | None
    """None for a fact about the whole table."""
    value: float = 1
    count: int = 1
    expected: float | None = None
    label: str = ""
    """A term that splits the insight, such as a creature; or a whole number, such as a turn."""
    across: str = ""
    """A second label, for a grid of labels."""
    other: int | None = None
    """The seat on the receiving end, for an insight about pairs."""


class Insight(Struct, frozen=True):
    """One chart, made of the facts that carry its key.

    A `total` adds the values up. A `rate` and an `average` divide that by the count, and a rate
    is shown as a percentage.
    """

    key: str
    title: str
    note: str
    measure: Literal["rate", "average", "total"]
    rows: Literal["player", "label"] = "player"
    columns: Literal["label", "across", "other"] | None = None
    line: bool = False
    """Draw the rows, which are numbers, as a line from left to right."""
    luck: Literal[-1, 0, 1] = 0
    """Where only the dice decide it: 1 if more than expected is good luck, and -1 if bad."""
