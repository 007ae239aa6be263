"""Which boxes share a row."""

from games.conformance.playing import summed_facts
from tests.games.engines.playing import play_file


def test_boxes_that_yatzy_scores_in_its_own_way_are_averaged_apart():
    yahtzee, yatzy = (
        {label for _, label in summed_facts(play_file("yahtzee", name).replay(), "boxes")}
        for name in ("typical", "yatzy-tie")
    )
    assert yahtzee & yatzy == {"ones", "twos", "threes", "fours", "fives", "sixes", "chance"}
