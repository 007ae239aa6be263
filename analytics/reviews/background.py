"""The worker's thread for reviews.

The worker does one task at a time, so no task waits for a review: a task only wakes this thread.
The thread reads and writes the database, and leaves the reckoning to a child process. So whatever
holds a lock runs at the usual priority.
"""

import logging
import threading
import time

from django.conf import settings
from django.db import connections
from filelock import FileLock

from analytics.reviews.apart import Child
from analytics.reviews.job import Interrupted
from analytics.reviews.projecting import keep_review
from analytics.reviews.stale import agenda, unsurveyed_groups, waiting_plays
from games.plumbing.turns import is_worker_busy
from ledger.backups.running import begin_work, end_work
from ledger.models import Event, Play

logger = logging.getLogger(__name__)

LOCK = "reviews.lock"
BATCH = 50
GLANCE_SECONDS = 1.0
"""No message gets past a long task, so the thread then looks for itself this often."""
REST = 4
"""After a play, it rests for so many times its own processor time; or, if anything was logged
meanwhile, so many times the whole review's time."""
LEAST_REST, MOST_REST = 0.05, 10

_woken = threading.Event()


def wake() -> None:
    _woken.set()


def start_reviewing() -> None:
    threading.Thread(target=_review_for_ever, name="reviews", daemon=True).start()


def review_all(child: Child) -> None:
    """Until no play waits. One process of an installation does it, while the others stand by."""
    with FileLock(settings.HOME / LOCK).acquire(poll_interval=0.25):
        while _review_some(child):
            pass


def _review_some(child: Child) -> bool:
    """Until a group changes, since a play may then have ended. Says whether to look again."""
    _woken.clear()
    begin_work()
    plays = agenda(BATCH)
    for play, is_fresh in plays:
        if not is_fresh and is_worker_busy():
            return _wait_for_the_worker(child)
        rest = _review(play, child)
        # A play that ends may cut an old one's rest short. Plays that keep ending may not.
        (time.sleep if is_fresh else _woken.wait)(rest)
        _woken.clear()
        begin_work()
        if unsurveyed_groups().exists():
            break
    return bool(plays)


def _review(play: Play, child: Child) -> float:
    """Says how long to rest.

    A low priority is not enough: cores share their hardware, so a busy one slows the others.
    """
    newest = Event.objects.order_by("-pk").values_list("pk", flat=True).first
    before, began, own = newest(), time.monotonic(), time.thread_time()
    if waiting_plays().filter(pk=play.pk).exists():
        keep_review(play, child.do)
    is_logging = newest() != before
    taken = time.monotonic() - began if is_logging else time.thread_time() - own
    return min(MOST_REST, max(LEAST_REST, REST * taken))


def _wait_for_the_worker(child: Child) -> bool:
    while is_worker_busy() and not _woken.wait(GLANCE_SECONDS):
        child.stop_if_idle()
        if unsurveyed_groups().exists():
            break
    return True


def _review_for_ever() -> None:
    child = Child()
    while True:
        while not _woken.wait(GLANCE_SECONDS) and not is_worker_busy():
            child.stop_if_idle()
        has_failed = True
        try:
            child.stop_if_idle()
            review_all(child)
            has_failed = False
        except Interrupted as cause:
            logger.warning("The process for reviews %s; it will be tried again.", cause)
        except Exception:
            logger.exception("Reviewing failed; it will be tried again.")
        end_work()
        connections.close_all()  # so that no round begins on a connection that has broken
        if has_failed:
            time.sleep(settings.SWEEP_SECONDS)
