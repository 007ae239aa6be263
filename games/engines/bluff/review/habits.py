"""How the players that the chances assume choose, from their own cup and the latest bid.

They weigh the chance that the bid is false against the chance that each raise is true, and mostly
take the likeliest. The constants describe a plausible person; none was fitted to plays.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.engines.bluff.bids import rank
from games.engines.bluff.model import FACES, Bid, Face
from games.engines.bluff.review.cups import AT_LEAST, MATCHES, SIZES, Floats, Numbers

WAVERING = 0.12
"""A choice that is so much likelier to come off is made e times as often."""
BLUFFING = 0.3
"""The share of raises whose face is picked by the table's odds, and not by the cup."""
TRUST = 0.5
"""How often a trusting player takes it that one of the bidder's dice counts for the bid."""
ABSURD = 0.005
"""Nobody makes a bid with less of a chance from the table's view."""


class Call(NamedTuple):
    """A bid, whoever makes it."""

    number: int
    face: Face

    @classmethod
    def of(cls, bid: Bid) -> "Call":
        return cls(bid.count, bid.face)


@lru_cache(maxsize=4096)
def sensible(total: int, last: Call | None) -> tuple[Call, ...]:
    """The bids above the last, lowest first, from a quarter of the dice up to the absurd."""
    least = (total + 2) // 4
    calls = (
        Call(number, face)
        for face in FACES
        for number in range(max(1, least // 2 if face == "star" else least), total + 1)
        if AT_LEAST[face][total, number] >= ABSURD
    )
    above = (call for call in calls if not last or rank(*call) > rank(*last))
    return tuple(sorted(above, key=lambda call: rank(*call)))


@lru_cache(maxsize=4096)
def raises(total: int, last: Call | None) -> tuple[Call, ...]:
    """The lowest sensible bid on each face that has one."""
    return tuple({call.face: call for call in reversed(sensible(total, last))}.values())


@lru_cache(maxsize=1536)
def habit(total: int, last: Call | None, calls: tuple[Call, ...], trusting: bool) -> Floats:
    """For each cup, how often it challenges (the first row) and makes each of the calls."""
    if not calls:
        return np.ones((1, len(SIZES)), np.float32)
    believed = last.face if last and trusting else None
    true = np.array([_true(total, call, believed) for call in calls])
    keen = np.exp(true / WAVERING)
    doubt = np.exp((1 - _true(total, last, believed)) / WAVERING) if last else np.zeros(len(SIZES))
    blind = np.exp(np.array([[AT_LEAST[face][total, n]] for n, face in calls]) / WAVERING)
    blind = blind * (true > 0) + 1e-9  # even a bluffer shuns a bid that cannot be true
    mixed = (1 - BLUFFING) * keen + BLUFFING * keen.sum(axis=0) * blind / blind.sum(axis=0)
    weights = np.vstack([doubt, mixed])
    shares: Floats = (weights / weights.sum(axis=0)).astype(np.float32)
    return shares


def _true(total: int, call: Call, believed: Face | None) -> Floats:
    """The call's chance as each cup sees it, when another player is believed to hold a face."""
    unseen, needed = total - SIZES, call.number - MATCHES[call.face]

    def at_least(dice: Numbers, hits: Numbers) -> Floats:
        return AT_LEAST[call.face][np.maximum(dice, 0), np.maximum(hits, 0)]

    if believed not in (call.face, "star"):
        return at_least(unseen, needed)
    return TRUST * at_least(unseen - 1, needed - 1) + (1 - TRUST) * at_least(unseen, needed)
