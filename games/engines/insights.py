"""What an engine learns from a play, in a shape that analytics sums without knowing the game."""

from typing import Literal

from msgspec import Struct


class Fact(Struct, frozen=True):
    """One observation about a seat: `value` out of `count` tries, where chance gives `expected`."""

    insight: str
    seat: int
    value: float = 1
    count: int = 1
    expected: float | None = None
    label: str = ""
    """A term that splits the insight, such as a creature."""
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
    columns: Literal["label", "other"] | None = None
