"""The one way into the ledger."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID, uuid4, uuid5

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engines.contract import TABLE, Viewer
from games.engines.errors import Refusal
from ledger.errors import Conflict
from ledger.events.codec import canonical, decode
from ledger.events.schema import Body
from ledger.models import Actor, Event, Group, Play, Purge
from ledger.store.authority import check_author
from ledger.store.checks import extend
from ledger.store.collisions import collides
from ledger.store.history import History, as_stored, history_of, keep
from ledger.store.judging import consequences
from ledger.store.lock import changing
from ledger.store.rows import write_play_row
from ledger.store.secrecy import check_authority
from ledger.store.timing import time_taken


@dataclass(frozen=True)
class Draft:
    """An event that is not stored yet. A client that may retry mints the id itself."""

    body: Body
    id: UUID = field(default_factory=uuid4)
    device_time: dt.datetime | None = None


@dataclass(frozen=True)
class Receipt:
    play: UUID
    version: int
    position: int
    events: tuple[UUID, ...]
    repeated: bool = field(default=False, compare=False)
    """The batch was there already."""


def append(
    group: Group,
    play_id: UUID,
    drafts: Sequence[Draft],
    actor: Actor,
    *,
    expected_version: int | None,
    record_anyway: bool = False,
    viewer: Viewer = TABLE,
) -> Receipt:
    """Store a batch of events, all or nothing, with the events that follow from it.

    A batch that is there already returns its first receipt. `expected_version` is 0 for a new
    play, and None for a change that holds whatever else has happened, such as voiding. `viewer`
    is the seats whose secrets the author may touch.

    Raises `Conflict`, `AgainstTheRules`, `CannotFollow` or another `Refusal`.
    """
    if not drafts or len({draft.id for draft in drafts}) < len(drafts):
        raise Refusal(_("A batch needs at least one event, each with an id of its own."))
    with changing(group) as position:
        play, bodies = _play_at(group, play_id), [draft.body for draft in drafts]
        before = history_of(play) if play.version else None
        if before:  # first of all, or a guess sent under a secret's id would be told it was right
            check_authority(before, bodies, viewer)
        if receipt := _first_receipt(group, play_id, drafts):
            transaction.set_rollback(True)  # gives the counter back
            return receipt
        check_author(play, before, bodies, actor)
        _check_version(before, bodies, expected_version)
        judged = extend(group, before, [(draft.id, draft.body) for draft in drafts])
        following = consequences(group, before, judged, record_anyway, viewer)
        following += time_taken(before, judged, following)
        batch = [*drafts, *(Draft(body, uuid5(drafts[0].id, body.kind)) for body in following)]
        _store(play, before, judged, batch, actor, position)
        return Receipt(play_id, play.version, position, tuple(draft.id for draft in batch))


def _first_receipt(group: Group, play_id: UUID, drafts: Sequence[Draft]) -> Receipt | None:
    seen = Event.objects.filter(group=group, uuid__in=[draft.id for draft in drafts])
    stored = {row.uuid: row for row in seen.select_related("play").order_by()}
    if not stored:
        return None
    for draft in drafts:
        row = stored.get(draft.id)
        if not row or row.play.uuid != play_id or not _same_body(row, draft.body):
            raise Conflict(_("That id was already used for something else."))
    first = stored[drafts[0].id]
    batch = list(first.play.events.filter(batch=first.batch))
    ids = tuple(row.uuid for row in batch)
    return Receipt(play_id, batch[-1].number, first.position, ids, repeated=True)


def _same_body(row: Event, body: Body) -> bool:
    stored = decode(row.kind, row.schema, row.body)
    return row.kind == body.kind and canonical(stored) == canonical(body)


def _play_at(group: Group, play_id: UUID) -> Play:
    try:
        play = group.play_set.select_related("night").get(uuid=play_id)
    except Play.DoesNotExist:
        if Purge.objects.filter(group_uuid=group.uuid, play_uuid=play_id).exists():
            raise Conflict(_("This play was purged.")) from None
        play = Play(group=group, uuid=play_id)
    return play


def _check_version(before: History | None, bodies: list[Body], expected: int | None) -> None:
    version = before.events[-1].number if before else 0
    if expected is None or expected == version:
        return
    if not before or expected > version or collides(before, bodies, since=expected):
        text = _("Someone else changed this play first, so this entry was not added.")
        raise Conflict(text, version)


def _store(
    play: Play,
    before: History | None,
    judged: History,
    batch: Sequence[Draft],
    actor: Actor,
    position: int,
) -> None:
    old_head = play.head
    rows = chained(play, batch, actor, position)
    after = judged.continued(len(before.events) if before else 0, map(as_stored, rows))
    play.position = position
    write_play_row(play, after.record.snapshot, before.record.snapshot if before else None)
    Event.objects.bulk_create(rows)
    keep(play.head, after, instead_of=old_head)


def chained(play: Play, batch: Sequence[Draft], actor: Actor, position: int) -> list[Event]:
    """The batch as unsaved rows, with the play's version and head moved on to the last."""
    now, rows = timezone.now(), []
    for draft in batch:
        row = Event(
            group=play.group,
            play=play,
            uuid=draft.id,
            number=play.version + 1,
            position=position,
            batch=batch[0].id,
            kind=draft.body.kind,
            schema=draft.body.schema,
            body=canonical(draft.body),
            actor=actor,
            recorded_at=now,
            device_time=draft.device_time,
        )
        row.hash = row.hash_after(play.head)
        play.version, play.head = row.number, row.hash
        rows.append(row)
    return rows
