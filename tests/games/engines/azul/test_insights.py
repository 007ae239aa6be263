"""The insights of `typical.json`, counted from the sums in its `about`."""

import pytest

from games.conformance.playing import summed_facts
from tests.games.engines.azul.moves import ANN, BO, after, tile, turn
from tests.games.engines.playing import play_file


@pytest.fixture(scope="module")
def typical():
    return play_file("azul", "typical").replay()


def test_points_a_tile(typical):
    assert summed_facts(typical, "tile-points") == {(ANN, ""): (56, 15), (BO, ""): (59, 15)}


def test_points_lost_on_the_floor_are_those_that_were_there_to_lose(typical):
    assert summed_facts(typical, "floor") == {(ANN, ""): (8, 5), (BO, ""): (10, 5)}
    assert summed_facts(after(turn(ANN, 1, 11, count=7)), "floor") == {(ANN, ""): (1, 1)}


def test_bonuses_count_only_in_a_whole_play(typical):
    points = {key: value for key, (value, _) in summed_facts(typical, "bonuses").items() if value}
    assert points == {
        (ANN, "full-rows"): 2,
        (ANN, "full-columns"): 7,
        (BO, "full-rows"): 2,
        (BO, "full-colours"): 10,
    }
    assert summed_facts(after(turn(ANN, 1, 11, 21, 31, 41, 51)), "bonuses") == {}


def test_the_first_spaces_are_the_winners(typical):
    facts = typical.engine.facts(typical.steps, frozenset([BO]))
    filled = [f.label + f.across for f in facts if f.insight == "first-spaces" and f.value]
    assert filled == ["11", "22", "34"]


def test_starting_is_worth_the_lead_in_that_round_less_the_marker(typical):
    later = (10 - 1) - (9 - 1), (9 - 0 - 1) - (13 - 4), (8 - 1 - 2) - (17 - 0), (17 - 4 - 1) - 24
    assert summed_facts(typical, "starting") == {
        (None, "first-round"): ((4 - 1) - 3, 1),
        (None, "later-rounds"): (sum(later), 4),
    }


def test_a_tile_that_was_replaced_is_not_counted():
    moves = [tile(ANN, 1, 1, 1), tile(ANN, 1, 1, 2, replaces=1)]
    assert summed_facts(after(moves), "tile-points") == {(ANN, ""): (1, 1)}
