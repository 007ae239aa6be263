"""Append to many new plays at once, as an import does, in a few queries for all of them."""

from collections.abc import Mapping
from uuid import UUID

from django.utils.translation import gettext as _

from games.plumbing.bulk import insert_all, unsaved
from ledger.errors import Conflict
from ledger.events import schema as ev
from ledger.events.record import Snapshot
from ledger.models import Actor, Group, Play, Purge
from ledger.store.append import Draft, chained
from ledger.store.checks import check_names, check_nobody_sits_twice, check_seats
from ledger.store.lock import changing
from ledger.store.rows import write_rows


def append_results(group: Group, plays: Mapping[UUID, Snapshot], actor: Actor) -> list[Play]:
    """Store what `append` would for each play's start and result; all or nothing.

    Only for new plays without an engine, which leave nothing to judge.
    """
    bodies = {id: _bodies(now) for id, now in plays.items()}
    with changing(group) as position:
        purged = Purge.objects.filter(group_uuid=group.uuid, play_uuid__in=plays)
        if group.play_set.filter(uuid__in=plays).exists() or purged.exists():
            raise Conflict(_("That id was already used for something else."))
        for now in plays.values():
            check_seats(now)
        check_names(group, [body for each in bodies.values() for body in each])
        check_nobody_sits_twice(group, list(plays.values()))
        rows = [unsaved(Play, group=group, uuid=id) for id in plays]
        events = [
            event
            for row in rows
            for event in chained(row, [Draft(body) for body in bodies[row.uuid]], actor, position)
        ]
        write_rows(group, list(zip(rows, plays.values(), strict=True)))
        insert_all(events)
    return rows


def _bodies(now: Snapshot) -> list[ev.Body]:
    assert not now.referee
    assert not now.voided
    result = [ev.ResultAgreed(now.result)] if now.result else []
    return [ev.PlayStarted(now.details, now.seats), *result]
