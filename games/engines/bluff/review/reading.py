"""What may be under the cups, from the bids that were made and the cups that were lifted."""

from collections.abc import Mapping, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from games.engines.bluff.model import DICE_EACH, MOST_PLAYERS, Face, Round
from games.engines.bluff.review.cups import MATCHES, Floats, Numbers, certain, fair, number_of
from games.engines.bluff.review.habits import Call, habit, raises

Beliefs = Mapping[int, Floats]
"""For each seat with dice, the chance of each cup. A player's choices depend on no other cup, so
the seats are independent."""

ENUMERATED = 1600
"""The most deals that are gone through one by one."""
DRAWN = 320
LEAST_DRAWN = 32
_DRAWS = np.random.default_rng(0).random((MOST_PLAYERS, DRAWN))


class Deals(NamedTuple):
    cups: Numbers
    """A row for each seat, and a column for each deal."""
    weights: Floats
    exact: bool


def unread(round: Round) -> dict[int, Floats]:
    """If bids told nothing."""
    return {seat: fair(held) for seat, held in enumerate(round.dice) if held}


def read(round: Round) -> dict[int, Floats]:
    """By Bayes' rule, from the players' habits."""
    beliefs, total, last = unread(round), round.total, None
    for bid in round.bids:
        call = Call.of(bid)
        calls = (*(each for each in raises(total, last) if each.face != call.face), call)
        if bid.seat in beliefs:
            beliefs[bid.seat] = _given(beliefs[bid.seat], habit(total, last, calls, True)[-1])
        last = call
    if (seat := round.challenger) is not None and seat in beliefs:
        beliefs[seat] = _given(beliefs[seat], habit(total, last, raises(total, last), True)[0])
    return beliefs | {cup.seat: certain(number_of(cup.dice)) for cup in round.cups}


def _given(belief: Floats, likelihood: Floats) -> Floats:
    weights = belief * likelihood
    return weights / float(weights.sum())


def counts(beliefs: Beliefs, face: Face) -> Floats:
    """The exact chance of each count on the whole table, from 0."""
    found: Floats = np.ones(1)
    for belief in beliefs.values():
        found = np.convolve(found, np.bincount(MATCHES[face], belief, DICE_EACH + 1))
    return found


def deals(beliefs: Sequence[Floats], times: int = 1) -> Deals:
    """Every deal if they are few, or else a fair spread. They will be played through `times`."""
    possible = [np.flatnonzero(belief) for belief in beliefs]
    if prod(map(len, possible)) <= max(LEAST_DRAWN, ENUMERATED // times):
        cups = np.array([grid.ravel() for grid in np.meshgrid(*possible)])
        weights = np.prod([belief[row] for belief, row in zip(beliefs, cups, strict=True)], axis=0)
        return Deals(cups, weights, exact=True)
    # A Latin hypercube, and always the same one, so that the chances do not jitter.
    count = max(LEAST_DRAWN, DRAWN // times)
    spread = (_DRAWS[:, :count].argsort(axis=1) + 0.5) / count
    rows = [belief.cumsum().searchsorted(spread[at]) for at, belief in enumerate(beliefs)]
    return Deals(np.array(rows), np.full(count, 1 / count), exact=False)
