"""A play in an archive: its events exactly as they were hashed, and its notes."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from decimal import Decimal, InvalidOperation
from typing import Annotated, Any
from uuid import UUID

from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from games.engines.errors import Refusal
from games.engines.registry import REFEREES
from ledger.events import schema as ev
from ledger.events.codec import KINDS, Unreadable, canonical, decode, event_hash
from ledger.events.scores import LARGEST
from ledger.models import Actor, Event, Group, Label, Night, Note, Play
from ledger.store.checks import check_seats, named_in
from ledger.store.history import History, StoredEvent
from ledger.store.sheet_labels import spelled_out
from ledger.transfer.archive.layout import Fault, Instant, TooNew, in_utc
from ledger.transfer.archive.row_records import Model
from ledger.transfer.archive.values import check_text
from ledger.transfer.formats.limits import MAX_NESTING

SMALL = 32_767
SLUG = re.compile(r"[-\w]{1,50}", re.ASCII)
"""What the column for a play's engine takes."""


class EventRecord(Struct, frozen=True, forbid_unknown_fields=True):
    id: UUID
    batch: UUID
    kind: str
    schema: Annotated[int, Meta(ge=1)]
    author: UUID
    recorded_at: Instant
    device_time: Instant | None
    body: str
    hash: str


class PlayRecord(Struct, frozen=True, forbid_unknown_fields=True):
    id: UUID
    head: str
    events: Annotated[list[EventRecord], Meta(min_length=1)]
    notes: dict[UUID, str]


def records_of(group: Group, plays: list[Play]) -> Iterator[PlayRecord]:
    """Each as it was when its row was read, whatever has been appended since."""
    versions = {play.pk: play.version for play in plays}
    events: dict[int, list[EventRecord]] = defaultdict(list)
    rows = Event.objects.filter(play__in=plays).order_by("play_id", "number")
    for key, number, *fields in rows.values_list(
        *("play_id", "number", "uuid", "batch", "kind", "schema", "actor__uuid"),
        *("recorded_at", "device_time", "body", "hash"),
    ):
        if number <= versions[key]:
            events[key].append(EventRecord(*fields))
    notes: dict[UUID, dict[UUID, str]] = defaultdict(dict)
    theirs = group.note_set.filter(play_uuid__in=[play.uuid for play in plays])
    for play_id, id, text in sorted(theirs.values_list("play_uuid", "uuid", "text")):
        notes[play_id][id] = text
    for play in plays:
        if events[play.pk]:  # else it has just been purged
            yield PlayRecord(play.uuid, play.head, events[play.pk], notes[play.uuid])


def check_play(play: PlayRecord, ids: Mapping[Model, set[UUID]]) -> History:
    """Whether it can be stored and shown. The rules have no say: it was played as it was."""
    _check_chain(play)
    history = history_in(play)
    bodies, now = [event.body for event in history.events], history.record.snapshot
    if now.referee:
        _check_engine(now.referee.engine, history)
    for body in bodies:
        if not _is_in_range(body):
            raise Fault(_("a number is out of range"))
    try:
        check_seats(now)
        named = named_in(bodies)
    except Refusal as refusal:
        raise Fault(refusal) from None
    named[Actor] = {event.author for event in play.events}
    if now.referee:
        named[Label] |= _sheet_rows(now.referee)
    del named[Night]  # a night can be deleted once its plays have moved
    for model, wanted in named.items():
        if not wanted <= (play.notes.keys() if model is Note else ids[model]):
            raise missing(model)
    check_text("".join(play.notes.values()))
    return history


def history_in(play: PlayRecord) -> History:
    try:
        events = [StoredEvent(event.id, _body(event)) for event in play.events]
        if len({event.id for event in events}) < len(events):
            raise Fault(_("two events have the same id"))
        return History(events)
    except Unreadable as error:
        raise Fault(error) from None
    except ValueError:
        raise Fault(_("a move was inserted before one that is not there")) from None


def missing(model: Model) -> Fault:
    reason = _("it names a %(thing)s that is not in the archive")
    return Fault(reason % {"thing": model._meta.verbose_name})


def _check_chain(play: PlayRecord) -> None:
    previous = ""
    for number, event in enumerate(play.events, start=1):
        previous = event_hash(
            previous=previous,
            play=play.id,
            number=number,
            id=event.id,
            batch=event.batch,
            kind=event.kind,
            schema=event.schema,
            body=event.body,
            actor=event.author,
            recorded_at=in_utc(event.recorded_at),
            device_time=event.device_time and in_utc(event.device_time),
        )
        if previous != event.hash:
            raise Fault(_("event %(number)d does not match its hash") % {"number": number})
    if previous != play.head:
        raise Fault(_("the play’s last event is missing"))


def _body(event: EventRecord) -> ev.Body:
    if event.kind not in KINDS or event.schema > KINDS[event.kind].schema:
        raise TooNew(_("it has a new kind of event"))
    try:
        data = json.loads(event.body)
        is_sound = _depth(data) <= MAX_NESTING and canonical(data) == event.body
    except (ValueError, TypeError, RecursionError):
        is_sound = False
    if not is_sound:
        raise Fault(_("an event’s body is not canonical JSON"))
    return decode(event.kind, event.schema, event.body)


def _depth(data: Any) -> int:
    if not isinstance(data, dict | list):
        return 0
    return 1 + max(map(_depth, data.values() if isinstance(data, dict) else data), default=0)


def _check_engine(slug: str, history: History) -> None:
    """Without the engine the play comes in unread, as it would be had the engine been removed."""
    if not (engine := REFEREES.get(slug)):
        if not SLUG.fullmatch(slug):
            raise Fault(_("its engine has no proper name"))
        return
    if any(move.revision > engine.revision for move in history.record.moves):
        raise TooNew(_("it has plays for rules that this one lacks"))
    if history.is_sealed:
        raise Fault(_("the play’s secrets are not revealed"))


def _sheet_rows(referee: ev.Referee) -> set[UUID]:
    """The labels that hold the text of a score sheet. Other options name nothing."""
    ids: set[UUID] = set()

    def note(text: str) -> str:
        ids.add(UUID(text))
        return text

    try:
        spelled_out(referee, note)
    except (Refusal, ValueError):
        raise Fault(_("its score sheet cannot be read")) from None
    return ids


def _is_in_range(body: ev.Body) -> bool:
    """Whether its numbers fit the columns that are filled from them."""

    def within(most: int, *numbers: int | None) -> bool:
        return all(0 <= (number or 0) <= most for number in numbers)

    fits = True
    if isinstance(body, ev.PlayStarted | ev.DetailsChanged):
        details = body.details
        fits = within(10**9, details.order, details.minutes) and within(SMALL, details.rounds)
        fits &= within(ev.MAX_SEATS, len(details.sides or ()), len(details.run_by or ()))
    if isinstance(body, ev.PlayStarted | ev.SeatsChanged):
        fits &= all(within(SMALL, seat.number, seat.team) for seat in body.seats)
    if isinstance(body, ev.ResultAgreed):
        seats = body.result.seats
        fits = all(within(SMALL, s.place, s.team) and _is_score(s.score or "0") for s in seats)
    return fits


def _is_score(text: str) -> bool:
    try:
        return len(text) < 40 and "e" not in text.lower() and abs(Decimal(text)) < LARGEST
    except InvalidOperation:
        return False
