"""Each seat's chance to win: by going out first in a single hand, or by points in a match."""

from functools import lru_cache

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from games.engines.franks_zoo import scoring
from games.engines.franks_zoo.model import State, ZooMove, ZooOptions
from games.engines.franks_zoo.review.points import DRAWS, MOST_SEATS, Whole, hand_points
from games.engines.franks_zoo.review.race import next_out, race_at, race_of
from games.engines.reviewing import Position, Prospects

MOST_HANDS = 30
"""A match still going after this many more is given to its leader."""
SCALE = MOST_SEATS + 1
"""A total times this, plus a seat's label, sorts the seats by their totals."""


def prospects(position: Position[State, ZooMove]) -> Prospects:
    state, race = position.state, race_at(position)
    hand, seats = state.hand, range(len(state.totals))
    if not state.options.match:
        if hand.out:
            return Prospects(tuple(float(seat == hand.out[0]) for seat in seats))
        return Prospects(tuple(next_out(hand, race).tolist()))
    totals = np.array(state.totals)[:, None] + hand_points(state, race)
    final = _played_out(totals, state.options, len(state.scored))
    wins = final == final.max(axis=0)
    return Prospects(tuple(wins.mean(axis=1).tolist()), tuple(final.mean(axis=1).tolist()))


def _played_out(totals: Whole, options: ZooOptions, scored: int) -> Whole:
    """Later hands pay by rank, which sets the pairs. Equal totals are ranked at random."""
    players, matches = len(totals), np.arange(DRAWS)
    labels = (np.arange(players) + matches[:, None]) % players
    ranked = (totals.T * SCALE + labels).astype(np.int32)
    for number in range(scored, scored + MOST_HANDS):
        ranked.sort(axis=1)
        goes_on = ranked[:, -2] < scoring.TARGET * SCALE
        if not goes_on.any():
            break
        ranked += _later_hand(players, options, number % MOST_HANDS) * goes_on[:, None]
    final = np.empty_like(totals)
    final[(ranked % SCALE - matches[:, None]) % players, matches[:, None]] = ranked // SCALE
    return final


@lru_cache(maxsize=2 * MOST_HANDS)
def _later_hand(players: int, options: ZooOptions, number: int) -> NDArray[np.int32]:
    """Scaled points by ending and by rank, the lowest first."""
    return np.random.default_rng(number).permutation(_by_rank(players, options))


@lru_cache(maxsize=8)
def _by_rank(players: int, options: ZooOptions) -> NDArray[np.int32]:
    seats = tuple(range(players))
    state = scoring.deal_to_pairs(replace(scoring.start(seats, options), totals=seats))
    return (hand_points(state, race_of(state.hand)).T * SCALE).astype(np.int32)
