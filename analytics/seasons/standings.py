"""A season's table. It is added up from the facts each time, so it follows every correction."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Collection, Container
from fractions import Fraction
from functools import cache
from itertools import chain
from math import lcm
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from msgspec import Struct

from analytics.models import Contest, PlayFact, SeatFact
from analytics.seasons.points import points_for
from analytics.sums.naming import Person
from analytics.sums.results import Finish
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from games.engines.ranking import places
from ledger.models import Season
from ledger.store.directory import Directory


class NightPoints(Struct, frozen=True, kw_only=True, gc=False):
    night: UUID
    points: float
    """From its plays, without those for turning up."""
    kept: bool
    """It is among the player's best nights."""


class SeasonStanding(Struct, frozen=True, kw_only=True):
    rank: int
    rank_before: int | None
    """Before the latest night. Null for a newcomer."""
    player: Person
    points: float
    turning_up_points: float
    plays: int
    """Competitive ones, like the wins."""
    wins: int
    nights: list[NightPoints]


class SeasonNight(Struct, frozen=True, kw_only=True):
    id: UUID
    day: dt.date | None
    plays: int


class Standings(Struct, frozen=True, kw_only=True):
    plays: int
    nights: list[SeasonNight]
    """Those that count, the earliest first."""
    table: list[SeasonStanding] | None
    """Null where the group has switched leaderboards off."""


class Evening(Struct, gc=False):
    """One player's night. Its points are in whole parts of a point: see `_worth`."""

    points: int = 0
    plays: int = 0
    wins: int = 0


class Total(NamedTuple):
    """One player's season, in the same parts."""

    points: int
    wins: int
    kept: Collection[int]
    """The nights whose points count."""


Outcome = tuple[tuple[bool, int | None, int | None], ...]
"""Whether each seat of a play won, its place and its team."""
Attended = dict[int, dict[int, Evening]]
"""By the keys of the player and the night, the earliest night first."""


def standings(season: Season, scope: Scope, directory: Directory) -> Standings:
    facts = scope.plays.filter(play__in=season.plays().values("pk"))
    columns = ("pk", "play__night", "contest", "play__night__day")
    plays = sorted(
        facts.order_by("played").values_list(*columns), key=lambda p: p[3] or dt.date.min
    )
    counts, days = Counter(play[1] for play in plays), {play[1]: play[3] for play in plays}
    ids = dict(season.group.night_set.order_by().values_list("pk", "uuid"))
    table = None
    if scope.group.shows_leaderboards:
        people = roster(directory).people
        attended, parts = _attended(season, facts, [play[:3] for play in plays], people)
        table = _table(season, attended, parts, {key: ids[key] for key in counts}, people)
    return Standings(
        plays=len(plays),
        nights=[SeasonNight(id=ids[key], day=days[key], plays=n) for key, n in counts.items()],
        table=table,
    )


def _attended(
    season: Season,
    facts: QuerySet[PlayFact],
    plays: list[tuple[Any, ...]],
    people: Container[int | None],
) -> tuple[Attended, int]:
    """Any counted play is turning up. Only a competitive one has points to win."""
    seats = SeatFact.objects.filter(fact__in=facts.values("pk")).order_by("place", "number")
    tables = defaultdict(list)
    for row in seats.values_list("fact", "player__counts_as", "won", "place", "team"):
        tables[row[0]].append(row)
    outcomes = {
        play: tuple([seat[2:] for seat in tables[play]])
        for play, _night, contest in plays
        if contest == Contest.COMPETITIVE
    }
    worth, parts = _worth(season, set(outcomes.values()))
    attended: Attended = defaultdict(dict)
    for play, night, _contest in plays:
        points = worth[outcomes[play]] if play in outcomes else None
        for number, (_play, who, won, _place, _team) in enumerate(tables[play]):
            if who in people:
                evening = attended[who].setdefault(night, Evening())
                if points:
                    evening.points += points[number]
                    evening.plays += 1
                    evening.wins += won
    return attended, parts


def _worth(season: Season, outcomes: set[Outcome]) -> tuple[dict[Outcome, list[int]], int]:
    """Each seat's points as so many parts, and the parts in a point.

    Whole numbers add up as exactly as fractions, and many times as fast.
    """
    exact = {each: points_for([Finish(None, *seat) for seat in each], season) for each in outcomes}
    every = (Fraction(season.turning_up_points), *chain.from_iterable(exact.values()))
    parts = lcm(*(points.denominator for points in every))
    return {each: [int(points * parts) for points in exact[each]] for each in exact}, parts


def _table(
    season: Season,
    attended: Attended,
    parts: int,
    nights: dict[int, UUID],
    people: dict[int | None, Person],
) -> list[SeasonStanding]:
    """By points and then by wins. Players who are level in both share a rank."""
    bonus, last = int(Fraction(season.turning_up_points) * parts), next(reversed(nights), 0)
    rounded = cache(lambda points: float(round(Fraction(points, parts), 2)))
    totals = {who: _total(season, own, bonus) for who, own in attended.items()}
    earlier = {who: total for who, total in totals.items() if last not in attended[who]}
    for who in totals.keys() - earlier.keys():
        if own := {night: each for night, each in attended[who].items() if night != last}:
            earlier[who] = _total(season, own, bonus)
    ranks, before = _ranks(totals), _ranks(earlier)
    return [
        SeasonStanding(
            rank=ranks[who],
            rank_before=before.get(who),
            player=people[who],
            points=rounded(totals[who].points),
            turning_up_points=rounded(bonus * len(attended[who])),
            plays=sum([each.plays for each in attended[who].values()]),
            wins=totals[who].wins,
            nights=[
                NightPoints(
                    night=nights[key], points=rounded(each.points), kept=key in totals[who].kept
                )
                for key, each in attended[who].items()
            ],
        )
        for who in sorted(ranks, key=lambda who: (ranks[who], people[who].name, people[who].id))
    ]


def _total(season: Season, own: dict[int, Evening], bonus: int) -> Total:
    kept: Collection[int] = own
    if season.best_nights is not None and season.best_nights < len(own):
        kept = set(sorted(own, key=lambda night: -own[night].points)[: season.best_nights])
    points = bonus * len(own) + sum([own[night].points for night in kept])
    return Total(points, sum([each.wins for each in own.values()]), kept)


def _ranks(totals: dict[int, Total]) -> dict[int, int]:
    merits = [(-total.points, -total.wins) for total in totals.values()]
    return dict(zip(totals, places(merits), strict=True))
