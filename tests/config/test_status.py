import datetime as dt
import sqlite3

import pytest
from django.db import connection
from django.utils import timezone

from analytics import tasks
from analytics.projection import refresh
from config.status import groups_behind
from ledger.marks import Mark
from ledger.models import Account, Play
from ledger.store.lock import changing
from ledger.store.triggers import lift_triggers
from tests.scribe import seats

PAGE = "/admin/status/"
HOUR = dt.timedelta(hours=1)


@pytest.fixture(autouse=True)
def home(settings, tmp_path):
    settings.HOME = tmp_path


@pytest.fixture
def read(pages_as, stranger):
    client = pages_as(stranger)
    return lambda: client.get(PAGE).text.replace("\xa0", " ")


def test_only_an_administrator_finds_and_opens_it(pages_as, client, stranger, owner):
    curator = Account.objects.create_user("cora")
    curator.set_curator(True)
    assert PAGE in pages_as(stranger).get("/admin/").text
    assert PAGE not in pages_as(curator).get("/admin/").text
    visitors = (pages_as(stranger), pages_as(curator), pages_as(owner), client)
    assert [each.get(PAGE).status_code for each in visitors] == [200, 403, 302, 302]


def test_it_says_whether_a_worker_is_alive(read):
    assert "No worker is running" in read()
    Mark.WORKER.set()
    assert "A worker is running" in read()
    Mark.WORKER.set(timezone.now() - HOUR)
    assert "No worker is running" in read()
    assert "1 hour ago" in read()


def test_it_says_which_groups_are_behind_and_since_when(read, scribe, stranger, monkeypatch):
    tasks.sweep()
    assert "are behind: 0" in read()
    first = scribe.log("Catan", seats(Ann=1)).events.first().recorded_at
    scribe.log("Catan", seats(Ann=2))
    with monkeypatch.context() as broken:
        broken.setattr(refresh, "settle", lambda group: 1 / 0)
        tasks.sweep()
    assert [(each.group, each.since) for each in groups_behind(stranger)] == [(scribe.group, first)]
    assert "are behind: 1" in read()
    assert str(scribe.group.uuid) in read()
    assert "Tuesday" not in read()

    tasks.sweep()
    assert "are behind: 0" in read()
    Mark.CAUGHT_UP.set(timezone.now() - 2 * HOUR)
    with changing(scribe.group):  # no event tells when this was
        assert "2 hours" in read()


def test_a_failed_play_is_named_only_to_a_member(read, scribe, stranger):
    play = scribe.log("Secret Handshakes", seats(Ann=1))
    scribe.log("Catan", seats(Ann=1))
    Play.objects.filter(pk=play.pk).update(snapshot_json="{}")
    tasks.sweep()
    page = read()
    assert "Failed plays: 1" in page
    assert str(play.uuid) in page
    assert not [word for word in ("Handshakes", "Tuesday", "Ann", scribe.url) if word in page]

    scribe.group.membership_set.create(account=stranger, role="viewer")
    assert "Secret Handshakes" in read()
    assert play.get_absolute_url() in read()


def test_it_shows_the_last_backup_and_warns_of_an_old_one(read):
    assert "none from the last week" in read()
    Mark.BACKUP.set(timezone.now() - 3 * HOUR, "/media/<stick>/club.zip")
    assert "3 hours ago" in read()
    assert "/media/&lt;stick&gt;/club.zip" in read()
    assert "none from the last week" not in read()
    Mark.BACKUP.set(timezone.now() - 200 * HOUR)
    assert "none from the last week" in read()


@pytest.mark.parametrize("damage", [('"seat":0', '"seat":9'), ("{", "[")])
def test_a_live_play_that_does_not_replay_is_listed(read, scribe, damage):
    play, sound = scribe.begin("three-little-pigs"), scribe.begin("three-little-pigs")
    scribe.move(play, {"type": "adjust", "seat": 0, "points": 1})
    assert "Failed plays: 0" in read()
    lift_triggers(connection)
    play.events.filter(number=2).update(body=play.events.get(number=2).body.replace(*damage))
    page = read()
    assert "Failed plays: 1" in page
    assert (str(play.uuid) in page, str(sound.uuid) in page) == (True, False)


@pytest.mark.parametrize(
    ("version", "has_it"),
    {
        "3.40.1": True,
        "3.44.5": True,
        "3.44.6": False,
        "3.45.0": True,
        "3.50.6": True,
        "3.50.7": False,
        "3.51.2": True,
        "3.51.3": False,
        "3.53.0": False,
    }.items(),
)
def test_it_warns_of_a_sqlite_with_the_wal_reset_bug(read, monkeypatch, version, has_it):
    monkeypatch.setattr(sqlite3, "sqlite_version", version)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", tuple(map(int, version.split("."))))
    assert (f"SQLite {version}" in read()) == (has_it and connection.vendor == "sqlite")
