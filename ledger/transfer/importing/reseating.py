"""Take a seat out of an imported play, and put it back when that import is undone."""

from itertools import count

from msgspec.structs import replace

from ledger.events import schema as ev
from ledger.events.record import Snapshot
from ledger.events.results import same_result


def same_table(one: Snapshot, other: Snapshot) -> bool:
    return one.seats == other.seats and same_result(one.result, other.result)


def table_events(now: Snapshot) -> list[ev.Body]:
    return [ev.SeatsChanged(now.seats), *([ev.ResultAgreed(now.result)] if now.result else [])]


def runners_seated_again(before: Snapshot, now: Snapshot) -> list[ev.Body]:
    """Someone who gets their seat back must stop running the game in the same batch."""
    if not {seat.player for seat in before.seats} & set(now.details.run_by or ()):
        return []
    return [ev.DetailsChanged(replace(now.details, run_by=before.details.run_by))]


def with_new_numbers(before: Snapshot, now: Snapshot, next_seat: int) -> Snapshot:
    """A seat's number is never used again, so one that comes back gets another."""
    kept, fresh = {seat.number for seat in now.seats}, count(next_seat)
    new = {seat.number: next(fresh) for seat in before.seats if seat.number not in kept}
    seats = tuple(replace(seat, number=new.get(seat.number, seat.number)) for seat in before.seats)
    if result := before.result:
        marks = tuple(replace(each, seat=new.get(each.seat, each.seat)) for each in result.seats)
        result = replace(result, seats=marks)
    return replace(before, seats=seats, result=result)
