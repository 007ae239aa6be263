"""Imports and look-ups that a curator asks for, and the refresh that needs no asking."""

import datetime as dt
import logging
import time
from collections.abc import Iterator

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from games.bgg.client import THINGS_A_CALL, Client, Unavailable
from games.bgg.files import read_games
from games.bgg.records import Contents
from games.bgg.saving import Batch, Counts, update_statistics
from games.engines.errors import Refusal
from games.models import BggJob, BggRecord, Game
from games.search.matching import spell

logger = logging.getLogger(__name__)

STALE_AFTER = dt.timedelta(days=30)
A_DAY = dt.timedelta(days=1)
SLICE_SECONDS = 10
"""A worker does one thing at a time, so a long job lets the statistics have a turn."""
BREATH_SECONDS = 0.03
MOST_NOTES = 50


def save_all(batch: Batch, job: BggJob) -> Iterator[int]:
    """Save a file from the job's position on, giving the position after each chunk."""
    while job.position < len(batch.things):
        with transaction.atomic():
            if not _is_still_ours(job):
                return
            _count(job, batch.save(job.position))
        yield job.position
        if job.position < len(batch.things):
            time.sleep(BREATH_SECONDS)  # SQLite's lock has no queue: let other writers in
    if job.added > batch.chunk:
        update_statistics()
    finish(job, BggJob.Status.DONE)


def check_file(data: bytes) -> Contents:
    """Also refuses a file that has records, but not one that can be used."""
    contents = read_games(data)
    if contents.problems and not contents.things:
        raise Refusal(contents.problems[0])
    return contents


def file_job(name: str, contents: Contents, upload: bytes = b"") -> BggJob:
    """Unsaved. Save it for the worker and the admin's list to know of it."""
    notes = contents.problems[:MOST_NOTES]
    if more := len(contents.problems) - len(notes):
        notes.append(_("And %(count)d more.") % {"count": more})
    return BggJob(kind=BggJob.Kind.FILE, subject=name, notes=notes, upload=upload)


def carry_on(job: BggJob) -> bool:
    """Do a slice of the job. True if there is more that could be done at once."""
    try:
        if job.kind == BggJob.Kind.FILE:
            positions = save_all(Batch(read_games(bytes(job.upload))), job)
            deadline = time.monotonic() + SLICE_SECONDS
            return any(time.monotonic() > deadline for _position in positions)
        _look_up(job)
    except Unavailable as why:
        if timezone.now() - job.made_at > A_DAY:
            finish(job, BggJob.Status.FAILED, str(why))
    except Refusal as why:
        finish(job, BggJob.Status.FAILED, str(why))
    return False


def finish(job: BggJob, status: BggJob.Status, *notes: str) -> None:
    job.status, job.upload, job.notes = status, b"", [*job.notes, *notes]
    if job.pk:
        job.save(update_fields=["status", "upload", "notes"])


def _look_up(job: BggJob) -> None:
    """One call for things at most; the sweep makes the next."""
    client = Client(patience=SLICE_SECONDS)
    if not job.ids:
        found = client.search(job.subject)
        exact = [thing for thing in found if spell(thing.name) == spell(job.subject)]
        job.ids = [thing.bgg_id for thing in exact or found][:THINGS_A_CALL]
        if not job.ids:
            raise Refusal(_("BoardGameGeek has no game of this name."))
        job.save(update_fields=["ids"])
    asked = job.ids[:THINGS_A_CALL]
    contents = Contents("things", client.things(asked))
    missing = set(asked) - {thing.bgg_id for thing in contents.things}
    with transaction.atomic():
        if not _is_still_ours(job):
            return
        _count(job, Batch(contents).save(0))
        _mark_looked_up(asked, timezone.now())
        none = _("BoardGameGeek has no board game with the id %(id)d.")
        job.notes += [none % {"id": id} for id in sorted(missing)]
        job.ids = job.ids[THINGS_A_CALL:]
        job.save(update_fields=["ids", "notes"])
        if not job.ids:
            finish(job, BggJob.Status.DONE)


def _is_still_ours(job: BggJob) -> bool:
    """False if another worker has done this step meanwhile."""
    same = BggJob.objects.filter(pk=job.pk, position=job.position, status=BggJob.Status.WAITING)
    return not job.pk or bool(same.update(position=job.position))


def _count(job: BggJob, counts: Counts) -> None:
    job.position += sum(counts)
    job.added += counts.added
    job.changed += counts.changed
    job.unchanged += counts.unchanged
    if job.pk:
        job.save(update_fields=["position", "added", "changed", "unchanged"])


def refresh_some() -> None:
    """Look up the games that have waited longest, of those that anybody here cares about."""
    now = timezone.now()
    # SQLite uses a flag's index for IN, but not for a bare test.
    cared_for = Game.objects.filter(curated__in=[True]).order_by().values("pk")
    wanted = BggRecord.objects.filter(wanted__in=[True]).values("game")
    last = "bgg_record__looked_up_at"
    due = (
        Game.objects.filter(pk__in=cared_for.union(wanted), listed=True, bgg_id__isnull=False)
        .filter(Q(**{last: None}) | Q(**{f"{last}__lt": now - STALE_AFTER}))
        .order_by(F(last).asc(nulls_first=True), "pk")
    )
    if not (ids := [id for id in due.values_list("bgg_id", flat=True)[:THINGS_A_CALL] if id]):
        return
    try:
        things = Client(patience=0).things(ids)
    except Unavailable:
        return
    except Refusal as why:
        logger.warning("These games will be looked up again tomorrow. %s", why)
        _mark_looked_up(ids, now - STALE_AFTER + A_DAY)
        return
    Batch(Contents("things", [thing for thing in things if thing.bgg_id in ids])).save(0)
    _mark_looked_up(ids, now)


def _mark_looked_up(ids: list[int], when: dt.datetime) -> None:
    keys = Game.objects.filter(listed=True, bgg_id__in=ids).values_list("pk", flat=True)
    BggRecord.objects.bulk_create(
        [BggRecord(game_id=key, looked_up_at=when) for key in keys],
        update_conflicts=True,
        unique_fields=["game"],
        update_fields=["looked_up_at"],
    )
