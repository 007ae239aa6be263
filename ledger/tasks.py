"""The ledger's Celery tasks."""

import logging

from celery import shared_task
from django.conf import settings
from django.db import OperationalError
from django.utils.translation import gettext as _
from kombu.exceptions import OperationalError as BrokerError

from ledger.backups.leftovers import remove_leftovers
from ledger.backups.pruning import prune_backups
from ledger.models import Import
from ledger.nights.repeating.upkeep import keep_repeats
from ledger.pictures import fetch_worker
from ledger.transfer import bgg_account, import_jobs
from ledger.transfer import export_jobs as exports
from ledger.transfer.stray_uploads import remove_stray_uploads

logger = logging.getLogger(__name__)


@shared_task(name="ledger.carry_on_import")
def carry_on_import(key: int) -> None:
    if not (job := Import.objects.filter(pk=key).first()):
        return
    try:
        if job.status != Import.Status.FETCHING:
            import_jobs.carry_on(job)
        elif bgg_account.fetch_a_page(job):  # the sweep would ask for the next one too, but later
            carry_on_import.apply_async((key,), countdown=settings.BGG_PAUSE_SECONDS, retry=False)
    except (OperationalError, BrokerError):
        logger.exception(
            "The database or the broker interrupted import %s; the sweep will resume it.", key
        )
    except Exception:
        # Left running, the sweep would try the same play for ever.
        logger.exception("Import %s failed.", key)
        import_jobs.fail(job, _("Something went wrong in Tabletally; the server’s log says what."))


@shared_task(name="ledger.sweep_imports")
def sweep_imports() -> None:
    busy = Import.objects.filter(status__in=Import.BUSY)
    for key in busy.order_by("pk").values_list("pk", flat=True):
        carry_on_import(key)
    import_jobs.discard_stale_previews()


@shared_task(name="ledger.write_export")
def write_export(key: int) -> None:
    exports.write(key)


@shared_task(name="ledger.sweep_exports")
def sweep_exports() -> None:
    exports.sweep()


@shared_task(name="ledger.sweep_repeats")
def sweep_repeats() -> None:
    keep_repeats()


@shared_task(name="ledger.sweep_covers")
def sweep_covers() -> None:
    fetch_worker.carry_on()


@shared_task(name="ledger.sweep_files")
def sweep_files() -> None:
    remove_leftovers()
    remove_stray_uploads()
    prune_backups()
