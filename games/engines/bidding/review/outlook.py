"""Each seat's chance, from the totals and the points that the rounds to come may bring.

The constants are assumptions about how well people bid. None is fitted.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import comb, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engines.bidding.model import Capture, Line, Rulebook
from games.engines.final_scores import chances_of_most

LEAST_SPREAD, SPREAD_BY_ROOT_OF_CARDS = 0.3, 0.2
"""Of the tricks taken about the bid: near 70% of bids are exact with one card, and 40% with ten."""
FURTHEST_MISS = 4
BONUS_BY_PLAYER = 0.06
"""The chance that a trick holds a bonus, for each card in it."""
TYPICAL_BONUS: tuple[Capture, ...] = ("mermaid",)


class Gains(NamedTuple):
    least: int
    likelihoods: NDArray[np.float64]
    """Of each number of points from the least."""


@lru_cache(maxsize=64)
def outlook(
    rulebook: Rulebook, totals: tuple[int, ...], deals: tuple[int, ...]
) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """The chances and the expected totals, with these hands still to be played."""
    least, likelihoods = _gains(rulebook, len(totals), deals)
    width = len(likelihoods)
    # Anyone further behind than that has no chance, however far it is.
    starts = [max(0, width - max(totals) + total) for total in totals]
    rows = np.array([np.pad(likelihoods, (start, width - start)) for start in starts])
    mean = least + float(likelihoods @ np.arange(width))
    return chances_of_most(rows), tuple(total + mean for total in totals)


@lru_cache(maxsize=256)
def _gains(rulebook: Rulebook, players: int, deals: tuple[int, ...]) -> Gains:
    if not deals:
        return Gains(0, np.ones(1))
    points = defaultdict[int, float](float)
    for line, likelihood in _lines(rulebook, players + rulebook.has_ghost, deals[0]):
        points[rulebook.points(deals[0], line)] += likelihood
    now = np.array([points[each] for each in range(min(points), max(points) + 1)], float)
    later = _gains(rulebook, players, deals[1:])
    return Gains(min(points) + later.least, np.convolve(now / now.sum(), later.likelihoods))


def _lines(rulebook: Rulebook, hands: int, cards: int) -> Iterator[tuple[Line, float]]:
    below = NormalDist(0, LEAST_SPREAD + SPREAD_BY_ROOT_OF_CARDS * sqrt(cards)).cdf
    for bid, likelihood in _binomial(cards, 1 / hands):
        for over in range(-FURTHEST_MISS, FURTHEST_MISS + 1):
            # A miss that cannot go one way goes the other, if it can.
            took = bid + over if 0 <= bid + over <= cards else min(cards, max(0, bid - over))
            share = likelihood * (below(over + 0.5) - below(over - 0.5))
            tries = took if rulebook.has_bonuses else 0
            for count, part in _binomial(tries, BONUS_BY_PLAYER * hands):
                yield Line(bid, took, TYPICAL_BONUS * count), share * part


def _binomial(tries: int, chance: float) -> Iterator[tuple[int, float]]:
    for hits in range(tries + 1):
        yield hits, comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits)
