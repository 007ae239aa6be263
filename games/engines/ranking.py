"""Places from anything that can be compared."""

from collections.abc import Sequence
from typing import Any


def places(keys: Sequence[Any]) -> tuple[int, ...]:
    """Give each key its place, the lowest first. Places after a tie run 1, 1, 3."""
    return tuple(1 + sum(other < key for other in keys) for key in keys)
