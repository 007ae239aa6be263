"""How well the forecasts have done, each made from earlier plays only."""

from typing import Literal
from uuid import UUID

from msgspec import Struct
from msgspec.structs import asdict

from analytics.ratings.upsets import Upset, biggest_upsets
from analytics.sums.definitions.plays import CALIBRATION, FORECASTS
from analytics.sums.evidence import forecasts_beat_chance
from analytics.sums.roster import roster
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from ledger.store.directory import Directory

ENOUGH_PLAYS = 20
Verdict = Literal["too_early", "better", "ahead", "level", "worse"]


class Accuracy(Struct, frozen=True, kw_only=True):
    """Over competitive plays with one winner, no teams and nobody anonymous."""

    plays: int
    log_loss: float | None
    """The average of -ln(the chance given to the winner). Lower is better."""
    chance_log_loss: float | None
    favourite_wins: float
    """Joint favourites share the credit."""
    guessed_wins: float
    """How many winners a blind guess would have named."""
    verdict: Verdict
    """Only "better" is more than luck can explain."""


class GameAccuracy(Struct, frozen=True):
    id: UUID
    name: str
    plays: int
    favourite_wins: float
    guessed_wins: float


class ChanceBand(Struct, frozen=True):
    """The seats that were given a chance from `percent` up to ten points more."""

    percent: int
    seats: int
    wins: int
    forecast_wins: float


class TrackRecord(Accuracy, frozen=True, kw_only=True):
    bands: list[ChanceBand]
    games: list[GameAccuracy]
    upsets: list[Upset]


def accuracy(sums: Sums) -> Accuracy:
    rows = sums[FORECASTS]
    plays = sum(row.plays for row in rows)
    chance, even = sum(row.log_chance for row in rows), sum(row.log_even for row in rows)
    return Accuracy(
        plays=plays,
        log_loss=round(-chance / plays, 6) if plays else None,
        chance_log_loss=round(-even / plays, 6) if plays else None,
        favourite_wins=round(sum(row.called for row in rows), 4),
        guessed_wins=round(sum(row.guessed for row in rows), 4),
        verdict=_verdict(plays, chance - even),
    )


def track_record(scope: Scope, directory: Directory) -> TrackRecord:
    sums = Sums(scope)
    games = (
        GameAccuracy(game.id, game.name, row.plays, round(row.called, 4), round(row.guessed, 4))
        for game, row in roster(directory).by_game(sums[FORECASTS])
    )
    return TrackRecord(
        **asdict(accuracy(sums)),
        bands=[
            ChanceBand(10 * row.tenth, row.seats, row.wins, round(row.forecast, 4))
            for row in sorted(sums[CALIBRATION], key=lambda row: row.tenth)
        ],
        games=sorted(games, key=lambda each: (-each.plays, each.name)),
        upsets=biggest_upsets(scope, directory),
    )


def _verdict(plays: int, log_advantage: float) -> Verdict:
    """Within a factor of e either way, the forecasts and guessing are called level."""
    if forecasts_beat_chance(log_advantage):
        return "better"
    if plays < ENOUGH_PLAYS:
        return "too_early"
    return "ahead" if log_advantage > 1 else "worse" if log_advantage < -1 else "level"
