"""The group's figures."""

import datetime as dt
from typing import Any
from uuid import UUID

from msgspec import Struct

from analytics.dashboards.counts import habits
from analytics.ratings.accuracy import Accuracy, accuracy
from analytics.sums import pairs
from analytics.sums.definitions.plays import GAMES
from analytics.sums.definitions.seats import PLAYERS, TALLIES
from analytics.sums.evidence import Evidence
from analytics.sums.foremost import Foremost
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from analytics.sums.tally import (
    LEADERBOARD_PLAYS,
    PlayerTally,
    h_index,
    most_active_first,
    player_tally,
)
from ledger.store.directory import Directory


class GameCount(Struct, frozen=True, kw_only=True):
    id: UUID
    name: str = ""
    plays: int


class Overview(Struct, frozen=True, kw_only=True):
    """A figure that the group has switched off is null."""

    plays: int
    nights: int
    minutes: int
    """Of the plays that were timed."""
    h_index: int
    plays_to_next_h_index: int
    cooperative_plays: int
    cooperative_wins: int
    fives: int
    dimes: int
    quarters: int
    forecast: Accuracy | None
    games: list[GameCount]
    players: list[PlayerTally]
    days: dict[dt.date, int]
    """Plays by the day on which their night began."""
    weekdays: list[int]
    """The same from Monday to Sunday."""
    places: list[habits.PlaceCount]
    new_games: list[habits.GameSince]
    dusty_games: list[habits.GameSince]
    company: list[pairs.Company]
    head_to_head: list[pairs.HeadToHead] | None


def overview(scope: Scope, directory: Directory, top: int | None = None) -> Overview:
    """With `top`, only so many of the pairs, which are most of a café's figures."""
    sums = Sums(scope)
    evidence, foremost = Evidence.beside(sums), Foremost(sums, directory)
    if top is None:
        company = pairs.company(sums, directory, once=True)
        rivals = pairs.head_to_head(sums, directory, evidence)
    else:
        company, rivals = foremost.company(top), foremost.head_to_head(top, evidence)
    forecast = accuracy(sums) if scope.group.shows_forecasts else None
    return overview_with(company, rivals, sums, directory, evidence, forecast)


def overview_with(
    company: list[pairs.Company],
    rivals: list[pairs.HeadToHead],
    sums: Sums,
    directory: Directory,
    evidence: Evidence,
    forecast: Accuracy | None = None,
) -> Overview:
    group, names = sums.scope.group, roster(directory)
    games = [
        GameCount(id=game.id, name=game.name, plays=row.plays)
        for game, row in names.by_game(sums[GAMES])
    ]
    is_better = evidence.is_better if group.shows_leaderboards else None
    tallies: list[Any] = sums[PLAYERS] if sums.scope.only is None else sums[TALLIES]
    players = (player_tally(*each, is_better) for each in names.by_player(tallies))
    days = habits.days(sums)
    h = h_index(game.plays for game in games)
    totals = ("plays", "minutes", "cooperative_plays", "cooperative_wins")
    return Overview(
        **{name: sum(getattr(row, name) for row in sums[GAMES]) for name in totals},
        nights=habits.nights(sums),
        h_index=h.value,
        plays_to_next_h_index=h.plays_to_next,
        fives=sum(5 <= game.plays < 10 for game in games),
        dimes=sum(10 <= game.plays < 25 for game in games),
        quarters=sum(game.plays >= 25 for game in games),
        forecast=forecast,
        games=sorted(games, key=lambda game: (-game.plays, game.name)),
        players=most_active_first(players),
        days=days,
        weekdays=habits.weekdays(days),
        places=habits.places(sums, directory),
        new_games=habits.new_games(sums, evidence.sums, directory),
        dusty_games=habits.dusty_games(sums, evidence.sums, directory),
        company=company,
        head_to_head=rivals if group.shows_nemeses else None,
    )


def leaderboard(players: list[PlayerTally]) -> tuple[list[PlayerTally], list[PlayerTally]]:
    """By wins above chance, and apart from them the players with too few plays to rank."""
    ranked = [player for player in players if player.competitive_plays >= LEADERBOARD_PLAYS]
    apart = [player for player in players if player.competitive_plays < LEADERBOARD_PLAYS]
    return sorted(ranked, key=lambda player: -player.above_chance), apart
