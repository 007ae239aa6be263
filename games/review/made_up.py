"""Plays by made-up players, for the demo and for checking the reviews."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from games.engines.contract import plain
from games.engines.registry import AnyEngine
from games.engines.replay import RawMove, first_state, simulate
from games.engines.reviewing import Style, reviewer_of


def made_up_moves(
    engine: AnyEngine, styles: Sequence[Style], options: Mapping[str, Any], chance: Random
) -> list[RawMove]:
    """A whole, legal play, with a style for each seat. Some games have only their sampler."""
    order = range(len(styles))
    moves = reviewer_of(engine).play(first_state(engine, order, options), styles, chance)
    return simulate(engine, order, options, chance) if moves is None else plain(list(moves))
