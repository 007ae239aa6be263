from importlib.util import find_spec
from typing import Any

from django.conf import settings

from config.logs import log_uncaught_errors
from config.worker import run_worker
from games.engines.errors import Refusal
from ledger.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Run a Celery worker with the sweep, for use with a broker."

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.WORKER_INSIDE_SERVE:
            raise Refusal("Set CELERY_BROKER_URL first; without it, `serve` has its own worker.")
        if settings.CELERY_BROKER_URL.startswith("redis") and not find_spec("redis"):
            raise Refusal("Redis needs Tabletally installed with its `production` extra.")
        self.stderr.write("The worker is running (Ctrl+C stops it).")
        log_uncaught_errors()
        run_worker()
