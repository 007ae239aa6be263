"""The 462 sets of dice that can be kept, as a lattice: each is one die away from its neighbours.

An array of worths has a row for each roll or keep, and a column for each card. A keep is worth
the mean of the six with one die more, and the best part of a roll is the best of those with one
die fewer, so a turn takes a few thousand operations for each card.
"""

from itertools import accumulate, combinations, combinations_with_replacement, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.engines.yahtzee.model import DICE, FACES, Dice

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]

_BY_SIZE = [list(combinations_with_replacement(FACES, size)) for size in range(DICE + 1)]
KEEPS: list[Dice] = [keep for keeps in _BY_SIZE for keep in keeps]
NUMBER = {keep: number for number, keep in enumerate(KEEPS)}
_LEVELS = [slice(*ends) for ends in pairwise(accumulate(map(len, _BY_SIZE), initial=0))]
WHOLE = _LEVELS[DICE]
"""The keeps of all five dice, which are the rolls, in the order of `boxes.EVERY_ROLL`."""

WITH_DIE = np.array(
    [[NUMBER[tuple(sorted((*keep, face)))[-DICE:]] for keep in KEEPS] for face in FACES]
)
WITH_DIE[:, WHOLE] = np.arange(len(KEEPS))[WHOLE]  # five dice take no more
_WITHOUT_DIE = [
    np.array([[NUMBER[keep[:at] + keep[at + 1 :]] for keep in keeps] for at in range(size)])
    for size, keeps in enumerate(_BY_SIZE)
]
PARTS = np.array(
    [
        [NUMBER[part] for size in range(DICE, -1, -1) for part in combinations(dice, size)]
        for dice in KEEPS[WHOLE]
    ]
)
"""For each roll, the 32 ways to keep some of it, from all five dice to none."""


def row_of(dice: Dice) -> int:
    """In an array that has only the rolls."""
    return NUMBER[dice] - int(WHOLE.start)


def of_keeps(rolls: Floats) -> Floats:
    """What each keep is worth before the other dice fall, from what each roll is worth."""
    keeps = np.empty((len(KEEPS), *rolls.shape[1:]), rolls.dtype)
    keeps[WHOLE] = rolls
    for level in reversed(_LEVELS[:DICE]):
        total = keeps.take(WITH_DIE[0, level], axis=0)
        for larger in WITH_DIE[1:, level]:
            total += keeps.take(larger, axis=0)
        np.divide(total, len(FACES), out=keeps[level])
    return keeps


def of_best_keeps(keeps: Floats) -> Floats:
    """What each roll is worth to someone who keeps its best part."""
    best = keeps.copy()
    for level, smaller in zip(_LEVELS, _WITHOUT_DIE, strict=True):
        for each in smaller:
            np.maximum(best[level], best.take(each, axis=0), out=best[level])
    return best[WHOLE]


def best_keeps(keeps: Floats) -> Ints:
    """For each roll and card, the number of the keep that is worth most."""
    chosen: Ints = np.take_along_axis(PARTS, keeps[PARTS].argmax(axis=1), axis=1)
    return chosen


FALLS = of_keeps(np.eye(len(KEEPS[WHOLE])))
"""For each keep, the chance of each roll."""


def rolled_on(likelihoods: Floats, chosen: Ints) -> Floats:
    """How likely each roll is, after one more with the `chosen` keeps."""
    cards = chosen.shape[1]
    cells = (chosen * cards + np.arange(cards)).ravel()
    kept = np.bincount(cells, likelihoods.ravel(), len(KEEPS) * cards).reshape(-1, cards)
    rolls: Floats = np.einsum("kr,kc->rc", FALLS, kept)
    return rolls
