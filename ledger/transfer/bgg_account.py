"""An import of a BoardGameGeek account's plays or collection, from the asking to its preview."""

import datetime as dt

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.bgg.client import Client, Unavailable, is_set_up
from games.engines.errors import Refusal
from games.plumbing import busy_files
from games.plumbing.hints import hint
from ledger.models import Account, Actor, Group, Import
from ledger.store.labels import required_name
from ledger.store.lock import locked
from ledger.transfer import import_jobs
from ledger.transfer.formats.choices import Choices
from ledger.transfer.formats.upload import Upload
from ledger.transfer.import_formats import check
from ledger.transfer.importing.bgg_fetching import next_page

PATIENCE = dt.timedelta(hours=6)
PARTS = {"plays": "bgg-plays", "collection": "bgg-collection"}
"""What can be fetched, and the format that it comes in."""


def ask_for(group: Group, by: Account, account: str, part: str = "plays") -> Import:
    """While it is being fetched, `file_name` is the account and `done` counts pages."""
    if not is_set_up():
        raise Refusal(_("Asking BoardGameGeek needs a token: set BGG_TOKEN on the server."))
    with locked(group):
        job = group.import_set.create(
            actor=group.actor_set.create(kind=Actor.Kind.IMPORT, account=by),
            file_name=required_name(account, 100),
            format=PARTS[part],
            status=Import.Status.FETCHING,
        )
        transaction.on_commit(lambda: hint("ledger.carry_on_import", job.pk))
    return job


def fetch_a_page(job: Import) -> bool:
    """It never waits for its turn, since the worker has other work. Says whether more follow."""
    pages = job.upload.read_bytes() if job.upload.exists() else b""
    try:
        page = _next_page(job, pages)
        total = 0 if page else check(Upload(pages), Choices()).load.total
    except Refusal as refusal:
        if not isinstance(refusal, Unavailable) or job.created_at < timezone.now() - PATIENCE:
            import_jobs.fail(job, str(refusal))
        return False
    with locked(job.group):
        unchanged = Import.objects.filter(pk=job.pk, status=Import.Status.FETCHING, done=job.done)
        if not page:
            unchanged.update(status=Import.Status.PREVIEW, done=0, total=total)
        elif unchanged.update(done=job.done + 1):
            job.upload.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft = job.upload.with_suffix(".part")
            draft.write_bytes(pages + page)
            busy_files.replace(draft, job.upload)
            return True
    return False


def _next_page(job: Import, pages: bytes) -> bytes | None:
    client = Client(patience=0)
    if job.format == PARTS["collection"]:
        return None if pages else client.collection(job.file_name)
    return next_page(client, job.file_name, pages, job.done)
