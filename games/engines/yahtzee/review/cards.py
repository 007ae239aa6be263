"""Cards as numbers, and the filling of boxes on many of them at once.

A card's *key* holds all that matters to the rest of its play. Its low six bits are the upper sum,
up to 63. A bit follows for each filled box, and then one for a bonus on offer for five alike.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engines.yahtzee.boxes import EVERY_ROLL, are_alike, joker_worth, worth
from games.engines.yahtzee.editions import UPPER, UPPER_TARGET, Edition
from games.engines.yahtzee.model import Card
from games.engines.yahtzee.review.keeps import Floats, Ints

SUMS = UPPER_TARGET + 1
ALL_ROLLS = np.arange(len(EVERY_ROLL))[:, None]
_ALIKE = np.array([are_alike(dice) for dice in EVERY_ROLL])
_ALIKE_ROLLS = ALL_ROLLS[_ALIKE]
_OWN_BOX = np.array([SUMS << (dice[0] - 1) for dice in EVERY_ROLL], np.int32)


class Fillings(NamedTuple):
    """By box, roll and card."""

    points: Ints
    gains: Ints
    """With the bonus for five alike."""
    keys: Ints
    allowed: NDArray[np.bool_]

    def worths(self, table: Floats) -> Floats:
        worths: Floats = table.take(self.keys) + self.gains.astype(table.dtype)
        return np.where(self.allowed, worths, -np.inf)


class Cards:
    def __init__(self, edition: Edition) -> None:
        self.edition, boxes = edition, edition.boxes
        self.bits = (SUMS << np.arange(len(boxes))).astype(np.int32)
        self.full = int(self.bits.sum())
        self.on_offer = SUMS << len(boxes) if edition.extra else 0
        self.count = SUMS << (len(boxes) + bool(edition.extra))
        self.yahtzee = boxes.index("yahtzee")
        self.points = np.array(
            [[worth(edition, box, dice) for dice in EVERY_ROLL] for box in boxes], np.int32
        )
        self.as_joker = self.points.copy()
        for roll in _ALIKE_ROLLS.ravel() if edition.joker else ():
            self.as_joker[:, roll] = [joker_worth(edition, box, EVERY_ROLL[roll]) for box in boxes]

    def key(self, card: Card) -> int:
        filled = sum(SUMS << at for at, points in enumerate(card.points) if points is not None)
        return filled + min(card.upper, UPPER_TARGET) + self.on_offer * bool(card.extra_on_offer)

    def empty_boxes(self, key: int) -> int:
        return (self.full & ~key).bit_count()

    def fillings(self, rolls: Ints, keys: Ints) -> Fillings:
        """`boxes.offers`, for rows of rolls and a column for each card."""
        bits, joker, upper = self.bits[:, None, None], self.edition.joker, len(UPPER)
        earns = _ALIKE[rolls] & (keys & self.on_offer > 0)
        again = _ALIKE[rolls] & (keys & self.bits[self.yahtzee] > 0)
        own_filled = keys & _OWN_BOX[rolls] > 0
        is_joker = earns if joker == "highest" else again & own_filled
        points = np.where(is_joker, self.as_joker[:, rolls], self.points[:, rolls])
        allowed = np.broadcast_to(keys & bits == 0, points.shape)
        if joker == "forced":
            barred = again & ~own_filled & (bits != _OWN_BOX[rolls])
            barred[:upper] |= is_joker & allowed[upper:].any(axis=0)
            allowed = allowed & ~barred
        after = np.broadcast_to(keys | bits, points.shape).copy()
        after[:upper] += np.minimum(points[:upper], UPPER_TARGET - keys % SUMS)
        after[self.yahtzee] |= np.where(points[self.yahtzee] > 0, self.on_offer, 0)
        return Fillings(points, points + earns * np.int32(self.edition.extra), after, allowed)

    def of_best_boxes(self, table: Floats, keys: Ints) -> Floats:
        """The best of `fillings` for every roll, but quickly: only five alike need its rules."""
        best = np.full((len(EVERY_ROLL), len(keys)), -np.inf, table.dtype)
        room = UPPER_TARGET - keys % SUMS
        for box, (bit, points) in enumerate(zip(self.bits, self.points, strict=True)):
            if (filled := keys & bit > 0).all():
                continue
            if box < len(UPPER):
                sums = (box + 1) * np.arange(6)[:, None]
                later = table.take((keys | bit) + np.minimum(sums, room)) + sums.astype(table.dtype)
                worths = np.where(filled, -np.inf, later).take(points // (box + 1), axis=0)
            else:
                later = np.where(filled, -np.inf, table.take(keys | bit))
                worths = later + points[:, None].astype(table.dtype)
            np.maximum(best, worths, out=best)
        best[_ALIKE] = self.fillings(_ALIKE_ROLLS, keys).worths(table).max(axis=0)
        return best


cards_of = cache(Cards)
