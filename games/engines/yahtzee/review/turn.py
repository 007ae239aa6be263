"""One turn on one card: what every keep and box is worth, and how best play would end it."""

from functools import cached_property, lru_cache

import numpy as np

from games.engines.yahtzee.editions import Box, Edition
from games.engines.yahtzee.model import ROLLS, Card, Dice
from games.engines.yahtzee.review import keeps
from games.engines.yahtzee.review.cards import ALL_ROLLS, cards_of
from games.engines.yahtzee.review.keeps import Floats, Ints
from games.engines.yahtzee.review.table import table_of


class Turn:
    """A worth is what the rest of the play is expected to bring, with all of the upper bonus."""

    def __init__(self, edition: Edition, table: Floats, key: int) -> None:
        self.edition = edition
        self._fillings = cards_of(edition).fillings(ALL_ROLLS, np.array([key], np.int32))
        self._boxes = self._fillings.worths(table).astype(np.float64)
        self._rolls = [self._boxes.max(axis=0)]
        """By the rolls that are left."""
        self._keeps: dict[int, Floats] = {}
        for left in range(1, ROLLS):
            self._keeps[left] = keeps.of_keeps(self._rolls[-1])
            self._rolls.append(keeps.of_best_keeps(self._keeps[left]))

    def of_dice(self, dice: Dice, left: int) -> float:
        return float(self._rolls[left][keeps.row_of(dice), 0])

    def of_keep(self, kept: Dice, left: int) -> float:
        return float(self._keeps[left][keeps.NUMBER[kept], 0])

    def of_box(self, dice: Dice, box: Box) -> float:
        return float(self._boxes[self.edition.boxes.index(box), keeps.row_of(dice), 0])

    def best(self, dice: Dice, left: int) -> Box | Dice:
        """A box, or else the dice to keep. It stops where rolling on gains nothing."""
        row = keeps.row_of(dice)
        if self.of_dice(dice, left) - self.of_dice(dice, 0) < 1e-9:
            return self.edition.boxes[int(self._boxes[:, row, 0].argmax())]
        parts = keeps.PARTS[row, 1:]
        return keeps.KEEPS[int(parts[self._keeps[left][parts, 0].argmax()])]

    def endings(self, dice: Dice, left: int) -> tuple[Floats, Ints, Ints]:
        """Each last roll's chance, points and next key. Without dice, from the turn's start."""
        likelihoods: Floats
        if dice:
            likelihoods = np.equal(ALL_ROLLS, keeps.row_of(dice)).astype(np.float64)
        else:
            likelihoods, left = keeps.FALLS[0][:, None], ROLLS - 1
        for each in range(left, 0, -1):
            likelihoods = keeps.rolled_on(likelihoods, self._chosen[each])
        taken = self._boxes.argmax(axis=0), ALL_ROLLS, 0
        gains, keys = self._fillings.gains[taken], self._fillings.keys[taken]
        return likelihoods.ravel(), gains.ravel(), keys.ravel()

    @cached_property
    def _chosen(self) -> dict[int, Ints]:
        return {left: keeps.best_keeps(worths) for left, worths in self._keeps.items()}


@lru_cache(maxsize=256)
def turn_at(edition: Edition, key: int) -> Turn:
    return Turn(edition, table_of(edition), key)


def turn_on(card: Card) -> Turn:
    return turn_at(card.edition, cards_of(card.edition).key(card))


def banked(card: Card) -> int:
    """Its points, but for the upper bonus, which the table counts."""
    return card.total - card.upper_bonus


def expected(card: Card, dice: Dice = (), left: int = 0) -> float:
    """The final score, with best play from here."""
    if dice:
        return banked(card) + turn_on(card).of_dice(dice, left)
    return banked(card) + float(table_of(card.edition)[cards_of(card.edition).key(card)])
