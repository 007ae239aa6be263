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
    engine: AnyEngine,
    order: Sequence[int],
    options: Mapping[str, Any],
    moves: Sequence[RawMove],
    earlier: Replay | None = None,
) -> Replay:
    """Replay moves up to the first that is malformed or impossible.

    Raises `Malformed` for a table that cannot be set up; a bad move is a `failure` instead.
    Steps that `earlier` shares with these moves are not worked out again.
    """
    start = first_state(engine, order, options)
    is_same_table = earlier and earlier.engine is engine and earlier.start == start
    steps = _shared_steps(earlier, moves) if earlier and is_same_table else []
    state, failure = steps[-1].after if steps else start, None
    for index in range(len(steps), len(moves)):
        try:
            step = _take(engine, state, moves[index], len(order))
        except Impossible as error:
            failure = Failure(index, error.reason)
            break
        steps.append(step)
        state = step.after
    return Replay(engine, start, tuple(moves), tuple(steps), failure)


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


def _shared_steps(earlier: Replay, moves: Sequence[RawMove]) -> list[Step[Any, Any]]:
    shared = 0
    for _step, old, new in zip(earlier.steps, earlier.moves, moves, strict=False):
        if old is not new and old != new:
            break
        shared += 1
    return list(earlier.steps[:shared])


def _take(engine: AnyEngine, state: Any, raw: RawMove, seat_count: int) -> Step[Any, Any]:
    try:
        move = engine.read_move(raw)
    except Malformed as error:
        raise Impossible(say("malformed", detail=str(error))) from None
    for field in move.seat_fields:
        named = getattr(move, field)
        for seat in named if isinstance(named, tuple) else (named,):
            if seat is not None and seat >= seat_count:
                raise Impossible(say("no-such-seat", number=seat))
    if not engine.in_any_order and engine.outcome(state) is not None:
        raise Impossible(say("after-the-end"))
    warnings = tuple(engine.check(state, move))
    return Step(state, move, engine.apply(state, move), warnings)
