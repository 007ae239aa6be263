"""Places from anything that can be compared."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any


def places(keys: Sequence[Any]) -> tuple[int, ...]:
    """Give each key its place, the lowest first. Places after a tie run 1, 1, 3."""
    in_order = sorted(keys)
    return tuple(1 + bisect_left(in_order, key) for key in keys)
