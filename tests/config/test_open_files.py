"""macOS lets a program open 256 files, unless it asks for more. The same limit stands in here."""

import select
import socket
import sys
from contextlib import ExitStack
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from config.serving.open_files import make_room_for
from tests.installation import PATIENCE, Installation

resource = pytest.importorskip("resource", reason="needs a system that limits open files")
UNLIMITED = resource.RLIM_INFINITY
PHONES = 300
LIMITED = """
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, (256, {hard}))
from config import cli
cli.main()
"""


@pytest.fixture
def limits(monkeypatch):
    limits = []
    monkeypatch.setattr(resource, "getrlimit", lambda kind: tuple(limits))
    monkeypatch.setattr(resource, "setrlimit", lambda kind, new: limits.__init__(new))
    return limits


@pytest.mark.parametrize(
    ("before", "after", "connections"),
    [
        ([256, UNLIMITED], [1096, UNLIMITED], 500),
        ([256, 1024], [1024, 1024], 464),
        ([256, 256], [256, 256], 80),
        ([64, 64], [64, 64], 8),
        ([8192, 8192], [8192, 8192], 500),
        ([UNLIMITED, UNLIMITED], [UNLIMITED, UNLIMITED], 500),
    ],
)
def test_the_limit_rises_as_far_as_it_may(limits, caplog, before, after, connections):
    limits += before
    assert (make_room_for(500, files_each=2), limits) == (connections, after)
    assert ("ulimit -n" in caplog.text) == (connections < 500)


def test_a_refusal_to_raise_it_leaves_fewer_connections(limits, monkeypatch):
    def refuse(kind, new):
        raise ValueError("current limit exceeds maximum limit")

    limits += [256, UNLIMITED]
    monkeypatch.setattr(resource, "setrlimit", refuse)
    assert make_room_for(500, files_each=2) == 80


def test_without_poll_all_files_fit_below_the_limit_of_select(limits, monkeypatch):
    limits += [8192, 8192]
    monkeypatch.delattr(select, "poll", raising=False)
    assert make_room_for(500, files_each=2) == (1024 - 96) // 2


def test_windows_has_no_limit_to_raise(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setitem(sys.modules, "resource", None)
        assert make_room_for(500, files_each=2) == 500


@pytest.mark.slow
@pytest.mark.parametrize("hard", [2048, 256], ids=["may be raised", "may not"])
def test_a_play_is_logged_while_more_phones_are_connected_than_files_may_be_open(tmp_path, hard):
    if resource.getrlimit(resource.RLIMIT_NOFILE)[0] in range(2 * PHONES):
        pytest.skip(f"needs to open {2 * PHONES} files itself: raise `ulimit -n`")
    program = (sys.executable, "-c", LIMITED.format(hard=hard))
    with Installation(tmp_path / "home", program) as installation, ExitStack() as connected:
        token = installation.account_token("olive")
        site = installation.serve()
        site.token, address = token, urlsplit(site.url)
        phones = [HTTPConnection(address.netloc, timeout=PATIENCE) for _ in range(PHONES)]
        slow = connected.enter_context(socket.create_connection((address.hostname, address.port)))
        slow.sendall(b"GET /healthz HTTP/1.1\r\n")
        for phone in phones:
            connected.callback(phone.close)
            phone.request("GET", "/static/icon.svg")
            reply = phone.getresponse()
            assert (reply.status, b"<svg" in reply.read()) == (200, True)

        group = site.api("POST", "groups/", {"name": "Club"})["id"]
        site.api("POST", f"groups/{group}/plays/", {"game_name": "Catan"})
        slow.sendall(b"Host: localhost\r\n\r\n")  # a request that is under way is not idle
        assert slow.recv(12) == b"HTTP/1.1 200"
        if hard > PHONES:  # nobody had to make room
            phones[0].request("GET", "/healthz")
            assert phones[0].getresponse().status == 200
        assert "Too many open files" not in site.output
        assert ("takes 80 connections" in site.output) == (hard == 256)
