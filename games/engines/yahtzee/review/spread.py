"""How likely each final score is, with best play.

The turn in hand is exact, and so are a card's last three. Before those, each way to end the turn
has its exact expected score, and play-outs say how widely the later turns scatter around it.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.engines.yahtzee.editions import Edition
from games.engines.yahtzee.model import DICE, FACES, ROLLS, Card, Dice
from games.engines.yahtzee.review import keeps
from games.engines.yahtzee.review.cards import cards_of
from games.engines.yahtzee.review.keeps import Floats, Ints
from games.engines.yahtzee.review.table import table_of
from games.engines.yahtzee.review.turn import banked, turn_at

EXACT_TURNS = 3
PLAY_OUTS = 256
SEED = 1956


class Spread(NamedTuple):
    lowest: int
    likelihoods: Floats
    """Of that score, and of each one above it."""

    def plus(self, points: int) -> "Spread":
        return Spread(self.lowest + points, self.likelihoods)


class PlayedTurn(NamedTuple):
    """Each array goes by play-out."""

    boxes: Ints
    points: Ints
    gains: Ints
    keys: Ints


def final_scores(card: Card, dice: Dice, left: int) -> Spread:
    return _to_come(card.edition, cards_of(card.edition).key(card), dice, left).plus(banked(card))


def side_by_side(spreads: Sequence[Spread]) -> Floats:
    """A row for each, over the same scores."""
    lowest = min(each.lowest for each in spreads)
    rows = np.zeros((len(spreads), max(low + len(own) for low, own in spreads) - lowest))
    for row, (low, own) in zip(rows, spreads, strict=True):
        row[low - lowest : low - lowest + len(own)] = own
    return rows


@lru_cache(maxsize=4096)
def _to_come(edition: Edition, key: int, dice: Dice, left: int) -> Spread:
    table = table_of(edition)
    if not (turns := cards_of(edition).empty_boxes(key)):
        return Spread(round(float(table[key])), np.ones(1))
    likelihoods, gains, keys = turn_at(edition, key).endings(dice, left)
    if turns > EXACT_TURNS:
        own, later = _counted(gains + table[keys], likelihoods), _scatter(edition, key)
        return Spread(own.lowest + later.lowest, np.convolve(own.likelihoods, later.likelihoods))
    ends: dict[tuple[int, int], float] = {}
    for likelihood, gain, after in zip(likelihoods, gains.tolist(), keys.tolist(), strict=True):
        if likelihood:
            ends[gain, after] = ends.get((gain, after), 0) + likelihood
    spreads = [_to_come(edition, after, (), 0).plus(gain) for gain, after in ends]
    mixed = side_by_side(spreads) * np.array(list(ends.values()))[:, None]
    return Spread(min(each.lowest for each in spreads), mixed.sum(axis=0))


def _counted(scores: Floats, likelihoods: Floats) -> Spread:
    whole = np.rint(scores).astype(int)
    return Spread(int(whole.min()), np.bincount(whole - whole.min(), likelihoods).astype(float))


@lru_cache(maxsize=256)
def _scatter(edition: Edition, key: int) -> Spread:
    """Of the turns after this one, around what is expected of them."""
    table, (first, *later) = table_of(edition), play_outs(edition, key, PLAY_OUTS)
    misses = sum(each.gains for each in later) + table[later[-1].keys] - table[first.keys]
    return _counted(misses - misses.mean(), np.full(PLAY_OUTS, 1 / PLAY_OUTS))


def play_outs(edition: Edition, key: int, count: int) -> Iterator[PlayedTurn]:
    """Best play to the end. Every card gets the same dice, so the chances do not jitter."""
    cards, table = cards_of(edition), table_of(edition)
    keys, each = np.full(count, key, np.int32), np.arange(count)
    for turn in range(cards.empty_boxes(key), 0, -1):
        # NumPy promises never to change this generator's numbers.
        faces = np.random.RandomState(SEED + turn).randint(len(FACES), size=(ROLLS, DICE, count))
        different, column = np.unique(keys, return_inverse=True)
        last = keeps.of_keeps(cards.of_best_boxes(table, different))
        rolls = _thrown(np.zeros(count, int), faces[0])
        for worths, thrown in (
            (keeps.of_keeps(keeps.of_best_keeps(last)), faces[1]),
            (last, faces[2]),
        ):
            parts = keeps.PARTS[rolls]
            rolls = _thrown(parts[each, worths[parts, column[:, None]].argmax(axis=1)], thrown)
        fillings = cards.fillings(rolls[None], keys)
        boxes = fillings.worths(table).argmax(axis=0)[0]
        keys = fillings.keys[boxes, 0, each]
        yield PlayedTurn(
            boxes, fillings.points[boxes, 0, each], fillings.gains[boxes, 0, each], keys
        )


def _thrown(kept: Ints, faces: Ints) -> Ints:
    for face in faces:
        kept = keeps.WITH_DIE[face, kept]
    rolls: Ints = kept - keeps.WHOLE.start
    return rolls
