"""What a logged roll adds to the checks."""

import pytest

from tests.games.engines.qwixx.moves import (
    ANN,
    BO,
    CY,
    RED_CLOSED,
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

ROLL = roll(ANN, 2, 3, red=4, blue=6)
"""White makes 5. Ann may also cross a red 6 or 7, or a blue 8 or 9."""
WHITE, COLOURED = cross(ANN, "yellow", 5), cross(ANN, "blue", 9)


def test_everyone_may_cross_the_white_sum_once():
    assert warnings(ROLL, cross(BO, "green", 5), WHITE, cross(CY, "red", 5)) == []
    assert verdict(ROLL, cross(BO, "green", 5), cross(BO, "red", 5)) == ["roll-used"]
    assert verdict(ROLL, WHITE, cross(ANN, "green", 5)) == ["not-on-the-dice"]


def test_only_the_roller_uses_a_coloured_die_and_only_in_its_row():
    assert verdict(ROLL, COLOURED) == []
    assert verdict(ROLL, cross(BO, "blue", 9)) == ["not-the-white-sum"]
    assert verdict(ROLL, cross(ANN, "green", 9)) == ["not-on-the-dice"]


def test_the_roller_has_one_cross_of_each_kind_tapped_in_either_order():
    assert warnings(ROLL, WHITE, COLOURED) == warnings(ROLL, COLOURED, WHITE) == []
    assert verdict(ROLL, COLOURED, cross(ANN, "red", 6)) == ["not-on-the-dice"]
    assert verdict(ROLL, WHITE, COLOURED, cross(ANN, "red", 6)) == ["roll-used"]


def test_only_a_roller_who_crosses_nothing_takes_a_misthrow_and_must():
    assert warnings(ROLL, misthrow(ANN), roll(BO, 1, 1)) == []
    assert verdict(ROLL, misthrow(BO)) == ["not-the-roller"]
    assert verdict(ROLL, WHITE, misthrow(ANN)) == ["no-misthrow-owed"]
    assert verdict(ROLL, cross(BO, "red", 5), roll(BO, 1, 1)) == ["misthrow-owed"]


def test_the_dice_go_round_the_table():
    assert verdict(roll(BO, 1, 1)) == ["out-of-turn"]
    assert verdict(ROLL, WHITE, roll(CY, 1, 1)) == ["out-of-turn"]


def test_a_roll_that_names_nobody_is_the_next_players():
    rolls = [roll(None, 1, 1), misthrow(ANN), roll(None, 2, 2), misthrow(BO), roll(None, 3, 3)]
    assert warnings(*rolls, misthrow(CY)) == []
    assert verdict(*rolls, misthrow(BO)) == ["not-the-roller"]
    assert verdict(*rolls, roll(None, 4, 4)) == ["misthrow-owed"]


def test_no_roller_is_guessed_once_the_turn_is_lost():
    state = played(WHITE, roll(None, 1, 1)).state
    assert (state.throws, state.next_roller) == ((), None)


def test_anyone_may_roll_after_rolls_that_were_not_logged():
    assert verdict(WHITE, roll(CY, 1, 1)) == []


def test_a_slow_cross_may_arrive_after_the_next_roll_but_not_after_two():
    second, third = [roll(BO, 4, 4), misthrow(BO)], [roll(CY, 5, 5)]
    assert warnings(ROLL, WHITE, *second, *crosses(CY, "red", 5, 8)) == []
    assert verdict(ROLL, WHITE, *second, cross(CY, "red", 8), cross(CY, "blue", 5)) == ["roll-used"]
    assert verdict(ROLL, WHITE, *second, *third, cross(CY, "red", 5)) == ["not-on-the-dice"]


@pytest.mark.parametrize(("stop", "expected"), [([], 1), ([{"type": "no-dice"}], 0)])
def test_a_table_that_stops_logging_rolls_gets_one_warning_at_most(stop, expected):
    rest = [*five(BO, "green"), misthrow(CY), *RED_CLOSED, roll(CY, 3, 3)]
    assert len(warnings(ROLL, WHITE, *stop, *rest)) == expected


def test_a_row_closed_with_a_coloured_die_still_takes_that_rolls_white_sum():
    closing = [*five(ANN, "red"), roll(ANN, 6, 3, red=6), cross(ANN, "red", 12)]
    assert warnings(*closing, cross(BO, "red", 9)) == []
    assert verdict(*closing, roll(BO, 5, 5, red=None), cross(BO, "red", 10)) == ["row-closed"]


def test_what_the_white_sum_closes_or_ends_is_too_late_for_a_coloured_die():
    closing = [*five(BO, "blue"), roll(CY, 1, 1, blue=4, green=4), cross(BO, "blue", 2)]
    assert verdict(*closing, cross(CY, "green", 5)) == []
    assert verdict(*closing, cross(CY, "blue", 5)) == ["row-closed"]
    assert verdict(*RED_CLOSED, *closing, cross(CY, "green", 5)) == ["not-on-the-dice"]


def test_a_cross_that_is_rubbed_out_has_not_used_the_roll():
    assert warnings(ROLL, cross(BO, "red", 5), rub_out(BO, "red", 5), cross(BO, "blue", 5)) == []
