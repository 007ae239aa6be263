"""Roles that the moves reveal go to the seats, where a plain result has them too."""

from msgspec.structs import replace

from ledger.events import schema as ev
from ledger.models import Group, Label
from ledger.store.history import History
from ledger.store.labels import label_ids


def recasting(group: Group, before: History | None, after: History) -> list[ev.Body]:
    """What must follow moves that name other roles than before. Roles that somebody typed stay."""
    was, now = _roles(before), _roles(after)
    if was == now:
        return []

    def recast(seat: ev.Seat) -> ev.Seat:
        old, new = (label_ids(group, Label.Kind.ROLE, [r.get(seat.number, "")]) for r in (was, now))
        kept = (role for role in seat.roles if role not in old)
        return replace(seat, roles=tuple(dict.fromkeys((*new, *kept))))

    seats = after.record.snapshot.seats
    return [] if (cast := tuple(map(recast, seats))) == seats else [ev.SeatsChanged(cast)]


def _roles(history: History | None) -> dict[int, str]:
    roles = history.engine.roles(history.replay.state) if history and history.engine else ()
    return {seat: role for seat, role in enumerate(roles or ()) if role}
