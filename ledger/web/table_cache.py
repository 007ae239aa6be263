"""A live table or a shared page is drawn once, and kept in files that processes share."""

import shutil
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.core.cache.backends.filebased import FileBasedCache
from django.http import HttpRequest
from django.utils.translation import get_language

from games.engines.registry import ENGINES
from games.plumbing.file_turns import file_turn

KEPT_SECONDS = 5
"""Long enough for the table's other phones to ask. A name or the clock may be so much behind."""
WAIT_SECONDS = 2
"""For another phone's drawing. Then this one draws for itself."""
MOST_DRAWINGS = 2000


def is_shared(request: HttpRequest, engine: str) -> bool:
    """Whether other phones could use the answer to this request.

    With secrets, what is drawn depends on the phone. A score sheet has a poll of its own.
    """
    return is_plain_poll(request) and engine in ENGINES and not ENGINES[engine].has_secrets


def is_plain_poll(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers and request.GET.keys() <= {"version"}


def drawing_key(group: UUID, play: int, head: str, role: str | None, can_log: bool) -> str:
    """All that a drawing depends on. A guest has no role."""
    return f"{group.hex}-{play}-{head}-{role or 'guest'}-{can_log:d}-{get_language()}"


def drawing_turn(key: str) -> AbstractContextManager[None]:
    """Without turns, a busy server has every phone draw the same table, which makes it busier."""
    return file_turn(_folder() / f"{key}.lock", WAIT_SECONDS)


def keep_drawing(key: str, table: Any, seconds: float | None = None) -> None:
    _keep(key, table, KEPT_SECONDS if seconds is None else seconds)


def _keep(key: str, value: Any, seconds: float | None) -> None:
    with suppress(OSError):  # a full disk must not stop anyone from watching
        _cache().set(key, value, seconds)


def kept_drawing(key: str) -> Any:
    table = None
    with suppress(OSError):
        table = _cache().get(key)
    return table


def note_an_edit(group: UUID) -> None:
    """Of a season, the shelf or anything else that a shared page may show."""
    _keep(f"edit-{group.hex}", uuid4(), seconds=None)


def last_edit(group: UUID) -> UUID | None:
    return kept_drawing(f"edit-{group.hex}")  # type: ignore[no-any-return]


def forget_drawings() -> None:
    """They hold names, and the cache deletes an expired one only if it is asked for again."""
    shutil.rmtree(_folder(), ignore_errors=True)


def _cache() -> FileBasedCache:
    """Not in `CACHES`, where Django's checks would have every command make the home folder."""
    return FileBasedCache(str(_folder()), {"OPTIONS": {"MAX_ENTRIES": MOST_DRAWINGS}})


def _folder() -> Path:
    return Path(settings.HOME, "drawn")
