"""Play the rest of a sheet out many times, with whole rounds that were seen before.

A round is drawn whole and its scores are dealt to the sides at random. So players are equal, and
what ties a round's scores together, such as a fixed sum or a single scorer, is kept.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engines.sheet.review.outlook import Outlook

Figures = NDArray[np.float64]

PLAY_OUTS = 4000
NEAREST = 24
"""A round is drawn from at least so many, of those whose numbers are nearest to its own."""
MOST_UNENDED = 0.1
"""The share of play-outs that may fail to reach the target."""
CLOSING = 0
"""The number by which the rows below the rounds are drawn."""
DECIMALS = 3


class Forecast(NamedTuple):
    """By side."""

    chances: tuple[float, ...]
    totals: tuple[float, ...]


def forecast(known: Outlook) -> Forecast | None:
    """None where rounds like these do not lead to the target."""
    now = np.array(known.totals, float)
    totals = np.tile(now, (PLAY_OUTS, 1))
    lengths, pool = np.resize(known.lengths, PLAY_OUTS), _Pool(known)
    going = (lengths > known.played) & _is_short(known, totals)
    is_open, number = going.any() or known.closings, known.played
    while going.any():
        number += 1
        totals += going[:, None] * _dealt(pool.like(number), number)
        going &= (lengths > number) & _is_short(known, totals)
    if known.target and not known.sheet.rounds and _is_short(known, totals).mean() > MOST_UNENDED:
        return None
    sign = -1 if known.sheet.scoring == "lowest" else 1
    if known.closings:
        totals += _closed(known, sign, totals)
    merit = sign * totals.round(DECIMALS)
    wins = (merit == merit.max(axis=1, keepdims=True)).astype(float)
    if known.sheet.tie_breaks:
        wins /= wins.sum(axis=1, keepdims=True)
    level = now[:, None] == now  # sides that stand alike must not differ by the luck of the draws
    chances, means = (level @ each.mean(axis=0) / level.sum(axis=1) for each in (wins, totals))
    if is_open:
        chances = chances.clip(1 / PLAY_OUTS, 1 - 1 / PLAY_OUTS)
    return Forecast(tuple(chances.tolist()), tuple(means.tolist()))


class _Pool:
    def __init__(self, known: Outlook) -> None:
        self.numbers = np.array([number for number, _gains in known.rounds], float)
        self.gains = np.sort(np.array([gains for _number, gains in known.rounds], float))
        self.growth = _growth(self.numbers, self.gains.std(axis=1))

    def like(self, number: int) -> Figures:
        distances = abs(self.numbers - number)
        near = distances <= np.sort(distances)[:NEAREST][-1]
        return np.asarray(self.gains[near] * (number / self.numbers[near, None]) ** self.growth)


def _growth(numbers: Figures, spreads: Figures) -> float:
    """The power of a round's number by which its scores spread out; 0 unless that is clear.

    It is the slope of a straight line through the logarithms, by least squares.
    """
    uneven = spreads.round(DECIMALS + 3) > 0
    x, y = np.log(numbers[uneven]), np.log(spreads[uneven])
    if len(x) < 3 or len(set(x)) < 2:
        return 0
    (slope, _), covariance = np.polyfit(x, y, 1, cov=True)
    errors = 2 + 4 / (len(x) - 2)  # about Student's t for 95%
    is_clear = slope > max(errors * covariance[0, 0] ** 0.5, 0.01)
    return min(float(slope), 1) if is_clear else 0


def _is_short(known: Outlook, totals: Figures) -> NDArray[np.bool_]:
    """For each play-out, whether nobody has reached the target."""
    if not known.target:
        return np.ones(len(totals), bool)
    beyond = known.target.way * (totals.round(DECIMALS) - float(known.target.total))
    return np.asarray((beyond < 0).all(axis=1))


def _closed(known: Outlook, sign: int, totals: Figures) -> Figures:
    """A bonus that has always gone to the leader goes by place, and anything else at random."""
    closings = np.array(known.closings, float)
    if not (sign * closings[:, :1] > sign * closings[:, 1:]).all():
        return _dealt(closings, CLOSING)
    picks, deals = _draws(CLOSING, totals.shape[1])
    places = np.lexsort((deals, -sign * totals)).argsort(axis=1)
    return np.asarray(closings[(picks * len(closings)).astype(int), places])


def _dealt(rounds: Figures, number: int) -> Figures:
    picks, deals = _draws(number, rounds.shape[1])
    return np.asarray(rounds[(picks * len(rounds)).astype(int), deals])


@lru_cache(maxsize=64)
def _draws(number: int, sides: int) -> tuple[Figures, NDArray[np.uint8]]:
    """The same for a round from whichever position it is drawn, so the curve does not jitter."""
    chance = np.random.default_rng(number)
    deals = np.tile(np.arange(sides, dtype=np.uint8), (PLAY_OUTS, 1))
    return chance.random((PLAY_OUTS, 1)), chance.permuted(deals, axis=1)
