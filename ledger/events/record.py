"""Turn a play's events, corrections included, into what counts."""

from collections.abc import Sequence
from typing import Any, Protocol
from uuid import UUID

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from ledger.events import schema as ev


class Logged(Protocol):
    @property
    def id(self) -> UUID: ...
    @property
    def body(self) -> ev.Body: ...


class Snapshot(Struct, frozen=True):
    """A play as it now stands, without its moves."""

    details: ev.Details
    seats: tuple[ev.Seat, ...]
    referee: ev.Referee | None = None
    result: ev.Result | None = None
    voided: bool = False
    counters: tuple[ev.CounterSet, ...] | UnsetType = UNSET
    """The last word on each counter that the play changed. Left out if it changed none."""

    @property
    def turn_order(self) -> tuple[int, ...]:
        """Seat numbers, from the one who starts."""
        first = next((index for index, seat in enumerate(self.seats) if seat.starts), 0)
        return tuple(seat.number for seat in self.seats[first:] + self.seats[:first])

    @property
    def table(self) -> tuple[ev.Referee | None, tuple[int, ...]]:
        """All that a replay depends on, beside the moves."""
        return self.referee, self.turn_order

    @property
    def winners(self) -> frozenset[int]:
        return frozenset(seat.number for seat in self.seats if self.result_of(seat).won)

    def result_of(self, seat: ev.Seat) -> ev.SeatResult:
        for each in self.result.seats if self.result else ():
            if each.seat == seat.number:
                return each
        return ev.SeatResult(seat=seat.number, team=seat.team)


class CountedMove(Struct, frozen=True, gc=False):
    id: UUID
    move: dict[str, Any]
    revision: int
    corrected: bool = False

    @property
    def as_event(self) -> ev.MoveMade:
        return ev.MoveMade(self.move, self.revision)


class Record(Struct, frozen=True):
    snapshot: Snapshot
    moves: tuple[CountedMove, ...]
    undone: frozenset[UUID]
    waived: frozenset[str]
    accepted: frozenset[ev.BrokenRule]
    revealed: bool
    next_seat: int
    last_result: ev.Result | None
    """The latest result, even if the play has been reopened since."""
    moves_changed_since_result: bool

    def move(self, id: UUID) -> CountedMove:
        return next(move for move in self.moves if move.id == id)


def fold(events: Sequence[Logged]) -> Record:
    others = [(at, event) for at, event in enumerate(events) if type(event.body) is not ev.MoveMade]
    started = events[0].body
    assert isinstance(started, ev.PlayStarted)
    undone = _undone([event for _at, event in others])
    now = Snapshot(started.details, started.seats, started.referee)
    waived, accepted = set(started.waived), set[ev.BrokenRule]()
    last_result, result_at = None, len(events)
    for position, event in others:
        if event.id in undone:
            continue
        match event.body:
            case ev.DetailsChanged(details):
                now = replace(now, details=details)
            case ev.SeatsChanged(seats):
                now = replace(now, seats=seats)
            case ev.RefereeNamed(referee):
                now = replace(now, referee=referee)
            case ev.OptionsChanged(options) if now.referee:
                now = replace(now, referee=ev.Referee(now.referee.engine, options))
            case ev.CounterSet():
                now = replace(now, counters=_with_counter(now, event.body))
            case ev.RuleWaived(code):
                waived.add(code)
            case ev.WarningsAccepted(warnings):
                accepted.update(warnings)
            case ev.ResultAgreed(result):
                now, last_result, result_at = replace(now, result=result), result, position
            case ev.Reopened():
                now = replace(now, result=None)
            case ev.Voided() | ev.Restored():
                now = replace(now, voided=isinstance(event.body, ev.Voided))
    bodies = [event.body for _at, event in others]
    is_corrected = any(isinstance(body, ev.WithMove | ev.Undone) for body in bodies)
    moves = _moves(events, undone) if is_corrected else _made(events)
    earlier = events[:result_at]
    changed = result_at < len(events) - 1 and moves != _moves(earlier, _undone(earlier))
    seatings = (body for body in bodies if isinstance(body, ev.PlayStarted | ev.SeatsChanged))
    return Record(
        snapshot=now,
        moves=moves,
        undone=undone,
        waived=frozenset(waived),
        accepted=frozenset(accepted),
        revealed=any(isinstance(body, ev.Revealed) for body in bodies),
        next_seat=max((seat.number + 1 for body in seatings for seat in body.seats), default=0),
        last_result=last_result,
        moves_changed_since_result=changed and now.result is not None,
    )


def with_moves(record: Record, events: Sequence[Logged]) -> Record:
    """What `fold` gives after more events that are all `MoveMade`."""
    if not events:
        return record
    changed = record.snapshot.result is not None
    return replace(record, moves=record.moves + _made(events), moves_changed_since_result=changed)


def _with_counter(now: Snapshot, said: ev.CounterSet) -> tuple[ev.CounterSet, ...] | UnsetType:
    changes = {each.counter: each for each in (*(now.counters or ()), said)}
    return tuple(changes[id] for id in sorted(changes) if changes[id].change != "0") or UNSET


def _made(events: Sequence[Logged]) -> tuple[CountedMove, ...]:
    return tuple(
        [
            CountedMove(event.id, body.move, body.revision)
            for event in events
            if type(body := event.body) is ev.MoveMade
        ]
    )


def _undone(events: Sequence[Logged]) -> frozenset[UUID]:
    # Backwards, because an undo that was itself undone has no effect.
    undone: set[UUID] = set()
    for event in reversed(events):
        if isinstance(event.body, ev.Undone) and event.id not in undone:
            undone.add(event.body.target)
    return frozenset(undone)


def slots_of(events: Sequence[Logged]) -> list[UUID]:
    """The moves in the order of play. An undone one keeps its slot, so a move inserted before it
    stays where it was put."""
    ahead: dict[UUID | None, UUID | None] = {None: None}  # of each move, and with None of the end
    for event in events:
        if isinstance(body := event.body, ev.MoveMade | ev.MoveInserted):
            behind = body.before if isinstance(body, ev.MoveInserted) else None
            ahead[event.id], ahead[behind] = ahead[behind], event.id
    slots, slot = [], ahead[None]
    while slot:
        slots.append(slot)
        slot = ahead[slot]
    return slots[::-1]


def _moves(events: Sequence[Logged], undone: frozenset[UUID]) -> tuple[CountedMove, ...]:
    moves: dict[UUID, CountedMove] = {}
    for event in events:
        match event.body:
            case ev.MoveMade(move, revision):
                moves[event.id] = CountedMove(event.id, move, revision)
            case ev.MoveInserted(_, move, revision):
                moves[event.id] = CountedMove(event.id, move, revision, corrected=True)
            case ev.MoveAmended(target, move, revision) if event.id not in undone:
                moves[target] = CountedMove(target, move, revision, corrected=True)
    return tuple(moves[slot] for slot in slots_of(events) if slot not in undone)
