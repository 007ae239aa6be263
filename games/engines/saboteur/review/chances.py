"""Each seat's chance of ending with the most gold.

For every way in which this round can end, the rest of the match is played out once, and kept. A
move changes only how likely each of those endings is, so the curve has no noise from move to move.
"""

from functools import lru_cache

import numpy as np

from games.engines.reviewing import Position, Prospects
from games.engines.saboteur import gold
from games.engines.saboteur.cards import GOLD_CARDS
from games.engines.saboteur.moves import SaboteurMove
from games.engines.saboteur.review import tunnel
from games.engines.saboteur.review.payouts import (
    FULL_BOX,
    Box,
    Claim,
    Gold,
    Payout,
    drawn,
    every_claim,
    paid,
)
from games.engines.saboteur.review.rounds import Dig, rounds_of
from games.engines.saboteur.review.suspicion import Floats, suspicion
from games.engines.saboteur.state import Result, State

FEWEST_MATCHES = 10
"""A total that fewer imagined matches agree with is taken to say nothing of the other totals."""


def prospects(position: Position[State, SaboteurMove]) -> Prospects:
    start, state, digs = position.start, position.state, rounds_of(position)
    past = tuple(_payout(start, state, dig, dig.result) for dig in digs if dig.result)
    if digs[-1].result:
        final = _with_totals(_banked(past, state.adjustments), state.totals)
        chances, scores = _verdict(final + _to_come(start, len(past)))
    else:
        box = _box(state, len(digs))
        table = _by_ending(start, past, state.adjustments, box)
        chances, scores = np.tensordot(_weights(digs[-1]), table, axes=1)
    return Prospects(tuple(np.clip(chances, 0, 1).tolist()), tuple(scores.tolist()))


def _weights(dig: Dig) -> Floats:
    """The chance of each of `every_claim`."""
    casts = suspicion(len(dig.state.order), dig.acts)
    return (casts[:, None] * tunnel.endings(dig.state)).ravel()


def _payout(start: State, state: State, dig: Dig, result: Result) -> Payout:
    box = _box(state, dig.number)
    if result.saboteurs is None:
        return Payout(dig.number, box, every_claim(start), tuple(_weights(dig).tolist()))
    pickers = gold.picking_order(dig.state, result.saboteurs) if result.winners == "miners" else ()
    claim = Claim(result.gold, pickers[len(result.taken) :], result.taken)
    return Payout(dig.number, box, (claim,))


def _box(state: State, number: int) -> Box:
    """As a round begins, less the cards that were seen to leave it."""
    since = (number - 1) // gold.ROUNDS_IN_THE_BOX * gold.ROUNDS_IN_THE_BOX
    taken = [card for result in state.results[since : number - 1] for card in result.taken]
    return tuple(max(0, count - taken.count(card)) for card, count in GOLD_CARDS.items())


def _banked(past: tuple[Payout, ...], adjustments: tuple[int, ...]) -> Gold:
    return sum(map(drawn, past), np.array(adjustments, dtype=np.int16)[:, None])


def _with_totals(banked: Gold, totals: tuple[int | None, ...]) -> Gold:
    """Miners pick from one draw, so a total that is shown says something of the others."""
    for seat, total in enumerate(totals):
        if total is not None:
            agree = banked[seat] == total
            banked = banked[:, agree] if agree.sum() >= FEWEST_MATCHES else banked
            banked[seat] = total
    return banked


@lru_cache(maxsize=8)
def _by_ending(
    start: State, past: tuple[Payout, ...], adjustments: tuple[int, ...], box: Box
) -> Floats:
    number, claims = len(past) + 1, every_claim(start)
    others = _banked(past, adjustments) + _to_come(start, number)
    verdicts = {claim: _verdict(others + paid(claim, box, number)) for claim in set(claims)}
    return np.array([verdicts[claim] for claim in claims])


@lru_cache(maxsize=16)
def _to_come(start: State, after: int) -> Gold:
    """The later rounds' gold, once for each turn of the table, so that the draws favour no seat."""
    players, numbers = len(start.order), range(after + 1, start.options.rounds + 1)
    if not numbers:
        return np.zeros((1, players, 1), dtype=np.int16)
    weights = tuple(_weights(Dig(1, start)).tolist())
    later = tuple(Payout(number, FULL_BOX, every_claim(start), weights) for number in numbers)
    by_place = _banked(later, (0,) * players)[list(start.order)]
    places = np.argsort(start.order)
    return np.array([by_place[(places + turn) % players] for turn in range(players)])


def _verdict(final: Gold) -> Floats:
    """The chances and the mean gold, from gold by turn of the table, seat and match."""
    final = np.maximum(final, 0)
    wins = final == final.max(axis=1, keepdims=True)
    return np.array([wins.mean(axis=(0, 2)), final.mean(axis=(0, 2))])
