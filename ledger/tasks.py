"""The ledger's Celery tasks."""

import logging

from celery import shared_task
from django.db import OperationalError
from django.utils.translation import gettext as _

from ledger.exporters import jobs as exports
from ledger.importers import jobs
from ledger.models import Import

logger = logging.getLogger(__name__)


@shared_task(name="ledger.carry_on_import")
def carry_on_import(key: int) -> None:
    if not (job := Import.objects.filter(pk=key).first()):
        return
    try:
        jobs.carry_on(job)
    except OperationalError:
        logger.exception("The database interrupted import %s; the sweep will resume it.", key)
    except Exception:
        # Left running, the sweep would try the same play for ever.
        logger.exception("Import %s failed.", key)
        jobs.fail(job, _("Something went wrong in Tabletally; the server’s log says what."))


@shared_task(name="ledger.sweep_imports")
def sweep_imports() -> None:
    busy = Import.objects.filter(status__in=[Import.Status.RUNNING, Import.Status.UNDOING])
    for key in busy.order_by("pk").values_list("pk", flat=True):
        carry_on_import(key)
    jobs.discard_stale_previews()


@shared_task(name="ledger.write_export")
def write_export(key: int) -> None:
    exports.write(key)


@shared_task(name="ledger.sweep_exports")
def sweep_exports() -> None:
    exports.sweep()
