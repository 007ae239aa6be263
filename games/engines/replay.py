"""Rebuild a play from its moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from games.engines.contract import Outcome, Step, plain
from games.engines.errors import Impossible, Malformed
from games.engines.messages import Message, say
from games.engines.messages import gettext as _
from games.engines.registry import AnyEngine

RawMove = Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Failure:
    index: int
    reason: Message


@dataclass(frozen=True, slots=True)
class Replay:
    """The moves that could be followed, and why the next one could not."""

    engine: AnyEngine
    seat_count: int
    start: Any
    moves: tuple[RawMove, ...]
    steps: tuple[Step[Any, Any], ...]
    failure: Failure | None

    def state_after(self, count: int) -> Any:
        return self.steps[count - 1].after if count else self.start

    @property
    def state(self) -> Any:
        return self.state_after(len(self.steps))

    @property
    def outcome(self) -> Outcome | None:
        return self.engine.outcome(self.state)


def replay(
    engine: AnyEngine, order: Sequence[int], options: Mapping[str, Any], moves: Sequence[RawMove]
) -> Replay:
    """Replay moves up to the first that is malformed or impossible.

    Raises `Malformed` for a table that cannot be set up; a bad move is a `failure` instead.
    """
    start = first_state(engine, order, options)
    return replay_on(Replay(engine, len(order), start, (), (), None), 0, moves)


def replay_on(earlier: Replay, keeping: int, moves: Sequence[RawMove]) -> Replay:
    """The first steps of an earlier replay, and then these moves."""
    engine, seats, state = earlier.engine, earlier.seat_count, earlier.state_after(keeping)
    steps, failure = list[Step[Any, Any]](), None
    try:
        for move in moves:
            steps.append(step := take(engine, state, move, seats))
            state = step.after
    except Impossible as error:
        failure = Failure(keeping + len(steps), error.reason)
    moves, taken = earlier.moves[:keeping] + tuple(moves), earlier.steps[:keeping] + tuple(steps)
    return Replay(engine, seats, earlier.start, moves, taken, failure)


def shared_length(one: Sequence[object], other: Sequence[object]) -> int:
    """How far two sequences are the same from their start. Quick if one continues the other."""
    shorter = min(len(one), len(other))
    if one[:shorter] == other[:shorter]:
        return shorter
    return next(index for index in range(shorter) if one[index] != other[index])


def first_state(engine: AnyEngine, order: Sequence[int], options: Mapping[str, Any]) -> Any:
    counts = engine.seat_counts
    if len(order) not in counts:
        reason = _("This game takes %(least)s to %(most)s players, not %(count)s.")
        raise Malformed(reason % {"least": counts[0], "most": counts[-1], "count": len(order)})
    if sorted(order) != list(range(len(order))):
        reason = _("The turn order must name each of seats 0 to %(last)s once.")
        raise Malformed(reason % {"last": len(order) - 1})
    return engine.start(tuple(order), engine.read_options(options))


def simulate(
    engine: AnyEngine, order: Sequence[int], options: Mapping[str, Any], chance: Random
) -> list[RawMove]:
    """The moves of a whole, legal, random play."""
    state, moves = first_state(engine, order, options), []
    while engine.outcome(state) is None:
        move = engine.sample(state, chance)
        state = engine.apply(state, move)
        moves.append(plain(move))
    return moves


def take(engine: AnyEngine, state: Any, raw: RawMove, seat_count: int) -> Step[Any, Any]:
    """One move, read, checked and applied. Raises `Impossible`."""
    try:
        move = engine.read_move(raw)
    except Malformed as error:
        raise Impossible(say("malformed", detail=str(error))) from None
    for field in move.seat_fields:
        named = getattr(move, field)
        if type(named) is int and named < seat_count:  # as nearly always
            continue
        for seat in named if isinstance(named, tuple) else (named,):
            if seat is not None and seat >= seat_count:
                raise Impossible(say("no-such-seat", number=seat))
    if not engine.in_any_order and engine.outcome(state) is not None:
        raise Impossible(say("after-the-end"))
    warnings = tuple(engine.check(state, move))
    return Step(state, move, engine.apply(state, move), warnings)
