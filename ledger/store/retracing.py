"""A play as it stood when each of its events was recorded."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any
from uuid import UUID

from games.engines.contract import Step
from games.engines.errors import Impossible, Refusal
from games.engines.replay import first_state, take
from ledger.events import schema as ev
from ledger.events.record import CountedMove
from ledger.events.unfolding import Unfolding, move_in
from ledger.store.history import History, StoredEvent, as_of_today


@dataclass(frozen=True)
class MoveThen:
    """A move as it stood at some moment."""

    outline: History
    """The play at that moment, without its moves."""
    index: int
    counted: CountedMove
    step: Step[Any, Any] | None
    """None if the rules could not follow the play so far."""


@dataclass(frozen=True)
class Moment:
    """An event, with the play's outline on either side of it."""

    event: StoredEvent
    before: History
    after: History
    was: MoveThen | None
    """The move that it amends or takes back."""
    now: MoveThen | None
    """The move that it writes."""


def moments(events: Sequence[StoredEvent], wanted: Collection[UUID]) -> Iterator[Moment]:
    """Of the wanted ones among a play's events, in order. The others cost next to nothing."""
    play = _Retracing(events)
    for _id, grouped in groupby(events, lambda event: event.batch):
        batch = list(grouped)
        at_first = {e.id: play.move(_target(e)) for e in batch if e.id in wanted}
        halfway = []
        for event in batch:
            if event.id not in wanted:
                play.advance()
                continue
            before = None if event is events[0] else play.outline
            was = play.move(_target(event))
            play.advance()
            halfway.append((event, before, play.outline, was, play.move(move_in(event))))
        for event, before, after, was, now in halfway:
            was, now = _settled(was, at_first[event.id]), _settled(now, play.move(move_in(event)))
            yield Moment(event, before or after, after, was, now)


def move_now(history: History, id: UUID) -> MoveThen:
    """After the last event, from the replay that the history keeps."""
    moves = history.record.moves
    index = next(index for index in reversed(range(len(moves))) if moves[index].id == id)
    try:
        steps = history.replay.steps if history.engine else ()
    except Refusal:
        steps = ()
    return MoveThen(history, index, moves[index], steps[index] if index < len(steps) else None)


def _target(event: StoredEvent) -> UUID | None:
    return event.body.target if isinstance(event.body, ev.MoveAmended | ev.Undone) else None


def _settled(halfway: MoveThen | None, outside: MoveThen | None) -> MoveThen | None:
    """Halfway through a batch, the table may not be a legal one. So a move is read outside the
    batch, unless the batch changes it once more."""
    is_same = halfway and outside and halfway.counted.move == outside.counted.move
    return outside if is_same else halfway


class _Retracing:
    """Replays only as far as is asked for, and after a correction only from the corrected move."""

    def __init__(self, events: Sequence[StoredEvent]) -> None:
        self._unfolding = Unfolding(events)
        self._outline: History | None = None
        self._steps: list[Step[Any, Any]] = []
        self._table: object = None
        """What the steps were replayed at."""

    def advance(self) -> None:
        if move := move_in(self._unfolding.advance()):
            del self._steps[self._unfolding.index_of(move) :]
        else:
            self._outline = None

    @property
    def outline(self) -> History:
        if not self._outline:
            self._outline = History(self._unfolding.outline())
            if (table := self._outline.record.snapshot.table) != self._table:
                self._table, self._steps = table, []
        return self._outline

    def move(self, id: UUID | None) -> MoveThen | None:
        if not (id and (counted := self._unfolding.move(id))):
            return None
        index = self._unfolding.index_of(id)
        return MoveThen(self.outline, index, counted, self._step(index))

    def _step(self, index: int) -> Step[Any, Any] | None:
        engine, now, steps = self.outline.engine, self.outline.record.snapshot, self._steps
        if not (engine and now.referee):
            return None
        try:
            while len(steps) <= index:
                if steps:
                    state = steps[-1].after
                else:
                    state = first_state(engine, now.turn_order, now.referee.options)
                move = as_of_today(engine, self._unfolding.move_at(len(steps)))
                steps.append(take(engine, state, move, len(now.seats)))
        except (Impossible, Refusal):
            return None
        return steps[index]
