"""Sums over players' seats."""

import datetime as dt

from django.db.models import Count, F, Max, Min, Q, Sum

from analytics.sums.dates import Month
from analytics.sums.stored import Row, Summing
from analytics.sums.tally import COMPETITIVE, COOPERATIVE, TALLY, WON

WHO, WHAT = "player__counts_as", "fact__play__game"


class TallySum(Row, frozen=True):
    player: int | None
    plays: int
    wins: int
    competitive_plays: int
    competitive_wins: int
    expected_wins: float
    cooperative_plays: int
    cooperative_wins: int


TALLIES = Summing(TallySum, lambda scope: scope.seats, {"player": WHO}, TALLY, ())
"""The quicker part of `PLAYERS`, for a filter's plays. It is not stored."""


class PlayerSum(TallySum, frozen=True):
    longest_streak: int | None
    minutes: int
    debut: str
    """Where the player's first play comes in played order."""


PLAYERS = Summing(
    PlayerSum,
    lambda scope: scope.seats,
    {"player": WHO},
    {
        **TALLY,
        "longest_streak": Max("streak"),
        "minutes": Sum("fact__minutes", default=0),
        "debut": Min("fact__played"),
    },
    ("group", "player"),
)


class PlayerGameSum(Row, frozen=True):
    player: int | None
    game: int
    plays: int
    wins: int
    competitive_plays: int
    competitive_wins: int
    expected_wins: float
    cooperative_plays: int
    cooperative_wins: int


PLAYER_GAMES = Summing(
    PlayerGameSum,
    lambda scope: scope.seats,
    {"player": WHO, "game": WHAT},
    TALLY,
    ("player", "game"),
)


class OwnScoreSum(Row, frozen=True):
    player: int | None
    game: int
    lowest_wins: bool
    score: float
    seats: int
    first: str
    """Where the player's first play with this score comes in played order."""


OWN_SCORES = Summing(
    OwnScoreSum,
    lambda scope: scope.seats.exclude(score=None),
    {"player": WHO, "game": WHAT, "lowest_wins": "fact__lowest_wins", "score": "score"},
    {"seats": Count("pk"), "first": Min("fact__played")},
    ("player", "game"),
)


class MonthSum(Row, frozen=True):
    player: int | None
    month: dt.date | None
    plays: int
    wins: int
    competitive_plays: int
    competitive_wins: int
    expected_wins: float
    cooperative_plays: int
    cooperative_wins: int
    first: str | None
    last: str | None
    """Where its first and last competitive plays come in played order."""


MONTHS = Summing(
    MonthSum,
    lambda scope: scope.seats,
    {"player": WHO, "month": Month("fact__play__day")},
    TALLY
    | {
        "first": Min("fact__played", filter=COMPETITIVE),
        "last": Max("fact__played", filter=COMPETITIVE),
    },
    ("player",),
)


class PairSum(Row, frozen=True):
    player: int | None
    other: int | None
    """Every seat is also paired with itself."""
    plays: int
    above: int
    below: int
    team_plays: int
    team_wins: int
    team_expected: float
    cooperative_plays: int
    cooperative_wins: int


DECIDED = COMPETITIVE & Q(fact__has_winner=True)
TEAMMATES = Q(team=F("fact__seats__team"))
RIVALS = Q(team=None) | Q(fact__seats__team=None)
RIVALS |= Q(team__lt=F("fact__seats__team")) | Q(team__gt=F("fact__seats__team"))
ALIKE = Q(won=F("fact__seats__won"))
ABOVE = Q(won=True, fact__seats__won=False) | ALIKE & Q(place__lt=F("fact__seats__place"))
BELOW = Q(won=False, fact__seats__won=True) | ALIKE & Q(place__gt=F("fact__seats__place"))
BOTH_WON = WON & Q(fact__seats__won=True)

PAIRS = Summing(
    PairSum,
    lambda scope: scope.seats,
    {"player": WHO, "other": f"fact__seats__{WHO}"},
    {
        "plays": Count("pk"),
        "above": Count("pk", filter=DECIDED & RIVALS & ABOVE),
        "below": Count("pk", filter=DECIDED & RIVALS & BELOW),
        "team_plays": Count("pk", filter=COMPETITIVE & TEAMMATES),
        "team_wins": Count("pk", filter=COMPETITIVE & TEAMMATES & BOTH_WON),
        "team_expected": Sum("expected", filter=TEAMMATES, default=0),
        "cooperative_plays": Count("pk", filter=COOPERATIVE),
        "cooperative_wins": Count("pk", filter=COOPERATIVE & BOTH_WON),
    },
    ("player",),
)


class DuelSum(Row, frozen=True):
    player: int | None
    other: int | None
    game: int
    above: int
    below: int


DUELS = Summing(
    DuelSum,
    lambda scope: scope.seats.filter(DECIDED),
    {"player": WHO, "other": f"fact__seats__{WHO}", "game": WHAT},
    {"above": Count("pk", filter=RIVALS & ABOVE), "below": Count("pk", filter=RIVALS & BELOW)},
    ("player",),
)


class SampleSum(Row, frozen=True):
    """How many competitive seats each kind of claim can draw on. See `evidence`."""

    group: int
    named: int
    in_turn: int
    most_experienced: int
    meetings: int


SAMPLES = Summing(
    SampleSum,
    lambda scope: scope.seats.filter(COMPETITIVE),
    {"group": "fact__group"},
    {
        "named": Count(WHO),
        "in_turn": Count("turn"),
        "most_experienced": Count("pk", filter=Q(most_experienced=True)),
        "meetings": Sum(F("fact__play__seat_count") - 1),
    },
    ("group",),
)
