"""The worker's side of fetching covers.

The worker does one task at a time, so no task waits for the network. A task hands one cover to a
thread, and a later one stores what came. What is pending is a query, so a restart loses nothing.
"""

import datetime as dt
import logging
import threading

from django.db.models import F, QuerySet
from django.utils import timezone

from ledger.models import CoverSource
from ledger.pictures.downloading import HostInTrouble, NotFetched, download_cover
from ledger.pictures.fetching import wake_worker
from ledger.pictures.keeping import Sizes, store
from ledger.store.lock import locked
from ledger.store.shown_pictures import merged_with

logger = logging.getLogger(__name__)

LEASE = dt.timedelta(minutes=4)
"""How long a worker has for one cover. If it dies, the cover is taken again after that."""
MOST_TRIES = 3
SHORTEST_WAIT, LONGEST_WAIT = 20, 600
"""Seconds for which a host in trouble is left alone."""

Failure = CoverSource.Failure


class Download(threading.Thread):
    def __init__(self, key: int, until: dt.datetime, addresses: list[str]) -> None:
        super().__init__(name="cover", daemon=True)
        self.key, self.until, self.addresses = key, until, addresses
        self.stopped = threading.Event()
        self.outcome: Sizes | NotFetched | None = None

    def run(self) -> None:
        try:
            self.outcome = download_cover(self.addresses, self.stopped)
        except NotFetched as error:
            self.outcome = error
        except Exception:
            logger.exception("Fetching the cover at %r failed.", self.addresses)
            self.outcome = NotFetched(Failure.NOT_A_PICTURE)
        wake_worker()

    @property
    def source(self) -> QuerySet[CoverSource]:
        """Empty once an owner has stopped it, or its import has been undone."""
        return CoverSource.objects.filter(pk=self.key, due_at=self.until)


under_way: Download | None = None
"""Only tasks touch it, and they take turns."""


def carry_on() -> None:
    global under_way
    if under_way:
        if source := under_way.source.select_related("group").first():
            if not under_way.outcome and timezone.now() < under_way.until:
                return
            _finish(source, under_way)
        under_way.stopped.set()
        under_way = None
    due = CoverSource.objects.filter(due_at__lte=timezone.now()).order_by("-tries", "due_at", "pk")
    while not under_way and (source := due.select_related("group").first()):
        under_way = _begin(source)


def _begin(seen: CoverSource) -> Download | None:
    with locked(seen.group):
        row = CoverSource.objects.filter(pk=seen.pk, due_at=seen.due_at)
        if not (source := _if_still_wanted(row)):
            return None
        if source.tries >= MOST_TRIES:  # each worker that took it has died
            row.update(due_at=None, failure=Failure.TOO_SLOW)
            return None
        lists = _of_the_same_game(source).order_by("pk").values_list("addresses", flat=True)
        addresses = list(dict.fromkeys(address for each in lists for address in each))
        until = timezone.now() + LEASE
        row.update(due_at=until, tries=F("tries") + 1)
    download = Download(source.pk, until, addresses[: CoverSource.MOST_ADDRESSES])
    download.start()
    return download


def _finish(seen: CoverSource, download: Download) -> None:
    outcome, row = download.outcome or NotFetched(Failure.TOO_SLOW), download.source
    with locked(seen.group):
        if not (source := _if_still_wanted(row)):
            return
        if isinstance(outcome, Sizes):
            store(source.game, outcome, None, fetched=True)
            row.update(due_at=None, failure="", fetched=True)
        elif not isinstance(outcome, HostInTrouble):
            row.update(due_at=None, failure=outcome.failure)
        elif source.tries >= MOST_TRIES:
            waiting = source.group.coversource_set.exclude(due_at=None)
            waiting.update(due_at=None, failure=outcome.failure)
        else:
            seconds = min(max(outcome.wait, SHORTEST_WAIT * source.tries), LONGEST_WAIT)
            later = timezone.now() + dt.timedelta(seconds=seconds)
            row.update(due_at=later, failure=outcome.failure)
            CoverSource.objects.filter(due_at__lt=later).update(due_at=later)


def _if_still_wanted(row: QuerySet[CoverSource]) -> CoverSource | None:
    """Under the lock. A member may have photographed the box meanwhile, or merged the game."""
    source = row.select_related("group", "game__game").first()
    if source and (source.game.picture_key or _of_the_same_game(source).filter(fetched=True)):
        row.update(due_at=None, asked=False, failure="")
        return None
    return source


def _of_the_same_game(source: CoverSource) -> QuerySet[CoverSource]:
    return CoverSource.objects.filter(game__in=merged_with(source.game))
