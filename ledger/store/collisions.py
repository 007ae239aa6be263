"""Whether a phone that has missed some events may add its own all the same."""

from collections.abc import Sequence
from typing import Any

from games.engines.errors import Malformed
from ledger.events import schema as ev
from ledger.store.history import History
from ledger.store.secrecy import audience_of


def collides(history: History, bodies: Sequence[ev.Body], since: int) -> bool:
    """Whether anything after event `since` concerns the same people as these new events.

    So private notes get in nobody's way, and nobody's moves get in theirs. On a score sheet it
    takes the same cell, and the clock is in nobody's way.
    """
    missed = [e.body for e in history.events[since:] if not isinstance(e.body, ev.ClockSet)]
    bodies = [body for body in bodies if not isinstance(body, ev.ClockSet)]
    if (engine := history.engine) and engine.in_any_order:
        theirs = [move_in(history, body) for body in missed if not ev.is_consequence(body)]
        ours, table = [move_in(history, body) for body in bodies], history.replay.start
        return any(
            a is None or b is None or engine.clash(table, a, b) for a in ours for b in theirs
        )
    concerned = {audience_of(history, body) for body in bodies}
    return any(audience_of(history, body) in concerned for body in missed)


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
