"""An import's life: checked whole, previewed, committed in short chunks, and perhaps undone."""

import datetime as dt
import json
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import PurePath
from typing import IO

import msgspec
from django.core.exceptions import PermissionDenied
from django.db import connection, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from games.plumbing import busy_files
from games.plumbing.bulk import plan_anew
from games.plumbing.hints import hint
from games.plumbing.names import tidy
from ledger.errors import GroupGone
from ledger.models import Account, Actor, Group, Import, ImportStep, Role
from ledger.store.lock import changing, locked
from ledger.store.pieces import is_quiet
from ledger.transfer.archive.loading import ARCHIVE
from ledger.transfer.formats.choices import Choices
from ledger.transfer.formats.names import hashed
from ledger.transfer.formats.upload import Upload
from ledger.transfer.import_formats import Checked, check, format_named
from ledger.transfer.importing.extras import EXTRAS
from ledger.transfer.importing.loads import Load, Preview, Rehearsal
from ledger.transfer.importing.matching import check_matches
from ledger.transfer.importing.report import Report
from ledger.transfer.importing.wording import worded

PREVIEW_LIFE = dt.timedelta(days=1)
SQLITE_PAUSE = 0.05
"""SQLite's waiting writers poll for the lock; a gap this long lets a live table in."""
QUIET_STRETCH = 1
"""While no table is live, the seconds between pauses, which let commands and the worker in."""

Status = Import.Status
UNSTARTED = (Status.FETCHING, Status.PREVIEW)
Progress = Callable[[Import], None]


def stage(
    group: Group, by: Account | None, file_name: str, file: bytes | IO[bytes] | Checked
) -> Import:
    """Check the whole file, and keep it until somebody starts or discards the import."""
    checked = file if isinstance(file, Checked) else check(Upload(file), Choices())
    is_an_owners = not by or group.membership_set.filter(account=by, role=Role.OWNER).exists()
    if checked.format is ARCHIVE and not is_an_owners:  # its events name their own authors
        raise PermissionDenied(_("Only an owner of the group can do that."))
    job = Import(
        group=group,
        file_name=tidy(PurePath(file_name).name)[:255],
        format=checked.format.name,
        choices=msgspec.to_builtins(checked.choices),
        total=checked.load.total,
    )
    job.upload.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with job.upload.open("wb") as kept:
            shutil.copyfileobj(checked.upload.stream(), kept)
        with locked(group):
            job.actor = group.actor_set.create(kind=Actor.Kind.IMPORT, account=by)
            job.save()
    except BaseException:
        busy_files.delete(job.upload)
        raise
    return job


def preview(job: Import) -> Preview | None:
    if job.status != Status.PREVIEW:
        return None
    with _opened(job, choices_of(job)) as load:
        return load.preview(Rehearsal(job.group))


def choose(job: Import, choices: Choices) -> None:
    """Read the file again in another way. Choices that it cannot be read by are refused."""
    if job.status != Status.PREVIEW:
        raise Refusal(_("Only an import that is waiting for your go-ahead can be changed."))
    check_matches(job.group, choices)
    with _opened(job, choices) as load:
        job.choices, job.total = msgspec.to_builtins(choices), load.total
        load.preview(Rehearsal(job.group))
    waiting = Import.objects.filter(pk=job.pk, status=Status.PREVIEW)
    if not waiting.update(choices=job.choices, total=job.total):
        raise Refusal(_("This import has been started already."))


def interrupted(group: Group, file: Checked) -> Import | None:
    """An import of this very file that is under way, or was until its process died."""
    for job in group.import_set.filter(status=Status.RUNNING, total=file.load.total):
        with suppress(FileNotFoundError), job.upload.open("rb") as kept:
            if choices_of(job) == file.choices and Upload(kept).digest == file.upload.digest:
                return job
    return None


def choices_of(job: Import) -> Choices:
    return msgspec.convert(job.choices, Choices)


def mark_of_choices(job: Import) -> str:
    return hashed(json.dumps(job.choices, sort_keys=True))[:16]


def report_of(job: Import) -> Report:
    return msgspec.convert(job.report, Report)


def start(job: Import, load: Load | None = None) -> None:
    """A caller that has just read the file passes its `load`."""
    if load is None and job.status == Status.PREVIEW:
        with _opened(job, choices_of(job)) as read:
            return start(job, read)
    if load and load.questions:
        raise Refusal(worded(load.questions[0]))
    return _move_on(
        job, (Status.PREVIEW,), Status.RUNNING, _("This import has been started already.")
    )


def undo(job: Import) -> None:
    """Void what it added and take back what it changed. Importing the file again redoes it."""
    with locked(job.group):
        if ImportStep.objects.filter(source__steps__job=job, job__pk__gt=job.pk).exists():
            raise Refusal(_("A later import changed the same plays; undo that one first."))
        for extra in EXTRAS.values():
            extra.check_undo(job)
        reason = _("Only an import that has finished or stopped can be undone.")
        _move_on(job, (Status.DONE, Status.FAILED), Status.UNDOING, reason)


def discard(job: Import) -> None:
    with locked(job.group):
        job.refresh_from_db()
        if job.status not in UNSTARTED:
            raise Refusal(_("This import has been started; undo it instead."))
        busy_files.delete(job.upload)
        job.actor.delete()


def discard_stale_previews() -> None:
    cutoff = timezone.now() - PREVIEW_LIFE
    for job in Import.objects.filter(status=Status.PREVIEW, created_at__lt=cutoff):
        discard(job)


def carry_on(job: Import, progress: Progress = lambda job: None, load: Load | None = None) -> None:
    """Work until the job is at rest. Any number of processes may, and any may die halfway.

    A caller that has just read the file passes its `load`.
    """
    try:
        if load or job.status != Status.RUNNING:
            _work(job, load, progress)
        else:
            with _opened(job, choices_of(job)) as read:
                _work(job, read, progress)
    except GroupGone:
        raise
    except Refusal as refusal:
        fail(job, str(refusal))
    else:
        busy_files.delete(job.upload)


def fail(job: Import, reason: str) -> None:
    """Stop a running import. What it has committed stays, and can be undone."""
    with locked(job.group):
        job.refresh_from_db()
        # Another process may have finished it meanwhile.
        if job.status in (Status.FETCHING, Status.RUNNING):
            job.status, job.report = Status.FAILED, {**job.report, "error": reason}
            job.choices = {}
            job.save()
    busy_files.delete(job.upload)


def _work(job: Import, load: Load | None, progress: Progress) -> None:
    fields = ["status", "done", "games_linked", "report", "choices"]
    if load:
        load.prepare(job)
    paused = time.monotonic()
    while job.is_busy:
        plan_anew()
        with changing(job.group):
            job.refresh_from_db(fields=fields)
            report = report_of(job)
            if job.status == Status.UNDOING:
                if format_named(job.format).undo_chunk(job, report):
                    job.status = Status.UNDONE
            elif job.status == Status.RUNNING and load and load.save_chunk(job, report):
                job.status, job.choices = Status.DONE, {}  # they may name players
            job.report = msgspec.to_builtins(report)
            job.save(update_fields=fields)
        progress(job)
        if job.is_busy and (pause := _pause_due(since=paused)):
            time.sleep(pause)
            paused = time.monotonic()


def _pause_due(since: float) -> float:
    if connection.vendor != "sqlite":
        return 0
    if not is_quiet():
        return SQLITE_PAUSE
    # Whoever has waited for so long polls half as often.
    return 2 * SQLITE_PAUSE if time.monotonic() - since >= QUIET_STRETCH else 0


def _move_on(job: Import, allowed: tuple[str, ...], status: str, otherwise: str) -> None:
    if not Import.objects.filter(pk=job.pk, status__in=allowed).update(status=status):
        raise Refusal(otherwise)
    job.status = status
    transaction.on_commit(lambda: hint("ledger.carry_on_import", job.pk))


@contextmanager
def _opened(job: Import, choices: Choices) -> Iterator[Load]:
    try:
        stream = job.upload.open("rb")
    except FileNotFoundError:
        raise Refusal(_("The uploaded file is gone; upload it again.")) from None
    with stream:
        yield check(Upload(stream), choices).load
