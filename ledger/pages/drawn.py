"""A live table is drawn once for all its phones, whichever web process they ask."""

import re
from contextlib import suppress

from django.core.cache import caches
from django.http import HttpRequest
from django.utils.translation import get_language

KEPT_SECONDS = 5
"""Long enough for the table's other phones to ask. A name or the clock may be so much behind."""
FOR_MEMBERS = re.compile(rb"<!--members-->.*?<!--/members-->", re.DOTALL)


def as_seen_by(table: bytes, is_guest: bool) -> bytes:
    return FOR_MEMBERS.sub(b"", table) if is_guest else table


def keep_drawn(request: HttpRequest, play: int, head: str, can_log: bool, table: bytes) -> None:
    """Never for a game with secrets, where what is drawn depends on the phone."""
    if _is_plain(request):
        with suppress(OSError):  # a full disk must not stop anyone from watching
            caches["tables"].set(_key(play, head, can_log), table, KEPT_SECONDS)


def drawn_for(request: HttpRequest, play: int, head: str, can_log: bool) -> bytes | None:
    table: bytes | None = None
    if _is_plain(request):
        with suppress(OSError):
            table = caches["tables"].get(_key(play, head, can_log))
    return table


def forget_drawn() -> None:
    """An entry that has expired stays on the disk, and it holds names."""
    with suppress(OSError):
        caches["tables"].clear()


def _is_plain(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers and request.GET.keys() <= {"version"}


def _key(play: int, head: str, can_log: bool) -> str:
    return f"{play}:{head}:{can_log}:{get_language()}"
