"""Whether a phone that has missed some events may add its own all the same."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID, uuid4

from games.engines.errors import Malformed
from ledger.events import schema as ev
from ledger.events.codec import canonical
from ledger.events.record import fold
from ledger.store.history import History, StoredEvent
from ledger.store.secrecy import audience_of

UNDER_ALL_MOVES = (ev.SeatsChanged, ev.OptionsChanged, ev.Voided, ev.Restored)


def collides(history: History, bodies: Sequence[ev.Body], since: int) -> bool:
    """Whether anything after event `since` is in the way of these new events.

    Only what concerns the same people can be, so private notes get in nobody's way, and nobody's
    moves get in theirs. For a correction of earlier moves it takes a change to one of those, or to
    the seats or rules. On a score sheet it takes the same cell, or the end. Where each seat has a
    board, the other boards do not count. The clock and counters are in nobody's way.
    """
    bodies = [body for body in bodies if not _is_aside(history, body)]
    missed = _missed(history, bodies, since)
    if (engine := history.engine) and engine.in_any_order:
        theirs = [move_in(history, e.body) for e in missed if not ev.is_consequence(e.body)]
        ours, table = [move_in(history, body) for body in bodies], history.replay.start
        return any(
            a is None or b is None or engine.clash(table, a, b) for a in ours for b in theirs
        )
    if missed and (corrected := _earlier_moves_corrected(history, bodies, since)):
        return any(
            isinstance(_origin(history, event).body, UNDER_ALL_MOVES)
            or _moves_touched(history, event) & corrected
            for event in missed
        )
    return bool(missed)


def is_duplicate(history: History, bodies: Sequence[ev.Body], since: int) -> bool:
    """Whether someone else entered just these events at the same point, and they still count."""
    entered = [e for e in _missed(history, bodies, since) if not ev.is_consequence(e.body)]
    theirs = [event for event in entered if not isinstance(event.body, ev.RuleWaived)]
    amended = {e.body.target for e in theirs[len(bodies) :] if isinstance(e.body, ev.MoveAmended)}
    return len(theirs) >= len(bodies) and all(
        (event.body.kind, canonical(event.body)) == (body.kind, canonical(body))
        and event.id not in history.record.undone
        and not _moves_touched(history, event) & amended
        for event, body in zip(theirs, bodies, strict=False)
    )


def move_in(history: History, body: ev.Body) -> Any:
    """The move that an event makes, changes or takes back; None if it is about something else."""
    if isinstance(body, ev.Undone):
        target = next((event.body for event in history.events if event.id == body.target), None)
        return move_in(history, target) if target else None
    engine = history.engine
    if not engine or not isinstance(body, ev.WithMove):
        return None
    try:
        return engine.read_move(engine.upgrade(body.move, body.revision))
    except Malformed:
        return None


def board_of(history: History, body: ev.Body) -> int | None:
    """The seat whose board an event marks; None if it is the whole table's."""
    move = move_in(history, body) if history.has_boards else None
    return history.engine.board_of(move) if history.engine and move else None


def _is_aside(history: History, body: ev.Body) -> bool:
    """Whether it is the clock's or a counter's, or takes back a counter's."""
    origin = _origin(history, StoredEvent(uuid4(), body)) if isinstance(body, ev.Undone) else None
    return isinstance(body, ev.ClockSet) or isinstance(
        origin.body if origin else body, ev.CounterSet
    )


def _missed(history: History, bodies: Sequence[ev.Body], since: int) -> list[StoredEvent]:
    """The later events that concern the same people as these, and the same boards."""
    concerned = {audience_of(history, body) for body in bodies}
    missed = [
        event
        for event in history.events[since:]
        if not _is_aside(history, event.body) and audience_of(history, event.body) in concerned
    ]
    return _on_the_same_boards(history, bodies, missed) if history.has_boards else missed


def _on_the_same_boards(
    history: History, bodies: Sequence[ev.Body], missed: list[StoredEvent]
) -> list[StoredEvent]:
    """What is no move is on every board, and so is the end of the game, for as long as it holds."""
    engine, table = history.engine, history.replay.start
    assert engine
    entered = (body for body in bodies if not isinstance(body, ev.RuleWaived))
    ours = [move for body in entered for move in _readings(history, body)]

    def is_in_the_way(body: ev.Body) -> bool:
        if ev.is_consequence(body):
            return isinstance(body, ev.ResultAgreed) and bool(history.record.snapshot.result)
        return not isinstance(body, ev.RuleWaived) and any(
            a is None or b is None or engine.clash(table, a, b)
            for b in _readings(history, body)
            for a in ours
        )

    return [event for event in missed if is_in_the_way(event.body)]


def _readings(history: History, body: ev.Body) -> list[Any]:
    """All that an event's move has been, since an amendment may take it to another board."""
    if isinstance(body, ev.MoveMade | ev.MoveInserted):
        return [move_in(history, body)]
    origin = _origin(history, StoredEvent(uuid4(), body))
    id = origin.body.target if isinstance(origin.body, ev.MoveAmended) else origin.id
    versions = (
        event.body
        for event in history.events
        if event.id == id or (isinstance(event.body, ev.MoveAmended) and event.body.target == id)
    )
    return [move_in(history, each) for each in (origin.body, *versions)]


def _earlier_moves_corrected(history: History, bodies: Sequence[ev.Body], since: int) -> set[UUID]:
    """The moves that a correction relies on. Empty if it does more, or changes the last."""
    batch = [StoredEvent(uuid4(), body) for body in bodies if not isinstance(body, ev.RuleWaived)]
    touched = [_moves_touched(history, event) for event in batch]
    if not all(touched) or any(isinstance(event.body, ev.MoveMade) for event in batch):
        return set()
    if _changes_last_move(history, batch, since):
        return set()
    corrected = set[UUID]().union(*touched)
    writes = any(isinstance(event.body, ev.WithMove) for event in batch)
    if writes and history.engine and history.engine.names_by_position:
        # "House 2" means what it did only while the moves before it are the same.
        seen = fold(history.events[:since])
        last = max((n for n, move in enumerate(seen.moves) if move.id in corrected), default=0)
        corrected |= {move.id for move in seen.moves[:last]} | seen.undone
    return corrected


def _changes_last_move(history: History, batch: Sequence[StoredEvent], since: int) -> bool:
    """As Undo does, whose author means "the last move" and takes it that none has followed.

    Where each seat has a board, each board has a last move.
    """
    if not (undos := [event for event in batch if isinstance(event.body, ev.Undone)]):
        return False
    concerned, seen = {audience_of(history, e.body) for e in undos}, history.events[:since]

    def last_moves(events: Sequence[StoredEvent]) -> dict[int | None, UUID]:
        moves = (m for m in fold(events).moves if audience_of(history, m.as_event) in concerned)
        return {board_of(history, move.as_event): move.id for move in moves}

    return last_moves(seen) != last_moves([*seen, *undos])


def _moves_touched(history: History, event: StoredEvent) -> set[UUID]:
    """The moves that an event makes, changes, takes back or brings back, or puts one before."""
    origin = _origin(history, event)
    match origin.body:
        case ev.MoveAmended(target):
            return {target}
        case ev.MoveInserted(before) if origin is event:
            return {origin.id, before}
        case ev.MoveMade() | ev.MoveInserted():
            return {origin.id}
    return set()


def _origin(history: History, event: StoredEvent) -> StoredEvent:
    """The event that an undo, or the undo of an undo, is about. Any other is its own."""
    if not isinstance(body := event.body, ev.Undone):
        return event
    target = next((each for each in history.events if each.id == body.target), None)
    return _origin(history, target) if target else event
