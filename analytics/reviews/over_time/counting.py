"""Each player's costs, luck and mistakes at each game, and the greatest comebacks."""

import datetime as dt
from collections import Counter, defaultdict
from statistics import fmean
from typing import Any
from uuid import UUID

from django.db.models import Count, F, QuerySet, Sum
from django.utils.translation import gettext as _
from msgspec import Struct

from analytics.models import MistakeSum, SeatReview
from analytics.sums.evidence import costs_fall
from analytics.sums.naming import Person
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from games.display.review_wording import ReviewWording
from games.engines.messages import say
from games.engines.registry import REFEREES
from games.engines.reviewing import Unit, reviewer_of
from ledger.models import GroupGame, Player
from ledger.store.directory import Directory

LATEST_SEATS = 600
"""Only so many are read for the trends, so that a long history costs no more."""
TELLING_PLAYS = 6
LONGEST_STRETCH = 10
COMEBACKS = 3
OFTEN = 2
BY = {"who": F("player__counts_as"), "game": F("fact__play__game__uuid")}
Key = tuple[int | None, UUID]


class CostTrend(Struct, frozen=True, kw_only=True):
    stretch: int
    """How many plays each average is of: a third of them, and at most ten."""
    first_average: float
    last_average: float
    falling: bool
    """By more than luck can explain."""


class CommonMistake(Struct, frozen=True):
    code: str
    name: str
    count: int


class ReviewedPlayer(Struct, frozen=True, kw_only=True):
    """At one game. Costs and luck are in its `unit`."""

    player: Person
    game: UUID
    game_name: str
    unit: Unit
    plays: int
    decisions: int
    average_cost: float | None
    """Of a decision. Null where none was judged."""
    trend: CostTrend | None
    """Null for fewer than six plays with decisions."""
    luck: float | None
    """Added up over the plays."""
    commonest_mistake: CommonMistake | None
    """Null unless one kind was made twice or more, and more often than any other."""


class Comeback(Struct, frozen=True, kw_only=True):
    play: UUID
    day: dt.date | None
    game_name: str
    players: list[Person]
    chance: float


class ReviewFigures(Struct, frozen=True):
    records: list[ReviewedPlayer] = []
    comebacks: list[Comeback] = []


def of_player(scope: Scope, player: Player, directory: Directory) -> ReviewFigures:
    seats = scope.reviewed.filter(player__counts_as=player)
    return ReviewFigures(_records(seats, directory), _comebacks(seats, directory))


def of_game(
    scope: Scope, game: GroupGame, directory: Directory, reader: Player | None
) -> ReviewFigures:
    """Without leaderboards, only the reader's record."""
    seats = own = scope.reviewed.filter(fact__play__game=game)
    if not scope.group.shows_leaderboards:
        own = seats.filter(player__counts_as=(reader and reader.counts_as_id) or 0)
    return ReviewFigures(_records(own, directory), _comebacks(seats, directory))


def mistake_name(engine: str, kind: str) -> str:
    """Until its review is redone, a mistake may be of a kind that the game no longer has."""
    if engine in REFEREES and kind in reviewer_of(REFEREES[engine]).phrases:
        return ReviewWording(REFEREES[engine]).text(say(kind))
    return _("Another kind")


def _records(seats: QuerySet[SeatReview], directory: Directory) -> list[ReviewedPlayer]:
    seats = seats.exclude(decisions=0, luck=None)
    sums: QuerySet[SeatReview, Any] = seats.values("unit", **BY).annotate(
        plays=Count("pk"), judged=Sum("decisions"), lost=Sum("cost"), gained=Sum("luck")
    )
    is_judged = directory.group.shows_decisions and any(row["judged"] for row in sums)
    trends = _trends(seats, directory) if is_judged else {}
    mistakes = _commonest(seats) if is_judged else {}
    found = [
        ReviewedPlayer(
            player=who,
            game=row["game"],
            game_name=directory.games[row["game"]].name,
            unit=row["unit"],
            plays=row["plays"],
            decisions=row["judged"] * is_judged,
            average_cost=round(row["lost"] / row["judged"], 4)
            if row["judged"] * is_judged
            else None,
            trend=trends.get((row["who"], row["game"])),
            luck=None if row["gained"] is None else round(row["gained"], 4),
            commonest_mistake=mistakes.get((row["who"], row["game"])),
        )
        for row in sums
        if (who := roster(directory).people.get(row["who"]))
    ]
    told = (each for each in found if each.decisions or each.luck is not None)
    return sorted(told, key=lambda each: (-each.plays, each.player.name, each.game_name))


def _trends(seats: QuerySet[SeatReview], directory: Directory) -> dict[Key, CostTrend]:
    latest = seats.filter(decisions__gt=0).order_by("-fact__played")[:LATEST_SEATS]
    lines = defaultdict[Key, list[tuple[float, int]]](list)
    for who, game, cost, decisions in reversed(
        latest.values_list(*BY.values(), "cost", "decisions")
    ):
        lines[who, game].append((cost, decisions))
    if not (telling := {key: line for key, line in lines.items() if len(line) >= TELLING_PLAYS}):
        return {}
    among = SeatReview.objects.filter(review__group=directory.group, decisions__gt=0).count()
    return {key: _trend(line, among) for key, line in telling.items()}


def _trend(plays: list[tuple[float, int]], among: int) -> CostTrend:
    """Each play is its whole cost, and how many decisions that is of."""
    costs, sizes = [cost / size for cost, size in plays], [size for _cost, size in plays]
    stretch = min(len(costs) // 3, LONGEST_STRETCH)
    first, last = fmean(costs[:stretch], sizes[:stretch]), fmean(costs[-stretch:], sizes[-stretch:])
    return CostTrend(
        stretch=stretch,
        first_average=round(first, 4),
        last_average=round(last, 4),
        falling=last < first and costs_fall(costs, among),
    )


def _commonest(seats: QuerySet[SeatReview]) -> dict[Key, CommonMistake]:
    rows = MistakeSum.objects.filter(seat__in=seats.values("pk")).values_list(
        "seat__player__counts_as",
        "seat__fact__play__game__uuid",
        "seat__fact__play__engine",
        "kind",
    )
    kinds = defaultdict[Key, Counter[tuple[str, str]]](Counter)
    for who, game, engine, kind, count in rows.annotate(Sum("count")):
        kinds[who, game][engine, kind] = count
    found = {}
    for key, counts in kinds.items():
        [((engine, kind), most), *others] = counts.most_common(2)
        if most >= OFTEN and all(count < most for _kind, count in others):
            found[key] = CommonMistake(kind, mistake_name(engine, kind), most)
    return found


def _comebacks(seats: QuerySet[SeatReview], directory: Directory) -> list[Comeback]:
    """Teammates who came back together are one comeback."""
    named = seats.filter(comeback__isnull=False, player__counts_as__isnull=False)
    lowest = named.order_by("comeback", "fact__played", "number")[: COMEBACKS * 10]
    by_play = defaultdict[UUID, list[dict[str, Any]]](list)
    for row in lowest.values("comeback", "fact__play__uuid", "fact__play__day", **BY):
        by_play[row["fact__play__uuid"]].append(dict(row))
    return [
        Comeback(
            play=play,
            day=rows[0]["fact__play__day"],
            game_name=directory.games[rows[0]["game"]].name,
            players=[who for row in rows if (who := roster(directory).people.get(row["who"]))],
            chance=rows[0]["comeback"],
        )
        for play, rows in list(by_play.items())[:COMEBACKS]
    ]
