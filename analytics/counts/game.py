"""One game's figures."""

import datetime as dt
import math
from collections import defaultdict
from statistics import fmean
from typing import NamedTuple
from uuid import UUID

from django.db.models import Avg, Count, Q
from msgspec import Struct

from analytics.counts.insights import InsightFigures, insight_figures
from analytics.counts.scope import Scope
from analytics.counts.tally import PLAYER, PlayerTally, player_tallies, with_names
from analytics.models import Contest
from ledger.directory import Directory
from ledger.models import GroupGame

CHAMPION_PLAYS = 3
MOST_BANDS = 12


class Score(NamedTuple):
    points: float
    won: bool
    player: UUID | None
    play: UUID
    day: dt.date | None
    seats: int
    lowest_wins: bool


class Feat(Struct, frozen=True):
    score: float
    name: str | None
    """None for an anonymous seat."""
    play: UUID
    day: dt.date | None


class Records(Struct, frozen=True, kw_only=True):
    players: int | None
    """None for tables of every size together."""
    lowest_wins: bool
    scores: int
    best: Feat
    worst: Feat
    average: float
    average_winning: float | None


class Band(Struct, frozen=True):
    """Scores from `low` up to, but not including, `high`."""

    low: int
    high: int
    winners: int
    others: int


class GameFigures(Struct, frozen=True, kw_only=True):
    name: str
    plays: int
    average_minutes: int | None
    cooperative_plays: int
    cooperative_wins: int
    champions: list[str]
    players: list[PlayerTally]
    records: list[Records]
    spread: list[Band]
    plays_with_moves: int
    insights: list[InsightFigures]


def game_figures(scope: Scope, game: GroupGame, directory: Directory) -> GameFigures:
    scope, cooperative = scope.narrowed(game=game), Q(contest=Contest.COOPERATIVE)
    sums = scope.plays.aggregate(
        plays=Count("pk"),
        average_minutes=Avg("minutes"),
        cooperative_plays=Count("pk", filter=cooperative),
        cooperative_wins=Count("pk", filter=cooperative & Q(has_winner=True)),
        plays_with_moves=Count("pk", filter=Q(moves__gt=0)),
    )
    sums["average_minutes"] = sums["average_minutes"] and round(sums["average_minutes"])
    players = with_names(player_tallies(scope.seats), directory)
    scored = scope.seats.exclude(score=None).order_by("fact__play__played", "pk")
    of_play = (f"fact__play__{name}" for name in ("uuid", "day", "seat_count"))
    rows = scored.values_list("score", "won", PLAYER, *of_play, "fact__lowest_wins")
    scores = [Score(*row) for row in rows]
    engine = game.game.engine
    return GameFigures(
        **sums,
        name=game.name,
        champions=_champions(players, directory),
        players=sorted(players, key=lambda each: (-each.competitive_wins, -each.above_chance)),
        records=_records(scores, directory),
        spread=_spread(scores),
        insights=insight_figures(scope.moves, engine, directory) if engine else [],
    )


def _champions(players: list[PlayerTally], directory: Directory) -> list[str]:
    """The most wins, then the higher win rate. Players who are still level share the title."""
    merits = [
        ((each.competitive_wins, -each.competitive_plays), each.name)
        for each in players
        if each.plays >= CHAMPION_PLAYS and each.competitive_wins
        if (player := directory.players[each.id]) and not player.retired
    ]
    return [name for merit, name in merits if merit == max(merits)[0]]


def _records(scores: list[Score], directory: Directory) -> list[Records]:
    def feat(score: Score) -> Feat:
        player = directory.players.get(score.player) if score.player else None
        return Feat(score.points, player.name if player else None, score.play, score.day)

    def records(alike: list[Score], lowest_wins: bool, seats: int) -> Records:
        # Scores come in played order, so whoever got there first holds the record.
        high, low = (feat(pick(alike, key=lambda each: each.points)) for pick in (max, min))
        winning = [each.points for each in alike if each.won]
        return Records(
            players=seats or None,
            lowest_wins=lowest_wins,
            scores=len(alike),
            best=low if lowest_wins else high,
            worst=high if lowest_wins else low,
            average=round(fmean(each.points for each in alike), 2),
            average_winning=round(fmean(winning), 2) if winning else None,
        )

    tables: dict[tuple[bool, int], list[Score]] = defaultdict(list)
    for score in scores:
        tables[score.lowest_wins, 0].append(score)
        tables[score.lowest_wins, score.seats].append(score)
    return [records(tables[key], *key) for key in sorted(tables)]


def _spread(scores: list[Score]) -> list[Band]:
    if not scores:
        return []
    low, high = (math.floor(pick(each.points for each in scores)) for pick in (min, max))
    widths = (step * 10**power for power in range(17) for step in (1, 2, 5))
    width = next(each for each in widths if high // each - low // each < MOST_BANDS)
    bands = []
    for start in range(low - low % width, high + 1, width):
        inside = [each.won for each in scores if start <= each.points < start + width]
        bands.append(Band(start, start + width, sum(inside), len(inside) - sum(inside)))
    return bands
