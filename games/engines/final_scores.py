"""For reviewers: who ends with the most points, where each seat's points come independently."""

from collections.abc import Sequence
from math import ceil, floor
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

SPREADS_COVERED = 5


def chances_of_most(likelihoods: NDArray[np.float64]) -> tuple[float, ...]:
    """Each seat's chance that nobody has more, from a row for each seat over the same scores.

    A tie is shared, so the chances may add up to more than 1.
    """
    at_most = likelihoods.cumsum(axis=1)
    return tuple(
        min(1.0, float(own @ np.delete(at_most, seat, axis=0).prod(axis=0)))
        for seat, own in enumerate(likelihoods)
    )


def chances_of_most_if_normal(
    means: Sequence[float], spreads: Sequence[float]
) -> tuple[float, ...]:
    """For whole scores that lie about each mean. A spread of 0 is a score that is known."""
    reach = SPREADS_COVERED * max(spreads) + 1
    edges = np.arange(floor(min(means) - reach), ceil(max(means) + reach) + 1) + 0.5
    below = [
        list(map(NormalDist(mean, spread).cdf, edges.tolist())) if spread else edges > mean
        for mean, spread in zip(means, spreads, strict=True)
    ]
    return chances_of_most(np.diff(np.array(below, float)))
