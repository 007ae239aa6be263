"""Who changed what in a play, and what of it can be undone."""

import datetime as dt
from collections.abc import Container
from dataclasses import dataclass
from itertools import groupby
from typing import Any
from uuid import UUID

from games.engines.contract import TABLE, Viewer
from ledger.events import schema as ev
from ledger.events.unfolding import Unfolding
from ledger.models import Actor, Play
from ledger.plays.event_words import describe_event, with_targets
from ledger.plays.visible import VisiblePlay, is_redacted, visible_body
from ledger.store.checks import REFEREED
from ledger.store.directory import Directory
from ledger.store.history import History, history_of
from ledger.store.retracing import moments
from ledger.store.secrecy import is_hidden


@dataclass(frozen=True)
class LoggedEvent:
    id: UUID
    number: int
    batch: UUID | None
    kind: str
    schema: int
    body: Any
    author: str
    recorded_at: dt.datetime | None
    device_time: dt.datetime | None
    hash: str | None
    text: str
    undone: bool
    can_undo: bool


def changelog(
    play: Play, directory: Directory, viewer: Viewer = TABLE, numbers: Container[int] | None = None
) -> list[LoggedEvent]:
    """Every event, or those with these numbers, described as things stood when it was recorded."""
    whole = history_of(play)
    if whole.record.revealed:  # also for the moments before it was
        viewer = frozenset(whole.record.snapshot.turn_order)
    visible = VisiblePlay(whole, directory, viewer) if whole.engine else None
    redacted = is_redacted(whole, viewer)
    actors = Actor.objects.select_related("account", "player").in_bulk(
        {e.actor_id for e in whole.events}
    )
    directory.load_notes([play.uuid])
    events = [event for event in whole.events if numbers is None or event.number in numbers]
    texts: dict[UUID, str] = {}
    for moment in moments(whole.events, with_targets(whole, events)):
        texts[moment.event.id] = describe_event(moment, texts, directory, viewer, visible)
    unfolded, log = Unfolding.after(whole.events), []
    for event in events:
        undone = event.id in whole.record.undone
        is_fixed = undone or _is_fixed(whole, event.body) or is_hidden(whole, event.body, viewer)
        logged = LoggedEvent(
            id=event.id,
            number=event.number,
            batch=event.batch,
            kind=event.body.kind,
            schema=event.body.schema,
            body=visible_body(whole, event, viewer),
            author=str(actors[event.actor_id]),
            recorded_at=event.recorded_at,
            device_time=event.device_time,
            hash=None if redacted else event.hash,
            text=texts[event.id],
            undone=undone,
            can_undo=not (is_fixed or unfolded.is_overtaken(event.id)),
        )
        log.append(logged)
    return log


def _is_fixed(whole: History, body: ev.Body) -> bool:
    """Whether nobody can take it back, or only an engine that is missing."""
    if ev.is_consequence(body) or isinstance(body, ev.PlayStarted):
        return True
    while whole.missing_engine and isinstance(body, ev.Undone):
        body = whole.body_of(body.target)
    return bool(whole.missing_engine) and isinstance(body, REFEREED)


def numbers_by_batch(play: Play) -> list[list[int]]:
    batches = groupby(history_of(play).events, lambda event: event.batch)
    return [[event.number for event in events] for _batch, events in batches]


def in_batches(log: list[LoggedEvent]) -> list[list[LoggedEvent]]:
    return [list(events) for _batch, events in groupby(log, lambda event: event.batch)]
