"""Run a Celery worker, and the sweep that finds whatever a lost message left undone."""

import threading
import time

from celery.worker import WorkController
from django.conf import settings

from analytics.reviews.background import start_reviewing
from config.celery import app
from config.sweeping import start_sweeping
from ledger.marks import Mark


def show_signs_of_life() -> None:
    """In a thread of its own, so that a long task does not look like a dead worker."""

    def beat() -> None:
        while True:
            Mark.WORKER.set()
            time.sleep(settings.SWEEP_SECONDS)

    threading.Thread(target=beat, name="pulse", daemon=True).start()


def start_worker_thread() -> None:
    """A real worker inside this process, on the in-memory broker."""
    worker = WorkController(
        app=app,
        pool_cls="solo",
        concurrency=1,
        prefetch_multiplier=0,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    start_sweeping()
    start_reviewing()
    show_signs_of_life()


def run_worker() -> None:
    """A worker process on the configured broker, until it is stopped."""
    start_sweeping()
    start_reviewing()
    show_signs_of_life()
    quiet = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    app.worker_main(["--quiet", "worker", "--pool=solo", "--loglevel=WARNING", *quiet])
