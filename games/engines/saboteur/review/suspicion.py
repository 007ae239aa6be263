"""Who the saboteurs may be, from what each player has been seen to do."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from games.engines.saboteur.cards import DEALS
from games.engines.saboteur.moves import Break, Discard, Repair
from games.engines.saboteur.review.rounds import Act

Floats = NDArray[np.float64]

EVIDENCE = np.array([2.91, 2.02, -0.35, 0.07, 0.54, -0.88])
"""What each of `clues` adds to the log of a cast's weight.

Fitted by maximum likelihood to the true casts at every fifth turn of 400 made-up plays of 3 to 10
seats, half by the players in `players` and half by the engine's sampler.
"""


@cache
def casts(players: int) -> NDArray[np.bool_]:
    """Every way to deal the roles: a row each, true for the saboteurs.

    They are equally likely, since each is one choice of places among the seats and the spare card.
    """
    deals = combinations(range(players + 1), DEALS[players].saboteurs)
    return np.array([[seat in deal for seat in range(players)] for deal in deals])


def clues(players: int, acts: Sequence[Act]) -> Floats:
    """For each cast: its saboteurs who laid a dead end, and who set the route back; their helpful
    cards and their discards; the tools broken across the sides, and those repaired across them."""
    cast = casts(players)
    own, between = np.zeros((players, 4)), np.zeros((len(cast), 2))
    for act in acts:
        move = act.move
        if isinstance(move, Break | Repair):
            between[:, int(isinstance(move, Repair))] += cast[:, move.seat] != cast[:, move.target]
        else:
            own[move.seat] += act.is_dead_end, act.harms, act.helps, isinstance(move, Discard)
    own[:, :2] = own[:, :2] > 0
    return np.hstack([cast @ own, between])


def suspicion(players: int, acts: Sequence[Act]) -> Floats:
    """The chance of each cast."""
    logs = clues(players, acts) @ EVIDENCE
    weights: Floats = np.exp(logs - logs.max())
    return weights / float(weights.sum())
