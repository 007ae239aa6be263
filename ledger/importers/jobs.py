"""An import's life: checked whole, previewed, committed in short chunks, and perhaps undone."""

import datetime as dt
import time
from collections.abc import Callable, Iterator
from pathlib import PurePath
from typing import TypeVar

import msgspec
from django.db import connection, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from games.names import tidy
from ledger.hints import hint
from ledger.importers import bgstats
from ledger.importers.matching import link_names, unlink_names
from ledger.importers.preview import Preview, previews
from ledger.importers.report import Report
from ledger.importers.saving import Saver
from ledger.importers.source import ParsedFile
from ledger.models import Account, Actor, Group, Import, ImportStep
from ledger.store.lock import changing, locked

MAX_FILE_BYTES = 100_000_000
PREVIEW_LIFE = dt.timedelta(days=1)
CHUNK_SECONDS = 0.15
SQLITE_PAUSE = 0.05
"""SQLite's waiting writers poll for the lock; a gap this long lets a live table in."""

Status = Import.Status
T = TypeVar("T")


def parse(content: bytes) -> ParsedFile:
    if len(content) > MAX_FILE_BYTES:
        raise Refusal(_("The file is larger than the limit of 100 MB."))
    return bgstats.parse(content)


def stage(group: Group, by: Account | None, file_name: str, content: bytes) -> Import:
    """Check the whole file, and keep it until somebody starts or discards the import."""
    total = len(parse(content).plays)
    with locked(group):
        job = group.import_set.create(
            actor=group.actor_set.create(kind=Actor.Kind.IMPORT, account=by),
            file_name=tidy(PurePath(file_name).name)[:255],
            total=total,
        )
        job.upload.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        job.upload.write_bytes(content)
    return job


def preview(job: Import) -> Preview | None:
    return previews(job.group, [_read(job)])[0] if job.status == Status.PREVIEW else None


def report_of(job: Import) -> Report:
    return msgspec.convert(job.report, Report)


def start(job: Import) -> None:
    _move_on(job, (Status.PREVIEW,), Status.RUNNING, _("This import has been started already."))


def undo(job: Import) -> None:
    """Void what it added and take back what it changed. Importing the file again redoes it."""
    with locked(job.group):
        if ImportStep.objects.filter(source__steps__job=job, job__pk__gt=job.pk).exists():
            raise Refusal(_("A later import changed the same plays; undo that one first."))
        reason = _("Only an import that has finished or stopped can be undone.")
        _move_on(job, (Status.DONE, Status.FAILED), Status.UNDOING, reason)


def discard(job: Import) -> None:
    with locked(job.group):
        job.refresh_from_db()
        if job.status != Status.PREVIEW:
            raise Refusal(_("This import has been started; undo it instead."))
        job.upload.unlink(missing_ok=True)
        job.actor.delete()


def discard_stale_previews() -> None:
    cutoff = timezone.now() - PREVIEW_LIFE
    for job in Import.objects.filter(status=Status.PREVIEW, created_at__lt=cutoff):
        discard(job)


def carry_on(job: Import, progress: Callable[[Import], None] = lambda job: None) -> None:
    """Work until the job is at rest. Any number of processes may, and any may die halfway."""
    try:
        file = _read(job) if job.status == Status.RUNNING else None
    except Refusal as refusal:
        fail(job, str(refusal))
        return
    while job.is_busy:
        with changing(job.group):
            job.refresh_from_db(fields=["status", "done", "report"])
            if job.status == Status.UNDOING:
                _undo_chunk(job)
            elif job.status == Status.RUNNING and file:
                _import_chunk(job, file)
            job.save(update_fields=["status", "done", "report"])
        progress(job)
        if job.is_busy and connection.vendor == "sqlite":
            time.sleep(SQLITE_PAUSE)
    job.upload.unlink(missing_ok=True)


def fail(job: Import, reason: str) -> None:
    """Stop a running import. What it has committed stays, and can be undone."""
    with locked(job.group):
        job.refresh_from_db()
        if job.status == Status.RUNNING:  # another process may have finished it meanwhile
            job.status, job.report = Status.FAILED, {**job.report, "error": reason}
            job.save()
    job.upload.unlink(missing_ok=True)


def _import_chunk(job: Import, file: ParsedFile) -> None:
    if not job.report:
        link_names(job, file)
    report = report_of(job) if job.report else Report.opening(file)
    saver = Saver(job, report, file.revision)
    for play in _for_one_chunk(file.plays[job.done :]):
        saver.save(play)
        job.done += 1
    if job.done == len(file.plays):
        for key, when in file.deleted.items():
            saver.delete(key, when)
        job.status = Status.DONE
    job.report = msgspec.to_builtins(report)


def _undo_chunk(job: Import) -> None:
    report = report_of(job)
    saver = Saver(job, report, 0)
    for step in _for_one_chunk(
        list(job.steps.select_related("source__play").order_by("-pk")[:200])
    ):
        saver.undo(step)
    job.done = job.steps.count()
    if not job.done:
        unlink_names(job)
        job.status = Status.UNDONE
    job.report = msgspec.to_builtins(report)


def _for_one_chunk(items: list[T]) -> Iterator[T]:
    deadline = time.monotonic() + CHUNK_SECONDS
    for item in items:
        yield item
        if time.monotonic() >= deadline:
            return


def _move_on(job: Import, allowed: tuple[str, ...], status: str, otherwise: str) -> None:
    if not Import.objects.filter(pk=job.pk, status__in=allowed).update(status=status):
        raise Refusal(otherwise)
    job.status = status
    transaction.on_commit(lambda: hint("ledger.carry_on_import", job.pk))


def _read(job: Import) -> ParsedFile:
    try:
        return parse(job.upload.read_bytes())
    except FileNotFoundError:
        raise Refusal(_("The uploaded file is gone; upload it again.")) from None
