"""Every sum that the worker stores. Raise `models.PROJECTOR` with any change to them."""

from typing import Any

from analytics.sums.definitions import couples, games, moves, plays, seats
from analytics.sums.stored import Summing

SUMMINGS: list[Summing[Any]] = [
    each
    for module in (couples, games, moves, plays, seats)
    for each in vars(module).values()
    if isinstance(each, Summing) and each.pages
]
