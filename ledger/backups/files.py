"""The files that backing up and restoring work with."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from filelock import FileLock

WORKSPACE = ".workspace"


def kept_backup(name: str) -> Path:
    """Where a backup goes that nobody asked for."""
    folder = Path(settings.HOME) / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / name


def backup_lock() -> FileLock:
    return FileLock(settings.HOME / "backup.lock")


@contextmanager
def workspace() -> Iterator[Path]:
    """A folder on the uploads' own disk, for one backup or restore at a time."""
    folder = Path(settings.MEDIA_ROOT) / WORKSPACE
    with backup_lock():
        shutil.rmtree(folder, ignore_errors=True)  # what a killed one left
        with suppress(OSError):  # a full disk can still be backed up to another
            folder.parent.mkdir(mode=0o700, exist_ok=True)
            folder.mkdir(mode=0o700)
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def uploads() -> dict[str, Path]:
    """By their names within the folder, without drafts and locks."""

    def complain(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError):
            raise error

    root, found = Path(settings.MEDIA_ROOT), {}
    for folder, folders, names in os.walk(root, onerror=complain, followlinks=True):
        folders[:] = [name for name in folders if name != WORKSPACE]
        for path in (Path(folder, name) for name in names):
            if path.suffix not in (".part", ".lock"):
                found[path.relative_to(root).as_posix()] = path
    return found
