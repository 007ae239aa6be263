"""Files that are open when their time comes, under the stand-in for Windows."""

import datetime as dt
import errno
from pathlib import Path
from types import SimpleNamespace

import pytest

from config import sweeping
from games.plumbing import busy_files
from games.plumbing.busy_files import delete_leftovers
from ledger.backups.running import end_work
from ledger.models import Export, Import, Photo
from ledger.photos.storing import add_photo
from ledger.store.purge import purge_group
from ledger.tasks import carry_on_import, sweep_exports, write_export
from ledger.transfer import export_jobs, import_jobs
from tests.commands import run
from tests.ledger.pictures import picture
from tests.ledger.transfer.importing.exports import export
from tests.scribe import seats
from tests.windows import as_on_windows


@pytest.fixture(autouse=True)
def refusals(settings, tmp_path, monkeypatch):
    settings.HOME = tmp_path / "home"
    settings.MEDIA_ROOT = settings.HOME / "uploads"
    settings.HOME.mkdir()
    monkeypatch.setattr(busy_files, "PAUSES", (0, 0))
    with as_on_windows() as refusals:
        yield refusals
    end_work()


@pytest.fixture
def photo(scribe):
    return add_photo(scribe.log("Catan", seats(Ann=10, Bo=7)), picture(), scribe.actor)


@pytest.fixture
def staged(group, owner):
    return import_jobs.stage(group, owner, "plays.json", export())


@pytest.fixture
def written(group, owner):
    job = export_jobs.ask_for(owner.memberships.get(), "csv")
    write_export(job.pk)
    return job


def goes_once_closed(reader):
    path = Path(reader.name)
    delete_leftovers()
    assert path.exists()
    reader.close()
    delete_leftovers()
    return not path.exists()


def test_an_import_closes_its_upload_before_deleting_it(staged, refusals):
    import_jobs.start(staged)
    carry_on_import(staged.pk)
    assert (Import.objects.get().status, staged.upload.exists(), refusals) == ("done", False, [])


@pytest.mark.parametrize(
    "end",
    [
        lambda job: (import_jobs.start(job), import_jobs.carry_on(job)),
        lambda job: (import_jobs.start(job), import_jobs.fail(job, "Stopped.")),
        import_jobs.discard,
        lambda job: purge_group(job.group, None),
    ],
    ids=["done", "failed", "discarded", "purged"],
)
def test_an_import_ends_while_another_worker_reads_its_upload(staged, end):
    with staged.upload.open("rb") as reader:
        end(staged)
        assert goes_once_closed(reader)


def test_an_export_is_deleted_during_its_download(
    written, api, scribe, django_capture_on_commit_callbacks
):
    url, whole = f"{scribe.api}exports/{written.uuid}/", written.file.read_bytes()
    download = api.get(url + "file/")
    with django_capture_on_commit_callbacks(execute=True):
        assert api.delete(url).status_code == 204
    assert (api.get(url + "file/").status_code, written.file.exists()) == (404, True)
    assert b"".join(download.streaming_content) == whole
    delete_leftovers()
    assert not written.file.exists()


def test_an_old_export_that_is_being_downloaded_holds_up_no_new_one(written, owner):
    Export.objects.update(created_at=written.created_at - Export.LIFE - dt.timedelta(minutes=1))
    export_jobs.ask_for(owner.memberships.get(), "csv")
    with written.file.open("rb") as reader:
        sweep_exports()
        assert Export.objects.get().status == "ready"
        assert goes_once_closed(reader)


def test_a_photo_is_deleted_while_a_phone_fetches_it(photo, django_capture_on_commit_callbacks):
    with photo.file.open("rb") as reader:
        with django_capture_on_commit_callbacks(execute=True):
            photo.delete()
        assert not photo.thumbnail.exists()
        assert goes_once_closed(reader)


def test_a_restore_keeps_a_photo_and_removes_another_while_both_are_fetched(
    committing, photo, scribe, tmp_path
):
    assert run("backup", tmp_path / "backup.zip").code == 0
    later = add_photo(photo.play, picture(), scribe.actor)
    with photo.file.open("rb") as first, later.file.open("rb") as second:
        photo.delete()
        done = run("restore", tmp_path / "backup.zip")
        assert done.code == 0, done
        assert (goes_once_closed(first), goes_once_closed(second)) == (False, True)
    assert Photo.objects.get().file == Path(first.name)


def test_a_restore_says_so_if_a_file_that_differs_stays_open(committing, photo, tmp_path):
    assert run("backup", tmp_path / "backup.zip").code == 0
    photo.file.write_bytes(b"damaged")
    with photo.file.open("rb"):
        run("restore", tmp_path / "backup.zip").assert_refused("not all files")


def test_an_export_over_a_file_that_is_open_waits_a_moment_and_then_refuses(
    group, tmp_path, monkeypatch
):
    (file := tmp_path / "plays.csv").write_text("in a spreadsheet")
    command = ("export", "--group", group.name, "--format", "csv", "--output", file)
    with file.open() as reader:
        run(*command).assert_refused("used by another process")
        assert (file.read_text(), list(tmp_path.glob("*.part"))) == ("in a spreadsheet", [])
        monkeypatch.setattr(busy_files, "time", SimpleNamespace(sleep=lambda _: reader.close()))
        assert run(*command).code == 0
    assert file.read_bytes() != b"in a spreadsheet"


def test_the_worker_deletes_the_leftovers(tmp_path, monkeypatch, settings):
    def stop():
        raise SystemExit

    with (file := tmp_path / "file").open("w"):
        busy_files.delete(file)
    monkeypatch.setattr(sweeping, "sweep", stop)
    with pytest.raises(SystemExit):
        sweeping._sweep_for_ever()
    assert (file.exists(), list((settings.HOME / "leftovers").iterdir())) == (False, [])


def test_any_other_failure_to_delete_is_raised(tmp_path, monkeypatch):
    def refuse(path, missing_ok):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "unlink", refuse)
    with pytest.raises(PermissionError):
        busy_files.delete(tmp_path / "file")
