"""How players are assumed to choose. The figures are assumptions, and none is fitted.

A cross *wastes* the numbers that it passes over, each by its ways to come up on two dice: a 2 or a
12 counts 1, and a 7 counts 6.
"""

from games.engines.qwixx.card import CROSSES_TO_CLOSE

WAYS = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)
"""For each place in a row, from either end."""
PATIENCE = range(4, 9)
"""The most that a player wastes by choice. Each has one of these for a whole play."""
BEFORE_A_MISTHROW = 16
"""The most that a roller wastes rather than take a misthrow."""
NEVER = 99


def waste(reach: int, crosses: int, place: int) -> int:
    """Of a cross at this place in a row. Nobody turns a lock down, so it has the least of all."""
    if place < reach:
        return NEVER
    if place == len(WAYS) - 1:
        return -1 if crosses >= CROSSES_TO_CLOSE else NEVER
    return sum(WAYS[reach:place])
