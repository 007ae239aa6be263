"""Every sum that the worker stores. Raise `projecting.PROJECTOR` with any change to them."""

from typing import Any

from analytics.counts.summings import games, moves, plays, seats
from analytics.counts.sums import Summing

SUMMINGS: list[Summing[Any]] = [
    each
    for module in (games, moves, plays, seats)
    for each in vars(module).values()
    if isinstance(each, Summing)
]
