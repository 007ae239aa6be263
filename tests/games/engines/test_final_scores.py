import numpy as np
import pytest

from games.engines.final_scores import chances_of_most, chances_of_most_if_normal


def test_two_dice_share_a_tie():
    assert chances_of_most(np.full((2, 6), 1 / 6)) == pytest.approx((21 / 36, 21 / 36))


def test_known_scores_leave_no_doubt():
    assert chances_of_most_if_normal([7, -3, 7], [0, 0, 0]) == (1, 0, 1)


def test_normal_scores_agree_with_a_simulation():
    means, spreads = [40, 47.5, 44], [12, 3, 0]
    drawn = np.random.default_rng(1).normal(means, spreads, (100_000, 3)).round()
    won = (drawn == drawn.max(axis=1, keepdims=True)).mean(axis=0)
    assert chances_of_most_if_normal(means, spreads) == pytest.approx(won, abs=0.005)
