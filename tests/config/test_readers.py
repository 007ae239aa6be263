"""Readers have only some of the threads, and give way to changes."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from django.db import transaction
from django.http import HttpResponse, StreamingHttpResponse

from config.limits import readers
from config.limits.at_the_table import API, PAGES, is_needed_at_the_table
from config.limits.at_the_table import ID as ANY_ID
from config.limits.readers import PLACES, PLACES_FOR_LINKS, limit_readers
from config.serving.site import THREADS
from games.plumbing import right_of_way
from ledger.marks import Mark
from ledger.models import Group
from tests.config.test_servers import serving
from tests.guards.routes import routes
from tests.installation import PATIENCE, ROOT, Installation, eventually

ID = uuid4()
G, A = f"/g/{ID}/", f"/api/v1/groups/{ID}/"
STATS, LINK = f"{G}stats/", "/s/token/"
AT_THE_TABLE = [
    *("/", "/healthz", "/accounts/login/", "/guest/token/", "/tiles/x.svg", "/api/v1/engines/x/"),
    *(G, f"{G}log/?offline", f"{G}plays/{ID}/?version=3", f"{G}plays/{ID}/edit/"),
    *(f"{G}nights/{ID}/tables/?position=1", f"{G}stats/caught-up/"),
    *(f"{A}games/search/?q=a", f"{A}plays/{ID}/table/", f"{A}nights/{ID}/"),
]
READING = [
    *(STATS, LINK, f"{G}?sort=score", f"{G}players/", f"{G}nights/{ID}/recap/", "/my-plays/"),
    *(f"{G}plays/{ID}/history/", f"{A}plays/", f"{A}stats/", f"{A}exports/{ID}/file/"),
    *("/api/v1/shared/token/", "/api/v1/schema/", "/a-page-of-the-future/"),
]


class Server:
    """The middleware before a view that keeps `?hold` until it is let go."""

    def __init__(self, rf, threads):
        self.rf, self.threads, self.go, self.running = rf, threads, threading.Event(), []
        self.site = limit_readers(self.view)

    def view(self, request):
        if "hold" in request.GET:
            self.running.append(request)
            assert self.go.wait(PATIENCE)
        return StreamingHttpResponse([b"x"]) if "download" in request.GET else HttpResponse()

    def ask(self, path, method="get", **headers):
        request = getattr(self.rf, method)(path, headers=headers)
        return self.threads.submit(self.site, request)

    def crowd(self, path, places):
        asked = [self.ask(f"{path}?hold") for _ in range(3 * THREADS)]
        eventually(lambda: sum(not each.done() for each in asked) == places, "refusals", 0.001)
        return asked


@pytest.fixture
def server(rf, monkeypatch):
    monkeypatch.setattr(readers, "ALONE_SECONDS", 0)
    with ThreadPoolExecutor(THREADS) as threads:
        server = Server(rf, threads)
        yield server
        server.go.set()


def statuses(asked):
    return [each.result(PATIENCE).status_code for each in asked]


def test_a_crowd_of_slow_readers_leaves_threads_for_the_table(server):
    crowd = server.crowd(STATS, PLACES)
    assert statuses([server.ask(f"{A}plays/", "post")]) == [200]
    assert set(statuses(map(server.ask, AT_THE_TABLE))) == {200}
    assert set(statuses(map(server.ask, READING))) == {429}
    eventually(lambda: len(server.running) > 1, "a second reader", 0.001)
    assert len(server.running) == 2
    server.go.set()
    assert statuses(crowd).count(200) == PLACES
    assert statuses([server.ask(STATS)]) == [200]


def test_the_visitors_of_a_link_leave_places_for_members(server):
    server.crowd(LINK, PLACES_FOR_LINKS)
    members = [server.ask(STATS) for _ in range(PLACES - PLACES_FOR_LINKS)]
    server.go.set()
    assert set(statuses(members)) == {200}


def test_a_family_of_six_opens_a_page_at_one_instant(server):
    family = [server.ask(f"{STATS}?hold") for _ in range(6)]
    assert statuses([server.ask("/")]) == [200]
    server.go.set()
    assert statuses(family) == [200] * 6


def test_whoever_has_no_place_is_told_why_and_comes_back_by_itself(server):
    server.crowd(STATS, PLACES)
    page, reply = (server.ask(path).result() for path in (LINK, f"{A}stats/"))
    assert "logging comes first" in page.text
    assert "will open by itself" in page.text
    assert page["Refresh"] == page["Retry-After"]
    assert b'"code": "busy"' in reply.content
    assert int(reply["Retry-After"]) > 0


def test_a_download_keeps_its_place_until_it_is_closed(server, db):
    downloads = [server.ask(f"{STATS}?download").result() for _ in range(PLACES)]
    assert statuses([server.ask(STATS)]) == [429]
    server.threads.submit(downloads[0].close).result()
    assert statuses([server.ask(STATS)]) == [200]


def test_a_reader_that_fails_gives_its_place_back(rf):
    site = limit_readers(lambda request: 1 / 0)
    for _ in range(PLACES + 1):
        with pytest.raises(ZeroDivisionError):
            site(rf.get(LINK))


def test_what_the_table_needs_is_named_by_routes_that_exist():
    paths = [
        each.pattern.replace("<group>", str(ID)).replace("<id>", str(ID)).replace("<move>", str(ID))
        for each in routes()
    ]
    needed = [path for path in paths if is_needed_at_the_table(path, "")]
    for start, patterns in ((G, PAGES), (A, API)):
        for word in set(re.findall(r"[a-z][a-z-]{2,}", " ".join(patterns).replace(ANY_ID, ""))):
            assert any(path.startswith(start) and f"/{word}/" in path for path in needed), word


@contextmanager
def a_change_under_way(server, monkeypatch):
    """Gives a list that notes each time that a thread stands still for it."""
    waits = []
    monkeypatch.setattr(right_of_way._ended, "wait_for", lambda *_: waits.append(1) or True)
    change = server.ask(f"{A}plays/?hold", "post")
    eventually(lambda: server.running, "the change", 0.001)
    yield waits
    server.go.set()
    change.result()


def test_a_reader_stands_still_for_a_change_but_never_with_a_lock(
    server, rf, committing, monkeypatch
):
    site = limit_readers(lambda request: HttpResponse(Group.objects.count()))
    with a_change_under_way(server, monkeypatch) as waits:
        site(rf.get(f"{G}log/"))
        with transaction.atomic():
            site(rf.get(STATS))
        assert not waits
        site(rf.get(STATS))
        assert waits
    waits.clear()
    site(rf.get(STATS))
    assert not waits
    assert Mark.CHANGE.time()


def test_a_change_that_takes_long_loses_its_right_of_way(server, monkeypatch):
    monkeypatch.setattr(right_of_way, "PATIENCE_SECONDS", 0)
    server.ask(f"{A}imports/?hold", "post")
    eventually(lambda: server.running, "the upload", 0.001)
    monkeypatch.setattr(right_of_way, "PATIENCE_SECONDS", 2 * PATIENCE)
    server.threads.submit(right_of_way.give_way).result(PATIENCE)


@pytest.mark.slow
@pytest.mark.parametrize("processes", [1, 2], ids=["waitress", "granian"])
def test_a_play_is_saved_while_a_real_server_is_full_of_readers(tmp_path, processes):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.config.holding", "PYTHONPATH": str(ROOT)}
    with Installation(tmp_path / "home", **settings) as installation:
        site, go, many = serving(installation, processes), installation.home / "go", 40
        plays = f"{site.group}plays/"
        for _ in range(2 * PLACES * processes):  # downloads that are given up keep no place
            with closing(HTTPConnection(urlsplit(site.url).netloc)) as phone:
                phone.request("GET", f"{STATS}?download")
                phone.getresponse().close()
        eventually(lambda: all(site.ask("GET", plays)[0] == 200 for _ in range(10)), "places")
        with ThreadPoolExecutor(many) as phones:
            try:
                crowd = [phones.submit(site.ask, "GET", f"{plays}?hold") for _ in range(many)]
                turned_away = many - PLACES * processes
                eventually(lambda: sum(each.done() for each in crowd) >= turned_away, "refusals")
                play = site.api("POST", plays, {"game_name": "Catan"})
                assert site.api("GET", f"{plays}{play['id']}/")["id"] == play["id"]
            finally:
                go.touch()
        answers = [each.result()[0] for each in crowd]
        assert set(answers) == {200, 429}
        assert answers.count(200) >= PLACES
