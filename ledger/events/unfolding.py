"""What counts after each of a play's events, without folding them all again for every one."""

from bisect import bisect_left, insort
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar
from uuid import UUID

from ledger.events import schema as ev
from ledger.events.record import CountedMove, Logged, fold, slots_of

E = TypeVar("E", bound=Logged)


class Unfolding(Generic[E]):
    """Goes through the events with `advance`, and agrees with `fold` of those that it has passed.

    An event replaces the earlier ones about the same matter, such as the seats or one move. So
    only the last of each matter that is not undone needs to be looked at.
    """

    def __init__(self, events: Sequence[E]) -> None:
        self._events, self._passed = events, 0
        self._positions = {event.id: position for position, event in enumerate(events)}
        self._slots = slots_of(events)
        self._ranks = {id: rank for rank, id in enumerate(self._slots)}
        self._counted: list[int] = []
        """The ranks of the moves that count, in order."""
        self._undos = Counter[UUID]()
        """How many undos of each event are in force."""
        # The positions of the events that are in force, in order: by matter, and by move.
        self._matters: dict[Hashable, list[int]] = defaultdict(list)
        self._amendments: dict[UUID, list[int]] = defaultdict(list)

    @classmethod
    def after(cls, events: Sequence[E]) -> "Unfolding[E]":
        unfolding = cls(events)
        for _event in events:
            unfolding.advance()
        return unfolding

    def advance(self) -> E:
        """Passes the next event. Gives the one that takes or loses effect: for an undo, another."""
        event = self._events[self._passed]
        self._passed += 1
        if isinstance(event.body, ev.Undone):
            return self._undo(event.body.target, 1)
        self._put(event, in_force=True)
        return event

    def outline(self) -> list[E]:
        """A few events that fold to the same snapshot and waivers as all those passed."""
        last = (positions[-1] for positions in self._matters.values() if positions)
        return [self._events[position] for position in sorted(last)]

    def index_of(self, move: UUID) -> int:
        """Among the moves that count. For one that does not, where it would be."""
        return bisect_left(self._counted, self._ranks[move])

    def move(self, id: UUID) -> CountedMove | None:
        """None unless it is a move that counts."""
        if id not in self._ranks or self._undos[id] or self._positions[id] >= self._passed:
            return None
        amendments = self._amendments.get(id)
        body = self._events[amendments[-1] if amendments else self._positions[id]].body
        assert isinstance(body, ev.WithMove)
        return CountedMove(id, body.move, body.revision, not isinstance(body, ev.MoveMade))

    def move_at(self, index: int) -> CountedMove:
        counted = self.move(self._slots[self._counted[index]])
        assert counted
        return counted

    def is_overtaken(self, id: UUID) -> bool:
        """Whether undoing the event would change nothing, as when the notes have changed since."""
        move = move_in(self._undo(id, 1))
        undone = self._standing(move)
        self._undo(id, -1)
        return undone == self._standing(move)

    def _standing(self, move: UUID | None) -> object:
        if move:
            return self.move(move)
        record = fold(self.outline())
        return record.snapshot, record.waived

    def _undo(self, id: UUID, change: int) -> E:
        """Counts one undo more or less. An undo that is undone gives its own target back."""
        while True:
            event, was_undone = self._events[self._positions[id]], bool(self._undos[id])
            self._undos[id] += change
            if bool(self._undos[id]) == was_undone:
                return event
            if not isinstance(event.body, ev.Undone):
                self._put(event, in_force=was_undone)
                return event
            id, change = event.body.target, -change

    def _put(self, event: E, in_force: bool) -> None:
        body, key = event.body, self._positions[event.id]
        if isinstance(body, ev.MoveAmended):
            keys = self._amendments[body.target]
        elif isinstance(body, ev.WithMove):
            keys, key = self._counted, self._ranks[event.id]
        else:
            keys = self._matters[_matter(body)]
        if in_force:
            insort(keys, key)
        else:
            del keys[bisect_left(keys, key)]


def move_in(event: Logged) -> UUID | None:
    """The move that the event writes."""
    if isinstance(event.body, ev.MoveAmended):
        return event.body.target
    return event.id if isinstance(event.body, ev.WithMove) else None


def _matter(body: ev.Body) -> Hashable:
    match body:
        case ev.CounterSet(counter):
            return body.kind, counter
        case ev.RuleWaived(code):
            return body.kind, code
    return body.kind
