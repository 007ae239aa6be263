"""Long work on the catalog, a little at a time."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from django.db import connection

from games.plumbing.chunks import chunks

T = TypeVar("T")

BATCH = 200
"""Rows in one transaction. On SQLite, every table that is logging waits for it."""
BREATH_SECONDS = 0.12


def in_batches(keys: Iterable[int]) -> Iterator[list[int]]:
    for number, batch in enumerate(chunks(list(keys), BATCH)):
        if number:
            breathe()
        yield batch


def breathe() -> None:
    """SQLite's lock has no queue, and a writer that waits for it looks every tenth of a second."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        time.sleep(BREATH_SECONDS)


def without_hogging(rows: Iterable[T], seconds: float = 0.3) -> Iterator[T]:
    """For work that takes a transaction of its own for each row."""
    since = time.monotonic()
    for row in rows:
        if time.monotonic() - since > seconds:
            breathe()
            since = time.monotonic()
        yield row
