"""Phones that ask a server what the play's page asks, without the cost of a browser."""

import gzip
import json
import re
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from random import Random
from uuid import uuid4

from django.conf import settings

from games.engines.replay import RawMove
from ledger.models import Play

PHONES = 5
MOVE_SECONDS, POLL_SECONDS = 5, 1.5
PATIENCE_SECONDS = 15
"""After which the page's script gives a request up."""
CSRF = "a" * 32


class Times:
    REQUESTS = MOVE, IDLE, REDRAW = "A move", "A poll with nothing new", "Drawing the table anew"
    SEEN = "From sending a move until another phone has it"

    def __init__(self) -> None:
        self.taken: dict[str, list[float]] = defaultdict(list)
        self.errors: list[str] = []

    def note(self, kind: str, since: float) -> None:
        self.taken[kind].append(1000 * (time.monotonic() - since))


class Table:
    def __init__(self, play: Play, moves: list[RawMove]) -> None:
        self.play, self.moves, self.ids = play, moves, [uuid4() for _ in moves]
        self.page = play.get_absolute_url()
        self.events = f"/api/v1/groups/{play.group.uuid}/plays/{play.uuid}/events/"
        self.start = 0.0
        self.sent: dict[int, float] = {}
        """When the move that makes each version was sent."""


class Phone:
    """It polls all the time, and logs every fifth move."""

    def __init__(self, port: int, table: Table, seat: int, session: str, times: Times) -> None:
        self.table, self.seat, self.times = table, seat, times
        self.server = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        self.version = table.play.version
        cookies = {settings.SESSION_COOKIE_NAME: session, settings.CSRF_COOKIE_NAME: CSRF}
        self.headers = {
            "Cookie": "; ".join(map("=".join, cookies.items())),
            "X-CSRFToken": CSRF,
            "Accept-Encoding": "gzip",
        }

    def sit(self) -> None:
        table = self.table
        mine = list(range(self.seat, len(table.moves), PHONES))
        poll_at = table.start + Random(f"{table.play.pk} {self.seat}").uniform(0, POLL_SECONDS)
        first, given_up = table.play.version, table.start + 2 * MOVE_SECONDS * len(table.moves)
        with closing(self.server):
            while self.version < first + len(table.moves) and time.monotonic() < given_up:
                is_next = mine and self.version == first + mine[0]  # the pad shows its turn
                move_at = table.start + MOVE_SECONDS * mine[0] if is_next else float("inf")
                time.sleep(max(0, min(move_at, poll_at) - time.monotonic()))
                try:
                    if move_at <= max(poll_at, time.monotonic()):
                        self.move(mine.pop(0))
                    else:
                        poll_at = max(poll_at, time.monotonic()) + POLL_SECONDS
                        self.poll()
                except (OSError, HTTPException) as error:
                    self.times.errors.append(repr(error))
                    self.server.close()

    def move(self, index: int) -> None:
        table, expected = self.table, self.table.play.version + index
        change = {"id": str(table.ids[index]), "action": "move", "move": table.moves[index]}
        body = json.dumps({"expected_version": self.version, "changes": [change]})
        began = table.sent[expected + 1] = time.monotonic()
        self.ask("POST", table.events, (201,), body, {"Content-Type": "application/json"})
        self.times.note(Times.MOVE, began)
        self.poll(after_own_move=True)

    def poll(self, after_own_move: bool = False) -> None:
        began, address = time.monotonic(), f"{self.table.page}?version={self.version}"
        page = self.ask("GET", address, (200, 204), None, {"HX-Request": "true"})
        self.times.note(Times.REDRAW if page else Times.IDLE, began)
        if shown := re.search(rb'id="play"[^>]* data-version="(\d+)"', page):
            seen, self.version = range(self.version + 1, int(shown[1]) + 1), int(shown[1])
            for version in () if after_own_move else seen:
                self.times.note(Times.SEEN, self.table.sent[version])

    def ask(
        self,
        method: str,
        path: str,
        wanted: tuple[int, ...],
        body: str | None,
        more: dict[str, str],
    ) -> bytes:
        self.server.request(method, path, body and body.encode(), self.headers | more)
        response = self.server.getresponse()
        content = response.read()
        if response.status not in wanted:
            raise HTTPException(f"{method} was answered with {response.status}")
        return gzip.decompress(content) if response.getheader("Content-Encoding") else content


Seated = list[tuple[Table, list[str]]]
"""Tables, each with its phones' sessions."""


def sit_down(port: int, *rooms: tuple[Seated, Times]) -> None:
    """Until every table has made its moves."""
    phones = [
        Phone(port, table, seat, session, times)
        for seated, times in rooms
        for table, sessions in seated
        for seat, session in enumerate(sessions)
    ]
    with ThreadPoolExecutor(len(phones)) as threads:
        list(threads.map(Phone.sit, phones))
