"""Every page's time and bytes in a café, against one with a tenth of everything."""

import gc
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from django.db import connection
from django.test import Client

from analytics.projection.refresh import refresh
from benchmarks.busy_cafe import OWNER, build_cafe
from benchmarks.cafe_pages import pages_of
from benchmarks.databases import Database, fresh_database, kept_database
from benchmarks.harness import Ratio
from ledger.models import Account, Group
from ledger.web.table_cache import forget_drawings

TIMES, BYTES, ROUNDS = 3, 1.5, 3
NEAR, MORE_ROUNDS = 2.4, 12
"""The median of three can be a fifth off, so a ratio above this is taken from more rounds."""
EVERY_NAME = ("/log/?offline", "/log/?names")
"""For a phone without a connection. They must grow with the group, so they are only reported."""


class Site:
    def __init__(self, database: Database) -> None:
        self.database, self.pages = database, pages_of(Group.objects.get())
        self.owner, self.visitor = (Client(SERVER_NAME="localhost") for _ in range(2))
        account = Account.objects.get(username=OWNER)
        self.owner.force_login(account, "django.contrib.auth.backends.ModelBackend")

    def read(self, name: str) -> bytes:
        page = self.pages[name]
        response = (self.owner if page.signed_in else self.visitor).get(page.url, follow=True)
        assert response.status_code < 300, (name, response.status_code)
        assert b'id="catching-up"' not in response.content, name
        return response.content

    def turn(self, name: str) -> tuple[float, float]:
        """Milliseconds and kilobytes. A turn needs a new connection, which a first visit warms."""
        self.database.use()
        self.read(name)
        forget_drawings()  # or a shared link would be timed without being worked out
        # SQLite works in this process, whose own time does not depend on what else is running.
        clock = time.process_time if connection.vendor == "sqlite" else time.perf_counter
        began = clock()
        size = len(self.read(name))
        return 1000 * (clock() - began), size / 1000


def measure(scale: float, pages: str = "", keep: Path | None = None) -> Iterator[Ratio]:
    with site(scale / 10, keep, "small") as small, site(scale, keep, "large") as large:
        gc.collect()
        gc.freeze()  # as the server does once it has started
        for name in filter(re.compile(pages).search, large.pages):
            turns = _turns(name, large, small, ROUNDS)
            if median(turn[0] for turn in turns) > NEAR * median(turn[2] for turn in turns):
                turns += _turns(name, large, small, MORE_ROUNDS)
            taken, size, few, little = map(median, zip(*turns, strict=True))
            is_limited = not name.endswith(EVERY_NAME)
            yield Ratio(name, taken, few, TIMES if is_limited else None, "ms")
            if little:
                yield Ratio(name, size, little, BYTES if is_limited else None, "kB")


def _turns(name: str, large: Site, small: Site, rounds: int) -> list[tuple[float, ...]]:
    return [(*large.turn(name), *small.turn(name)) for _ in range(rounds)]


@contextmanager
def site(scale: float, keep: Path | None, name: str) -> Iterator[Site]:
    with kept_database(Path(f"{keep}-{name}")) if keep else fresh_database() as database:
        if not Group.objects.exists():
            build_cafe(scale)
            database.settle()
        refresh(Group.objects.get().pk)  # a kept one may be older than the code
        yield Site(database)
