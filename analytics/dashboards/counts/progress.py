"""Each player's scores at one game, in the order in which they were made."""

import datetime as dt
from collections import defaultdict
from statistics import fmean
from uuid import UUID

from msgspec import Struct

from analytics.models import SeatFact
from analytics.sums.evidence import Evidence
from analytics.sums.naming import Person
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from ledger.models import GroupGame, Player
from ledger.store.directory import Directory

LATEST_PLAYS = 100
"""Only so many are read, so that a long history costs no more."""
TELLING_SCORES = 6
"""Fewer say nothing of a trend."""
LONGEST_STRETCH = 10


class Score(Struct, frozen=True):
    play: UUID
    day: dt.date | None
    score: float
    won: bool


class Trend(Struct, frozen=True, kw_only=True):
    stretch: int
    """How many scores each average is of: a third of them, and at most ten."""
    first_average: float
    last_average: float
    improving: bool
    """The scores have got better by more than luck can explain."""


class ScoresOverTime(Struct, frozen=True, kw_only=True):
    player: Person
    lowest_wins: bool
    scores: list[Score]
    """From the game's latest 100 counted plays, the latest last."""
    trend: Trend | None
    """Null for fewer than six scores."""


def progress(
    scope: Scope, game: GroupGame, directory: Directory, evidence: Evidence, reader: Player | None
) -> list[ScoresOverTime]:
    """The reader's first, then whoever has most scores. Without leaderboards, only the reader's."""
    lowest_wins, by_key = _latest_scores(scope, game)
    own, is_open = reader and reader.counts_as_id, scope.group.shows_leaderboards
    found = [
        (key, who, scores)
        for key, scores in by_key.items()
        if (is_open or key == own) and (who := roster(directory).people.get(key))
    ]
    found.sort(key=lambda each: (each[0] != own, -len(each[2]), each[1].name))
    return [
        ScoresOverTime(
            player=who,
            lowest_wins=lowest_wins,
            scores=scores,
            trend=_trend([each.score for each in scores], lowest_wins, evidence),
        )
        for _key, who, scores in found
    ]


def _latest_scores(scope: Scope, game: GroupGame) -> tuple[bool, dict[int, list[Score]]]:
    """Where some plays were won by the highest score and some by the lowest, the commoner kind."""
    plays = game.plays.all() if scope.only is None else scope.only.filter(game=game)
    latest = plays.filter(fact__counted=True).order_by("-played", "-pk").values("pk")[:LATEST_PLAYS]
    seats = SeatFact.objects.filter(fact__in=latest, score__isnull=False)
    rows = seats.order_by("fact__played", "pk").values_list(
        "fact__lowest_wins",
        "player__counts_as",
        "fact__play__uuid",
        "fact__play__day",
        "score",
        "won",
    )
    lowest_wins = sum(row[0] for row in rows) * 2 > len(rows)
    scores = defaultdict(list)
    for is_lowest, key, play, day, score, won in rows:
        if key and score is not None and is_lowest == lowest_wins:
            scores[key].append(Score(play, day, score, won))
    return lowest_wins, scores


def _trend(scores: list[float], lowest_wins: bool, evidence: Evidence) -> Trend | None:
    if len(scores) < TELLING_SCORES:
        return None
    stretch = min(len(scores) // 3, LONGEST_STRETCH)
    first, last = fmean(scores[:stretch]), fmean(scores[-stretch:])
    better = -1 if lowest_wins else 1
    return Trend(
        stretch=stretch,
        first_average=round(first, 2),
        last_average=round(last, 2),
        improving=better * (last - first) > 0 and evidence.rises([better * s for s in scores]),
    )
