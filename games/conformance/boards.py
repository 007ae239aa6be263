"""Moves on different boards reach the ledger in either order."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from games.engines.contract import Step
from games.engines.errors import Impossible
from games.engines.registry import AnyEngine
from games.engines.replay import Replay


def swaps(whole: Replay) -> Iterator[tuple[Step[Any, Any], Step[Any, Any], Any]]:
    """Neighbouring steps that do not clash, with the state that the other order leaves.

    An order that the ledger would refuse is left out: it is impossible, or goes on after the end.
    """
    engine = whole.engine
    for first, second in pairwise(whole.steps):
        if engine.clash(whole.start, first.move, second.move):
            continue
        state = _after(engine, first.before, second.move)
        if state and not engine.outcome(state) and (state := _after(engine, state, first.move)):
            yield first, second, state


def _after(engine: AnyEngine, state: Any, move: Any) -> Any:
    try:
        list(engine.check(state, move))
    except Impossible:
        return None
    return engine.apply(state, move)
