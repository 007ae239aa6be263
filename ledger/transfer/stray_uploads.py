"""Remove the uploads that no import will read, which a killed process can leave."""

import datetime as dt
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from ledger.models import Import

STRAY_AFTER = dt.timedelta(hours=1)
"""An upload is written before its import's row is."""


def remove_stray_uploads() -> None:
    if not (files := list(Path(settings.MEDIA_ROOT).glob("import-*"))):
        return
    reading = (Import.Status.FETCHING, Import.Status.PREVIEW, Import.Status.RUNNING)
    wanted = {job.upload.name for job in Import.objects.filter(status__in=reading).only("uuid")}
    cutoff = (timezone.now() - STRAY_AFTER).timestamp()
    for file in files:
        with suppress(OSError):
            if file.stem not in wanted and file.stat().st_mtime < cutoff:
                file.unlink()
