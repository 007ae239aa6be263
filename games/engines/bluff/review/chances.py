"""Each seat's chance to win. For any one deal, a round's bidding is solved from the top down."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, prod

import numpy as np
from msgspec.structs import replace

from games.engines.bluff.model import DICE_EACH, FACES, Bid, BluffOptions, Count, Round, State
from games.engines.bluff.review.cups import MATCHES, Floats, Numbers
from games.engines.bluff.review.habits import Call, habit, raises, sensible
from games.engines.bluff.review.race import race
from games.engines.bluff.review.reading import ENUMERATED, counts, deals, read
from games.engines.bluff.rules import apply

Choice = Call | None
"""A bid, or the challenge."""


def chances(state: State) -> Floats:
    """By seat, from the table's view."""
    round, beliefs = state.round, read(state.round)
    if round.challenger is not None:
        found = counts(beliefs, round.bid.face)
        endings = _endings(_shaken(state), round.bid.seat, round.challenger)
        return endings[:, _margins(np.arange(len(found)), round.bid.count)] @ found
    last, total = latest(round), round.total
    dealt = deals([beliefs[seat] for seat in state.playing])
    calls = raises(total, last)
    shares = habit(total, last, calls, True)[:, dealt.cups[state.playing.index(state.turn)]]
    choices: list[Choice] = [None, *calls] if last else [*calls]
    values = worths(state, state.turn, choices, dealt.cups, range(len(state.order)))
    summed: Floats = np.einsum("csd,cd->s", values, shares[-len(choices) :] * dealt.weights)
    return summed / float(summed.sum())


def between_rounds(state: State) -> Floats:
    """Before the cups are shaken. A small table is solved to the end of the game."""
    dice, seats = state.round.dice, list(state.playing_from(state.round.starter))
    if len(seats) < 2 or prod(comb(held + len(FACES) - 1, held) for held in dice) > ENUMERATED:
        return race(dice, state.options.exact_costs_everyone)
    solved = np.zeros(len(dice))
    solved[seats] = _solved(tuple(dice[seat] for seat in seats), state.options)
    return solved


def latest(round: Round) -> Call | None:
    return Call.of(round.bid) if round.bids else None


def worths(
    state: State,
    mover: int,
    choices: Sequence[Choice],
    cups: Numbers,
    seats: Sequence[int],
    trusting: bool = True,
) -> Floats:
    """The chances of `seats` after each of the mover's choices: by choice, seat and deal.

    `cups` has a row for each seat that is playing. After the choice, all follow their habits.
    """
    playing, total, table = state.playing, state.round.total, _shaken(state)
    found = {face: MATCHES[face][cups].sum(axis=0) for face in FACES}
    pairs = zip(playing, (*playing[1:], playing[0]), strict=True)
    endings = np.array([_endings(table, *pair)[list(seats)] for pair in pairs], np.float32)
    hearers, onwards = np.roll(cups, -1, axis=0), np.roll(np.arange(len(playing)), -1)
    answers: dict[Call, Floats] = {}

    def after(call: Call) -> Floats:
        """By bidder, seat and deal."""
        calls = raises(total, call)
        shares = habit(total, call, calls, trusting).take(hearers, axis=1)[:, :, None]
        value: Floats = shares[0] * endings.take(_margins(found[call.face], call.number), axis=2)
        for share, higher in zip(shares[1:], calls, strict=True):
            value += share * answers[higher]
        return value

    def chosen(choice: Choice) -> Floats:
        if choice is None:
            bid = state.round.bid
            ending = _endings(table, bid.seat, mover)[list(seats)]
            return ending[:, _margins(found[bid.face], bid.count)]
        at = playing.index(mover)
        value: Floats = answers[choice][at - 1] if choice in answers else after(choice)[at]
        return value

    for call in reversed(sensible(total, latest(state.round))):
        answers[call] = after(call)[onwards]
    return np.array([chosen(choice) for choice in choices])


def _shaken(state: State) -> State:
    return State(state.order, state.options, Round(state.round.dice, state.order[0]))


def _margins(found: Numbers, bid: int) -> Numbers:
    """The columns of `_endings`. To be further out costs no more, as nobody has more dice."""
    return np.minimum(np.maximum(found + (DICE_EACH - bid), 0), 2 * DICE_EACH)


@lru_cache(maxsize=1024)
def _endings(table: State, bidder: int, challenger: int) -> Floats:
    """Each seat's chance once a challenge is settled, from five dice too few to five too many."""
    bids = (Bid(bidder, DICE_EACH, "one"),)
    asked = replace(table, round=replace(table.round, bids=bids, challenger=challenger))
    settled = (apply(asked, Count(found)) for found in range(2 * DICE_EACH + 1))
    return np.array([between_rounds(state) for state in settled]).T


@lru_cache(maxsize=256)
def _solved(dice: tuple[int, ...], options: BluffOptions) -> Floats:
    return chances(State(tuple(range(len(dice))), options, Round(dice, starter=0)))
