"""Plays that begin at a table which a test lays out."""

import msgspec

from games.engines.replay import first_state, take
from games.engines.reviewing import Played
from games.engines.three_little_pigs.houses import Tile
from tests.games.engines.three_little_pigs.moves import PIGS


def table(*seats, stacks=(4,) * 9, order=None, **options):
    """A seat is a list of houses, like "straw door, wood roof*". A `*` is a flower pot."""

    def tile(words):
        material, part = words.rstrip("*").split()
        return Tile(part, material, "*" in words)

    houses = tuple(tuple(tuple(map(tile, h.split(", "))) for h in own) for own in seats)
    state = first_state(PIGS, order or range(len(seats)), options)
    return msgspec.structs.replace(state, houses=houses, stacks=stacks)


def played(start, *moves):
    steps, state = [], start
    for move in moves:
        steps.append(take(PIGS, state, move, len(start.order)))
        state = steps[-1].after
    outcome = PIGS.outcome(state)
    return Played(start, steps, winners=outcome and frozenset(outcome.winners))
