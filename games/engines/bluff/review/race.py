"""The chances between rounds at a table too large to solve, from the dice left alone.

Each round is taken to end with a challenge of a bid just over a third of the dice. A player is the
loser in proportion to the root of the dice that they cannot see, as that is how far out a guess is.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from games.engines.bluff.model import DICE_EACH
from games.engines.bluff.review.cups import EXACTLY, Floats


def race(dice: tuple[int, ...], exact_costs_everyone: bool) -> Floats:
    """By seat. Neither the order of the seats nor who starts counts here."""
    by_dice = _by_dice(tuple(sorted(filter(None, dice))), exact_costs_everyone)
    return np.array([by_dice.get(held, 0) for held in dice])


@lru_cache(maxsize=1024)
def _by_dice(dice: tuple[int, ...], exact_costs_everyone: bool) -> dict[int, float]:
    if len(set(dice)) == 1:
        return {dice[0]: 1 / len(dice)}
    rounds = _rounds(dice, exact_costs_everyone)
    chances = np.sum([share * race(left, exact_costs_everyone) for share, left in rounds], axis=0)
    return dict(zip(dice, chances, strict=True))


def _rounds(
    dice: tuple[int, ...], exact_costs_everyone: bool
) -> Iterator[tuple[float, tuple[int, ...]]]:
    """Each way in which a round can leave the dice, with its chance."""
    total = sum(dice)
    off = np.minimum(abs(np.arange(total + 1) - (total // 3 + 1)), DICE_EACH)
    exact, *misses = np.bincount(off, EXACTLY["one"][total, : total + 1])
    unsure = np.sqrt(total - np.array(dice))
    for seat, share in enumerate(unsure / unsure.sum()):
        if exact_costs_everyone:
            yield exact / len(dice), tuple(held - (at != seat) for at, held in enumerate(dice))
        else:
            yield exact * share, _less(dice, seat, 1)
        for lost, chance in enumerate(misses, start=1):
            yield chance * share, _less(dice, seat, lost)


def _less(dice: tuple[int, ...], seat: int, lost: int) -> tuple[int, ...]:
    return (*dice[:seat], max(0, dice[seat] - lost), *dice[seat + 1 :])
