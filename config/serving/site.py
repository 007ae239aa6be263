"""What each web process runs, under either server."""

import gc
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.urls import reverse

from config.logs import log_uncaught_errors

THREADS = 8  # each keeps a database connection
MAX_HEADER_BYTES = 2**18


def start_site() -> WSGIApplication:
    """A new process has not set Django up, so the imports wait until now."""
    from config.wsgi import application

    log_uncaught_errors()
    reverse("home")  # imports every view, so that the first visitor need not wait for that
    if settings.WORKER_INSIDE_SERVE:  # in every process: a broker in memory reaches no other
        from config.worker import start_worker_thread

        start_worker_thread()
    gc.freeze()  # the modules stay, so no collection need hold every thread up to look at them
    return application
