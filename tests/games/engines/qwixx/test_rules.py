"""The rules that need no dice."""

from itertools import permutations

import pytest

from games.engines.qwixx import ENGINE
from tests.games.engines.qwixx.moves import (
    ADD_UP,
    ANN,
    BO,
    CY,
    RED_CLOSED,
    TWO_CLOSED,
    cross,
    crosses,
    five,
    misthrow,
    played,
    roll,
    rub_out,
    verdict,
    warnings,
)


@pytest.mark.parametrize(
    ("row", "first", "second"), [("red", 4, 7), ("yellow", 2, 3), ("green", 9, 5), ("blue", 12, 11)]
)
def test_crosses_go_from_left_to_right(row, first, second):
    assert warnings(*crosses(ANN, row, first, second)) == []
    assert verdict(*crosses(ANN, row, second, first)) == ["passed-over"]


def test_a_number_is_lost_only_in_its_own_row_and_card():
    assert warnings(cross(ANN, "red", 9), cross(ANN, "yellow", 3), cross(BO, "red", 3)) == []


def test_no_box_is_crossed_twice():
    assert verdict(*crosses(ANN, "red", 5, 5)) == "impossible: crossed-already"
    assert verdict(*[misthrow(ANN)] * 5) == "impossible: no-fifth-misthrow"


def test_the_last_number_needs_five_earlier_crosses_of_ones_own():
    assert warnings(*RED_CLOSED) == []
    assert verdict(*crosses(ANN, "green", 12, 11, 10, 9, 2)) == ["too-few-to-close"]
    assert verdict(*RED_CLOSED, cross(BO, "red", 12)) == ["too-few-to-close"]


def test_rows_score_by_their_crosses_with_one_more_for_the_lock():
    steps = played(*crosses(ANN, "red", *range(2, 13))).steps
    assert [step.after.scores[ANN] for step in steps] == [1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 78]


def test_a_misthrow_costs_five_and_the_result_so_far_says_so():
    play = played(*crosses(ANN, "blue", 9, 8), misthrow(ANN), cross(BO, "red", 2))
    assert ENGINE.so_far(play.state).scores == (-2, 1, 0)


def test_others_may_close_a_row_on_the_same_white_sum():
    moves = [*five(BO, "red"), *five(CY, "red"), *RED_CLOSED]
    moves += [cross(CY, "red", 12), cross(BO, "red", 12)]
    assert warnings(*moves) == []
    assert played(*moves).state.scores == (28, 28, 28)
    assert played(*moves).state.ending is None


def test_a_cross_from_the_roll_that_closed_a_row_may_arrive_after_the_lock():
    assert verdict(*RED_CLOSED, cross(CY, "green", 7), cross(BO, "red", 7)) == []


@pytest.mark.parametrize(
    "later",
    [
        [cross(BO, "red", 6)],
        [cross(BO, "green", 9), cross(BO, "red", 9)],
        [*crosses(ANN, "green", 12, 11), cross(BO, "red", 9)],
        [misthrow(CY), misthrow(ANN), cross(CY, "blue", 9), cross(BO, "red", 9)],
        [{"type": "resume", "seat": BO}, cross(BO, "red", 9)],
    ],
    ids=["no white six makes it", "a second cross", "two rolls on", "misthrows since", "resumed"],
)
def test_a_cross_in_a_closed_row_that_cannot_be_from_that_roll_is_warned_of(later):
    assert warnings(*RED_CLOSED, *later) == ["row-closed"]


@pytest.mark.parametrize(
    ("moves", "ending"), [(TWO_CLOSED, "two-rows"), ([misthrow(BO)] * 4, "misthrows")]
)
def test_an_ending_names_no_winner_until_the_cards_are_added_up(moves, ending):
    assert played(*moves[:-1]).state.ending is None
    assert played(*moves).outcome is None
    assert played(*moves, ADD_UP).outcome.ending == ending


def test_four_misthrows_end_the_game_only_on_one_card():
    assert played(*[misthrow(ANN), misthrow(BO)] * 3).state.ending is None


def test_a_last_cross_after_the_fourth_misthrow_can_change_the_winner():
    moves = [cross(ANN, "red", 2), cross(CY, "red", 2), *[misthrow(BO)] * 4, cross(CY, "red", 5)]
    assert warnings(*moves) == []
    assert played(*moves, ADD_UP).outcome.winners == (CY,)


def test_the_locks_of_one_white_sum_are_lawful_in_any_order_and_may_close_a_third_row():
    before = [*five(ANN, "green"), *five(BO, "blue"), *five(CY, "green"), *RED_CLOSED]
    for last in permutations([cross(ANN, "green", 2), cross(BO, "blue", 2), cross(CY, "green", 2)]):
        assert warnings(*before, *last) == []
        assert played(*before, *last, ADD_UP).outcome.scores == (56, 28, 28)


def test_after_the_ending_each_other_player_has_one_cross_and_nothing_else():
    assert verdict(*TWO_CLOSED, cross(BO, "green", 8)) == ["ended"]
    assert warnings(*TWO_CLOSED, *crosses(CY, "green", 8, 7)) == ["ended"]
    assert verdict(*TWO_CLOSED, misthrow(CY)) == ["ended-first"]
    assert verdict(*TWO_CLOSED, roll(CY, 1, 2)) == ["no-more-rolls"]


def test_a_tie_is_shared():
    outcome = played(*TWO_CLOSED, ADD_UP).outcome
    assert (outcome.winners, outcome.places) == ((ANN, BO), (1, 1, 3))


def test_adding_up_ends_nothing_where_a_correction_has_removed_the_ending():
    assert verdict(*RED_CLOSED, ADD_UP) == ["not-ended"]
    assert played(*RED_CLOSED, ADD_UP, *five(BO, "blue"), cross(BO, "blue", 2)).outcome is None


def test_rubbing_a_slip_out_gives_its_numbers_back():
    moves = [*crosses(ANN, "red", 2, 9), rub_out(ANN, "red", 9), cross(ANN, "red", 3)]
    assert warnings(*moves) == []
    assert played(*moves).state.scores[ANN] == 3


def test_rubbing_out_what_ended_the_game_lets_it_go_on():
    recount = {"type": "recount", "seat": BO, "misthrows": 3}
    for moves in ([*TWO_CLOSED, rub_out(BO, "blue", 2)], [*[misthrow(BO)] * 4, recount]):
        assert warnings(*moves, *crosses(BO, "blue", 4, 3), *crosses(CY, "blue", 12, 11)) == []
        assert played(*moves).state.ending is None


def test_a_last_cross_that_was_a_slip_can_be_made_again():
    slip = [cross(CY, "green", 4), rub_out(CY, "green", 4)]
    assert warnings(*TWO_CLOSED, *slip, cross(CY, "blue", 4)) == []


def test_a_missed_cross_can_be_put_in_without_a_warning():
    moves = [cross(ANN, "red", 9), rub_out(ANN, "red", 4) | {"crossed": True}]
    assert warnings(*moves) == []
    assert played(*moves).state.cards[ANN].crossed("red") == (4, 9)
