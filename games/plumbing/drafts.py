"""Write a file beside its place and then rename it, so that it is never there in part.

A killed writer cannot remove its draft, which may be in any folder. So each draft has a note in
the home folder that says where it is, and a lock that its writer holds for as long as it lives.
"""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from django.conf import settings
from filelock import FileLock

from games.plumbing import busy_files


@contextmanager
def written_whole(path: Path, mode: int = 0o600) -> Iterator[Path]:
    """An empty draft, which becomes `path` once it is all on the disk."""
    note = _notes() / f"{uuid4().hex}.note"
    draft = _draft_of(note, path.parent)
    with ExitStack() as held:
        held.callback(_forget, note)
        with suppress(OSError):  # a full disk can still be backed up to another
            note.parent.mkdir(mode=0o700, exist_ok=True)
            held.enter_context(FileLock(note.with_suffix(".lock")))
            note.write_bytes(os.fsencode(path.parent.absolute()))
        held.callback(draft.unlink, missing_ok=True)
        draft.touch(mode, exist_ok=False)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        busy_files.replace(draft, path)
    with suppress(OSError):  # not every system can sync a folder
        handle = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def remove_abandoned_drafts() -> None:
    for note in _notes().glob("*.note"):
        with suppress(OSError):  # as which a lock's `Timeout` counts
            with FileLock(note.with_suffix(".lock"), blocking=False), suppress(FileNotFoundError):
                _draft_of(note, Path(os.fsdecode(note.read_bytes()))).unlink()
            _forget(note)


def _notes() -> Path:
    return Path(settings.HOME, "drafts")


def _draft_of(note: Path, folder: Path) -> Path:
    return folder / f".tabletally-{note.stem}.part"


def _forget(note: Path) -> None:
    for file in (note, note.with_suffix(".lock")):
        with suppress(OSError):
            file.unlink()
