"""What some people have played: the games that they know, and those that they come back to."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, Max, Q, QuerySet

from ledger.models import Play, Player, Sitting

LATELY = 200
"""A habit is read from so many of their last plays."""
HALVED_AFTER = 4
"""Days. A play counts a third after twice as many, a quarter after three times, and so on."""


class Table(NamedTuple):
    game: int
    day: dt.date
    players: frozenset[int]


class Habit(NamedTuple):
    strength: float
    """1 for the strongest of their habits."""
    days: int
    """On how many they have played it lately."""


NO_HABIT = Habit(0, 0)


@dataclass(frozen=True)
class Past:
    """Games and players are keys. Where nobody is named, it is the past of the whole group."""

    present: frozenset[int]
    lately: list[Table]
    """The last plays that any of them sat in, latest first."""
    known_by: dict[int, int]
    """How many of them have ever played each game."""
    last_played: dict[int, dt.date | None]
    """By anyone."""
    has_seated: set[int]
    """The games that anyone has played with as many seats as are wanted now."""

    @property
    def games(self) -> Collection[int]:
        return self.known_by if self.present else self.last_played

    def habits(self, today: dt.date) -> dict[int, Habit]:
        """A game counts once a day, or six short rounds would outweigh five evenings."""
        worth: dict[tuple[int, dt.date], float] = defaultdict(float)
        for game, day, players in self.lately:
            age = max((today - day).days, 0)
            weight = self._likeness(players) ** 2 / (1 + age / HALVED_AFTER)
            worth[game, day] = max(worth[game, day], weight)
        totals: dict[int, float] = defaultdict(float)
        for (game, _day), weight in worth.items():
            totals[game] += weight
        days, most = Counter(game for game, _day in worth), max(totals.values(), default=1)
        return {game: Habit(total / most, days[game]) for game, total in totals.items()}

    def _likeness(self, players: frozenset[int]) -> float:
        """The share who were at both tables, of all who were at either."""
        return len(players & self.present) / len(players | self.present) if self.present else 1


def read_past(plays: QuerySet[Play], present: frozenset[int], seats: int | None) -> Past:
    """Five queries. Only the last plays come out of the database one by one."""
    counted = plays.exclude(status=Play.Status.VOIDED).order_by()
    by_game = counted.values_list("game").annotate(
        Max("day"), seated=Count("pk", filter=Q(seat_count=seats or 0))
    )
    # With their rows named, a database passes over other people's sittings without a join.
    rows = list(Player.objects.filter(counts_as__in=present).values_list("pk", flat=True))
    theirs = Sitting.objects.filter(player__in=rows)
    known = counted.filter(sittings__player__in=rows).values_list("game")
    latest = counted.filter(pk__in=theirs.values("play")) if present else counted
    latest = latest.exclude(day=None).order_by("-played", "-pk")[:LATELY]
    tables = list(latest.values_list("pk", "game", "day"))
    sat = Sitting.objects.filter(play__in=[key for key, _game, _day in tables])
    players = defaultdict(set)
    for play, player in sat.exclude(player__counts_as=None).values_list(
        "play", "player__counts_as"
    ):
        players[play].add(player)
    return Past(
        present,
        [Table(game, day, frozenset(players[key])) for key, game, day in tables if day],
        dict(known.annotate(Count("sittings__player__counts_as", distinct=True))),
        {game: day for game, day, _seated in by_game},
        {game for game, _day, seated in by_game if seats and seated},
    )
