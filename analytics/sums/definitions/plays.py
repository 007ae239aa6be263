"""Sums over the whole group's plays."""

import datetime as dt

from django.db.models import Count, F, IntegerField, Max, Min, Q, Sum
from django.db.models.functions import Cast, Coalesce, Floor, Ln

from analytics.models import Contest
from analytics.sums.dates import Year
from analytics.sums.stored import Row, Summing

DAY = Coalesce("play__night__day", "play__day")
COOPERATIVE = Q(contest=Contest.COOPERATIVE)


class GameSum(Row, frozen=True):
    game: int
    plays: int
    minutes: int
    cooperative_plays: int
    cooperative_wins: int
    dated: int
    first: dt.date | None
    last: dt.date | None
    debut: str
    """Where its first play comes in played order."""


GAMES = Summing(
    GameSum,
    lambda scope: scope.plays,
    {"game": "play__game"},
    {
        "plays": Count("pk"),
        "minutes": Sum("minutes", default=0),
        "cooperative_plays": Count("pk", filter=COOPERATIVE),
        "cooperative_wins": Count("pk", filter=COOPERATIVE & Q(has_winner=True)),
        "dated": Count("play__day"),
        "first": Min("play__day"),
        "last": Max("play__day"),
        "debut": Min("played"),
    },
    ("group",),
)


class DaySum(Row, frozen=True):
    day: dt.date | None
    plays: int


DAYS = Summing(DaySum, lambda scope: scope.plays, {"day": DAY}, {"plays": Count("pk")}, ("group",))


class YearSum(Row, frozen=True):
    year: int | None
    plays: int


YEARS = Summing(
    YearSum,
    lambda scope: scope.plays,
    {"year": Year("play__day")},
    {"plays": Count("pk")},
    ("group",),
)


class NightSum(Row, frozen=True):
    night: int | None
    place: int | None
    plays: int


NIGHTS = Summing(
    NightSum,
    lambda scope: scope.plays,
    {"night": "play__night", "place": "play__night__place"},
    {"plays": Count("pk")},
    ("group",),
)


class EveningSum(Row, frozen=True):
    night: int | None
    place: int | None
    day: dt.date | None
    plays: int


EVENINGS = Summing(EveningSum, NIGHTS.facts, NIGHTS.by | DAYS.by, NIGHTS.sums, ())
"""`NIGHTS` and `DAYS` in one pass, for a filter's plays. It is not stored."""


class ForecastSum(Row, frozen=True):
    game: int
    plays: int
    log_chance: float
    log_even: float
    called: float
    guessed: float


FORECASTS = Summing(
    ForecastSum,
    lambda scope: scope.plays.filter(scored=True),
    {"game": "play__game"},
    {
        "plays": Count("pk"),
        "log_chance": Sum(Ln("winners_chance")),
        "log_even": Sum(Ln("even_chance")),
        "called": Sum("called"),
        "guessed": Sum("even_chance"),
    },
    ("group",),
)


class CalibrationSum(Row, frozen=True):
    tenth: int
    seats: int
    wins: int
    forecast: float


CALIBRATION = Summing(
    CalibrationSum,
    lambda scope: scope.seats.filter(fact__scored=True),
    {"tenth": Cast(Floor(F("chance") * 10), IntegerField())},
    {"seats": Count("pk"), "wins": Count("pk", filter=Q(won=True)), "forecast": Sum("chance")},
    ("group",),
)
