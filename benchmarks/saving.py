"""Saving a play on a real server with a café's history, during long work and while it is idle."""

import json
import os
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

from django.conf import settings
from django.db.models import Count

from analytics.projection.refresh import is_catching_up
from benchmarks.busy_cafe import REGULARS
from benchmarks.databases import Database, fresh_database
from benchmarks.harness import Ratio, seconds
from benchmarks.pages import Site, site
from benchmarks.phones import CSRF
from ledger.models import Group
from ledger.people.players import create_player

LIMIT, READERS, SAVES = 3, 8, 60
PAUSE_SECONDS = 0.2, 0.8
"""Between two saves. Each of them has the worker refresh the statistics, idle or not."""
MERGE_SECONDS = 5
ALL_OF_STATS = "eight members' requests for all of `stats/`"
"""It is only reported: nothing can interrupt the encoding of so large a reply."""
Work = Callable[[threading.Event], object]
"""It goes on until the event is set."""


class Browser:
    """The owner's phone, or without a session a stranger's."""

    def __init__(self, port: int, session: str = "") -> None:
        self.port, self.session = port, session
        cookies = {settings.SESSION_COOKIE_NAME: session, settings.CSRF_COOKIE_NAME: CSRF}
        self.headers = {
            "Cookie": "; ".join(map("=".join, cookies.items())),
            "X-CSRFToken": CSRF,
            "Accept-Encoding": "gzip",
            "Content-Type": "application/json",
        }

    def ask(self, path: str, body: dict[str, Any] | None = None) -> float:
        """The seconds that it was told to wait, if any."""
        method, sent = ("GET", None) if body is None else ("POST", json.dumps(body, default=str))
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=300)) as server:
            server.request(method, path, sent and sent.encode(), self.headers)
            reply = server.getresponse()
            reply.read()
        assert reply.status < 300 or (reply.status == 429 and body is None), (path, reply.status)
        return float(reply.getheader("Retry-After", 0))


class Evening:
    def __init__(self, database: Database, owner: Browser, saves: int) -> None:
        self.database, self.owner, self.saves, self.chance = database, owner, saves, Random(0)
        self.group = Group.objects.get()
        self.api = f"/api/v1/groups/{self.group.uuid}/"
        self.regulars = list(self.group.player_set.order_by("pk")[:REGULARS])
        own = self.group.groupgame_set.filter(game__listed=False, campaigns=None)
        self.games = list(own.annotate(count=Count("plays")).order_by("-count")[:10])
        self.newcomer = create_player(self.group, "Newcomer")

    def save(self) -> float:
        time.sleep(self.chance.uniform(*PAUSE_SECONDS))
        table = self.chance.sample(self.regulars[2:], 4)
        seats = [{"player": each.uuid, "score": str(self.chance.randrange(50))} for each in table]
        entry = {"game": self.chance.choice(self.games[2:]).uuid, "seats": seats}
        return 1000 * seconds(lambda: self.owner.ask(f"{self.api}plays/", entry))

    def idle(self) -> list[float]:
        self.catch_up()
        return [self.save() for _ in range(self.saves // 2)]

    def catch_up(self) -> None:
        while is_catching_up(self.group):
            time.sleep(0.5)

    def slowest(self, phone: Browser, links: list[str]) -> str:
        """By the best of three drawings, since a process's first also loads code and templates."""
        taken: dict[str, list[float]] = {link: [] for link in links}
        for _ in range(3):
            self.save()  # which makes every link's page new
            self.catch_up()
            for link in links:
                taken[link].append(seconds(partial(phone.ask, link)))
        return max(links, key=lambda link: min(taken[link]))

    def during(self, *works: Work, to_its_end: bool = False) -> list[float]:
        enough, taken = threading.Event(), list[float]()
        with ThreadPoolExecutor(len(works)) as threads:
            going = [threads.submit(work, enough) for work in works]
            try:
                while not going[0].done() and (to_its_end or len(taken) < self.saves):
                    taken.append(self.save())
            finally:
                enough.set()
            for each in going:
                each.result()
        return taken

    def merge(self, enough: threading.Event) -> None:
        """A regular, and the game with the most plays. Each has the whole history rated again."""
        player, game = f"players/{self.regulars[1].uuid}", f"games/{self.games[0].uuid}"
        while not enough.is_set():
            for merged, into in ((player, self.newcomer), (game, self.games[1])):
                for action, body in (("merge", {"into": into.uuid}), ("unmerge", {})):
                    self.owner.ask(f"{self.api}{merged}/{action}/", body)
                    enough.wait(MERGE_SECONDS)

    def rebuild(self, enough: threading.Event) -> None:
        with self.database.start("rebuild", stdout=subprocess.DEVNULL) as command:
            assert command.wait() == 0


def read(phone: Browser, path: str, enough: threading.Event) -> None:
    """Again as soon as it has the page, or when the server says."""
    while not enough.wait(phone.ask(path)):
        pass


def measure(scale: float, keep: Path | None = None) -> Iterator[Ratio]:
    os.environ["TABLETALLY_RATE_LIMITS"] = "off"  # the readers would use up their address's
    with site(scale, keep, "large") as cafe:
        for processes in (1, 2):
            with fresh_database(copy_of=cafe.database) as database:
                yield from _evening(database, processes, max(20, round(SAVES * scale)))


def _evening(database: Database, processes: int, saves: int) -> Iterator[Ratio]:
    cafe = Site(database)
    with database.serving("--processes", processes) as port:
        owner = Browser(port, cafe.owner.cookies[settings.SESSION_COOKIE_NAME].value)
        evening, stranger = Evening(database, owner, saves), Browser(port)
        for _ in range(5):
            evening.save()
        links = [page.url for name, page in cafe.pages.items() if name.startswith("/s/")]
        link = evening.slowest(stranger, links)
        strangers = [partial(read, stranger, link)] * READERS
        members = [partial(read, owner, f"{evening.api}stats/")] * READERS
        spells = {
            "merges": partial(evening.during, evening.merge),
            "a rebuild": partial(evening.during, evening.rebuild, to_its_end=True),
            "eight readers of the slowest shared link": partial(evening.during, *strangers),
            ALL_OF_STATS: partial(evening.during, *members),
        }
        server, idle, busy = "waitress" if processes == 1 else "granian", [], {}
        for name, spell in spells.items():
            idle += _told(f"{server}, idle", evening.idle())
            busy[name] = _told(f"{server}, during {name}", spell())
    for name, taken in busy.items():
        said = f"A save under {server} during {name}, against idle, at the 95th percentile"
        yield Ratio(said, _p95(taken), _p95(idle), None if name == ALL_OF_STATS else LIMIT, "ms")
    database.run("verify")


def _told(when: str, taken: list[float]) -> list[float]:
    figures = f"median {median(taken):.0f}, 95% {_p95(taken):.0f}, longest {max(taken):.0f} ms"
    print(f"  {when}: {len(taken)} saves; {figures}", flush=True)
    return taken


def _p95(taken: list[float]) -> float:
    return quantiles(taken, n=20, method="inclusive")[-1]
