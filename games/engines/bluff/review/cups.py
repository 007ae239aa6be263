"""Every cup there can be, of any size, and how fair dice fall."""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from math import comb, factorial, prod

import numpy as np
from numpy.typing import NDArray

from games.engines.bluff.bids import matching
from games.engines.bluff.model import DICE_EACH, FACES, MOST_DICE, Face

Floats = NDArray[np.floating]
Numbers = NDArray[np.intp]

CUPS = [
    cup for size in range(1, DICE_EACH + 1) for cup in combinations_with_replacement(FACES, size)
]
SIZES = np.array([len(cup) for cup in CUPS])
MATCHES = {face: np.array([matching(cup, face) for cup in CUPS]) for face in FACES}
_NUMBERS = {cup: number for number, cup in enumerate(CUPS)}
_WAYS = np.array([factorial(len(c)) / prod(factorial(c.count(f)) for f in FACES) for c in CUPS])


def number_of(dice: Iterable[Face]) -> int:
    return _NUMBERS[tuple(sorted(dice, key=FACES.index))]


def fair(size: int) -> Floats:
    """The chance of each cup, when so many dice are shaken."""
    return np.where(size == SIZES, _WAYS / len(FACES) ** size, 0)


def certain(cup: int) -> Floats:
    return np.where(np.arange(len(CUPS)) == cup, 1.0, 0.0)


def _binomial(hit: float) -> Floats:
    counts = range(MOST_DICE + 2)
    return np.array([[comb(n, k) * hit**k * (1 - hit) ** (n - k) for k in counts] for n in counts])


EXACTLY = {face: _binomial(matching(FACES, face) / len(FACES)) for face in FACES}
"""By the dice shaken, and then by how many of them count for the face."""
AT_LEAST = {face: table[:, ::-1].cumsum(axis=1)[:, ::-1] for face, table in EXACTLY.items()}
