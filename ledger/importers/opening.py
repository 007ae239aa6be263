"""The events that bring a parsed play into the ledger, at whatever depth it was logged."""

from uuid import UUID

from ledger.events import schema as ev
from ledger.events.record import Snapshot
from ledger.importers.source import ParsedPlay
from ledger.models import Group


def opening_events(group: Group, id: UUID, parsed: ParsedPlay, now: Snapshot) -> list[ev.Body]:
    """`now` has the parsed seats in their order, numbered from 0, and the file's own result."""
    result = [ev.ResultAgreed(now.result)] if now.result else []
    return [ev.PlayStarted(now.details, now.seats), *result]
