"""A game's records, and the spread of its scores."""

import datetime as dt
import math
from collections import defaultdict
from uuid import UUID

from msgspec import Struct

from analytics.models import SeatFact
from analytics.sums.definitions.games import ScoreSum
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from ledger.store.directory import Directory

MOST_BANDS = 12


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


def records(scores: list[ScoreSum], directory: Directory) -> list[Records]:
    tables: dict[tuple[bool, int], list[ScoreSum]] = defaultdict(list)
    for row in sorted(scores, key=lambda row: row.first):  # whoever got there first holds it
        tables[row.lowest_wins, 0].append(row)
        tables[row.lowest_wins, row.players].append(row)
    extremes = {
        (lowest_wins, players): [
            pick(alike, key=lambda row: row.score)
            for pick in ((min, max) if lowest_wins else (max, min))
        ]
        for (lowest_wins, players), alike in tables.items()
    }
    feats = _feats({row.first for pair in extremes.values() for row in pair}, directory)
    found = []
    for (lowest_wins, players), alike in sorted(tables.items()):
        best, worst = (feats.get((row.first, row.score)) for row in extremes[lowest_wins, players])
        seats, wins = sum(row.seats for row in alike), sum(row.wins for row in alike)
        winning = math.fsum(row.score * row.wins for row in alike)
        if best and worst:  # unless the play has been purged, and the sums have yet to follow
            found.append(
                Records(
                    players=players or None,
                    lowest_wins=lowest_wins,
                    scores=seats,
                    best=best,
                    worst=worst,
                    average=round(math.fsum(row.score * row.seats for row in alike) / seats, 2),
                    average_winning=round(winning / wins, 2) if wins else None,
                )
            )
    return found


def spread(scores: list[ScoreSum]) -> list[Band]:
    if not scores:
        return []
    low, high = (math.floor(pick(row.score for row in scores)) for pick in (min, max))
    widths = (step * 10**power for power in range(17) for step in (1, 2, 5))
    width = next(each for each in widths if high // each - low // each < MOST_BANDS)
    bands = []
    for start in range(low - low % width, high + 1, width):
        inside = [row for row in scores if start <= row.score < start + width]
        seats, wins = sum(row.seats for row in inside), sum(row.wins for row in inside)
        bands.append(Band(start, start + width, wins, seats - wins))
    return bands


def _feats(played: set[str], directory: Directory) -> dict[tuple[str, float], Feat]:
    """Every score in these plays, with the first seat that made it."""
    plays = Scope(directory.group).plays.filter(played__in=played)
    seats = SeatFact.objects.filter(fact__in=plays.values("pk")).order_by("-pk")
    people = roster(directory).people
    columns = ("fact__played", "score", "player__counts_as", "fact__play__uuid", "fact__play__day")
    return {
        (at, score): Feat(score, getattr(people.get(key), "name", None), play, day)
        for at, score, key, play, day in seats.values_list(*columns)
        if score is not None
    }
