"""For reviewers: who ends with the most points, where each seat's points come independently."""

import numpy as np
from numpy.typing import NDArray


def chances_of_most(likelihoods: NDArray[np.float64]) -> tuple[float, ...]:
    """Each seat's chance that nobody has more, from a row for each seat over the same scores.

    A tie is shared, so the chances may add up to more than 1.
    """
    at_most = likelihoods.cumsum(axis=1)
    return tuple(
        min(1.0, float(own @ np.delete(at_most, seat, axis=0).prod(axis=0)))
        for seat, own in enumerate(likelihoods)
    )
