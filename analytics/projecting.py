"""Work out one play's facts. This decides which plays count, and for what."""

import logging
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from uuid import UUID

from django.db import OperationalError

from analytics.models import Contest, MoveFact, PlayFact, RoleFact, SeatFact
from games.engines.insights import Fact
from games.engines.registry import ENGINES
from ledger.events.record import Snapshot
from ledger.models import Play
from ledger.store.history import read_history

PROJECTOR = 2
"""Raise it with any change here or in `counts.overview`; the sweep then redoes every play."""

logger = logging.getLogger(__name__)


@dataclass
class Projection:
    play: PlayFact
    seats: list[SeatFact] = field(default_factory=list)
    roles: list[RoleFact] = field(default_factory=list)
    moves: list[MoveFact] = field(default_factory=list)


def project(play: Play, keys: Mapping[UUID, int]) -> Projection:
    """Unsaved rows. A play that fails to replay keeps its result and loses its move facts.

    `keys` has the primary keys of the group's players and roles.
    """
    engine = ENGINES.get(play.engine)
    fact = PlayFact(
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
            projection.roles = [
                RoleFact(seat=row, role_id=keys[role])
                for row, seat in zip(projection.seats, now.seats, strict=True)
                for role in dict.fromkeys(seat.roles)
            ]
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
        SeatFact(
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


def _add_moves(
    projection: Projection, play: Play, now: Snapshot, players: dict[int, int | None]
) -> None:
    replay = read_history(play).replay
    if replay.failure:
        projection.play.replay_failed = True
        return
    is_decided = now.result is not None and now.result.ending == "decided"
    alike: dict[tuple[str, str, str, int | None, int | None], list[Fact]] = defaultdict(list)
    for each in replay.engine.facts(replay.steps, now.winners if is_decided else None):
        alike[each.insight, each.label, each.across, each.seat, each.other].append(each)
    projection.play.moves = len(replay.steps)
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
        )
        for (insight, label, across, seat, other), facts in alike.items()
    ]
