"""Take turns with other processes at work that is safe to do twice, but wasteful."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock


@contextmanager
def file_turn(path: Path, patience: float) -> Iterator[None]:
    """Goes ahead anyway after so many seconds, or if the file cannot be made."""
    with ExitStack() as held:
        with suppress(OSError):  # which a timeout is
            lock = FileLock(path, is_singleton=True)  # so a thread that has the turn keeps it
            held.enter_context(lock.acquire(patience, poll_interval=0.02))
        yield
