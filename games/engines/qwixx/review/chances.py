"""Each seat's chance, from the cards and whatever is known of the dice."""

import numpy as np

from games.engines.final_scores import chances_of_most
from games.engines.qwixx.card import NUMBERS, closes
from games.engines.qwixx.model import Cross, QwixxMove, State
from games.engines.qwixx.review.arrivals import of_the_last_roll
from games.engines.qwixx.review.habits import WAYS
from games.engines.qwixx.review.playouts import PLAY_OUTS, final_scores
from games.engines.qwixx.rules import lawful_crosses
from games.engines.reviewing import Position, Prospects

STILL_TO_COME = 0.5
"""Assumed: a last cross that a seat could make has not come in before the ending did."""


def prospects(position: Position[State, QwixxMove]) -> Prospects:
    state = position.state
    if state.ending:
        return _before_adding_up(state)
    scores = final_scores(state, of_the_last_roll(position))
    # One more play-out is shared evenly, since what none of them saw may still happen.
    wins = (scores == scores.max(axis=0)).sum(axis=1) + 1 / len(scores)
    return Prospects(tuple((wins / (PLAY_OUTS + 1)).tolist()), tuple(scores.mean(axis=1).tolist()))


def _before_adding_up(state: State) -> Prospects:
    """Only crosses of the last white sum can still come."""
    seats, ways = range(len(state.cards)), _last_white_sums(state)
    lawful = [lawful_crosses(state, seat) for seat in seats]
    chances, expected = np.zeros(len(seats)), np.zeros(len(seats))
    for number, weight in ways.items():
        best = [
            max(
                (card.with_number(c.row, number).total for c in own if c.number == number),
                default=card.total,
            )
            for card, own in zip(state.cards, lawful, strict=True)
        ]
        scores = np.unique([*state.scores, *best])
        likelihoods = (1 - STILL_TO_COME) * np.equal.outer(state.scores, scores)
        likelihoods += STILL_TO_COME * np.equal.outer(best, scores)
        chances += weight * np.array(chances_of_most(likelihoods))
        expected += weight * likelihoods @ scores
    total = sum(ways.values())
    return Prospects(tuple((chances / total).tolist()), tuple((expected / total).tolist()))


def _last_white_sums(state: State) -> dict[int, int]:
    """Each with its weight."""
    if state.throws:
        return {sum(state.throws[0].roll.white): 1}
    ender = state.latest[state.done[0]] if state.done else None
    if isinstance(ender, Cross) and closes(ender.row, ender.number):
        # A 12 is two white sixes in 6 rolls of 216, and a white and a coloured six in 10 more.
        return dict.fromkeys(NUMBERS[ender.row][5:], 2) | {ender.number: 6}
    return dict(enumerate(WAYS, start=2))
