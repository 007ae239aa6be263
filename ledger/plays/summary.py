"""A play in today's names, without its moves: what lists, pages and the API show."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from games.plumbing.names import fold
from ledger.events.record import Snapshot
from ledger.events.schema import Result, Seat
from ledger.events.sides import in_team_order
from ledger.models import GroupGame, Night, Play, Player
from ledger.store.directory import Directory, Occupant


@dataclass(frozen=True)
class SeatSummary:
    number: int
    kind: str
    occupant: Occupant
    roles: list[str]
    team: int | None
    starts: bool
    first_play: bool
    won: bool
    place: int | None
    score: str | None
    score_text: str
    tie_break: int | None
    side: str | None = None
    """The name of its team or, in a play without teams, the side that its role is always on."""

    @property
    def team_letter(self) -> str:
        return team_letter(self.team) if self.team else ""

    @property
    def own_roles(self) -> list[str]:
        """Without one that only repeats its side."""
        return [role for role in self.roles if fold(role) != fold(self.side or "")]


@dataclass(frozen=True)
class PlaySummary:
    id: UUID
    version: int
    position: int
    status: str
    game: GroupGame
    night: Night | None
    day: dt.date | None
    time: dt.time | None
    minutes: int | None
    rounds: int | None
    expansions: list[GroupGame]
    variants: list[str]
    tags: list[str]
    notes: str
    excluded: bool
    no_win_stats: bool
    engine: str | None
    options: dict[str, Any] | None
    result: Result | None
    seats: list[SeatSummary]
    sides: list[str] = field(default_factory=list)
    """The names of the teams, from team 1 on; empty for a team that has none."""
    run_by: list[Player] = field(default_factory=list)
    campaign: UUID | None = None

    @property
    def by_place(self) -> list[SeatSummary]:
        return sorted(
            self.seats, key=lambda seat: (not seat.won, seat.place or len(self.seats) + 1)
        )

    @property
    def winners(self) -> list[SeatSummary]:
        return [seat for seat in self.seats if seat.won]


def team_letter(team: int) -> str:
    """Letters, so that a team is never taken for a place or a score."""
    return chr(ord("A") + team - 1) if team <= 26 else str(team)


def with_nights(plays: QuerySet[Play]) -> QuerySet[Play]:
    return plays.select_related("night__place")


def summarize_all(plays: Iterable[Play], directory: Directory) -> list[PlaySummary]:
    plays = list(plays)
    directory.load_notes(play.uuid for play in plays)
    snapshots = [play.snapshot for play in plays]
    for now in snapshots:
        directory.load_table(now)
    return [_summary(play, now, directory) for play, now in zip(plays, snapshots, strict=True)]


def summarize(play: Play, directory: Directory) -> PlaySummary:
    directory.load_table(now := play.snapshot)
    return _summary(play, now, directory)


def _summary(play: Play, now: Snapshot, directory: Directory) -> PlaySummary:
    details, sides = now.details, directory.seat_sides(now)
    return PlaySummary(
        id=play.uuid,
        version=play.version,
        position=play.position,
        status=play.status,
        game=directory.game(details.game),
        night=play.night,
        day=details.day,
        time=details.time,
        minutes=details.minutes,
        rounds=details.rounds,
        expansions=[directory.game(id) for id in details.expansions],
        variants=directory.labels(details.variants),
        tags=directory.labels(details.tags),
        notes=directory.note(details.notes),
        excluded=details.excluded,
        no_win_stats=details.no_win_stats,
        engine=now.referee.engine if now.referee else None,
        options=now.referee.options if now.referee else None,
        result=now.result,
        seats=[_seat(now, seat, sides.get(seat.number), directory) for seat in now.seats],
        sides=in_team_order(directory.team_sides(now)),
        run_by=directory.runners(details),
        campaign=details.campaign or None,
    )


def _seat(now: Snapshot, seat: Seat, side: str | None, directory: Directory) -> SeatSummary:
    result, occupant = now.result_of(seat), directory.occupant(seat)
    return SeatSummary(
        number=seat.number,
        kind="bot" if seat.bot else "player" if occupant.player else "stranger",
        occupant=occupant,
        roles=directory.labels(seat.roles),
        team=result.team,
        starts=seat.starts,
        first_play=seat.first_play,
        won=result.won,
        place=result.place,
        score=result.score,
        score_text=directory.note(result.score_note),
        tie_break=result.tie_break,
        side=side,
    )
