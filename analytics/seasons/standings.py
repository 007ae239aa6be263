"""A season's table."""

import datetime as dt
from bisect import bisect_left
from collections.abc import Collection
from fractions import Fraction
from functools import cache
from uuid import UUID

from msgspec import Struct

from analytics.seasons.attendance import Attendance, Attending, Evening
from analytics.sums.naming import Person
from analytics.sums.part import Part
from analytics.sums.roster import roster
from analytics.sums.running import so_far
from analytics.sums.scope import Scope
from games.plumbing.right_of_way import give_way
from ledger.models import Season
from ledger.store.directory import Directory

Merit = tuple[int, int]
"""A player's points and wins, both negated: the lowest is the best."""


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


def standings(
    season: Season, scope: Scope, directory: Directory, top: int | None = None
) -> Standings:
    """With `top`, the table is a `Part`: so many rows, and any that are level with the last."""
    came = so_far(Attending(season), scope)
    nights = [SeasonNight(id=n.id, day=n.day, plays=n.plays) for n in came.nights.values()]
    return Standings(
        plays=sum(night.plays for night in nights),
        nights=nights,
        table=_table(season, came, directory, top) if scope.group.shows_leaderboards else None,
    )


def _table(
    season: Season, came: Attendance, directory: Directory, top: int | None
) -> list[SeasonStanding]:
    """By points and then by wins. Players who are level in both share a rank."""
    bonus = int(Fraction(season.turning_up_points) * came.parts)
    rounded = cache(lambda points: float(round(Fraction(points, came.parts), 2)))
    merits = {who: _merit(season, own, bonus) for who, own in came.players.items()}
    earlier, last = merits.copy(), next(reversed(came.nights), 0)
    for who in [who for who, own in came.players.items() if last in own]:
        del earlier[who]
        if own := {night: each for night, each in came.players[who].items() if night != last}:
            earlier[who] = _merit(season, own, bonus)
    order, order_before = sorted(merits.values()), sorted(earlier.values())

    def row(who: int, person: Person) -> SeasonStanding:
        give_way()
        own = came.players[who]
        kept = _kept(season, own)
        return SeasonStanding(
            rank=1 + bisect_left(order, merits[who]),
            rank_before=1 + bisect_left(order_before, earlier[who]) if who in earlier else None,
            player=person,
            points=rounded(-merits[who][0]),
            turning_up_points=rounded(bonus * len(own)),
            plays=sum([each.plays for each in own.values()]),
            wins=-merits[who][1],
            nights=[
                NightPoints(night=came.nights[key].id, points=rounded(e.points), kept=key in kept)
                for key, e in own.items()
            ],
        )

    if top is None:
        people = roster(directory).people
        rows = [row(who, people[who]) for who in merits if who in people]
    else:
        keys = [who for who, merit in merits.items() if merit <= order[min(top, len(order)) - 1]]
        rows = [row(each.pk, Person.of(each)) for each in directory.players_at(keys)]
    rows.sort(key=lambda each: (each.rank, each.player.name, each.player.id))
    return rows if top is None else Part(rows, len(merits))


def _kept(season: Season, own: dict[int, Evening]) -> Collection[int]:
    """The nights whose points count."""
    if season.best_nights is None or season.best_nights >= len(own):
        return own
    return set(sorted(own, key=lambda night: -own[night].points)[: season.best_nights])


def _merit(season: Season, own: dict[int, Evening], bonus: int) -> Merit:
    give_way()
    points = bonus * len(own) + sum([own[night].points for night in _kept(season, own)])
    return -points, -sum([each.wins for each in own.values()])
