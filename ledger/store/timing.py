"""A play that was timed gets its minutes from its clock."""

from collections.abc import Sequence
from uuid import uuid5

from msgspec.structs import replace

from ledger.events import schema as ev
from ledger.store.history import History


def time_taken(
    before: History | None, after: History, following: Sequence[ev.Body]
) -> list[ev.Body]:
    """What must follow a batch that ends the play. Minutes that somebody typed stand."""
    now = after.record.snapshot
    ends = now.result or any(isinstance(body, ev.ResultAgreed) for body in following)
    if not (ends and before and not before.record.snapshot.result and (clock := after.clock())):
        return []
    if now.details.minutes == clock.minutes or (now.details.minutes and not _was_timed(after)):
        return []
    return [ev.DetailsChanged(replace(now.details, minutes=clock.minutes))]


def _was_timed(history: History) -> bool:
    """Whether the minutes that it has are the clock's, from an end that was taken back."""
    changes = (e for e in reversed(history.events) if isinstance(e.body, ev.DetailsChanged))
    last = next((event for event in changes if event.id not in history.record.undone), None)
    return bool(last and last.batch and last.id == uuid5(last.batch, ev.DetailsChanged.kind))
