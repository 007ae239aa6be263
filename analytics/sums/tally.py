"""Plays and wins, for whoever or whatever seats are grouped by."""

from collections.abc import Callable, Iterable
from itertools import repeat
from operator import attrgetter
from typing import Any, Protocol
from uuid import UUID

from django.db.models import Aggregate, Count, Q, Sum
from msgspec import Struct

from analytics.models import Contest
from analytics.sums.naming import Person
from ledger.models import Player

WON = Q(won=True)
COMPETITIVE = Q(fact__contest=Contest.COMPETITIVE)
COOPERATIVE = Q(fact__contest=Contest.COOPERATIVE)
TALLY: dict[str, Aggregate] = {
    "plays": Count("pk"),
    "wins": Count("pk", filter=WON),
    "competitive_plays": Count("pk", filter=COMPETITIVE),
    "competitive_wins": Count("pk", filter=COMPETITIVE & WON),
    "expected_wins": Sum("expected"),
    "cooperative_plays": Count("pk", filter=COOPERATIVE),
    "cooperative_wins": Count("pk", filter=COOPERATIVE & WON),
}

_FIELDS = attrgetter(*TALLY)

LEADERBOARD_PLAYS = 5
"""With fewer competitive plays, a player is listed apart and not ranked."""


class Wins(Protocol):
    @property
    def competitive_plays(self) -> int: ...
    @property
    def competitive_wins(self) -> int: ...
    @property
    def expected_wins(self) -> float: ...


class Tallied(Wins, Protocol):
    @property
    def plays(self) -> int: ...
    @property
    def wins(self) -> int: ...
    @property
    def cooperative_plays(self) -> int: ...
    @property
    def cooperative_wins(self) -> int: ...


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
    better_than_chance: bool | None = None
    """Wins more often than luck can explain. Null where leaderboards are switched off."""


class GameTally(Tally, frozen=True, kw_only=True):
    id: UUID
    name: str = ""
    better_than_chance: bool | None = None


def tally_of(*sums: object) -> dict[str, Any]:
    """The fields of a `Tally`, added up over anything that has them."""
    # Rounded, because a sum of floats depends on the order in which they are added.
    columns = zip(*map(_FIELDS, sums), strict=True)
    tally = dict(zip(TALLY, map(sum, columns) if sums else repeat(0), strict=False))
    return tally | {"expected_wins": round(tally["expected_wins"], 4)}


def player_tally(
    player: Player | Person, sums: Tallied, is_better: Callable[[Wins], bool] | None
) -> PlayerTally:
    return PlayerTally(
        id=player.id if isinstance(player, Person) else player.uuid,
        name=player.name,
        colour=player.colour,
        better_than_chance=is_better(sums) if is_better else None,
        plays=sums.plays,
        wins=sums.wins,
        competitive_plays=sums.competitive_plays,
        competitive_wins=sums.competitive_wins,
        expected_wins=round(sums.expected_wins, 4),
        cooperative_plays=sums.cooperative_plays,
        cooperative_wins=sums.cooperative_wins,
    )


def most_active_first(players: Iterable[PlayerTally]) -> list[PlayerTally]:
    return sorted(
        players, key=lambda each: (-each.plays, each.name, -each.wins, each.expected_wins)
    )


class HIndex(Struct, frozen=True):
    value: int
    plays_to_next: int


def h_index(plays_of_each_game: Iterable[int]) -> HIndex:
    """The largest h with h games played h times or more."""
    counts = sorted(plays_of_each_game, reverse=True)
    h = sum(count >= rank for rank, count in enumerate(counts, start=1))
    nearest = [*counts, 0][: h + 1]
    return HIndex(h, sum(max(0, h + 1 - count) for count in nearest))
