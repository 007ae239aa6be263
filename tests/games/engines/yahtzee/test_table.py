"""The table of expected scores, against published figures and against the engine's own rules."""

from random import Random

import numpy as np
import pytest

from games.engines.yahtzee.averages import AVERAGES
from games.engines.yahtzee.boxes import EVERY_ROLL, offers
from games.engines.yahtzee.editions import EDITIONS
from games.engines.yahtzee.model import Card
from games.engines.yahtzee.review.cards import ALL_ROLLS, SUMS, cards_of
from games.engines.yahtzee.review.spread import final_scores, play_outs
from games.engines.yahtzee.review.table import table_of
from games.engines.yahtzee.review.turn import expected
from tests.games.engines.yahtzee.moves import adjust, all_but, alone


@pytest.mark.parametrize(
    ("rules", "published"),
    [
        ("forced-joker", 254.5877),
        pytest.param("free-joker", 254.5896, marks=pytest.mark.slow),
        pytest.param("no-joker", 253.9702, marks=pytest.mark.slow),
        pytest.param("no-bonus", 245.8708, marks=pytest.mark.slow),
        pytest.param("yatzy", 248.4400, marks=pytest.mark.slow),
    ],
)
def test_an_empty_card_is_worth_the_published_score(rules, published):
    assert expected(alone(rules=rules).state.cards[0]) == pytest.approx(published, abs=1e-4)


@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_the_arrays_fill_boxes_as_the_rules_do(edition):
    cards, chance = cards_of(edition), Random(1)
    rolls = [n for n, dice in enumerate(EVERY_ROLL) if len(set(dice)) == 1 or n % 60 == 1]
    for _ in range(30):
        share = chance.random()
        points = (None if chance.random() < share else 0 for _ in edition.boxes)
        card = Card(edition, tuple(points)).written("yahtzee", chance.choice([None, 0, 50, 50]))
        fillings = cards.fillings(ALL_ROLLS[rolls], np.array([cards.key(card)]))
        for row, number in enumerate(rolls):
            found = {
                box: (fillings.points[at, row, 0], fillings.keys[at, row, 0])
                for at, box in enumerate(edition.boxes)
                if fillings.allowed[at, row, 0]
            }
            due = offers(card, EVERY_ROLL[number]).items()
            assert found == {box: (n, cards.key(card.written(box, n))) for box, n in due}


def test_the_last_box_has_its_known_odds():
    five_alike = 2_783_176 / 6**10
    card = alone(*all_but("yahtzee")).state.cards[0]
    lowest, likelihoods = final_scores(card, (), 0)
    assert (lowest, likelihoods[0], likelihoods[50]) == pytest.approx(
        (0, 1 - five_alike, five_alike)
    )
    assert expected(alone(*all_but("chance")).state.cards[0]) == pytest.approx(70 / 3)


@pytest.mark.parametrize(
    "moves",
    [[], [*all_but("fours", "sixes", "full-house"), adjust("fives", 25), adjust("ones", 5)]],
)
def test_the_final_scores_lie_around_the_expected_one(moves):
    card = alone(*moves).state.cards[0]
    lowest, likelihoods = final_scores(card, (2, 4, 4, 4, 6), 1)
    assert likelihoods.sum() == pytest.approx(1)
    mean = lowest + likelihoods @ np.arange(len(likelihoods))
    assert mean == pytest.approx(expected(card, (2, 4, 4, 4, 6), 1), abs=1e-3 if moves else 0.5)


@pytest.mark.slow
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_the_averages_are_those_of_best_play(edition):
    """Within four standard errors of the play-outs, and the constants' rounding."""
    count, best = 3000, AVERAGES[edition.name]
    points = np.zeros((len(edition.boxes), count))
    for turn in play_outs(edition, 0, count):
        points[turn.boxes, np.arange(count)] = turn.points
    bonus = (turn.keys % SUMS == 63)[None]
    for seen, constants, rounding in [
        (points, best.points, 0.05),
        (points == 0, best.zeros, 0.005),
        (bonus, best.upper_bonus, 0.001),
    ]:
        room = 4 * seen.std(axis=1) / count**0.5 + rounding
        assert (abs(seen.mean(axis=1) - constants) <= room).all()
    if not edition.extra:
        whole = sum(best.points) + edition.upper_bonus * best.upper_bonus
        assert whole == pytest.approx(table_of(edition)[0], abs=0.3)
