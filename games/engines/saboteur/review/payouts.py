"""The gold that a round pays, in many imagined matches at once: a row a seat, a column a match."""

from functools import lru_cache
from itertools import product
from math import comb, prod
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike, NDArray

from games.engines.saboteur import gold
from games.engines.saboteur.cards import GOLD_CARDS
from games.engines.saboteur.review.suspicion import casts
from games.engines.saboteur.state import State

Gold = NDArray[np.int16]
Box = tuple[int, ...]
"""How many gold cards are worth 1, 2 and 3."""

FULL_BOX: Box = tuple(GOLD_CARDS.values())
DRAWS = 500


class Claim(NamedTuple):
    """What a round pays, short of the cards that nobody has seen."""

    gold: tuple[int, ...]
    pickers: tuple[int, ...] = ()
    """Who gets each unseen card, the best first."""
    taken: tuple[int, ...] = ()
    """The cards that were seen to go before those."""


class Payout(NamedTuple):
    """A round's possible claims."""

    number: int
    box: Box
    claims: tuple[Claim, ...]
    weights: tuple[float, ...] = (1,)


@lru_cache(maxsize=8)
def every_claim(start: State) -> tuple[Claim, ...]:
    """By the engine's rules, for each cell of `tunnel.endings`, row by row."""
    players = len(start.order)
    ends = [replace(start.round, decided="miners", finisher=seat) for seat in range(players)]
    ends.append(replace(start.round, decided="saboteurs"))
    shown = (
        gold.show_roles(replace(start, round=end), frozenset(np.flatnonzero(cast).tolist()))
        for cast, end in product(casts(players), ends)
    )
    return tuple(Claim(state.results[0].gold, state.pickers) for state in shown)


def paid(claim: Claim, box: Box, number: int) -> Gold:
    found = np.repeat(np.array(claim.gold, dtype=np.int16)[:, None], DRAWS, axis=1)
    if claim.pickers:
        cards = _unseen_cards(box, len(claim.pickers), claim.taken, number)
        for seat, card in zip(claim.pickers, cards, strict=True):
            found[seat] += card
    return found


@lru_cache(maxsize=32)
def drawn(payout: Payout) -> Gold:
    picks = _spread(payout.weights, seed=(payout.number, 0))
    found = np.zeros((len(payout.claims[0].gold), DRAWS), dtype=np.int16)
    for pick in np.unique(picks):
        own = picks == pick
        found[:, own] = paid(payout.claims[pick], payout.box, payout.number)[:, own]
    return found


@lru_cache(maxsize=128)
def _unseen_cards(box: Box, count: int, taken: tuple[int, ...], number: int) -> Gold:
    """Each miner takes the best card of those drawn, unless this round's picks show otherwise."""
    are_best_first = list(taken) == sorted(taken, reverse=True)
    hauls = _hauls(box, count, taken) if are_best_first else {}
    if not hauls:
        rest = tuple(max(0, n - taken.count(card)) for card, n in zip(GOLD_CARDS, box, strict=True))
        hauls = _hauls(rest, count, ())
    picks = _spread(list(hauls.values()), seed=(number, 1))
    return np.array(list(hauls), dtype=np.int16)[picks].T.copy()


def _hauls(box: Box, count: int, taken: tuple[int, ...]) -> dict[tuple[int, ...], int]:
    """The cards that may follow the best of a draw, each with the ways to draw them all."""
    size, found = count + len(taken), {}
    for threes, twos in product(range(size + 1), repeat=2):
        ones = size - threes - twos
        cards = (3,) * threes + (2,) * twos + (1,) * ones
        if ones >= 0 and cards[: len(taken)] == taken:
            found[cards[len(taken) :]] = prod(map(comb, box, (ones, twos, threes)))
    return {cards: ways for cards, ways in found.items() if ways}


def _spread(weights: ArrayLike, seed: tuple[int, int]) -> NDArray[np.intp]:
    """Each index as often as its weight says, in a fixed random order."""
    bounds = np.cumsum(weights)
    points = (np.random.default_rng(seed).permutation(DRAWS) + 0.5) / DRAWS
    return np.asarray(np.searchsorted(bounds, points * bounds[-1]))
