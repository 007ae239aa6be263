import datetime as dt
import json
import math
from pathlib import Path
from random import Random

import pytest
from django.conf import settings
from django.db import IntegrityError, OperationalError, connection

from analytics.models import Rating
from games.engines.errors import Refusal
from games.engines.registry import ENGINES
from games.plumbing.outages import outage_behind
from ledger.backups.reading import opened
from ledger.backups.running import begin_work
from ledger.models import Event, Group, Photo, Play, Purge
from ledger.photos.storing import add_photo
from ledger.plays.recording import log_play
from ledger.store.purge import purge_group
from ledger.store.triggers import missing_triggers
from tests.commands import run
from tests.games.engines.playing import play_file
from tests.ledger.backups.looking import files_of, rewritten, rows, tables_in
from tests.ledger.pictures import picture
from tests.ledger.transfer.exporting.club import files_in, packed, taken_out
from tests.releases.furnishing import furnish
from tests.scribe import seats

PLAYS = "tables/ledger_play.jsonl"


def restore(file):
    """Gives the backup of what it replaced."""
    done = run("restore", file)
    assert done.code == 0, done
    return Path(done.out.rpartition("is kept in ")[2].strip())


@pytest.mark.slow
def test_every_row_and_file_comes_back_as_it_was(home, tmp_path):
    furnish()
    Rating.objects.update(variance=math.inf, mean=0.1 + 0.2)
    Photo.objects.update(added_at=dt.datetime(987, 6, 5, 4, 3, 2, 1, dt.UTC))
    before = rows(), files_of(home)
    assert [name for name, table in before[0].items() if not table] == []
    assert run("backup", tmp_path / "all.zip").code == 0
    for group in Group.objects.all():
        purge_group(group, None)
    (home / "secret-key").write_text("another key")

    restore(tmp_path / "all.zip").unlink()
    assert (rows(), files_of(home)) == before
    assert run("verify").code == 0


def test_what_it_replaces_is_kept_and_can_be_restored(backup, home, scribe):
    later = add_photo(scribe.log("Golf", seats(Cy=1)), picture(), scribe.actor)
    kept = restore(backup)
    assert kept.parent == home / "backups"
    assert (Play.objects.count(), later.file.exists()) == (1, False)
    assert restore(kept) != kept
    assert (Play.objects.count(), later.file.exists()) == (2, True)


@pytest.mark.slow
def test_events_are_guarded_again_and_no_key_is_given_twice(backup, scribe):
    def had_many_plays(manifest, files):
        manifest["tables"]["ledger_play"]["last_key"] += 1000

    last = scribe.log("Golf", seats(Cy=1)).pk
    restore(backup)
    assert scribe.log("Golf", seats(Cy=1)).pk > last
    backup.write_bytes(rewritten(backup, had_many_plays))
    restore(backup)
    assert scribe.log("Golf", seats(Cy=1)).pk >= last + 1000
    assert (missing_triggers(connection), Purge.objects.count()) == ([], 0)
    with pytest.raises(IntegrityError):
        Event.objects.all().delete()


def test_a_follower_and_the_statistics_see_the_plays_go_back(backup, scribe, api):
    play = Play.objects.get()
    scribe.revise(play, seats=seats(Ann=1, Bo=7))
    assert scribe.figures_of("Bo").wins == 1
    position = api.get(scribe.api).json()["position"]
    restore(backup)
    [changed] = api.get(scribe.api + "plays/", {"changed_after": position}).json()["results"]
    assert changed["id"] == str(play.uuid)
    assert scribe.figures_of("Bo").wins == 0


def test_the_next_request_takes_up_the_restored_key(backup, home, client):
    settings.SECRET_KEY = "another key"
    (home / "secret-key").write_text("another key")
    restore(backup)
    client.get("/healthz")
    assert settings.SECRET_KEY == "the first key"


def test_work_that_began_before_a_restore_cannot_write_after_it(backup, scribe):
    begin_work()
    restore(backup)
    with pytest.raises(OperationalError, match="restored") as stopped:
        scribe.log("Golf", seats(Cy=1))
    assert outage_behind(stopped.value).code == "database-busy"
    assert Play.objects.count() == 1
    begin_work()
    scribe.log("Golf", seats(Cy=1))
    assert Play.objects.count() == 2


def test_a_request_whose_play_a_restore_takes_away_is_told_to_retry(
    backup, scribe, api, monkeypatch
):
    def log_and_restore(*arguments):
        receipt = log_play(*arguments)
        restore(backup)
        return receipt

    monkeypatch.setattr("ledger.table.api.log_play", log_and_restore)
    api.raise_request_exception = False
    reply = api.post(f"{scribe.api}plays/", {"game_name": "Golf"})
    assert (reply.status_code, reply.json()["code"]) == (503, "database-busy")


def changed(change):
    return lambda backup: rewritten(backup, change)


def without_plays(manifest, files):
    manifest["tables"]["ledger_play"]["rows"], files[PLAYS] = 0, b""


def a_play_twice(manifest, files):
    manifest["tables"]["ledger_play"]["rows"], files[PLAYS] = 2, files[PLAYS] * 2


def outside_the_folder(manifest, files):
    manifest["uploads"].append("../escaped")
    files["uploads/../escaped"] = b""


BAD_FILES = {
    "empty": (lambda backup: b"", "not a Tabletally backup"),
    "text": (lambda backup: b"Date,Game\n", "not a Tabletally backup"),
    "another zip": (lambda backup: packed({"a": b""}), "not a Tabletally backup"),
    "archive": (lambda backup: taken_out(Group.objects.get()), "`import` reads it"),
    "database": (lambda backup: b"SQLite format 3\0", "is a SQLite file"),
    "cut off": (lambda backup: backup.read_bytes()[:-1], "its end is missing"),
    "newer format": (changed(lambda m, f: m.update(version=2, tables=0)), "newer version"),
    "newer tables": (
        changed(lambda m, f: m["migrations"].append(["ledger", "9"])),
        "newer version",
    ),
    "bad manifest": (changed(lambda m, f: m.pop("tables")), "damaged"),
    "lost table": (changed(lambda m, f: m["tables"].pop("ledger_note")), "tables are not those"),
    "lost file": (changed(lambda m, f: f.pop("secret-key")), "secret-key is missing"),
    "lost row": (changed(lambda m, f: f.update({PLAYS: b""})), "has 0 rows, not 1"),
    "bad row": (changed(lambda m, f: f.update({PLAYS: b"[1]\n"})), "in ledger_play"),
    "doubled row": (changed(a_play_twice), "in ledger_play"),
    "orphans": (changed(without_plays), "names another that is missing"),
    "bad name": (changed(outside_the_folder), "no upload can be called"),
}


@pytest.mark.slow
def test_a_bad_file_is_refused_and_changes_nothing(backup, home, scribe):
    Photo.objects.all().delete()
    add_photo(scribe.log("Golf", seats(Cy=1)), picture(), scribe.actor)
    before, bad = (rows(), files_of(home)), backup.with_name("bad.zip")
    run("restore", bad).assert_refused("No such file")
    for name, (content, cause) in BAD_FILES.items():
        bad.write_bytes(content(backup))
        run("restore", bad).assert_refused(cause)
        assert (rows(), files_of(home)) == before, name
        assert missing_triggers(connection) == [], name


@pytest.mark.slow
def test_a_flipped_bit_is_refused_unless_it_alters_nothing_in_the_files(backup):
    good, chance, refused = backup.read_bytes(), Random(1), 0
    contents = files_in(good)
    for _ in range(150):
        bad = bytearray(good)
        bad[chance.randrange(len(good))] ^= 1 << chance.randrange(8)
        backup.write_bytes(bad)
        try:
            with opened(backup):
                assert files_in(bytes(bad)) == contents
        except Refusal:
            refused += 1
    assert refused > 100


def test_a_value_that_only_sqlite_holds_is_named(backup):
    def lengthen(manifest, files):
        name = "tables/ledger_group.jsonl"
        files[name] = files[name].replace(b'"Tuesday Club"', json.dumps("x" * 101).encode())

    backup.write_bytes(rewritten(backup, lengthen))
    assert len(tables_in(backup)["ledger_group"][0]["name"]) == 101
    done = run("restore", backup)
    if connection.vendor == "postgresql":
        done.assert_refused("cannot hold a value in the table ledger_group")
    assert Group.objects.get().name == ("Tuesday Club" if done.code else "x" * 101)


def test_a_play_whose_engine_is_removed_comes_back_with_its_moves(home, scribe, tmp_path):
    moves = play_file("inkognito", "typical").moves[:6]
    play = scribe.begin("inkognito", 4, moves)
    with pytest.MonkeyPatch.context() as patch:
        patch.delitem(ENGINES, "inkognito")
        assert run("backup", tmp_path / "all.zip").code == 0
        purge_group(scribe.group, None)
        restore(tmp_path / "all.zip")
    assert scribe.visible(play).replayed == len(moves)
