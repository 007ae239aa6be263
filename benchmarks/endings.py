"""The café again, with every table also ending a play: do the reviews slow the moves?"""

import time
from collections.abc import Iterator
from contextlib import nullcontext
from random import Random
from statistics import median, quantiles

from filelock import FileLock

from analytics.models import PlayReview
from analytics.reviews.background import LOCK
from analytics.reviews.stale import waiting_plays
from benchmarks.databases import Database
from benchmarks.harness import Ratio
from benchmarks.phones import MOVE_SECONDS, PHONES, Seated, Table, Times, sit_down
from benchmarks.tables import Scribe, seats_for, whole_play
from games.engines.registry import ENGINES
from games.engines.replay import replay
from games.review.making import review

SPELLS = (None, False, True, True, False)
"""Whether reviews are made. In this order, a machine that slows or speeds up favours neither.
The first is not counted, since it fills the server's caches."""
MOVES = 6
PATIENCE_SECONDS = 1200


def measure_endings(database: Database, port: int, seated: Seated) -> Iterator[Ratio]:
    """The same plays end in every spell. Holding the reviews' lock is all that differs."""
    slug, seconds = costliest()
    print(f"  Each table also ends a play of {slug}, whose review takes {seconds:.2f} s")
    host, times = Scribe(seated[0][0].play.group, "host"), {each: Times() for each in SPELLS}
    spells = [next_plays(host, seated, slug) for _ in SPELLS]
    endings, before = Times(), PlayReview.objects.count()
    for is_reviewing, (going, ending) in zip(SPELLS, spells, strict=True):
        with nullcontext() if is_reviewing else FileLock(database.home / LOCK):
            chance, start = Random(0), time.monotonic() + 2
            for table, _sessions in going:
                table.start = start + chance.uniform(0, MOVE_SECONDS)
            for table, _sessions in ending:
                table.start = start + chance.uniform(0, MOVE_SECONDS * MOVES / 2)
            sit_down(port, (going, times[is_reviewing]), (ending, endings))
        taken = times[is_reviewing].taken[Times.MOVE][-MOVES * len(seated) :]
        print(f"  A spell {'with' if is_reviewing else 'without'} reviews: {median(taken):.0f} ms")
    given_up = time.monotonic() + PATIENCE_SECONDS
    while waiting_plays().exists() and time.monotonic() < given_up:
        time.sleep(1)
    ended, made = len(SPELLS) * len(seated), PlayReview.objects.exclude(body="").count() - before
    yield Ratio("Plays that ended and got no review", ended - made, ended, 0, "plays")
    errors = sum(len(each.errors) for each in (*times.values(), endings))
    without, during = (times[each].taken[Times.MOVE] for each in (False, True))
    yield Ratio("Requests that failed meanwhile", errors, len(without + during), 0, "moves")
    name = "A move while plays are reviewed, against while they are not"
    yield Ratio(f"{name}: the median", median(during), median(without), 1.1, "ms")
    slow = [quantiles(each, n=20, method="inclusive")[-1] for each in (during, without)]
    yield Ratio(f"{name}: 95%", slow[0], slow[1], 1.25, "ms")


def costliest() -> tuple[str, float]:
    """The game without secrets whose review takes the most processor time, and that time."""
    taken = {}
    for slug, engine in ENGINES.items():
        if not engine.has_secrets:
            played = replay(engine, range(seats_for(slug)), {}, whole_play(slug, 0))
            review(played)  # a game's first review may have a table to work out
            began = time.process_time()
            review(played)
            taken[slug] = time.process_time() - began
    return max(taken.items(), key=lambda each: each[1])


def next_plays(host: Scribe, seated: Seated, slug: str) -> tuple[Seated, Seated]:
    """For each table, a new play of its game, and a play of `slug` with one move to go."""
    going, ending = [], []
    for number, (table, sessions) in enumerate(seated):
        again = host.begin(table.play.engine, PHONES * number)
        going.append((Table(again, table.moves[:MOVES]), sessions))
        play, (*so_far, last) = host.begin(slug, PHONES * number), whole_play(slug, number)
        host.move(play, so_far)
        ending.append((Table(play, [last]), sessions[:1]))
    return going, ending
