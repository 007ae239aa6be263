"""Covers are fetched when an owner says so, from one host, and never over a member's choice."""

import datetime as dt
import socket
import threading
from io import BytesIO
from itertools import count
from types import SimpleNamespace

import pytest
from django.utils import timezone
from PIL import Image

from ledger.curation.own_merges import merge
from ledger.models import CoverSource
from ledger.pictures import downloading, fetch_worker
from ledger.pictures.keeping import remove_picture, set_picture
from ledger.tasks import sweep_covers
from tests.ledger.pictures import picture
from tests.ledger.pictures.image_host import ImageHost, make_certificate, status
from tests.ledger.transfer.importing.exports import bring_in, export, play, take_back

pytestmark = pytest.mark.slow

COVER = picture(comment=b"from a camera")


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return make_certificate(tmp_path_factory.mktemp("certificate"))


@pytest.fixture(autouse=True)
def host(certificate, settings, monkeypatch):
    """A connection to anywhere else is not made, and fails the test."""
    server, connect, strays = ImageHost(certificate), socket.create_connection, []

    def only_to_the_host(address, *arguments, **options):
        if address != server.server_address:
            strays.append(address)
            raise OSError
        return connect(address, *arguments, **options)

    monkeypatch.setattr(socket, "create_connection", only_to_the_host)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(fetch_worker, "under_way", None)
    settings.BGG_IMAGE_HOST, settings.BGG_IMAGE_PAUSE_SECONDS = server.name, 0
    yield server
    if fetch_worker.under_way:
        fetch_worker.under_way.join()
    server.shutdown()
    server.server_close()
    assert strays == []


@pytest.fixture
def url(scribe):
    return f"{scribe.api}covers/fetching/"


def file_with(**images):
    games = [
        {"id": id, "uuid": f"G-{id}", "name": name, "urlImage": image}
        for id, (name, image) in enumerate(images.items(), 1)
    ]
    return export(*(play(f"P-{each['id']}", gameRefId=each["id"]) for each in games), games=games)


def game(group, name):
    return group.groupgame_set.get(game__name=name)


def work():
    """Until nothing is due."""
    sweep_covers()
    while fetch_worker.under_way:
        fetch_worker.under_way.join()
        sweep_covers()


def time_passes():
    CoverSource.objects.exclude(due_at=None).update(due_at=timezone.now() - dt.timedelta(1))


def outcome(*addresses):
    try:
        return Image.open(
            BytesIO(downloading.download_cover(addresses, threading.Event()).whole)
        ).size
    except downloading.NotFetched as error:
        return error.failure


def test_nothing_is_fetched_until_an_owner_chooses(host, group, api, pages, pages_as, member, url):
    signed = "/Ab_c__original/img/x-Y=/0x0/filters:format(jpeg)/pic1.jpg"
    job = bring_in(group, file_with(Golf=host.serving(signed, COVER), Whist=f"//{host.name}/old"))
    outcome_page = f"{group.get_absolute_url()}imports/{job.uuid}/"
    work()
    assert host.asked == []
    assert "Get the covers of 2 games" in pages.get(outcome_page).text
    assert "fetch-covers" not in pages_as(member).get(outcome_page).text

    assert api.post(url).json()["waiting"] == 2
    assert "0 / 2" in pages.get(outcome_page).text
    work()
    assert host.asked == [signed, "/old"]
    report = api.get(url).json()
    assert (report["fetched"], report["waiting"]) == (1, 0)
    assert [(each["name"], each["reason"]) for each in report["failed"]] == [("Whist", "gone")]
    page = pages.get(outcome_page).text
    assert ("1 cover fetched." in page, "no longer has this" in page) == (True, True)
    assert host.name not in page
    stored = pages.get(game(group, "Golf").stored_picture_url("whole")).content
    assert (Image.open(BytesIO(stored)).size, b"from a camera" in stored) == ((60, 40), False)

    api.delete(url)
    assert "fetch-covers" not in pages.get(outcome_page).text


def test_only_the_image_host_is_ever_asked(host):
    here = host.name
    host.serving("/a", COVER)
    for address in (
        "https://covers.invalid/a",
        f"https://{here}@covers.invalid/a",
        f"https://someone@{here}/a",
        f"https://covers.invalid/{here}/a",
        f"https://covers.invalid#@{here}/a",
        "https://127.0.0.1/a",
        f"ftp://{here}/a",
        "file:///a",
        "https://[/a",
        "/a",
    ):
        assert outcome(address) == "elsewhere", address
    assert host.asked == []
    assert [outcome(f"{scheme}//{here}/a") for scheme in ("", "http:")] == [(60, 40)] * 2


def test_a_redirect_is_followed_only_within_the_host(host):
    host.serving("/there", COVER)
    assert outcome(host.serving("/moved", status(302, Location="/there"))) == (60, 40)
    for target in ("https://covers.invalid/there", f"http://{host.name}/there", "/away"):
        assert outcome(host.serving("/away", status(301, Location=target))) == "redirected"
    assert host.asked.count("/there") == 1


def test_a_certificate_that_nobody_vouches_for_is_refused(host, monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(make_certificate(tmp_path)))
    assert (outcome(host.serving("/a", COVER)), host.asked) == ("unreachable", [])


def test_what_is_too_large_or_no_picture_gives_way_to_the_thumbnail(host, monkeypatch):
    monkeypatch.setattr(downloading, "MOST_BYTES", 5_000)
    answers = [
        ("too-large", COVER + bytes(5_000)),
        ("too-large", status(200, Content_Length="5001")),
        ("not-a-picture", b"<svg xmlns='http://www.w3.org/2000/svg'/>"),
        ("not-a-picture", COVER[:-200]),
        ("refused", status(403)),
    ]
    for failure, answer in answers:
        assert outcome(host.serving("/a", answer)) == failure
    assert outcome(host.serving("/a", b""), host.serving("/thumb", picture((20, 15)))) == (20, 15)


def test_a_picture_that_never_ends_is_given_up(host, monkeypatch):
    def drip(handler):
        handler.reply(200)
        while not threading.Event().wait(0.01):
            handler.wfile.write(b".")

    clock = SimpleNamespace(monotonic=count(step=5).__next__)
    monkeypatch.setattr(downloading, "time", clock)
    assert outcome(host.serving("/a", drip)) == "too-slow"


class TestWhileOneIsUnderWay:
    @pytest.fixture(autouse=True)
    def _held_up(self, host, group, api, url):
        self.goes_on, has_begun = threading.Event(), threading.Event()

        def held_up(handler):
            has_begun.set()
            self.goes_on.wait(20)
            handler.reply(200, COVER)

        images = {"Golf": host.serving("/golf", held_up), "Whist": host.serving("/whist", COVER)}
        self.job = bring_in(group, file_with(**images))
        api.post(url)
        sweep_covers()
        assert has_begun.wait(20)
        download = fetch_worker.under_way
        yield
        self.goes_on.set()
        download.join()

    def test_the_worker_is_free_and_a_members_photo_wins(self, host, group, api, url):
        sweep_covers()
        assert host.asked == ["/golf"]
        photo = set_picture(game(group, "Golf"), picture((30, 30)), None)
        self.goes_on.set()
        work()
        assert game(group, "Golf").picture_key == photo.key
        assert (api.get(url).json()["fetched"], api.get(url).json()["failed"]) == (1, [])

    @pytest.mark.parametrize("by", ["stopping", "undoing the import"])
    def test_it_can_be_ended(self, host, group, api, url, by):
        api.delete(url) if by == "stopping" else take_back(self.job)
        self.goes_on.set()
        work()
        assert (host.asked, group.picture_set.count()) == (["/golf"], 0)
        assert api.get(url).json()["available"] == (2 if by == "stopping" else 0)

    def test_after_a_restart_it_goes_on(self, group):
        fetch_worker.under_way = None
        self.goes_on.set()
        work()
        assert [each.game.name for each in group.picture_set.all()] == ["Whist"]
        time_passes()
        work()
        assert group.picture_set.count() == 2


def test_a_busy_host_is_left_alone_and_after_three_tries_the_rest_are_not_asked(
    host, group, api, url
):
    busy = host.serving("/golf", status(429, Retry_After="300"))
    bring_in(group, file_with(Golf=busy, Whist=host.serving("/whist", COVER)))
    api.post(url)
    work()
    soonest = min(group.coversource_set.values_list("due_at", flat=True))
    assert soonest > timezone.now() + dt.timedelta(seconds=200)
    assert "busy" in api.get(url).json()["trouble"]
    for _try in range(2):
        time_passes()
        work()
    assert host.asked == ["/golf"] * 3
    assert [each["reason"] for each in api.get(url).json()["failed"]] == ["busy", "busy"]
    host.serving("/golf", COVER)
    api.post(url)
    work()
    assert api.get(url).json()["fetched"] == 2


def test_a_removed_cover_does_not_come_back(host, group, api, url):
    golf = host.serving("/golf", COVER)
    job = bring_in(group, file_with(Golf=golf))
    api.post(url)
    work()
    remove_picture(game(group, "Golf"))
    take_back(job)
    bring_in(group, file_with(Golf=golf, Gofl=host.serving("/other", COVER)))
    merge(game(group, "Golf"), game(group, "Gofl"))
    assert api.post(url).json()["waiting"] == 0
    work()
    assert (host.asked, group.picture_set.count()) == (["/golf"], 0)


def test_a_server_can_switch_it_off(host, group, api, url, settings):
    bring_in(group, file_with(Golf=host.serving("/golf", COVER)))
    settings.BGG_IMAGE_HOST = ""
    assert api.get(url).json()["available"] == 0
    assert "switched off" in api.post(url).json()["detail"]
