"""When something last happened, for the status page and for other processes.

Each mark is a file in the home folder, and its time is the file's. So setting one takes no lock
on the database, and no restore takes it back.
"""

import datetime as dt
import os
from contextlib import suppress
from enum import Enum
from pathlib import Path

from django.conf import settings
from django.utils import timezone


class Mark(Enum):
    WORKER = "worker"
    """A worker's process was running."""
    SWEEP = "sweep"
    """A sweep of the statistics came to its end."""
    CAUGHT_UP = "caught-up"
    """All that happened before this is in the statistics."""
    BACKUP = "backup"
    CHANGE = "change"
    """A request to change something came in."""

    def set(self, when: dt.datetime | None = None, note: str = "") -> None:
        seconds = (when or timezone.now()).timestamp()
        with suppress(OSError):  # no work fails for want of its mark
            self._file.parent.mkdir(exist_ok=True)
            self._file.write_text(note, "utf-8", "replace")
            os.utime(self._file, (seconds, seconds))

    def time(self) -> dt.datetime | None:
        with suppress(OSError):
            return dt.datetime.fromtimestamp(self._file.stat().st_mtime, dt.UTC)
        return None

    def note(self) -> str:
        with suppress(OSError):
            return self._file.read_text("utf-8", "replace")
        return ""

    @property
    def _file(self) -> Path:
        return Path(settings.HOME, "status", self.value)
