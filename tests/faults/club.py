"""An installation with a server and a worker running, and the means to harm them."""

import os
import signal
from contextlib import contextmanager
from uuid import uuid4

import pytest

from tests.faults.brokers import Broker
from tests.faults.databases import PostgreSQL, SQLite
from tests.faults.inspector import Inspector
from tests.installation import Installation, Site

LAPTOP = "laptop"
"""SQLite, and the worker inside `serve`."""
SQLITE, POSTGRESQL, RABBITMQ = "sqlite-redis", "postgresql-redis", "postgresql-rabbitmq"


class Club:
    def __init__(self, kind, home, cleanup):
        name, (database, _, broker) = f"tabletally_test_{uuid4().hex}", kind.partition("-")
        self.database = PostgreSQL(name, cleanup) if database == "postgresql" else SQLite(home)
        self.broker = Broker(broker, name, cleanup) if broker else None
        installation = Installation(
            home,
            DJANGO_SETTINGS_MODULE="tests.faults.settings",
            DATABASE_URL=self.database.url,
            CELERY_BROKER_URL=self.broker.relay.url if self.broker else "",
            TABLETALLY_QUEUE=name,
        )
        self.installation = cleanup.enter_context(installation)
        self.inspector = Inspector(installation, cleanup)
        # Short of space, Python may leave half a .pyc behind.
        installation.environment["PYTHONDONTWRITEBYTECODE"] = "1"
        self.site = self.worker = None

    def get_going(self):
        """Start whichever of the two is not running."""
        if not self.site or self.site.process.poll() is not None:
            self.site = self.serve()
        if not self.broker:
            self.worker = self.site.process
        elif not self.worker or self.worker.poll() is not None:
            self.worker = self.start("worker", ready="The worker is running")

    def start(self, *arguments, ready="", **settings):
        label = f"process-{len(self.installation.processes)}"
        process, log = self.installation.start(*arguments, ready=ready, PGAPPNAME=label, **settings)
        process.label, process.log = label, log
        return process

    def serve(self, **settings):
        process = self.start("serve", "--port", 0, ready="Tabletally is at", **settings)
        site = Site(process, process.log)
        site.token = self.inspector.token
        return site


def said_by(process):
    return process.log.read_text("utf-8")


def kill(process):
    process.kill()
    assert process.wait() == -signal.SIGKILL


@contextmanager
def frozen(process):
    process.send_signal(signal.SIGSTOP)
    os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
    try:
        yield
    finally:
        process.send_signal(signal.SIGCONT)


def kill_if(process, condition):
    """It is frozen for the second look, so the condition holds at the moment of its death."""
    if condition():
        with frozen(process):
            if condition():
                kill(process)
    return process.poll() is not None


def on(*kinds):
    return pytest.mark.parametrize("club", kinds, indirect=True)
