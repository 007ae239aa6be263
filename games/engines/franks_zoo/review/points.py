"""A hand's points, in many imagined endings at once: a row a seat, a column an ending."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from games.engines.franks_zoo import scoring
from games.engines.franks_zoo.animals import DECK, Card
from games.engines.franks_zoo.model import SET_ASIDE, Hand, State
from games.engines.franks_zoo.review.race import Floats, Race, next_out, paces

Whole = NDArray[np.intp]

DRAWS = 2000
MOST_SEATS = 7
LEFT_IN_HAND, IN_LAST_TRICK = 3, 2
"""The cards that the last player, and the unfinished trick, are taken to end with."""
TOGETHER = 2
"""The lions, or the hedgehogs, that are taken to fall in the same trick."""
NOBODY = -1

# Every position uses the same random numbers, so the curve has no noise from move to move.
_random = np.random.default_rng(0)
_TIMES = _random.exponential(size=(MOST_SEATS, DRAWS))
_SHUFFLES = _random.random((DECK.total(), DRAWS))
_NEXT_OUT, _THIS_TRICK, *_TRICKS = (
    (_random.permutation(DRAWS) + 0.5) / DRAWS for _ in range(2 + DECK["lion"] + DECK["hedgehog"])
)


def hand_points(state: State, race: Race) -> Whole:
    hand = state.hand
    players, places = len(hand.order), _places(hand, race)
    own = np.where(places == players - 1, 0, players - places)
    points = own.copy()
    for seat in hand.order:
        partner = hand.partner(seat)
        points[seat] += (
            scoring.LONE_POINTS * (seat == hand.lone) if partner is None else own[partner]
        )
    bonuses = _bonuses(state, race, places.argmax(axis=0)) if state.has_bonuses else 0 * points
    for seat, counted in enumerate(hand.bonuses):
        points[seat] += bonuses[seat] if counted is None else counted
    return points


def _places(hand: Hand, race: Race) -> Whole:
    """From 0. After the next to go out, each takes a random time that is shorter with more pace."""
    times = _TIMES[: len(hand.order)] / np.maximum(paces(hand, race), 1e-30)[:, None]
    times[_pick(next_out(hand, race), _NEXT_OUT), np.arange(DRAWS)] = 0
    for place, seat in enumerate(hand.out):
        times[seat] = place - len(hand.out)
    places: Whole = (times[:, None] > times).sum(axis=1)
    return places


def _bonuses(state: State, race: Race, last: Whole) -> Whole:
    hand, seats = state.hand, np.arange(len(state.totals))[:, None]
    unseen, won = hand.unseen(), [scoring.won(state, seat) for seat in range(len(seats))]
    aside = SET_ASIDE * state.has_set_aside
    left = (
        race.sizes if hand.is_over and not hand.has_gaps else np.minimum(race.sizes, LEFT_IN_HAND)
    )
    unplayed = aside + left[last]
    untaken = unplayed + (0 if state.options.last_trick_counts else IN_LAST_TRICK)
    takers = _takers(hand, race)
    on_top = NOBODY if hand.is_over or not hand.trick else _on_top(hand, race, takers)
    on_table = [card for play in hand.trick for card in play.cards]

    def taken(card: Card, first: int) -> tuple[Whole, Whole]:
        """How many each seat wins, and how many stay in the last player's hand."""
        count = np.array([[own[card]] for own in won]) + on_table.count(card) * (seats == on_top)
        kept = np.zeros(DRAWS, dtype=np.intp)
        for copy, slot in enumerate(_slots(unseen.total())[first : first + unseen[card]]):
            taker = _pick(takers, _TRICKS[first + copy // TOGETHER]) if takers.any() else NOBODY
            taker = np.where(slot < aside, hand.lone or 0, np.where(slot < untaken, NOBODY, taker))
            count = count + (seats == taker)
            kept += (aside <= slot) & (slot < unplayed)
        return count, kept

    (lions, kept), (hedgehogs, _) = taken("lion", 0), taken("hedgehog", unseen["lion"])
    bonuses: Whole = lions * (lions >= 2) - (hedgehogs == 0) - kept * (seats == last)
    return bonuses


def _takers(hand: Hand, race: Race) -> Floats:
    """Tricks go by the cards left to take them with. Those that were missed may be anyone's."""
    if hand.has_gaps:
        return np.ones(len(hand.order))
    return race.sizes * (not hand.is_over)


def _on_top(hand: Hand, race: Race, takers: Floats) -> Whole:
    """Who takes the trick that is on the table."""
    weights = (1 - race.unbeaten) * (takers + 1e-9) / (takers + 1e-9).sum()
    weights[hand.trick[-1].seat] += race.unbeaten
    return _pick(weights, _THIS_TRICK)


@lru_cache(maxsize=DECK.total() + 1)
def _slots(unseen: int) -> NDArray[np.int8]:
    """Where the first few of the unseen cards lie, once they are shuffled."""
    return _SHUFFLES[:unseen].argsort(axis=0)[: len(_TRICKS)].astype(np.int8)


def _pick(weights: Floats, points: Floats) -> Whole:
    bounds = np.cumsum(weights)
    picked: Whole = (points * bounds[-1] > bounds[:-1, None]).sum(axis=0)
    return picked
