"""For every card's key, the points that best play can still expect, with all of the upper bonus."""

from functools import cache

import numpy as np

from games.engines.home import kept
from games.engines.yahtzee.editions import UPPER, UPPER_TARGET, Edition
from games.engines.yahtzee.model import DICE, ROLLS
from games.engines.yahtzee.review.cards import SUMS, cards_of
from games.engines.yahtzee.review.keeps import Floats, of_best_keeps, of_keeps

REVISION = 1
"""Raise it with any change of the table's figures or layout."""
STORED_AS = np.dtype("<f4")
CHUNK = 512
"""So many cards' worths fit a processor's cache."""


@cache
def table_of(edition: Edition) -> Floats:
    def make() -> bytes:
        return solve(edition).astype(STORED_AS).tobytes()

    return np.frombuffer(kept(f"yahtzee-{edition.name}", REVISION, make), STORED_AS)


def solve(edition: Edition) -> Floats:
    """Backwards, from the full cards to the empty one."""
    cards = cards_of(edition)
    table = np.zeros(cards.count, np.float32)
    rows, sums = np.arange(0, cards.count, SUMS, dtype=np.int32), np.arange(SUMS, dtype=np.int32)
    rows = rows[(rows & cards.on_offer == 0) | (rows & cards.bits[cards.yahtzee] > 0)]
    empty = rows[:, None] & cards.bits == 0
    most = DICE * np.arange(1, len(UPPER) + 1)
    to_come = (empty[:, : len(UPPER)] * most).sum(axis=1, keepdims=True)
    # Sums that cannot reach the bonus are all alike, and the filled boxes can hold only so much.
    stand_ins = np.clip(sums, UPPER_TARGET - 1 - to_come, most.sum() - to_come).astype(np.int32)
    table[rows[~empty.any(axis=1)] + UPPER_TARGET] = edition.upper_bonus
    for left in range(1, len(edition.boxes) + 1):
        level = empty.sum(axis=1) == left
        every, solved = rows[level, None] + sums, rows[level, None] + stand_ins[level]
        keys = every[every == solved]
        for start in range(0, len(keys), CHUNK):
            chunk = keys[start : start + CHUNK]
            rolls = cards.of_best_boxes(table, chunk)
            for _ in range(ROLLS - 1):
                rolls = of_best_keeps(of_keeps(rolls))
            table[chunk] = of_keeps(rolls)[0]
        table[every] = table[solved]
    return table
