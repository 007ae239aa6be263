import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from ledger.backups import writing
from ledger.marks import Mark
from ledger.models import Photo
from tests.commands import run
from tests.ledger.backups.looking import tables_in
from tests.ledger.transfer.exporting.club import files_in
from tests.scribe import seats


def test_it_is_one_private_file_and_is_noted(backup, home):
    assert sorted(path.name for path in backup.parent.iterdir()) == ["backup.zip", "home"]
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert files_in(backup.read_bytes())["secret-key"] == b"the first key"
    assert Mark.BACKUP.note() == str(backup)
    assert [path.name for path in (home / "uploads").iterdir()] == ["photos"]


def test_it_is_one_snapshot_and_holds_no_writer_up(backup, scribe, monkeypatch):
    photo = Photo.objects.get()
    picture, read_lines = photo.file.read_bytes(), writing.read_lines

    def write():
        scribe.log("Catan", seats(Cy=1))
        Photo.objects.all().delete()
        connection.close()

    def halfway(model):
        if model._meta.db_table == "ledger_group":  # after the events, and before the plays
            with ThreadPoolExecutor() as phone:
                phone.submit(write).result()
        return read_lines(model)

    before = tables_in(backup)
    monkeypatch.setattr(writing, "read_lines", halfway)
    assert run("backup", backup).code == 0
    assert (scribe.group.play_set.count(), photo.file.exists()) == (2, False)
    assert tables_in(backup) == before
    assert picture in files_in(backup.read_bytes()).values()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("home", "is a folder"),
        ("nowhere/backup.zip", "No such file or directory"),
        ("home/tabletally.sqlite3", "belongs to the installation"),
        ("home/secret-key", "belongs to the installation"),
        ("home/uploads/backup.zip", "belongs to the installation"),
    ],
)
def test_a_bad_place_is_refused(home, name, cause):
    run("backup", home.parent / name).assert_refused(cause)
    assert Mark.BACKUP.time() is None
