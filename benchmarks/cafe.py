"""Fifty tables of five phones on a real server, each table making a move every five seconds."""

import time
from collections.abc import Iterator
from itertools import count, cycle
from random import Random
from statistics import quantiles

from django.conf import settings
from django.test import Client

from benchmarks.databases import fresh_database
from benchmarks.endings import measure_endings
from benchmarks.harness import Ratio
from benchmarks.phones import MOVE_SECONDS, PHONES, Table, Times, sit_down
from benchmarks.tables import Scribe, whole_play
from games.engines.registry import ENGINES
from ledger.models import Group
from ledger.nights.guests.passes import open_to_guests, token_of
from ledger.store.history import read_history

TABLES, MOVES = 50, 12


def measure(scale: float) -> Iterator[Ratio]:
    with fresh_database() as database:
        seated = list(seat_everyone(max(1, round(TABLES * scale))))
        with database.serving("--processes", 2) as port:
            times, chance, start = Times(), Random(0), time.monotonic() + 2
            for table, _sessions in seated:
                table.start = start + chance.uniform(0, MOVE_SECONDS)
            sit_down(port, (seated, times))
            endings = list(measure_endings(database, port, seated))
        for kind, taken in times.taken.items():
            cuts = quantiles(taken, n=100, method="inclusive")
            figures = f"median {cuts[49]:.0f}, 95% {cuts[94]:.0f}, 99% {cuts[98]:.0f}"
            print(f"  {kind}: {len(taken):,} times; {figures}, longest {max(taken):.0f} ms")
        for error in sorted(set(times.errors))[:5]:
            print(f"  {error}")
        requests = sum(len(times.taken[kind]) for kind in Times.REQUESTS)
        yield Ratio("Requests that failed", len(times.errors), requests, 0, "requests")
        lost = sum(not is_whole(table) for table, _sessions in seated)
        yield Ratio("Tables with a move lost or doubled", lost, len(seated), 0, "tables")
        planned = MOVE_SECONDS * (MOVES - 1)
        slowest = max(max(table.sent.values()) - table.start for table, _sessions in seated)
        yield Ratio("The slowest table's time, against its plan", slowest, planned, 1.1)
        yield from endings
        database.run("verify")


def seat_everyone(tables: int) -> Iterator[tuple[Table, list[str]]]:
    """At each table a member and four guests, and the games without secrets in turn."""
    group = Group.objects.create(name="Café")
    slugs = cycle(slug for slug, engine in ENGINES.items() if not engine.has_secrets)
    for number, slug in zip(range(tables), slugs, strict=False):
        member, first = Scribe(group, f"member-{number}"), PHONES * number
        play = member.begin(slug, first)
        assert play.night
        browsers = [Client(SERVER_NAME="localhost") for _ in range(PHONES)]
        browsers[0].force_login(member.account, "django.contrib.auth.backends.ModelBackend")
        for seat, guest in enumerate(browsers[1:], start=first + 1):
            entry = {"token": token_of(open_to_guests(play.night)), "name": f"Player {seat}"}
            assert guest.post("/api/v1/guests/", entry, "application/json").status_code == 201
        plays = (whole_play(slug, seed) for seed in count(number))
        moves = next(each for each in plays if len(each) > MOVES)[:MOVES]
        yield Table(play, moves), [b.cookies[settings.SESSION_COOKIE_NAME].value for b in browsers]


def is_whole(table: Table) -> bool:
    table.play.refresh_from_db()
    stored = [(move.id, move.move) for move in read_history(table.play).record.moves]
    return stored == list(zip(table.ids, table.moves, strict=True))
