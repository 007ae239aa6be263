"""Plays and wins, for whoever or whatever seats are grouped by."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import Count, Q, QuerySet, Sum
from msgspec import Struct
from msgspec.structs import replace

from analytics.models import Contest, SeatFact
from ledger.directory import Directory

PLAYER = "player__counts_as__uuid"
GAME = "fact__play__game__uuid"


class Tally(Struct, frozen=True, kw_only=True):
    plays: int = 0
    wins: int = 0
    """Of every kind, cooperative and solo ones too."""
    competitive_plays: int = 0
    competitive_wins: int = 0
    expected_wins: float = 0
    cooperative_plays: int = 0
    cooperative_wins: int = 0

    @property
    def above_chance(self) -> float:
        return round(self.competitive_wins - self.expected_wins, 4)


class PlayerTally(Tally, frozen=True, kw_only=True):
    id: UUID
    name: str = ""
    colour: int = 0


class GameTally(Tally, frozen=True, kw_only=True):
    id: UUID
    name: str = ""


def tallies(seats: QuerySet[SeatFact], by: str) -> dict[Any, dict[str, Any]]:
    """The fields of a `Tally` for each value of `by`, leaving out seats that have none."""
    won = Q(won=True)
    competitive, cooperative = (
        Q(fact__contest=kind) for kind in (Contest.COMPETITIVE, Contest.COOPERATIVE)
    )
    rows = seats.values(by).annotate(
        plays=Count("pk"),
        wins=Count("pk", filter=won),
        competitive_plays=Count("pk", filter=competitive),
        competitive_wins=Count("pk", filter=competitive & won),
        expected_wins=Sum("expected"),
        cooperative_plays=Count("pk", filter=cooperative),
        cooperative_wins=Count("pk", filter=cooperative & won),
    )
    # Rounded, because a sum of floats depends on the order in which the database adds them.
    return {
        key: {**row, "expected_wins": round(row["expected_wins"], 4)}
        for row in map(dict, rows)
        if (key := row.pop(by)) is not None
    }


def player_tallies(seats: QuerySet[SeatFact]) -> list[PlayerTally]:
    return [PlayerTally(id=id, **fields) for id, fields in sorted(tallies(seats, PLAYER).items())]


def with_names(players: Iterable[PlayerTally], directory: Directory) -> list[PlayerTally]:
    """In today's names, the most active first. Stored totals hold no names."""
    rows = ((tally, directory.players.get(tally.id)) for tally in players)
    named = (replace(tally, name=who.name, colour=who.colour) for tally, who in rows if who)
    return sorted(named, key=lambda each: (-each.plays, each.name, -each.wins, each.expected_wins))


class HIndex(Struct, frozen=True):
    value: int
    plays_to_next: int


def h_index(plays_of_each_game: Iterable[int]) -> HIndex:
    """The largest h with h games played h times or more."""
    counts = sorted(plays_of_each_game, reverse=True)
    h = sum(count >= rank for rank, count in enumerate(counts, start=1))
    nearest = [*counts, 0][: h + 1]
    return HIndex(h, sum(max(0, h + 1 - count) for count in nearest))
