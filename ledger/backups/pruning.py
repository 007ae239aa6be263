"""Delete old backups that nobody asked for.

A name proves nothing, since anyone may put a file into `backups/`. So the program lists those that
it makes, each with its size and time, and deletes only a file that is still as it was listed.
"""

import datetime as dt
from contextlib import suppress
from pathlib import Path

import msgspec
from django.conf import settings
from django.utils import timezone
from filelock import FileLock

from games.plumbing.drafts import written_whole
from ledger.backups.files import backup_lock

LIST = "automatic-backups.json"
KEPT_OF_A_KIND = 3
KEPT_FOR = dt.timedelta(days=30)


class Listed(msgspec.Struct, frozen=True):
    name: str
    size: int
    written: float

    @classmethod
    def of(cls, path: Path) -> "Listed":
        found = path.stat()
        return cls(path.name, found.st_size, found.st_mtime)

    @property
    def kind(self) -> str:
        """Its name is like `before-upgrade-…` or `before-restore-…`."""
        return self.name.split("-")[1]


def note_as_automatic(path: Path) -> None:
    with suppress(OSError), _list_lock():  # one that is not listed only stays for good
        _write([*(each for each in _read() if each.name != path.name), Listed.of(path)])


def prune_backups() -> None:
    """Not during a restore, which may be reading one of them."""
    if len(_read()) <= KEPT_OF_A_KIND:
        return
    with suppress(OSError), backup_lock().acquire(blocking=False), _list_lock():
        listed, cutoff = _read(), (timezone.now() - KEPT_FOR).timestamp()
        kept: list[Listed] = []
        for backup in filter(_is_unchanged, reversed(listed)):
            newer = sum(each.kind == backup.kind for each in kept)
            if newer < KEPT_OF_A_KIND or backup.written > cutoff:
                kept.insert(0, backup)
            else:
                _file_of(backup).unlink()
        if kept != listed:
            _write(kept)


def _file_of(backup: Listed) -> Path:
    return Path(settings.HOME, "backups", backup.name)


def _is_unchanged(backup: Listed) -> bool:
    return _file_of(backup).is_file() and Listed.of(_file_of(backup)) == backup


def _list_lock() -> FileLock:
    return FileLock(Path(settings.HOME, LIST).with_suffix(".lock"))


def _read() -> list[Listed]:
    """In the order in which they were made, whatever the clock said."""
    try:
        return msgspec.json.decode(Path(settings.HOME, LIST).read_bytes(), type=list[Listed])
    except (OSError, msgspec.DecodeError):
        return []


def _write(listed: list[Listed]) -> None:
    with written_whole(Path(settings.HOME, LIST)) as draft:
        draft.write_bytes(msgspec.json.encode(listed))
