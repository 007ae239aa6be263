"""Delete and replace files that a download, a backup or a virus scanner may have open.

Windows refuses both until the file is closed. Elsewhere these functions add nothing.
"""

import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec
from django.conf import settings

ACCESS_DENIED, SHARING_VIOLATION = 5, 32
PAUSES = (0.01, 0.05, 0.2, 0.5, 1)


class Leftover(msgspec.Struct):
    path: str
    written_at: int
    """A file that has been written since, as by a restore, is wanted again."""


def is_busy(error: OSError) -> bool:
    return getattr(error, "winerror", None) in (ACCESS_DENIED, SHARING_VIOLATION)


def delete(path: Path) -> None:
    """Now if possible, and otherwise by `delete_leftovers`. It may be gone already."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        if not is_busy(error):
            raise
        _notes().mkdir(exist_ok=True)
        with suppress(FileNotFoundError):
            note = msgspec.json.encode(Leftover(str(path), path.stat().st_mtime_ns))
            (_notes() / sha256(bytes(path)).hexdigest()).write_bytes(note)


def delete_leftovers() -> None:
    for note in _notes().glob("*"):
        with suppress(OSError, msgspec.DecodeError):  # still open, or the note is being written
            leftover = msgspec.json.decode(note.read_bytes(), type=Leftover)
            path = Path(leftover.path)
            if path.exists() and path.stat().st_mtime_ns == leftover.written_at:
                path.unlink()
            note.unlink()


def replace(draft: Path, path: Path) -> Path:
    """Waits a moment for whoever has either file open, and then raises."""
    for pause in PAUSES:
        try:
            return draft.replace(path)
        except OSError as error:
            if not is_busy(error):
                raise
        time.sleep(pause)
    return draft.replace(path)


def _notes() -> Path:
    return Path(settings.HOME, "leftovers")
