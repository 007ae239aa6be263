"""Run a Celery worker, and the sweep that finds whatever a lost message left undone."""

import threading
import time

from celery.worker import WorkController
from django.conf import settings

from config.celery import app
from ledger.hints import hint

SWEEPS = ("analytics.sweep", "ledger.sweep_imports", "ledger.sweep_exports", "games.sweep_bgg")


def start_sweeping() -> None:
    def sweep() -> None:
        while True:
            for task in SWEEPS:
                hint(task)
            time.sleep(settings.SWEEP_SECONDS)

    threading.Thread(target=sweep, name="sweep", daemon=True).start()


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


def run_worker() -> None:
    """A worker process on the configured broker, until it is stopped."""
    start_sweeping()
    quiet = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    app.worker_main(["--quiet", "worker", "--pool=solo", "--loglevel=WARNING", *quiet])
