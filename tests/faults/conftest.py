"""Tests name the kinds of club that they run on. Each kind is set up once."""

import re
import sys
from contextlib import ExitStack

import pytest

from tests import needs
from tests.faults.club import Club, said_by
from tests.faults.table import Table


@pytest.fixture(scope="package")
def clubs():
    running = {}
    yield running
    for _, cleanup in running.values():
        cleanup.close()


def tracebacks_in(log):
    """But for Celery's own, which it logs when its broker goes in the middle of an exchange."""
    entries = re.split(r"(?m)^\d{4}-\d\d-\d\d \S+ [A-Z]+ ", log)
    about_the_broker = ("celery.worker.", "kombu.", "amqp")
    return [
        each for each in entries if "Traceback" in each and not each.startswith(about_the_broker)
    ]


@pytest.fixture
def club(request, clubs, tmp_path):
    if sys.platform != "linux":
        needs.missing("needs Linux, to freeze processes and to limit their files")
    kind, failures = request.param, request.session.testsfailed
    with ExitStack() as mine:
        if kind in clubs:
            club, cleanup = clubs.pop(kind)
            mine.enter_context(cleanup)
        else:
            club = Club(kind, tmp_path / "home", mine)
        club.get_going()
        yield club
        for process in club.installation.processes:
            assert tracebacks_in(said_by(process)) == []
            if process not in (club.site.process, club.worker):
                process.kill()
                process.wait()
        if request.session.testsfailed == failures:  # or the next test gets a new one
            clubs[kind] = club, mine.pop_all()


@pytest.fixture
def table(club):
    return Table(club)
