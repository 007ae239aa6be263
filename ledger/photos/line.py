"""Pictures are unpacked in turn, so the requests that bring them could take every thread."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _
from rest_framework.exceptions import Throttled

PLACES = 3
"""Of a process's eight threads."""
SECONDS_TO_WAIT = 2

_places = threading.BoundedSemaphore(PLACES)


@contextmanager
def place_in_line() -> Iterator[None]:
    if not _places.acquire(blocking=False):
        busy = Throttled(detail=_("The server is busy with other pictures. Try again in a moment."))
        vars(busy)["wait"] = SECONDS_TO_WAIT  # as an argument, it would be added to the sentence
        raise busy
    try:
        yield
    finally:
        _places.release()
