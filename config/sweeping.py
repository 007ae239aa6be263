"""The sweep, which finds whatever a lost message left undone.

It calls the tasks itself. Sent through the broker, it would stop while that is down, and pile up
in the queue behind a long import.
"""

import logging
import threading
import time

from django.conf import settings
from django.db import connections

from config.celery import app
from games.plumbing.busy_files import delete_leftovers
from ledger.backups.running import begin_work, end_work
from ledger.web.table_cache import forget_drawings

logger = logging.getLogger(__name__)

SWEEPS = (
    "analytics.sweep",
    "analytics.review",
    "ledger.sweep_imports",
    "ledger.sweep_repeats",
    "ledger.sweep_exports",
    "ledger.sweep_covers",
    "ledger.sweep_files",
    "games.sweep_bgg",
)


def start_sweeping() -> None:
    app.loader.init_worker()  # imports the tasks now, and not in two threads at once
    threading.Thread(target=_sweep_for_ever, name="sweep", daemon=True).start()


def sweep() -> None:
    for name in SWEEPS:
        try:
            begin_work()  # as the worker does before each task
            app.tasks[name]()
        except Exception:
            logger.exception("%s failed; the next sweep will try again.", name)
        end_work()
        connections.close_all()  # so that none begins on a connection that has broken


def _sweep_for_ever() -> None:
    while True:
        forget_drawings()
        delete_leftovers()
        sweep()
        time.sleep(settings.SWEEP_SECONDS)
