"""Remove the temporary files that a killed process had no time to."""

import shutil
from contextlib import suppress
from pathlib import Path

from django.conf import settings

from games.plumbing.drafts import remove_abandoned_drafts
from ledger.backups.files import WORKSPACE, backup_lock


def remove_leftovers() -> None:
    """With nothing to remove, it only looks into two folders."""
    remove_abandoned_drafts()
    workspace = Path(settings.MEDIA_ROOT, WORKSPACE)
    with suppress(OSError):  # as which a lock's `Timeout` counts
        if workspace.exists():
            with backup_lock().acquire(blocking=False):
                shutil.rmtree(workspace)
