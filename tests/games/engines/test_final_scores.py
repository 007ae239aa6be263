import numpy as np
import pytest

from games.engines.final_scores import chances_of_most


def test_two_dice_share_a_tie():
    assert chances_of_most(np.full((2, 6), 1 / 6)) == pytest.approx((21 / 36, 21 / 36))
