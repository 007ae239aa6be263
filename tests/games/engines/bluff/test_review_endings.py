"""Small endings, held to a search through the engine's own rules and every roll of the dice.

Only the players' habits are taken from the review.
"""

from collections import Counter
from functools import cache
from itertools import product

import numpy as np
import pytest
from msgspec.structs import replace

from games.conformance.playing import played
from games.engines.bluff import ENGINE
from games.engines.bluff.model import FACES, Bid, Challenge, Cup, Round
from games.engines.bluff.review import REVIEWER
from games.engines.bluff.review.cups import number_of
from games.engines.bluff.review.habits import Call, habit, raises, sensible
from games.engines.reviewing import Played, Position
from tests.games.engines.bluff.moves import bid, challenge, count, cup, holding

BOTH = {"exact_costs_everyone": True, "loser_starts": True}
slow = pytest.mark.slow


def last_call(state):
    return Call.of(state.round.bid) if state.round.bids else None


def habits(state, dice, trusting=True):
    total, last = state.round.total, last_call(state)
    calls = raises(total, last)
    moves = [Challenge(state.turn), *(Bid(state.turn, *call) for call in calls)]
    shares = habit(total, last, calls, trusting)[:, number_of(dice)].tolist()
    return {move: share for move, share in zip(moves, shares, strict=True) if share}


@cache
def rolls(dice):
    each = [[tuple(sorted(roll)) for roll in product(FACES, repeat=held)] for held in dice]
    return Counter(product(*each))


@cache
def with_cups(state, cups, trusting=True):
    if state.round.challenger is not None:
        for seat in state.cups_to_come:
            state = ENGINE.apply(state, Cup(seat, cups[seat]))
        return before_the_shake(replace(state, showdown=None, gone=()))
    moves = habits(state, cups[state.turn], trusting)
    return sum(share * after(state, move, cups, trusting) for move, share in moves.items())


def after(state, move, cups, trusting):
    state = ENGINE.apply(state, move)
    round = replace(state.round, bids=state.round.bids[-1:])
    return with_cups(replace(state, round=round), cups, trusting)


@cache
def before_the_shake(state):
    if outcome := ENGINE.outcome(state):
        return np.array([float(seat in outcome.winners) for seat in range(len(state.order))])
    return mean(rolls(state.round.dice), lambda cups: with_cups(state, cups))


def mean(weights, value):
    return sum(weight * value(cups) for cups, weight in weights.items()) / sum(weights.values())


def deals_after(steps, dice):
    """Each roll, weighed by how likely it made what the table then saw."""
    weights = dict(rolls(dice))
    for step, cups in product(steps, weights):
        if isinstance(step.move, Cup):
            weights[cups] *= cups[step.move.seat] == tuple(sorted(step.move.dice))
        else:
            weights[cups] *= habits(step.before, cups[step.move.seat])[step.move]
    return {cups: weight for cups, weight in weights.items() if weight}


@pytest.mark.parametrize(
    ("dice", "options"),
    [
        ((1, 1), {}),
        ((1, 1), BOTH),
        pytest.param((2, 1), {"loser_starts": True}, marks=slow),
        pytest.param((2, 2), {}, marks=slow),
        pytest.param((1, 1, 1), BOTH, marks=slow),
    ],
)
def test_the_chances_are_those_of_every_roll(dice, options):
    moves = [bid(0, 1, "four"), bid(1, 2, "two"), challenge(2 % len(dice))]
    moves.append(cup(1, " ".join(["two", "five"][: dice[1]])))
    play = played(ENGINE, len(dice), [*holding(*dice), *moves], **options)
    for shown in range(len(dice), len(play.steps) + 1):
        state = play.state_after(shown)
        hidden = replace(state, round=replace(state.round, cups=()))
        deals = deals_after(play.steps[len(dice) : shown], dice)
        stated = REVIEWER.prospects(Position(play.start, play.steps[:shown])).chances
        assert stated == pytest.approx(mean(deals, lambda c, s=hidden: with_cups(s, c)), abs=1e-5)


def cost_by_search(steps, dice, possible):
    """The most that one other move gains with every possible cup, at either kind of table."""
    *earlier, step = steps
    state, seat = step.before, step.move.seat
    others = [Bid(seat, *call) for call in sensible(sum(dice), last_call(state))]

    def gain(move, own, trusting):
        deals = deals_after(earlier if trusting else [], dice)
        deals = {cups: weight for cups, weight in deals.items() if cups[seat] == own}
        better, chosen = (
            mean(deals, lambda cups, each=each: after(state, each, cups, trusting))[seat]
            for each in (move, step.move)
        )
        return better - chosen

    cases = list(product(possible, (True, False)))
    return max(min(gain(move, *case) for case in cases) for move in [Challenge(seat), *others])


@pytest.mark.parametrize(
    ("dice", "own"), [((1, 1), "two"), pytest.param((2, 2), "star two", marks=slow)]
)
@pytest.mark.parametrize("answer", [challenge(1), bid(1, 2, "one"), bid(1, 1, "star")])
def test_a_cost_is_that_of_every_roll_of_the_other_cup(dice, own, answer):
    ending = [] if answer == challenge(1) else [challenge(0)]
    moves = [*holding(*dice), bid(0, 1, "two"), answer, *ending, cup(1, own)]
    play = played(ENGINE, 2, moves)
    [judged] = [d for d in REVIEWER.decisions(Played(play.start, play.steps)) if d.move == 4]
    expected = cost_by_search(play.steps[2:4], dice, [tuple(own.split())])
    assert expected > 0.02
    assert (judged.cost, judged.noise) == (pytest.approx(expected, abs=1e-5), 0)


def test_without_the_cup_a_cost_is_the_least_over_the_cups_that_fit_the_count():
    play = played(
        ENGINE, 2, [*holding(1, 1), bid(0, 1, "one"), bid(1, 2, "five"), challenge(0), count(0)]
    )
    [judged] = [d for d in REVIEWER.decisions(Played(play.start, play.steps)) if d.move == 4]
    expected = cost_by_search(play.steps[2:4], (1, 1), [(face,) for face in FACES[:4]])
    assert expected > 0.02
    assert judged.cost == pytest.approx(expected, abs=1e-5)


def test_luck_is_what_the_cups_were_worth_before_any_bid():
    moves = [bid(0, 1, "one"), challenge(1), cup(0, "star"), cup(1, "two")]
    play = played(ENGINE, 2, [*holding(1, 1), *moves])
    shaken = replace(play.start, round=Round((1, 1), 0))
    expected = with_cups(shaken, (("star",), ("two",))) - before_the_shake(shaken)
    assert abs(expected[0]) > 0.1
    assert REVIEWER.luck(Played(play.start, play.steps)) == pytest.approx(expected, abs=1e-5)
