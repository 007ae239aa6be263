"""Work out one play's facts. This decides which plays count, and for what."""

import logging
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from uuid import UUID

from django.db import OperationalError

from analytics.models import PROJECTOR, Contest, MoveFact, PlayFact, RoleFact, SeatFact, SideFact
from games.engines.insights import Fact
from games.engines.registry import REFEREES
from games.engines.replay import Replay
from games.plumbing.bulk import unsaved
from ledger.events.record import Snapshot
from ledger.models import Play
from ledger.store.directory import Directory
from ledger.store.history import read_history

logger = logging.getLogger(__name__)


@dataclass
class Projection:
    play: PlayFact
    seats: list[SeatFact] = field(default_factory=list)
    roles: list[RoleFact] = field(default_factory=list)
    moves: list[MoveFact] = field(default_factory=list)
    sides: list[SideFact] = field(default_factory=list)


def project(play: Play, keys: Mapping[UUID, int], directory: Directory | None = None) -> Projection:
    """Unsaved rows. A play that fails to replay keeps its result and loses its move facts.

    `keys` has the primary keys of the group's players and roles. Plays can share a `directory`.
    """
    engine = REFEREES.get(play.engine)
    fact = unsaved(
        PlayFact,
        play=play,
        group_id=play.group_id,
        play_version=play.version,
        engine_revision=engine.revision if engine else 0,
        projector=PROJECTOR,
        played=play.played + play.uuid.hex,
    )
    projection = Projection(fact)
    try:
        now = play.snapshot
        if now.result and not now.voided and not now.details.excluded:
            players = {s.number: keys[s.player] if s.player else None for s in now.seats}
            _add_result(projection, now, players)
            _add_roles(projection, now, keys)
            _add_sides(projection, now, keys, directory or Directory(play.group))
            if engine:
                _add_moves(projection, play, now, players)
    except OperationalError:
        raise
    except Exception:  # one damaged play or one faulty engine must block nothing else
        logger.exception("Play %s could not be replayed for statistics.", play.uuid)
        fact.replay_failed = True
    return projection


def contest_of(now: Snapshot) -> Contest:
    result = now.result
    if not result or now.details.no_win_stats or len(now.seats) < 2:
        return Contest.NONE
    if result.ending not in ("decided", "drawn"):
        return Contest.NONE
    return Contest.COOPERATIVE if result.cooperative else Contest.COMPETITIVE


def _add_result(projection: Projection, now: Snapshot, players: dict[int, int | None]) -> None:
    assert now.result
    fact, results = projection.play, [now.result_of(seat) for seat in now.seats]
    winners = sum(each.won for each in results)
    fact.counted, fact.contest, fact.has_winner = True, contest_of(now), bool(winners)
    fact.lowest_wins, fact.minutes = now.result.scoring == "lowest", now.details.minutes
    # Half a game's points would spoil its records.
    scored = now.result.scoring in ("highest", "lowest") and now.result.ending != "unfinished"
    # Unless someone is said to have started, the order of the seats is only that of typing.
    in_turn = now.turn_order if now.referee or any(seat.starts for seat in now.seats) else ()
    projection.seats = [
        unsaved(
            SeatFact,
            fact=fact,
            player_id=players[each.seat],
            number=seat.number,
            turn=in_turn.index(seat.number) + 1 if in_turn else None,
            first_play=seat.first_play,
            won=each.won,
            place=each.place,
            team=each.team,
            score=float(each.score) if scored and each.score is not None else None,
            expected=winners / len(results) if fact.contest == Contest.COMPETITIVE else 0,
        )
        for seat, each in zip(now.seats, results, strict=True)
    ]


def _add_roles(projection: Projection, now: Snapshot, keys: Mapping[UUID, int]) -> None:
    if not any(seat.roles for seat in now.seats):
        return
    seats = list(zip(projection.seats, (dict.fromkeys(s.roles) for s in now.seats), strict=True))
    holders = Counter(role for _, roles in seats for role in roles)
    # Where no teams were entered, seats with the same roles and the same fate are one side.
    sides = {
        (row.won, row.team if row.team is not None else frozenset(roles) or (row.number,))
        for row, roles in seats
    }
    winning = sum(won for won, _ in sides)
    projection.roles = [
        RoleFact(
            seat=row,
            role_id=keys[role],
            share=1 / holders[role],
            even=winning / len(sides) / holders[role],
        )
        for row, roles in seats
        for role in roles
    ]


def _add_sides(
    projection: Projection, now: Snapshot, keys: Mapping[UUID, int], directory: Directory
) -> None:
    if not (names := directory.seat_sides(now)):
        return
    # Seats that are in no team and on no side are taken to have stood together by their fate.
    won: dict[tuple[str, int | None, bool], bool] = defaultdict(bool)
    for row in projection.seats:
        name = names.get(row.number, "")
        won[name, row.team, row.won and not (name or row.team)] |= row.won
    typed = [id for id in now.details.sides or () if id]
    labels = dict(zip(directory.labels(typed), (keys[id] for id in typed), strict=True))
    projection.sides = [
        SideFact(
            fact=projection.play,
            label_id=labels.get(name),
            name="" if name in labels else name,
            won=has_won,
            expected=sum(won.values()) / len(won),
        )
        for (name, _team, _fate), has_won in won.items()
        if name
    ]


def _add_moves(
    projection: Projection, play: Play, now: Snapshot, players: dict[int, int | None]
) -> None:
    replay = read_history(play).replay
    if replay.failure:
        projection.play.replay_failed = True
        return
    if _are_part_scores(projection.seats, replay):
        for seat in projection.seats:
            seat.score = None
    is_decided = now.result is not None and now.result.ending == "decided"
    alike: dict[tuple[str, str, str, int | None, int | None], list[Fact]] = defaultdict(list)
    for each in replay.engine.facts(replay.steps, now.winners if is_decided else None):
        alike[each.insight, each.label, each.across, each.seat, each.other].append(each)
    projection.play.moves = len(replay.steps)
    lucky = {each.key: each.measure for each in replay.engine.insights if each.luck}
    projection.moves = [
        MoveFact(
            fact=projection.play,
            insight=insight,
            label=label,
            across=across,
            player_id=None if seat is None else players[seat],
            other_id=None if other is None else players[other],
            value=sum(each.value for each in facts),
            count=sum(each.count for each in facts),
            expected=None if facts[0].expected is None else sum(f.expected or 0 for f in facts),
            variance=_variance(facts, lucky[insight]) if insight in lucky else None,
        )
        for (insight, label, across, seat, other), facts in alike.items()
    ]


def _are_part_scores(seats: list[SeatFact], replay: Replay) -> bool:
    """The table stopped early, and the scores as they then stood became its result."""
    if not replay.engine.is_midway(replay.state):
        return False
    stood = dict(enumerate(replay.engine.so_far(replay.state).scores or ()))
    return stood == {seat.number: seat.score for seat in seats}


def _variance(facts: list[Fact], measure: str) -> float:
    """How far the dice scatter: known for tries that hit or miss, and otherwise estimated."""
    if measure == "rate":
        return sum((f.expected or 0) * (1 - (f.expected or 0) / f.count) for f in facts)
    return sum((f.value - (f.expected or 0)) ** 2 for f in facts)
