"""An export's life on the site: asked for, written by the worker, fetched, and thrown away."""

import datetime as dt
import logging
from contextlib import suppress

from django.db import OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from filelock import FileLock, Timeout

from games.engines.errors import Refusal
from games.plumbing import busy_files
from games.plumbing.hints import hint
from ledger.models import Export, Membership, Play
from ledger.store.lock import locked
from ledger.transfer.export_formats import FORMATS, write_whole
from ledger.transfer.exporting.file_names import file_name
from ledger.transfer.exporting.selection import Selection

logger = logging.getLogger(__name__)

ABANDONED_AFTER = dt.timedelta(hours=1)
Status = Export.Status


def exports_of(member: Membership) -> QuerySet[Export]:
    fresh = member.group.export_set.filter(created_at__gt=timezone.now() - Export.LIFE)
    return fresh.filter(account=member.account)


def ask_for(member: Membership, format: str) -> Export:
    """It replaces the member's last file of this format, so that nobody can fill the disk."""
    with locked(member.group):
        earlier = exports_of(member).filter(format=format)
        if under_way := earlier.filter(status=Status.WRITING).first():
            return under_way
        for each in earlier:
            discard(each)
        job = member.group.export_set.create(account=member.account, format=format)
        transaction.on_commit(lambda: hint("ledger.write_export", job.pk))
    return job


def write(key: int) -> None:
    """Any number of workers may try; one does it. If that one dies, the next begins again."""
    waiting = Export.objects.filter(pk=key, status=Status.WRITING)
    if not (job := waiting.first()):
        return

    def progress(done: int, total: int) -> None:
        if not waiting.update(done=done, total=total):
            raise Refusal(_("This export was deleted."))

    try:
        Export.folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(job.file.with_suffix(".lock"), blocking=False):
            if waiting.exists():  # another worker may just have finished it
                me = job.group.player_set.filter(claim__account=job.account_id).first()
                selection = Selection(job.group, progress, me)
                write_whole(selection, job.format, job.file)
                left_out = [str(id) for id in selection.left_out]
                waiting.update(status=Status.READY, size=job.file.stat().st_size, left_out=left_out)
    except Timeout:
        return
    except OperationalError:
        logger.exception("The database interrupted export %s; the sweep will begin it again.", key)
    except Exception as error:
        # Left as it is, the sweep would try it for ever.
        waiting.update(status=Status.FAILED, error=_cause(error))


def discard(job: Export) -> None:
    file = job.file
    job.delete()
    transaction.on_commit(lambda: busy_files.delete(file))


def sweep() -> None:
    """Remove old files, and those whose row went with a purge. Then write what is waiting."""
    now = timezone.now()
    Export.objects.filter(created_at__lte=now - Export.LIFE).delete()
    files = list(Export.folder().glob("*"))  # before the rows: a file is younger than its row
    wanted = {str(id) for id in Export.objects.values_list("uuid", flat=True)}
    for file in files:
        with suppress(FileNotFoundError):
            is_draft = file.suffix == ".part"
            in_use = is_draft and file.stat().st_mtime > (now - ABANDONED_AFTER).timestamp()
            if not in_use and file.stem not in wanted:
                busy_files.delete(file)
    for job in Export.objects.filter(status=Status.WRITING).order_by("pk"):
        write(job.pk)


def name_of(job: Export) -> str:
    return file_name(f"{job.group.name} {job.created_at:%Y-%m-%d}", FORMATS[job.format].suffix)


def left_out_of(job: Export) -> QuerySet[Play]:
    return job.group.play_set.filter(uuid__in=job.left_out).select_related("game__game")


def _cause(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    logger.error("An export failed.", exc_info=error)
    if isinstance(error, OSError):
        return _("The server could not write the file: %(cause)s.") % {"cause": error.strerror}
    return _("Something went wrong in Tabletally; the server’s log says what.")
