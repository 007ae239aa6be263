"""Keep threads, and the interpreter, for those who log.

A reader is any request that changes nothing and is not needed at a table. Readers have a few
places in each process. One who finds none is told at once to come back, and so holds no thread.
"""

import random
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_noop

from config.https import View
from config.limits.at_the_table import is_needed_at_the_table
from config.limits.refusing import refuse
from config.token_paths import TOKEN_PREFIXES
from games.plumbing.right_of_way import giving_way, right_of_way
from ledger.marks import Mark

BUSY = gettext_noop("Many people are reading just now, and logging comes first.")
PLACES = 6
"""Of a process's eight threads. So many phones can open the same page at the same instant."""
PLACES_FOR_LINKS = 4
"""So that the visitors of a shared link leave some to the members."""
ALONE_SECONDS = 1
"""Readers run one at a time. After waiting so long for a slow one, a second runs beside it."""
SECONDS_AWAY = (1, 2, 3)
"""Not the same for all, or they would come back together."""


class Readers:
    def __init__(self) -> None:
        self.places, self.for_links = map(threading.BoundedSemaphore, (PLACES, PLACES_FOR_LINKS))
        self.running, self.ended = 0, threading.Condition()

    def seat(self, held: ExitStack, is_link: bool) -> bool:
        """Never waits. Closing `held` gives the place back."""
        for places in (self.for_links, self.places) if is_link else (self.places,):
            if not places.acquire(blocking=False):
                return False
            held.callback(places.release)
        return True

    @contextmanager
    def turn(self) -> Iterator[None]:
        with self.ended:
            if not self.ended.wait_for(lambda: not self.running, ALONE_SECONDS):
                self.ended.wait_for(lambda: self.running < 2)
            self.running += 1
        try:
            yield
        finally:
            with self.ended:
                self.running -= 1
                self.ended.notify_all()


def limit_readers(view: View) -> View:
    readers = Readers()

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method not in ("GET", "HEAD", "OPTIONS"):
            with right_of_way():
                Mark.CHANGE.set()
                return view(request)
        if is_needed_at_the_table(request.path_info, request.META.get("QUERY_STRING", "")):
            return view(request)
        with ExitStack() as held:
            if not readers.seat(held, request.path_info.startswith(TOKEN_PREFIXES)):
                return _come_back(request)
            with readers.turn(), giving_way():
                response: Any = view(request)
            if response.streaming:  # a download may hold its thread until the server closes it
                response._resource_closers.append(held.pop_all().close)
            return response  # type: ignore[no-any-return]

    return middleware


def _come_back(request: HttpRequest) -> HttpResponse:
    """Not a 503, which proxies and our service worker take for a server that is down."""
    response = refuse(request, 429, "busy", BUSY, page="busy.html")
    response["Retry-After"] = response["Refresh"] = random.choice(SECONDS_AWAY)
    response["Cache-Control"] = "no-store"
    return response
