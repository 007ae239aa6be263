"""Read a play's events back, and replay them."""

import datetime as dt
import threading
from collections import OrderedDict
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.utils import timezone

from games.engines.registry import AnyEngine, engine_for
from games.engines.replay import Replay, replay
from ledger.events.clock import Clock, read_clock
from ledger.events.codec import Unreadable, decode
from ledger.events.record import Record, fold
from ledger.events.schema import Body, BrokenRule, PlayStarted
from ledger.models import Event, Play

PLAYS_KEPT = 256


@dataclass(frozen=True, slots=True)
class StoredEvent:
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

    def __init__(self, events: Iterable[StoredEvent], replayed: Replay | None = None) -> None:
        self.events = tuple(events)
        if not self.events or not isinstance(self.events[0].body, PlayStarted):
            raise Unreadable("its first event is missing")
        self.record: Record = fold(self.events)
        self._replay, self._is_own = replayed, False

    def continued(self, keeping: int, events: Iterable[StoredEvent]) -> "History":
        """The first events of this history, then others. Shared moves are not replayed again."""
        return History((*self.events[:keeping], *events), self._replay)

    @property
    def engine(self) -> AnyEngine | None:
        referee = self.record.snapshot.referee
        return engine_for(referee.engine) if referee else None

    @property
    def replay(self) -> Replay:
        """Only for a play with an engine."""
        engine, now = self.engine, self.record.snapshot
        assert engine
        assert now.referee
        if not (self._is_own and self._replay and self._replay.engine is engine):
            moves = [
                each.move
                if each.revision == engine.revision
                else engine.upgrade(each.move, each.revision)
                for each in self.record.moves
            ]
            self._replay = replay(engine, now.turn_order, now.referee.options, moves, self._replay)
            self._is_own = True
        return self._replay

    def clock(self) -> Clock | None:
        """As it reads now; None if the play has not been timed."""
        now, undone = timezone.now(), self.record.undone
        events = ((e.body, e.recorded_at or now) for e in self.events if e.id not in undone)
        return read_clock(events, now)

    def broken_rules(self) -> list[BrokenRule]:
        """Every warning that is not waived."""
        return [
            BrokenRule(move.id, warning.code)
            for move, step in zip(self.record.moves, self.replay.steps, strict=False)
            for warning in step.warnings
            if warning.code not in self.record.waived
        ]


# A head hash stands for a whole history, so an entry is never stale, even after a rollback.
_kept: OrderedDict[str, History] = OrderedDict()
_guard = threading.Lock()


def history_of(play: Play) -> History:
    with _guard:
        history = _kept.get(play.head)
    return keep(play.head, history or read_history(play))


def read_history(play: Play) -> History:
    """From the database, whatever this process remembers."""
    return History(map(as_stored, play.events.filter(number__lte=play.version).order_by("number")))


def keep(head: str, history: History, instead_of: str = "") -> History:
    with _guard:
        _kept.pop(instead_of, None)
        _kept[head] = history
        _kept.move_to_end(head)
        if len(_kept) > PLAYS_KEPT:
            _kept.popitem(last=False)
    return history


def as_stored(row: Event) -> StoredEvent:
    return StoredEvent(
        id=row.uuid,
        body=decode(row.kind, row.schema, row.body),
        number=row.number,
        batch=row.batch,
        actor_id=row.actor_id,
        recorded_at=row.recorded_at,
        device_time=row.device_time,
        hash=row.hash,
    )
