"""The group's figures."""

import datetime as dt
from uuid import UUID

import msgspec
from django.db.models import Count, Q, Sum
from django.db.models.functions import Coalesce
from msgspec import Struct
from msgspec.structs import replace

from analytics.counts.scope import Scope
from analytics.counts.tally import PlayerTally, h_index, player_tallies, with_names
from analytics.models import Contest, GroupTotals
from analytics.projecting import PROJECTOR
from ledger.directory import Directory

LEADERBOARD_PLAYS = 5


class GameCount(Struct, frozen=True, kw_only=True):
    id: UUID
    name: str = ""
    plays: int


class Overview(Struct, frozen=True, kw_only=True):
    plays: int
    nights: int
    minutes: int
    """Of the plays that were timed."""
    h_index: int
    plays_to_next_h_index: int
    cooperative_plays: int
    cooperative_wins: int
    games: list[GameCount]
    players: list[PlayerTally]
    days: dict[dt.date, int]
    """Plays by the day on which their night began."""


def overview(scope: Scope, directory: Directory) -> Overview:
    """From the totals that the worker keeps or, for a filter, summed now."""
    totals = GroupTotals.objects.filter(group=scope.group, revisions__startswith=f"{PROJECTOR} ")
    if scope.only is None and (kept := totals.first()):
        counted = msgspec.json.decode(kept.overview_json, type=Overview)
    else:
        counted = count_overview(scope)
    games = (replace(game, name=directory.games[game.id].name) for game in counted.games)
    return replace(
        counted,
        games=sorted(games, key=lambda game: (-game.plays, game.name)),
        players=with_names(counted.players, directory),
    )


def count_overview(scope: Scope) -> Overview:
    plays, cooperative = scope.plays, Q(contest=Contest.COOPERATIVE)
    sums = plays.aggregate(
        plays=Count("pk"),
        nights=Count("play__night", distinct=True),
        minutes=Sum("minutes", default=0),
        cooperative_plays=Count("pk", filter=cooperative),
        cooperative_wins=Count("pk", filter=cooperative & Q(has_winner=True)),
    )
    by_game = sorted(plays.values_list("play__game__uuid").annotate(Count("pk")))
    by_day = plays.values_list(Coalesce("play__night__day", "play__day")).annotate(Count("pk"))
    h = h_index(count for _, count in by_game)
    return Overview(
        **sums,
        h_index=h.value,
        plays_to_next_h_index=h.plays_to_next,
        games=[GameCount(id=id, plays=count) for id, count in by_game],
        players=player_tallies(scope.seats),
        days=dict(sorted((day, count) for day, count in by_day if day)),
    )


def leaderboard(players: list[PlayerTally]) -> tuple[list[PlayerTally], list[PlayerTally]]:
    """By wins above chance, and apart from them the players with too few plays to rank."""
    ranked = [player for player in players if player.competitive_plays >= LEADERBOARD_PLAYS]
    apart = [player for player in players if player.competitive_plays < LEADERBOARD_PLAYS]
    return sorted(ranked, key=lambda player: -player.above_chance), apart
