"""Make plays' rows again from their events."""

from collections import defaultdict
from collections.abc import Iterator
from uuid import UUID

from games.plumbing.chunks import chunks
from ledger.events.codec import Unreadable
from ledger.events.record import Snapshot
from ledger.models import Event, Group, Play
from ledger.store.chain import chain_faults
from ledger.store.history import History, as_stored
from ledger.store.lock import changing
from ledger.store.pieces import in_pieces
from ledger.store.rows import write_rows

CHUNK = 200
PLAYS = 20
"""So many plays' rows are written in one piece."""


def rebuild_rows(group: Group) -> dict[UUID, str]:
    """Gives what is wrong with each play whose events are damaged. Those keep their rows."""
    keys = list(group.play_set.order_by("pk").values_list("pk", flat=True))
    damaged: dict[UUID, str] = {}
    for chunk in chunks(keys, CHUNK):
        read = _snapshots(chunk, {})
        for some in in_pieces(chunk, PLAYS):
            with changing(group):
                plays = list(Play.objects.filter(pk__in=some).order_by("pk"))
                # Those that have changed meanwhile, or seemed damaged for that reason.
                read |= _snapshots([p.pk for p in plays if (p.pk, p.head) not in read], damaged)
                write_rows(group, [(p, read[p.pk, p.head]) for p in plays if p.uuid not in damaged])
    return damaged


def _snapshots(keys: list[int], damaged: dict[UUID, str]) -> dict[tuple[int, str], Snapshot]:
    """By each play's key and head. The others are added to `damaged`."""
    found = {}
    for play, events in _with_events(keys):
        try:
            found[play.pk, play.head] = _snapshot(play, events)
        except Unreadable as error:
            damaged[play.uuid] = str(error)
    return found


def _with_events(keys: list[int]) -> Iterator[tuple[Play, list[Event]]]:
    plays, events = Play.objects.in_bulk(keys), defaultdict(list)
    for event in Event.objects.filter(play__in=keys).select_related("actor"):
        event.play = plays[event.play_id]
        events[event.play_id].append(event)
    return ((play, events[key]) for key, play in plays.items())


def _snapshot(play: Play, events: list[Event]) -> Snapshot:
    if fault := next(chain_faults(play, events), None):
        raise Unreadable(fault)
    return History(map(as_stored, events)).record.snapshot
