"""A play as people describe it, in names and typed scores, and back again."""

import datetime as dt
from typing import Any, Literal, TypedDict
from uuid import UUID

from games.engines.contract import Scoring
from ledger.events.record import Snapshot
from ledger.events.results import Mark, fewest_marks
from ledger.events.schema import Ending, Result, Seat
from ledger.events.sides import in_team_order
from ledger.plays.refereed import scored_as
from ledger.store.directory import Directory


class SeatEntry(TypedDict, total=False):
    number: int | None
    kind: Literal["player", "stranger", "bot"]
    player: UUID | None
    name: str
    """Without `player`: a player to find or add, or a bot's name."""
    roles: list[str]
    team: int | None
    starts: bool
    first_play: bool
    score: str | None
    won: bool | None
    place: int | None
    tie_break: int | None


class RunnerEntry(TypedDict, total=False):
    player: UUID | None
    name: str
    """Without `player`: a player to find or add."""


class PlayEntry(TypedDict, total=False):
    """A new play needs only its game. In a correction, whatever is left out stays as it is."""

    id: UUID
    game: UUID | None
    game_name: str
    own_game: bool
    """`game_name` is a game of the group's own, even if the catalog has one of that name."""
    night: UUID | None
    place: str
    day: dt.date | None
    time: dt.time | None
    seconds_ago: int
    """How long a new play has waited to be sent. Its day and time count from then."""
    minutes: int | None
    rounds: int | None
    expansions: list[str]
    variants: list[str]
    tags: list[str]
    notes: str
    excluded: bool
    no_win_stats: bool
    seats: list[SeatEntry]
    sides: list[str]
    """The names of the teams, from team 1 on; empty for a team that has none."""
    run_by: list[RunnerEntry]
    campaign: UUID | None
    """None takes the play out of its campaign."""
    finished: bool
    scoring: Scoring
    cooperative: bool
    ending: Ending | None
    check_scores: bool
    """Refuse a score that cannot be read for sure, so that a form can ask about it."""
    log_moves: bool
    log_sheet: bool
    sheet: UUID
    options: dict[str, Any]


def entry_of(now: Snapshot, result: Result | None, directory: Directory) -> PlayEntry:
    """The entry that would give this play with this result, saying no more than it must."""
    details, game = now.details, directory.games[now.details.game]
    marks, ending = fewest_marks(result) if result else ([], None)
    by_seat = {mark.seat: mark for mark in marks}
    ruled = {} if result else scored_as(now)
    scoring = ruled.get("scoring", game.way.scoring)
    cooperative = ruled.get("cooperative", game.way.cooperative)
    return PlayEntry(
        game=details.game,
        day=details.day,
        time=details.time,
        minutes=details.minutes,
        rounds=details.rounds,
        expansions=[directory.games[id].name for id in details.expansions],
        variants=directory.labels(details.variants),
        tags=directory.labels(details.tags),
        notes=directory.note(details.notes),
        excluded=details.excluded,
        no_win_stats=details.no_win_stats,
        seats=[_seat_entry(seat, by_seat.get(seat.number), directory) for seat in now.seats],
        sides=in_team_order(directory.team_sides(now)),
        run_by=[RunnerEntry(player=who.uuid, name=who.name) for who in directory.runners(details)],
        campaign=details.campaign or None,
        finished=now.result is not None,
        scoring=result.scoring if result else scoring,
        cooperative=result.cooperative if result else cooperative,
        ending=ending,
    )


def _seat_entry(seat: Seat, mark: Mark | None, directory: Directory) -> SeatEntry:
    mark = mark or Mark(seat.number, team=seat.team)
    return SeatEntry(
        number=seat.number,
        kind="bot" if seat.bot else "player" if seat.player else "stranger",
        player=seat.player,
        name=directory.occupant(seat).name if seat.bot or seat.player else "",
        roles=directory.labels(seat.roles),
        team=mark.team,
        starts=seat.starts,
        first_play=seat.first_play,
        score=directory.note(mark.score_note) or ("" if mark.score is None else f"{mark.score:f}"),
        won=mark.won,
        place=mark.place,
        tie_break=mark.tie_break,
    )
