"""A worker does one task at a time."""

import threading

turn = threading.RLock()


def is_worker_busy() -> bool:
    """Whether another thread of this process is in a task."""
    if is_free := turn.acquire(blocking=False):
        turn.release()
    return not is_free
