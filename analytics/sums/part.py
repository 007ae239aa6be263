"""A list that knows how long it would be."""

from collections.abc import Iterable, Sized
from typing import TypeVar

T = TypeVar("T")


class Part(list[T]):
    """Some of a list's rows, in their order."""

    def __init__(self, rows: Iterable[T], total: int) -> None:
        super().__init__(rows)
        self.total = total


def total_of(rows: Sized) -> int:
    return rows.total if isinstance(rows, Part) else len(rows)
