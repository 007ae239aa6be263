"""A player's competitive plays in order: recent form, streaks, and the rating over time."""

import datetime as dt
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple
from uuid import UUID

from django.db.models.lookups import Exact
from msgspec import Struct

from analytics.models import SeatFact
from analytics.ratings.standings import RatingPoint
from analytics.sums.definitions.seats import MONTHS, PLAYERS, WHO
from analytics.sums.stored import Sums, unindexed
from ledger.models import Player
from ledger.store.directory import Directory

FORM = 10
EVERY_PLAY = 150
"""With more plays than this, the rating is followed from month to month."""
MOST_MONTHS = 48
"""With more months than this, only every second or third is shown."""


class Outing(NamedTuple):
    play: UUID
    game: UUID
    day: dt.date | None
    won: bool
    expected: float
    streak: int | None
    rating: float | None
    deviation: float | None
    played: str


class Showing(Struct, frozen=True, kw_only=True):
    play: UUID
    game: str
    day: dt.date | None
    won: bool


class Form(Struct, frozen=True):
    """The last ten competitive plays, the latest last."""

    wins: int
    expected_wins: float
    latest: list[Showing]


def streaks_in(wins: Iterable[bool]) -> tuple[int, int]:
    """The last run of wins, if nothing has broken it, and the longest."""
    runs = [won * len(list(run)) for won, run in groupby(wins)] or [0]
    return runs[-1], max(runs)


class Career:
    def __init__(self, sums: Sums, player: Player) -> None:
        self.sums, self.is_whole = sums, sums.scope.only is None
        months = sorted((m for m in sums[MONTHS] if m.last), key=lambda m: m.last or "")
        self.month_ends = {month.last for month in months[:: -(1 + len(months) // MOST_MONTHS)]}
        self.is_long = sum(month.competitive_plays for month in months) > EVERY_PLAY
        plays = sums.scope.plays
        if self.is_long and self.is_whole:  # read only the ends of the months, and the last plays
            end, recent = months[-1].last, 0
            while months and recent < FORM:
                month = months.pop()
                recent += month.competitive_plays
            latest = plays.filter(played__range=(month.first, end)).values("pk")
            wanted = latest.union(plays.filter(played__in=self.month_ends).values("pk"))
            seats = SeatFact.objects.filter(Exact(unindexed(WHO), player.pk), fact__in=wanted)
        else:
            seats = SeatFact.objects.filter(player__counts_as=player, fact__in=plays.values("pk"))
        seats = seats.exclude(streak=None)
        of_play = (f"fact__play__{name}" for name in ("uuid", "game__uuid", "day"))
        columns = ("won", "expected", "streak", "rating_after", "deviation_after", "fact__played")
        rows = seats.order_by("fact__played", "pk").values_list(*of_play, *columns)
        self.outings = [Outing._make(row) for row in rows]

    def form(self, directory: Directory) -> Form:
        last = self.outings[-FORM:]
        directory.expect(games=(each.game for each in last))
        return Form(
            sum(each.won for each in last),
            round(sum(each.expected for each in last), 4),
            [
                Showing(play=e.play, game=directory.games[e.game].name, day=e.day, won=e.won)
                for e in last
            ],
        )

    def streaks(self) -> tuple[int, int]:
        """The current one and the longest. Under a filter, other plays do not break them."""
        if not self.outings:
            return 0, 0
        if self.is_whole:
            longest = max((row.longest_streak or 0 for row in self.sums[PLAYERS]), default=0)
            return self.outings[-1].streak or 0, longest
        return streaks_in(each.won for each in self.outings)

    def ratings(self) -> list[RatingPoint]:
        return [
            RatingPoint(each.play, each.day, round(each.rating or 0), round(each.deviation or 0))
            for each in self.outings
            if not self.is_long or each.played in self.month_ends
        ]
