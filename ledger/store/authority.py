"""Who may append what: a locked night is its owners', and a guest corrects only their own."""

from collections.abc import Iterator, Sequence
from uuid import UUID, uuid4

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from ledger.events import schema as ev
from ledger.models import Actor, Group, Role
from ledger.store.collisions import move_in
from ledger.store.history import History, StoredEvent

PEOPLE = (Actor.Kind.ACCOUNT, Actor.Kind.GUEST)


def check_author(
    group: Group, before: History | None, bodies: Sequence[ev.Body], actor: Actor, is_locked: bool
) -> None:
    """`is_locked` is about the night that the play has been in so far."""
    if actor.kind not in PEOPLE:
        return
    nights = {b.details.night for b in bodies if isinstance(b, ev.PlayStarted | ev.DetailsChanged)}
    if before:
        nights |= _night_after_undoing(before, bodies)
    if nights and not is_locked:
        is_locked = group.night_set.filter(uuid__in=filter(None, nights), locked=True).exists()
    if is_locked and not group.membership_set.filter(
        account=actor.account_id or 0, role=Role.OWNER
    ):
        raise PermissionDenied(_("This night is locked. Only an owner of the group can change it."))
    if actor.kind != Actor.Kind.GUEST:
        return
    if nights - {actor.guest.night.uuid}:
        raise PermissionDenied(_("A guest’s pass is for the plays of one night."))
    if before:
        changed = {id for body in bodies for id in _changes(before, body)}
        if changed and any(e.actor_id != actor.pk and e.id in changed for e in before.events):
            raise PermissionDenied(_("A guest can correct only what they entered themselves."))


def entered_the_result(history: History, actor: Actor) -> bool:
    """If so, even a guest may reopen the play."""
    result = set(_result(history))
    return any(event.id in result and event.actor_id == actor.pk for event in history.events)


def _night_after_undoing(history: History, bodies: Sequence[ev.Body]) -> set[UUID | None]:
    """Undoing a change of details, or undoing its undo, can put a play back in another night."""
    targets = {body.target for body in bodies if isinstance(body, ev.Undone)}
    undone = (event.body for event in history.events if event.id in targets)
    if not targets or not any(isinstance(body, ev.DetailsChanged | ev.Undone) for body in undone):
        return set()
    undos = [StoredEvent(uuid4(), body) for body in bodies if isinstance(body, ev.Undone)]
    return {history.continued(undos).record.snapshot.details.night}


def _changes(history: History, body: ev.Body) -> Iterator[UUID]:
    """The earlier events that this one corrects."""
    record = history.record
    match body:
        case ev.Undone(target) | ev.MoveAmended(target) | ev.MoveInserted(target):
            yield target
            yield from (e.id for e in _live(history) if _is_amendment(e.body, target))
        case ev.MoveMade():
            yield from _written_over(history, body)
            yield from _result(history)
        case (
            ev.ResultAgreed() | ev.Reopened() | ev.RefereeNamed() | ev.RuleWaived() | ev.ClockSet()
        ):
            yield from _result(history)
        case ev.OptionsChanged() if not record.moves:
            pass
        case _:
            yield history.events[0].id


def _result(history: History) -> Iterator[UUID]:
    """An engine's result counts as entered by whoever made the move that brought it."""
    if history.record.snapshot.result:
        yield [e.id for e in _live(history) if isinstance(e.body, ev.ResultAgreed)][-1]


def _written_over(history: History, body: ev.MoveMade) -> Iterator[UUID]:
    """On a score sheet, a new value in a filled cell is a correction by another name."""
    engine = history.engine
    if engine and engine.in_any_order and (new := move_in(history, body)):
        for event in _live(history):
            old = None if isinstance(event.body, ev.Undone) else move_in(history, event.body)
            if old and engine.overwrites(history.replay.start, new, old):
                yield event.id


def _is_amendment(body: ev.Body, target: UUID) -> bool:
    return isinstance(body, ev.MoveAmended) and body.target == target


def _live(history: History) -> list[StoredEvent]:
    return [event for event in history.events if event.id not in history.record.undone]
