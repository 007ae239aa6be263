"""Every release's database, backup, archive and play files open whole."""

import json
import subprocess
import sys
import zipfile

import pytest

from games.engines.registry import ENGINES, PACKAGES
from ledger.events.codec import KINDS
from tests.commands import run
from tests.installation import ROOT, Installation
from tests.ledger.backups.looking import on_postgresql, succeed
from tests.ledger.transfer.exporting import club
from tests.releases import kept, observing
from tests.releases.promises import changes


def each_release(name):
    return pytest.mark.parametrize("file", kept.of_each_release(name), ids=kept.release_of)


def assert_whole(installation, file):
    seen = kept.read(file.with_name("seen.json.gz"))
    was, now = seen["installation"], kept.observe(installation, seen["keys"])
    if later := games_of_later_engines(file):
        assert now["rows"]["games_game"] == was["rows"]["games_game"] + later
        let_the_catalog_grow(was, now)
    assert list(changes(was, now)) == []


def games_of_later_engines(file):
    """How many. A release has a play file for each engine that it knew."""
    known = {each.stem for each in file.with_name("plays").iterdir()}
    return sum(1 + len(PACKAGES[slug].entry.also) for slug in ENGINES if slug not in known)


def let_the_catalog_grow(was, now):
    for table, count in was["rows"].items():
        if table.startswith("games_"):
            now["rows"][table] = min(now["rows"][table], count)


@pytest.mark.slow
@each_release("home.zip")
def test_its_database_is_upgraded(file, tmp_path):
    assert_whole(Installation(kept.unpack_home(file, tmp_path / "home")), file)


AS_RELEASED = """
import sys, django
from pathlib import Path
django.setup()
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from ledger.backups.reading import opened
from ledger.store.triggers import install_triggers
with opened(Path(sys.argv[1])) as backup:
    last_of_each_app = dict(sorted(backup.manifest.migrations))
    models = MigrationExecutor(connection).migrate(list(last_of_each_app.items())).apps
    with transaction.atomic():
        backup.load_tables(models)
install_triggers(connection)
"""


@pytest.mark.slow
def test_the_first_releases_database_is_upgraded_on_postgresql(tmp_path):
    """The release's own migrations make its tables there, and its backup fills them."""
    file = kept.FOLDER / "0.1.0" / "backup.zip"
    with on_postgresql(kept.unpack_home(file.with_name("home.zip"), tmp_path / "home")) as old:
        environment = old.environment | {"DJANGO_SETTINGS_MODULE": "config.settings"}
        command = [sys.executable, "-c", AS_RELEASED, file]
        subprocess.run(command, env=environment, cwd=ROOT, check=True)
        assert old.run("migrate", "--check").returncode == 1
        assert_whole(old, file)
        succeed(old, "verify")


@pytest.mark.slow
@each_release("home.zip")
def test_the_library_only_adds_to_its_catalog(file, tmp_path):
    seen = kept.read(file.with_name("seen.json.gz"))
    installation = Installation(
        kept.unpack_home(file, tmp_path / "home"), TABLETALLY_LIBRARY="true"
    )
    was, now = seen["installation"], kept.observe(installation, seen["keys"])
    assert now["rows"]["games_game"] > 2000
    let_the_catalog_grow(was, now)
    assert list(changes(was, now)) == []


@pytest.mark.slow
@each_release("backup.zip")
def test_its_backup_is_restored(file, tmp_path):
    installation = Installation(tmp_path / "home")
    done = installation.run("restore", file)
    assert (done.returncode, done.stderr) == (0, "")
    assert "kept" not in done.stdout  # there was nothing to replace
    assert_whole(installation, file)


@pytest.mark.slow
@each_release("archive.zip")
def test_its_archive_is_imported(file, db):
    group, _job = club.elsewhere(file.read_bytes())
    was = kept.read(file.with_name("seen.json.gz"))["archive"]
    assert list(changes(was, observing.history_of(group))) == []
    assert run("verify").code == 0

    play = group.play_set.filter(status="finished").first()
    group.play_set.filter(pk=play.pk).update(status="voided")
    assert list(changes(was, observing.history_of(group))) == [
        f"/plays/{play.uuid}/status was finished, and is voided"
    ]


@each_release("plays/*.json")
def test_its_play_files_replay(file, tmp_path):
    was = kept.read(file.parent.with_name("seen.json.gz"))["plays"][file.name]
    assert list(changes(was, observing.replay_of(file))) == []

    shorter = kept.read(file)
    shorter["moves"].pop()
    kept.write(tmp_path / "shorter.json", shorter)
    assert list(changes(was, observing.replay_of(tmp_path / "shorter.json")))


@each_release("backup.zip")
def test_its_fixtures_leave_nothing_out(file):
    with zipfile.ZipFile(file) as zip:
        tables = json.loads(zip.read("tabletally-backup.json"))["tables"]
        column = tables["ledger_event"]["columns"].index("kind")
        kinds = {json.loads(line)[column] for line in zip.open("tables/ledger_event.jsonl")}
    assert [name for name, table in tables.items() if not table["rows"]] == []
    assert kinds <= KINDS.keys()
    assert {path.stem for path in file.parent.glob("plays/*")} <= ENGINES.keys()
    seen = kept.read(file.with_name("seen.json.gz"))["installation"]
    assert (seen["password opens"], seen["link opens"], seen["verify"]) == (True, 200, 0)
    assert seen["token opens"]


def test_the_first_release_is_kept():
    assert (kept.FOLDER / "0.1.0" / "home.zip").exists()
