"""Read a play's events back, and replay them."""

import datetime as dt
import threading
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from uuid import UUID

from django.utils import timezone
from django.utils.functional import cached_property
from msgspec import Struct

from games.engines.registry import REFEREES, AnyEngine
from games.engines.replay import RawMove, Replay, replay, replay_on, shared_length
from ledger.events.clock import Clock, read_clock
from ledger.events.codec import Unreadable, decode
from ledger.events.record import CountedMove, Record, fold, with_moves
from ledger.events.schema import Body, BrokenRule, MoveMade, PlayStarted, ResultAgreed
from ledger.models import Event, Play
from ledger.store.statements import EventRow, events_of

PLAYS_KEPT = 256


class StoredEvent(Struct, frozen=True, gc=False):
    id: UUID
    body: Body
    number: int = 0
    batch: UUID | None = None
    actor_id: int = 0
    recorded_at: dt.datetime | None = None
    device_time: dt.datetime | None = None
    hash: str = ""


class History:
    """A play's events and what follows from them. It never changes; appending makes another."""

    def __init__(self, events: Iterable[StoredEvent], record: Record | None = None) -> None:
        self.events = tuple(events)
        if not self.events or not isinstance(self.events[0].body, PlayStarted):
            raise Unreadable("its first event is missing")
        self.record = record or fold(self.events)
        self._replayed: tuple[Record, Replay] | None = None
        """The last replay of this history or of one that it continues, and what it was of."""

    def continued(self, events: Sequence[StoredEvent]) -> "History":
        """With more events. If they are plain moves, the cost does not grow with the play."""
        only_moves = all(isinstance(event.body, MoveMade) for event in events)
        record = with_moves(self.record, events) if only_moves else None
        longer = History(self.events + tuple(events), record)
        longer._replayed = self._replayed
        return longer

    @property
    def engine(self) -> AnyEngine | None:
        """None for a plain result, and also where there is a `missing_engine`."""
        referee = self.record.snapshot.referee
        return REFEREES.get(referee.engine) if referee else None

    @property
    def missing_engine(self) -> str | None:
        """The slug of the play's engine, if that is not installed."""
        referee = self.record.snapshot.referee
        return referee.engine if referee and referee.engine not in REFEREES else None

    @property
    def has_boards(self) -> bool:
        return bool(self.engine and self.engine.has_boards)

    @property
    def is_sealed(self) -> bool:
        """Whether it may hold secrets that are not revealed.

        A result reveals them. So a play that has had one and no reveal never had any, which is
        all that can be told without its engine.
        """
        if self.record.revealed:
            return False
        if engine := self.engine:
            return engine.has_secrets
        return bool(self.missing_engine) and not self._has_had_a_result

    @cached_property
    def _has_had_a_result(self) -> bool:
        return any(isinstance(event.body, ResultAgreed) for event in self.events)

    def has_event(self, id: UUID) -> bool:
        return id in self._bodies

    def body_of(self, id: UUID) -> Body:
        return self._bodies[id]

    @cached_property
    def _bodies(self) -> dict[UUID, Body]:
        return {event.id: event.body for event in self.events}

    @property
    def replay(self) -> Replay:
        """Only for a play with an engine. Moves that an earlier replay shares are not redone."""
        engine, record, now = self.engine, self.record, self.record.snapshot
        assert engine
        assert now.referee
        was, earlier = self._replayed or (None, None)
        shared = 0
        if was and earlier and earlier.engine is engine:
            if was is record:
                return earlier
            if was.snapshot.table == now.table:
                shared = min(shared_length(was.moves, record.moves), len(earlier.steps))
        moves = [as_of_today(engine, each) for each in record.moves[shared:]]
        if earlier and shared:
            replayed = replay_on(earlier, shared, moves)
        else:
            replayed = replay(engine, now.turn_order, now.referee.options, moves)
        self._replayed = record, replayed
        return replayed

    def clock(self) -> Clock | None:
        """As it reads now; None if the play has not been timed."""
        now, undone = timezone.now(), self.record.undone
        events = ((e.body, e.recorded_at or now) for e in self.events if e.id not in undone)
        return read_clock(events, now)

    def broken_rules(self, first: int = 0) -> list[BrokenRule]:
        """Every warning that is not waived, from the move with this index on."""
        return [
            BrokenRule(move.id, warning.code)
            for move, step in zip(
                self.record.moves[first:], self.replay.steps[first:], strict=False
            )
            for warning in step.warnings
            if warning.code not in self.record.waived
        ]


def as_of_today(engine: AnyEngine, counted: CountedMove) -> RawMove:
    is_current = counted.revision == engine.revision
    return counted.move if is_current else engine.upgrade(counted.move, counted.revision)


# By the play's key. A hash stands for all the events up to it, so comparing one shows whether an
# entry still holds, even after a rollback.
_kept: OrderedDict[int, History] = OrderedDict()
_guard = threading.Lock()


def history_of(play: Play) -> History:
    """From this process's memory, reading only what other processes have added since."""
    with _guard:
        history = _kept.get(play.pk)
    if history and (last := history.events[-1]).hash != play.head:
        since = events_of(play, first=last.number)
        is_same = since and since[0].hash == last.hash
        history = history.continued(list(map(as_stored, since[1:]))) if is_same else None
    return keep(play, history or read_history(play))


def read_history(play: Play) -> History:
    """From the database, whatever this process remembers."""
    return History(map(as_stored, events_of(play)))


def keep(play: Play, history: History) -> History:
    with _guard:
        _kept[play.pk] = history
        _kept.move_to_end(play.pk)
        if len(_kept) > PLAYS_KEPT:
            _kept.popitem(last=False)
    return history


def forget_histories() -> None:
    """After a restore: no hash covers the key of an event's author."""
    with _guard:
        _kept.clear()


def as_stored(row: Event | EventRow) -> StoredEvent:
    return StoredEvent(
        row.uuid,
        decode(row.kind, row.schema, row.body),
        row.number,
        row.batch,
        row.actor_id,
        row.recorded_at,
        row.device_time,
        row.hash,
    )
