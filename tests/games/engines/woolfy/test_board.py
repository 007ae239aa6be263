"""The full referee, on SMALL_BOARD: wolf 1, 4, 7, 10; houses 3, 6, 9; exits 5, 11."""

import json
import re

import pytest
from django.template.loader import render_to_string

from games.engines.contract import plain
from games.engines.errors import Malformed
from games.engines.woolfy import ENGINE
from games.engines.woolfy.board import STAND_IN
from games.engines.woolfy.rules import walks
from tests.games.engines.woolfy import SMALL_BOARD, STARTS_ON_TRACK
from tests.games.engines.woolfy.moves import WHOLE, house, played, put, verdict, walk, wolf


def ends(steps, *moves, board=SMALL_BOARD, pig="hat"):
    return set(walks(played(*moves, board=board).state, pig, steps))


def test_a_pig_goes_exactly_so_far_either_way_round():
    assert ends(2, *put(hat=1)) == {3, 11}
    assert verdict(*put(hat=1), walk("hat", 2, 2), board=SMALL_BOARD) == ["exact-steps"]


def test_the_first_step_from_a_start_beside_the_track_is_onto_it():
    assert ends(1) == {2}
    assert ends(1, pig="specs") == {8}


def test_a_house_counts_as_a_space_and_needs_the_exact_number():
    assert [ends(steps, *put(hat=2)) for steps in (1, 2, 3)] == [
        {1, 3},
        {12, 4, "straw-house"},
        {11, 5},
    ]


def test_leaving_a_house_counts_the_space_in_front_of_it():
    assert ends(1, *put(hat="wooden-house")) == {6}
    assert ends(2, *put(hat="wooden-house")) == {5, 7}


def test_the_brick_house_is_out_of_reach_until_it_is_whole():
    assert ends(1, *put(hat=9)) == {8, 10}
    assert ends(1, WHOLE, *put(hat=9)) == {8, 10, "brick-house"}


def test_stopping_on_the_brick_space_builds_and_passing_it_does_not():
    def left(move):
        return played(*put(hat=8), move, board=SMALL_BOARD).state.parts_left

    assert [left(walk("hat", 1, 9)), left(house("hat", 9)), left(walk("hat", 2, 10))] == [2, 2, 3]


def test_a_freed_pig_leaves_by_either_exit():
    assert ends(1, *put(hat="cauldron", bow=5)) == {5, 11}
    assert ends(2, *put(hat="cauldron", bow=5)) == {4, 6, 10, 12}


def test_a_start_space_on_the_track_may_be_passed_but_not_stopped_on():
    assert ends(3, board=STARTS_ON_TRACK) == {3, 9}
    assert verdict(walk("hat", 1, 1), board=STARTS_ON_TRACK) == ["back-to-start"]


def test_a_pig_between_two_start_spaces_cannot_use_a_one():
    assert verdict(walk("bow", 1, None), board=STARTS_ON_TRACK) == []


def test_the_wolf_goes_clockwise_from_one_wolf_space_to_the_next():
    steps = played(*[wolf("hat"), wolf("bow")] * 2, board=SMALL_BOARD).steps
    assert [step.after.wolf for step in steps] == [4, 7, 10, 1]


def test_the_wolf_catches_whom_he_passes_or_lands_on_but_not_whom_he_leaves():
    pigs = put(hat=1, bow=2, specs=4)
    assert verdict(*pigs, wolf("hat", "bow", "specs"), board=SMALL_BOARD) == []
    assert verdict(*pigs, wolf("hat", "bow"), board=SMALL_BOARD) == ["in-his-way"]
    assert verdict(*pigs, wolf("hat", "hat", "bow", "specs"), board=SMALL_BOARD) == ["out-of-reach"]


def test_the_wolf_passes_a_house_and_a_start_beside_the_track():
    assert verdict(*put(hat="straw-house"), wolf("hat"), board=SMALL_BOARD) == []


def test_the_wolf_catches_pigs_that_start_on_the_track():
    assert verdict(wolf("hat", "hat", "bow"), board=STARTS_ON_TRACK) == []


def test_a_board_can_be_added_halfway_through_a_play():
    moves = [
        walk("hat", 2, "track"),
        wolf("bow"),
        walk("specs", 2, "brick-space"),
        walk("hat", 3, 7),
    ]
    result = played(*moves, board=SMALL_BOARD)
    assert not any(step.warnings for step in result.steps)
    assert (result.state.places, result.state.wolf) == ((7, "start", 9), 4)


def test_a_corrected_walk_brings_a_later_catch_a_warning_and_leaves_it_standing():
    result = played(walk("hat", 2, 1), wolf("bow", "hat"), board=SMALL_BOARD)
    assert [warning.code for warning in result.steps[1].warnings] == ["out-of-reach"]
    assert result.state.place("hat") == "cauldron"


def test_a_space_off_the_board_is_impossible():
    assert verdict(*put(wolf=13), board=SMALL_BOARD) == "impossible: no-such-space"


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ({"spaces": 49}, "a board has 12 to 48 spaces, not 49"),
        ({"wolf_start": 13}, "the board has no space 13"),
        ({"exits": [0, 5]}, "the board has no space 0"),
        ({"wolf_spaces": [4, 4]}, "the board needs at least two wolf spaces"),
        ({"exits": [5]}, "the board needs two cauldron exits, on different spaces"),
        ({"exits": [5, 5]}, "the board needs two cauldron exits, on different spaces"),
        ({"straw_house": 6}, "each house on the board needs a space of its own in front of it"),
        ({"pig_starts": [2]}, "the board needs a start for each of the three pigs"),
        (
            {"pig_starts": [2, 2, 9], "starts_on_track": True},
            "no pig returns to a start space, so it cannot be an exit or in front of a house",
        ),
    ],
)
def test_a_board_that_cannot_be_played_is_refused_in_a_plain_sentence(change, sentence):
    with pytest.raises(Malformed) as refusal:
        ENGINE.read_options({"board": SMALL_BOARD | change})
    assert str(refusal.value).endswith(f": {sentence}.")


def test_the_editor_begins_with_the_board_that_the_table_labels_a_stand_in():
    editor = render_to_string("games/woolfy/option_board.html")
    board = json.loads(re.search(r"data-stand-in='(.*?)'", editor)[1])
    assert board == plain(STAND_IN)
    assert ENGINE.view(played(board=board).state, frozenset()).is_stand_in
    assert not ENGINE.view(played(board=SMALL_BOARD).state, frozenset()).is_stand_in
