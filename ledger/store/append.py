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
from ledger.events.schema import Body, MoveAmended
from ledger.models import Actor, Event, Group, Play, Purge
from ledger.store.authority import check_author
from ledger.store.checks import extend
from ledger.store.collisions import collides, is_duplicate
from ledger.store.history import History, as_stored, history_of, keep
from ledger.store.judging import consequences, has_unseen_warnings
from ledger.store.lock import locked, outdate_statistics
from ledger.store.rows import write_rows
from ledger.store.secrecy import check_authority
from ledger.store.statements import Head, head_of, insert_events, move_head
from ledger.store.timing import time_taken
from ledger.store.withdrawn_games import bring_back_games_of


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
    with locked(group, step=1) as position:
        head, bodies = head_of(group, play_id, [d.id for d in drafts]), [d.body for d in drafts]
        play = _play_at(group, play_id, head)
        before = history_of(play) if head else None
        if before:  # first of all, or a guess sent under a secret's id would be told it was right
            check_authority(before, bodies, viewer)
        if (not head or head.has_ids) and (receipt := _first_receipt(group, play_id, drafts)):
            transaction.set_rollback(True)  # gives the counter back
            return receipt
        check_author(group, before, bodies, actor, is_locked=bool(head and head.is_locked))
        _check_version(before, bodies, expected_version)
        rows = chained(play, drafts, actor, position)
        after = extend(group, before, list(map(as_stored, rows)))
        accepts = record_anyway and not has_unseen_warnings(before, after, expected_version)
        following = consequences(group, before, after, accepts, viewer)
        if following := following + time_taken(before, after, following):
            added = [Draft(body, _id_following(drafts[0].id, body)) for body in following]
            rows += chained(play, added, actor, position, after=rows[0])
            after = after.continued(list(map(as_stored, rows[len(drafts) :])))
        _store(play, before, after, rows)
        return Receipt(play_id, play.version, position, tuple(row.uuid for row in rows))


def _id_following(batch: UUID, body: Body) -> UUID:
    """One event of each kind follows from a batch, but it may renumber several moves."""
    return uuid5(batch, str(body.target) if isinstance(body, MoveAmended) else body.kind)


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


def _play_at(group: Group, play_id: UUID, head: Head | None) -> Play:
    """Only as much of the row as chaining events needs."""
    if head:
        return Play(pk=head.key, group=group, uuid=play_id, version=head.version, head=head.hash)
    if Purge.objects.filter(group_uuid=group.uuid, play_uuid=play_id).exists():
        raise Conflict(_("This play was purged."))
    return Play(group=group, uuid=play_id)


def _check_version(before: History | None, bodies: list[Body], expected: int | None) -> None:
    version = before.events[-1].number if before else 0
    if expected is None or expected == version:
        return
    if before and expected < version:
        if not collides(before, bodies, since=expected):
            return
        if is_duplicate(before, bodies, since=expected):
            text = _("Someone else has logged this already, so it counts once.")
            raise Conflict(text, version, duplicate=True)
    raise Conflict(_("Someone else changed this play first, so this entry was not added."), version)


def _store(play: Play, before: History | None, after: History, rows: Sequence[Event]) -> None:
    was, now = before.record.snapshot if before else None, after.record.snapshot
    if before:
        move_head(play)
    if now != was:
        write_rows(play.group, [(play, now)])
    if was and was.voided and not now.voided:
        bring_back_games_of(play.group, now.details)
    insert_events(rows)
    if now != was or now.result:  # statistics wait for the end of a play
        outdate_statistics(play.group)
    keep(play, after)


def chained(
    play: Play, drafts: Sequence[Draft], actor: Actor, position: int, after: Event | None = None
) -> list[Event]:
    """Unsaved rows, with the play's head moved on to the last. They join the batch of `after`."""
    batch, now = (after.batch, after.recorded_at) if after else (drafts[0].id, timezone.now())
    return [
        play.chain(
            position,
            uuid=draft.id,
            batch=batch,
            kind=draft.body.kind,
            schema=draft.body.schema,
            body=canonical(draft.body),
            actor=actor,
            recorded_at=now,
            device_time=draft.device_time,
        )
        for draft in drafts
    ]
