"""What each player made of each night of a season, which is all that its table needs."""

import datetime as dt
from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from math import lcm
from uuid import UUID

from django.db.models import QuerySet
from msgspec import Struct

from analytics.models import Contest, PlayFact, SeatFact
from analytics.seasons.points import points_for
from analytics.sums.keys import Keys
from analytics.sums.results import Finish
from analytics.sums.running import Running
from games.plumbing.right_of_way import give_way
from ledger.models import Group, Play, Season

LISTS = ("games", "chosen_nights", "skipped_nights")
Outcome = tuple[tuple[bool, int | None, int | None], ...]
"""Whether each seat of a play won, its place and its team."""


class Evening(Struct, array_like=True, gc=False):
    """One player's night."""

    points: int = 0
    plays: int = 0
    wins: int = 0


class Held(Struct, array_like=True, gc=False):
    id: UUID
    day: dt.date | None
    plays: int = 0


class Attendance(Struct):
    """Nights and players go by their keys, the earliest night first."""

    parts: int = 1
    """Points are in so many parts: whole numbers add up as exactly as fractions, and faster."""
    nights: dict[int, Held] = {}
    players: dict[int, dict[int, Evening]] = {}


@dataclass(frozen=True)
class Attending(Running[Attendance]):
    season: Season
    state = Attendance

    def rules(self) -> object:
        season = self.season
        fields = [getattr(season, field.attname) for field in season._meta.concrete_fields]
        return fields, [sorted(row.pk for row in getattr(season, name).all()) for name in LISTS]

    def plays(self) -> QuerySet[Play]:
        return self.season.plays()

    def add(self, state: Attendance, facts: QuerySet[PlayFact]) -> None:
        """Any counted play is turning up. Only a competitive one has points to win."""
        plays = list(facts.order_by("played").values_list("pk", "play__night", "contest"))
        seats = SeatFact.objects.filter(fact__in=facts.values("pk")).order_by("place", "number")
        tables = defaultdict(list)
        for row in seats.values_list("fact", "player__counts_as", "won", "place", "team"):
            give_way()
            tables[row[0]].append(row)
        outcomes = {
            play: tuple([seat[2:] for seat in tables[play]])
            for play, _night, contest in plays
            if contest == Contest.COMPETITIVE
        }
        worth = self._worth(state, set(outcomes.values()))
        self._count_nights(state, [night for _play, night, _contest in plays])
        for play, night, _contest in plays:
            give_way()
            points = worth[outcomes[play]] if play in outcomes else None
            for number, (_play, who, won, _place, _team) in enumerate(tables[play]):
                if who:
                    evening = state.players.setdefault(who, {}).setdefault(night, Evening())
                    if points:
                        evening.points += points[number]
                        evening.plays += 1
                        evening.wins += won
        days = {key: night.day or dt.date.min for key, night in state.nights.items()}
        state.nights = {key: state.nights[key] for key in sorted(days, key=days.__getitem__)}
        for who in state.players.keys() & {seat[1] for seat in chain(*tables.values())}:
            own = state.players[who]
            state.players[who] = {key: own[key] for key in sorted(own, key=days.__getitem__)}

    def _count_nights(self, state: Attendance, of_plays: list[int]) -> None:
        nights = self.season.group.night_set.filter(pk__in=Keys.of(set(of_plays))).order_by()
        held = {key: Held(id, day) for key, id, day in nights.values_list("pk", "uuid", "day")}
        for key in of_plays:
            state.nights.setdefault(key, held[key]).plays += 1

    def _worth(self, state: Attendance, outcomes: set[Outcome]) -> dict[Outcome, list[int]]:
        """Each seat's points in the state's parts, which become finer where they must."""
        season = self.season
        exact = {each: points_for([Finish(None, *s) for s in each], season) for each in outcomes}
        every = (Fraction(season.turning_up_points), *chain.from_iterable(exact.values()))
        parts = lcm(state.parts, *(points.denominator for points in every))
        if parts != state.parts:
            for evening in chain.from_iterable(own.values() for own in state.players.values()):
                evening.points *= parts // state.parts
            state.parts = parts
        return {each: [int(points * parts) for points in exact[each]] for each in exact}


def of_seasons(group: Group) -> list[Attending]:
    return list(map(Attending, group.season_set.prefetch_related(*LISTS)))
