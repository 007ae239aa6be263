"""The files that killed processes leave, and the backups that nobody asked for."""

import datetime as dt
import os

import pytest
from django.utils import timezone

from games.plumbing.drafts import written_whole
from ledger.backups.files import backup_lock, kept_backup, workspace
from ledger.backups.pruning import note_as_automatic
from ledger.models import Import
from ledger.tasks import sweep_files
from tests.dying import killed_at
from tests.installation import Installation
from tests.ledger.backups.looking import succeed
from tests.releases import kept

FIRST_GROUP = "from ledger.models import Group; print(Group.objects.first().uuid)"


@pytest.fixture
def home(settings, tmp_path, db):
    settings.HOME, settings.MEDIA_ROOT = tmp_path, tmp_path / "uploads"
    settings.MEDIA_ROOT.mkdir(exist_ok=True)
    return tmp_path


def written(path, days_ago):
    path.write_bytes(b"rows")
    os.utime(path, ((timezone.now() - dt.timedelta(days_ago)).timestamp(),) * 2)
    return path


def automatic(kind, *ages):
    paths = [written(kept_backup(f"before-{kind}-{days}"), days) for days in ages]
    for path in paths:
        note_as_automatic(path)
    return paths


def left(home):
    sweep_files()
    return {path.name.removeprefix("before-") for path in home.glob("backups/*")}


@pytest.mark.slow
def test_the_next_command_removes_what_a_killed_export_or_backup_left(tmp_path):
    home = kept.unpack_home(kept.FOLDER / "0.1.0" / "home.zip", tmp_path / "home")
    (out := tmp_path / "out").mkdir()
    with Installation(home, TABLETALLY_LIBRARY="false") as installation:
        name = succeed(installation, "shell", "-v", "0", "-c", FIRST_GROUP).stdout.strip()
        export = ("export", "--group", name, "--format", "csv", "--output", out / "plays.csv")
        killed_at("os:fsync", installation, *export)
        [of_the_export] = out.iterdir()
        killed_at("os:fsync", installation, "backup", out / "club.zip")
        [of_the_backup] = out.iterdir()
        assert of_the_backup != of_the_export
        assert (home / "uploads" / ".workspace").exists()
        succeed(installation, "shell", "-c", "1")
    assert [*out.iterdir(), *home.glob("drafts/*"), *home.glob("uploads/.workspace")] == []
    assert home.joinpath("automatic-backups.json").read_text().count("before-upgrade") == 1


def test_what_a_live_process_is_writing_stays(home):
    with workspace() as folder, written_whole(home / "club.zip") as draft:
        sweep_files()
        assert (folder.exists(), draft.exists()) == (True, True)
    assert ((home / "club.zip").exists(), list(home.glob("drafts/*"))) == (True, [])


def test_an_upload_goes_once_no_import_will_read_it(home, scribe):
    jobs = [
        Import.objects.create(
            group=scribe.group, actor=scribe.group.actor_set.create(), status=each
        )
        for each in (Import.Status.PREVIEW, Import.Status.DONE)
    ]
    files = [written(job.upload, 1) for job in jobs]
    files += [written(Import().upload, 1), written(Import().upload, 0)]
    sweep_files()
    assert [file.exists() for file in files] == [True, False, False, True]


def test_the_last_three_of_each_kind_stay_and_so_do_those_of_the_last_month(home):
    automatic("upgrade", 900, 800, 700, 600)
    automatic("restore", 31, 29, 3, 2, 1)
    upgrades, restores = (800, 700, 600), (29, 3, 2, 1)
    assert left(home) == {f"upgrade-{n}" for n in upgrades} | {f"restore-{n}" for n in restores}


def test_a_file_that_a_person_put_there_or_wrote_over_stays(home):
    written(kept_backup("before-restore-999"), 999)
    overwritten, *_others = automatic("restore", 90, 80, 70, 60, 50)
    written(overwritten, 85)
    assert left(home) == {f"restore-{n}" for n in (999, 90, 70, 60, 50)}


def test_one_that_was_deleted_does_not_count_among_the_three(home):
    automatic("upgrade", 90, 80, 70, 60)[-1].unlink()
    assert left(home) == {"upgrade-90", "upgrade-80", "upgrade-70"}


def test_none_goes_during_a_restore(home):
    automatic("restore", 90, 80, 70, 60)
    with backup_lock():
        assert len(left(home)) == 4
    assert len(left(home)) == 3
