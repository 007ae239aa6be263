"""An account's figures, over all its groups."""

from collections import defaultdict
from itertools import groupby
from uuid import UUID

from django.db.models import Sum
from django.db.models.functions import ExtractYear

from analytics.counts.tally import GameTally, Tally, h_index, tallies, tally_of
from analytics.mine.history import History
from analytics.models import Contest, SeatFact
from analytics.refresh import stale_groups
from ledger.plays.filters import Plays


class GroupTally(Tally, frozen=True, kw_only=True):
    id: UUID
    name: str


class MyFigures(Tally, frozen=True, kw_only=True):
    minutes: int
    """Of the plays that were timed."""
    h_index: int
    plays_to_next_h_index: int
    current_streak: int
    longest_streak: int
    groups: list[GroupTally]
    games: list[GameTally]
    years: dict[int, Tally]


def is_any_catching_up(history: History) -> bool:
    return stale_groups().filter(pk__in=[each.group_id for each in history.memberships]).exists()


def my_figures(history: History, plays: Plays) -> MyFigures:
    seats = SeatFact.objects.filter(
        player__counts_as__in=history.players, fact__counted=True, fact__in=plays.values("pk")
    )
    by_group, by_game = tallies(seats, "fact__group"), defaultdict(list)
    for key, fields in tallies(seats, "fact__play__game").items():
        by_game[history.games[key]].append(Tally(**fields))
    games = [GameTally(id=g.uuid, name=g.name, **tally_of(*rows)) for g, rows in by_game.items()]
    groups = [
        GroupTally(id=each.group.uuid, name=each.group.name, **by_group[each.group_id])
        for each in history.memberships
        if each.group_id in by_group
    ]
    years = tallies(seats.annotate(year=ExtractYear("fact__play__day")), "year")
    contests = seats.filter(fact__contest=Contest.COMPETITIVE).order_by("fact__played")
    runs = [won * len(list(run)) for won, run in groupby(contests.values_list("won", flat=True))]
    h = h_index(game.plays for game in games)
    return MyFigures(
        **tally_of(*groups),
        minutes=seats.aggregate(total=Sum("fact__minutes", default=0))["total"],
        h_index=h.value,
        plays_to_next_h_index=h.plays_to_next,
        current_streak=runs[-1] if runs else 0,
        longest_streak=max(runs, default=0),
        groups=sorted(groups, key=lambda each: -each.plays),
        games=sorted(games, key=lambda game: (-game.plays, game.name)),
        years={year: Tally(**years[year]) for year in sorted(years)},
    )
