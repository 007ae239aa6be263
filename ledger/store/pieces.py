"""Long work takes the lock for a piece at a time, so that a save never waits for more than one."""

import time
from collections.abc import Iterator, Sequence
from math import inf
from typing import TypeVar

from django.db import connection

from games.plumbing.right_of_way import give_way
from ledger.marks import Mark

T = TypeVar("T")

QUIET_SECONDS, WHEN_QUIET = 120, 10
"""When nobody has sent a change for so long, pieces are so many times as large, which is faster."""
WAITING_SECONDS, REST_SECONDS = 1, 0.025
"""SQLite's lock has no queue. A change that came so lately may be waiting for it, and looks again
at least this often, until it has waited for a tenth of a second."""


def in_pieces(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    """`size` is as many as take about a hundredth of a second to write."""
    start = 0
    while start < len(items):
        if start:
            _let_others_in()
        end = start + size * (WHEN_QUIET if is_quiet() else 1)
        yield items[start:end]
        start = end


def is_quiet() -> bool:
    return _seconds_since_a_change() > QUIET_SECONDS


def _let_others_in() -> None:
    give_way()
    is_free = connection.vendor == "sqlite" and not connection.in_atomic_block
    if is_free and _seconds_since_a_change() < WAITING_SECONDS:
        time.sleep(REST_SECONDS)


def _seconds_since_a_change() -> float:
    """To any web process of the installation."""
    last = Mark.CHANGE.time()
    return abs(time.time() - last.timestamp()) if last else inf
