"""Sums over the plays of each game."""

from django.db.models import Count, Max, Min, Q, Sum
from django.db.models.functions import Least

from analytics.models import Contest
from analytics.sums.stored import Row, Summing
from analytics.sums.tally import COMPETITIVE, WON
from games.engines.registry import SHEET
from ledger.models import Label

GAME = "fact__play__game"
MOST_EXPERIENCE = 10
AGAINST_CHANCE = {
    "seats": Count("pk"),
    "wins": Count("pk", filter=WON),
    "expected": Sum("expected"),
}


class TableSum(Row, frozen=True):
    game: int
    players: int
    plays: int
    with_moves: int
    timed: int
    minutes: int
    shortest: int | None
    longest: int | None
    cooperative_plays: int
    cooperative_wins: int
    on_sheets: int = 0


TABLES = Summing(
    TableSum,
    lambda scope: scope.plays,
    {"game": "play__game", "players": "play__seat_count"},
    {
        "plays": Count("pk"),
        "with_moves": Count("pk", filter=Q(moves__gt=0) & ~Q(play__engine=SHEET)),
        "timed": Count("minutes"),
        "minutes": Sum("minutes", default=0),
        "shortest": Min("minutes"),
        "longest": Max("minutes"),
        "cooperative_plays": Count("pk", filter=Q(contest=Contest.COOPERATIVE)),
        "cooperative_wins": Count("pk", filter=Q(contest=Contest.COOPERATIVE, has_winner=True)),
        "on_sheets": Count("pk", filter=Q(moves__gt=0, play__engine=SHEET)),
    },
    ("game",),
)


class ScoreSum(Row, frozen=True):
    game: int
    lowest_wins: bool
    players: int
    score: float
    seats: int
    wins: int
    first: str
    """Where the first play with this score comes in played order."""


SCORES = Summing(
    ScoreSum,
    lambda scope: scope.seats.exclude(score=None),
    {
        "game": GAME,
        "lowest_wins": "fact__lowest_wins",
        "players": "fact__play__seat_count",
        "score": "score",
    },
    {"seats": Count("pk"), "wins": Count("pk", filter=WON), "first": Min("fact__played")},
    ("game",),
)


class TurnSum(Row, frozen=True):
    game: int
    turn: int
    seats: int
    wins: int
    expected: float


TURNS = Summing(
    TurnSum,
    lambda scope: scope.seats.filter(COMPETITIVE).exclude(turn=None),
    {"game": GAME, "turn": "turn"},
    AGAINST_CHANCE,
    ("game",),
)


class ExperienceSum(Row, frozen=True):
    game: int
    experience: int
    most_experienced: bool
    seats: int
    wins: int
    expected: float


EXPERIENCE = Summing(
    ExperienceSum,
    lambda scope: scope.seats.filter(COMPETITIVE).exclude(experience=None),
    {
        "game": GAME,
        "experience": Least("experience", MOST_EXPERIENCE),
        "most_experienced": "most_experienced",
    },
    AGAINST_CHANCE,
    ("game",),
)


class RoleSum(Row, frozen=True):
    game: int
    role: int
    seats: int
    wins: int
    expected: float
    plays: float
    """This and the next two count the seats of one play that share the role as one."""
    plays_won: float
    even: float


ROLES = Summing(
    RoleSum,
    lambda scope: scope.roles.filter(seat__fact__contest=Contest.COMPETITIVE),
    {"game": f"seat__{GAME}", "role": "role"},
    {
        "seats": Count("pk"),
        "wins": Count("pk", filter=Q(seat__won=True)),
        "expected": Sum("seat__expected"),
        "plays": Sum("share"),
        "plays_won": Sum("share", filter=Q(seat__won=True), default=0),
        "even": Sum("even"),
    },
    ("group", "game"),
)


class CrewRoleSum(Row, frozen=True):
    game: int
    role: int
    plays: int
    wins: int


CREW_ROLES = Summing(
    CrewRoleSum,
    lambda scope: scope.roles.filter(seat__fact__contest=Contest.COOPERATIVE),
    {"game": f"seat__{GAME}", "role": "role"},
    {
        "plays": Count("seat__fact", distinct=True),
        "wins": Count("seat__fact", distinct=True, filter=Q(seat__won=True)),
    },
    ("game",),
)


class ScenarioSum(Row, frozen=True):
    game: int
    scenario: int
    plays: int
    cooperative_plays: int
    cooperative_wins: int


SCENARIOS = Summing(
    ScenarioSum,
    lambda scope: scope.plays.filter(play__labels__kind=Label.Kind.VARIANT),
    {"game": "play__game", "scenario": "play__labels"},
    {
        "plays": Count("pk"),
        "cooperative_plays": Count("pk", filter=Q(contest=Contest.COOPERATIVE)),
        "cooperative_wins": Count("pk", filter=Q(contest=Contest.COOPERATIVE, has_winner=True)),
    },
    ("game",),
)


class ScenarioSeatSum(Row, frozen=True):
    game: int
    scenario: int
    player: int | None
    plays: int
    wins: int


SCENARIO_SEATS = Summing(
    ScenarioSeatSum,
    lambda scope: scope.seats.filter(COMPETITIVE, fact__play__labels__kind=Label.Kind.VARIANT),
    {"game": GAME, "scenario": "fact__play__labels", "player": "player__counts_as"},
    {"plays": Count("pk"), "wins": Count("pk", filter=WON)},
    ("game",),
)


class SideSum(Row, frozen=True):
    game: int
    label: int | None
    name: str
    """Where there is no label."""
    plays: int
    wins: int
    expected: float


SIDES = Summing(
    SideSum,
    lambda scope: scope.sides.filter(COMPETITIVE),
    {"game": GAME, "label": "label", "name": "name"},
    {"plays": Count("pk"), "wins": Count("pk", filter=Q(won=True)), "expected": Sum("expected")},
    ("game",),
)
