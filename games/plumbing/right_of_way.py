"""A process has one interpreter. While it stores a change, its long work stands still.

A save lets go of the interpreter hundreds of times, once for each call to the database. Beside a
thread that only computes, it would wait each time to get it back.
"""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connection

PATIENCE_SECONDS = 1
"""The longest that anything stands still at a time, or for one change: an upload is one too."""
GOING_ON_SECONDS = 0.25
"""How long it then goes on regardless, so that changes without a gap cannot stop it for good."""
SWITCH_SECONDS, USUAL_SWITCH_SECONDS = 0.0002, sys.getswitchinterval()
"""How long a thread waits for the interpreter, while there is long work and otherwise."""

_long_work: list[None] = []
_changing: dict[int, float] = {}
"""By thread, when its right of way runs out."""
_ended = threading.Condition()
_this_thread = threading.local()


@contextmanager
def right_of_way() -> Iterator[None]:
    with _ended:
        _changing[threading.get_ident()] = time.monotonic() + PATIENCE_SECONDS
    try:
        yield
    finally:
        with _ended:
            _changing.pop(threading.get_ident(), None)
            _ended.notify_all()


def give_way() -> None:
    """For each turn of a long loop. Never in a transaction, which the change may be waiting for."""
    if not _changing or threading.get_ident() in _changing or connection.in_atomic_block:
        return
    if time.monotonic() >= getattr(_this_thread, "goes_on_until", 0):
        with _ended:
            if not _ended.wait_for(_is_clear, PATIENCE_SECONDS):
                _this_thread.goes_on_until = time.monotonic() + GOING_ON_SECONDS


def _is_clear() -> bool:
    return max(_changing.values(), default=0) <= time.monotonic()


@contextmanager
def giving_way() -> Iterator[None]:
    """For long work. It gives way around each query, and in between is quick to be interrupted."""
    connection.execute_wrappers.append(_around_a_query)
    with _ended:
        _long_work.append(None)
        sys.setswitchinterval(SWITCH_SECONDS)
    try:
        yield
    finally:
        connection.execute_wrappers.remove(_around_a_query)
        with _ended:
            _long_work.pop()
            sys.setswitchinterval(SWITCH_SECONDS if _long_work else USUAL_SWITCH_SECONDS)


def _around_a_query(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    give_way()
    result = execute(sql, *rest)
    if sql.startswith("SELECT"):  # after a BEGIN, Django does not yet know of the transaction
        give_way()
    return result
