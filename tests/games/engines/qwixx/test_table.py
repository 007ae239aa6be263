"""The drawn cards, their taps, and the insights."""

import json

from games.conformance.playing import summed_facts
from games.engines.contract import TABLE
from games.engines.qwixx import ENGINE
from tests.games.engines.playing import play_file
from tests.games.engines.qwixx.moves import ANN, BO, TWO_CLOSED, cross, crosses, misthrow, played


def test_a_card_shows_what_the_latest_cross_lost():
    card = ENGINE.view(played(*crosses(ANN, "green", 11, 7)).state, TABLE).cards[ANN]
    boxes = card.rows[2].boxes
    assert [box.number for box in boxes if box.look == "lost"] == [12, 10, 9, 8]
    assert [box.number for box in boxes if box.is_new] == [10, 9, 8, 7]
    assert card.just_lost == 3


def test_a_tap_on_a_free_box_is_a_whole_move_and_one_on_the_last_cross_asks_first():
    state = played(cross(ANN, "red", 3), misthrow(ANN)).state
    card, choices = ENGINE.view(state, TABLE).cards[ANN], ENGINE.prompt(state).choices

    def tapped(box):
        [choice] = [each for each in choices if json.loads(box.pick).items() <= each.sets.items()]
        return choice.sets["type"], [question.always_asked for question in choice.then]

    assert [tapped(box) for box in card.rows[0].boxes[1:3]] == [("adjust", [True]), ("cross", [])]
    assert [tapped(box) for box in card.misthrows[:2]] == [("recount", [True]), ("misthrow", [])]


def test_adding_up_is_the_only_button_once_the_game_has_ended():
    choices = ENGINE.prompt(played(*TWO_CLOSED).state).choices
    assert [choice.sets for choice in choices if not choice.on_table] == [{"type": "add-up"}]


def test_the_insights_count_the_cards_as_they_ended():
    play = play_file("qwixx", "typical").replay()
    # Ann passes over 4, 4, 3 and 4 numbers in her four rows, and Bo 4, 3, 4 and 4.
    assert summed_facts(play, "passed-over") == {(ANN, ""): (15, 20), (BO, ""): (15, 19)}
    assert summed_facts(play, "rows-closed") == {(ANN, ""): (1, 1), (BO, ""): (1, 1)}
    assert summed_facts(play, "misthrows") == {(ANN, ""): (1, 1), (BO, ""): (2, 1)}
    colours = summed_facts(play, "winning-colours", [ANN])
    assert {row: value for (_, row), (value, _) in colours.items()} == {
        "red": 8,
        "yellow": 4,
        "green": 6,
        "blue": 3,
    }


def test_a_play_that_stopped_short_has_no_count_of_misthrows_or_locks():
    play = played(cross(ANN, "red", 3), misthrow(ANN))
    assert {fact.insight for fact in ENGINE.facts(play.steps, frozenset([ANN]))} == {"passed-over"}
