"""What a campaign's finished plays add up to: time, each character's record, and standings."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from games.engines.ranking import places
from games.plumbing.names import fold
from ledger.campaigns.timeline import Attempt, Fate
from ledger.plays.summary import SeatSummary
from ledger.store.directory import Occupant


@dataclass(frozen=True)
class TimeSpent:
    hours: int
    minutes: int
    timed: int
    untimed: int


@dataclass
class CharacterRecord:
    who: Occupant
    roles: list[str]
    plays: int = 0
    wins: int = 0


@dataclass
class Standing:
    who: Occupant
    place: int = 0
    plays: int = 0
    wins: int = 0
    beaten: int = 0
    """How many times they finished above someone."""
    score: Decimal | None = None


def time_spent(finished: Sequence[Attempt]) -> TimeSpent:
    timed = [each.play.minutes for each in finished if each.play.minutes]
    return TimeSpent(*divmod(sum(timed), 60), len(timed), len(finished) - len(timed))


def character_records(finished: Sequence[Attempt]) -> list[CharacterRecord]:
    """Of all who played, in the party or not. Each player's characters come together, in order.

    A play without a role counts for the character that its player had last, or else had first.
    """
    records: dict[Occupant, dict[frozenset[str], CharacterRecord]] = {}
    seats = [seat for each in finished for seat in each.play.seats if _has_a_name(seat)]
    current = {seat.occupant: seat.roles for seat in reversed(seats) if seat.roles}
    for seat in seats:
        roles = current[seat.occupant] = seat.roles or current.get(seat.occupant, [])
        record = records.setdefault(seat.occupant, {}).setdefault(
            frozenset(map(fold, roles)), CharacterRecord(seat.occupant, roles)
        )
        record.plays += 1
        record.wins += seat.won
    return [record for own in records.values() for record in own.values()]


def standings(finished: Sequence[Attempt]) -> list[Standing]:
    """Over the competitive plays: by wins, and then by opponents beaten."""
    table: dict[Occupant, Standing] = {}
    for play in (each.play for each in finished if each.fate == Fate.CONTEST):
        for seat in filter(_has_a_name, play.seats):
            standing = table.setdefault(seat.occupant, Standing(seat.occupant))
            standing.plays += 1
            standing.wins += seat.won
            standing.beaten += sum(_is_above(seat, other) for other in play.seats)
            if seat.score is not None:
                standing.score = (standing.score or 0) + Decimal(seat.score)
    rows = list(table.values())
    for row, place in zip(rows, places([(-r.wins, -r.beaten) for r in rows]), strict=True):
        row.place = place
    return sorted(rows, key=lambda row: (row.place, row.who.name))


def _has_a_name(seat: SeatSummary) -> bool:
    """One play's "Guest 3" is not the next one's."""
    return seat.kind != "stranger"


def _is_above(seat: SeatSummary, other: SeatSummary) -> bool:
    if seat.team and seat.team == other.team:
        return False
    if seat.won != other.won:
        return seat.won
    return bool(seat.place and other.place and seat.place < other.place)
