"""Who goes out next, from the cards that each has left and the set on the table."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engines.franks_zoo import tricks
from games.engines.franks_zoo.model import Hand, Play, State, ZooMove
from games.engines.franks_zoo.review.holdings import Holdings
from games.engines.reviewing import Position

Floats = NDArray[np.float64]

WEIGHTS = np.array([-1.14, -1.98, 2.44, 1.5])
"""What each of `signs` adds to the log of a player's pace.

Fitted by maximum likelihood to who went out next, at every third set of 3,000 made-up hands of
3 to 7 seats: a third each by the usual players in `players`, by its samplers and by `sample`.
"""
STUCK = -30
"""The log of the pace of a player who holds only the chameleon."""


class Race(NamedTuple):
    """Each array goes by seat."""

    sizes: Floats
    at_once: Floats
    """The chance of going out with the next set that is played."""
    follows: Floats
    """The chance of being the first who can beat the set on the table, with cards to spare."""
    leads: Floats
    """The chance of leading next because nobody can beat it, with more than one set in hand."""
    unbeaten: float = 0
    """The chance that nobody can beat the set on the table."""


def race_at(position: Position[State, ZooMove]) -> Race:
    hand = position.state.hand
    if all(hand.sizes[seat] for seat in hand.still_in):
        return race_of(hand)
    nobody = np.zeros(len(hand.order))
    return Race(_last_known_sizes(position), nobody, nobody, nobody)


def race_of(hand: Hand) -> Race:
    sizes = [size or 0 for size in hand.sizes]
    at_once, follows, leads = np.zeros((3, len(sizes)))
    unseen, top = hand.unseen(), hand.trick[-1].cards if hand.trick else ()
    if hand.stuck is not None:
        del unseen["chameleon"]
    held, unbeaten = Holdings(unseen, top), 1.0
    for seat in hand.after(hand.trick[-1].seat) if top else ():
        if seat != hand.stuck:
            at_once[seat] = unbeaten * held.is_one_set(sizes[seat], as_answer=True)
            follows[seat] = max(0, unbeaten * held.can_beat(sizes[seat]) - at_once[seat])
            unbeaten -= at_once[seat] + follows[seat]
    leader = tricks.leader(hand)
    leads[leader] = unbeaten * (1 - held.is_one_set(sizes[leader], as_answer=False))
    at_once[leader] += unbeaten - leads[leader]
    return Race(np.array(sizes, dtype=float), at_once, follows, leads, unbeaten)


def _last_known_sizes(position: Position[State, ZooMove]) -> Floats:
    """Once moves were missed: as they were then, less the sets that have been logged since."""
    sizes = [size or 0 for size in position.start.hand.sizes]
    for step in position.steps:
        if isinstance(step.move, Play):
            for seat, count in tricks.shares(step.before.hand, step.move).items():
                sizes[seat] -= count
        sizes = [a if b is None else b for a, b in zip(sizes, step.after.hand.sizes, strict=True)]
    # The fitted pace of a last card leaves out `at_once`, which is not known here.
    return np.array([max(2, size) for size in sizes], dtype=float)


def signs(race: Race) -> Floats:
    """By seat: the log of its cards; and 1 and its chances to lead and to follow, per card."""
    sizes = np.maximum(race.sizes, 1)
    return np.column_stack([np.log(sizes), 1 / sizes, race.leads / sizes, race.follows / sizes])


def paces(hand: Hand, race: Race) -> Floats:
    """Unless somebody goes out at once, each goes out next in proportion to this."""
    logs = signs(race) @ WEIGHTS
    if hand.stuck is not None:
        logs[hand.stuck] = STUCK
    found: Floats = np.exp(logs)
    found[list(hand.out)] = 0
    return found


def next_out(hand: Hand, race: Race) -> Floats:
    pace = paces(hand, race)
    return race.at_once + max(0, 1 - float(race.at_once.sum())) * pace / float(pace.sum())
