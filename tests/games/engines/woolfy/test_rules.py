"""The rules that hold with or without a board."""

import pytest

from games.engines.woolfy import ENGINE
from tests.games.engines.woolfy.moves import RESUME, WHOLE, house, played, put, verdict, walk, wolf

BUILT = [house("hat", "brick-space"), house("bow", "brick-space"), walk("specs", 3, "brick-space")]


def test_turns_go_round_whichever_pig_is_chosen():
    steps = played(wolf("hat"), wolf("bow"), wolf("hat"), wolf("specs")).steps
    assert [ENGINE.turn(step.after) for step in steps] == [1, 2, 0, 1]


def test_a_roll_out_of_turn_is_warned_of_and_play_goes_on_from_the_roller():
    roll = wolf("hat") | {"seat": 1}
    assert verdict(roll) == ["out-of-turn"]
    assert played(roll).state.turn == 2


def test_the_same_die_is_not_rolled_twice_running():
    assert verdict(wolf("hat"), walk("hat", 1, "track")) == ["same-die"]


@pytest.mark.parametrize(
    ("bow", "specs", "warnings"),
    [
        ("cauldron", "cauldron", []),
        ("brick-house", "brick-house", []),
        ("brick-house", "cauldron", ["same-die"]),
        ("wooden-house", "wooden-house", ["same-die"]),
    ],
)
def test_a_die_is_rolled_again_only_with_both_others_caught_or_both_home(bow, specs, warnings):
    assert verdict(*put(bow=bow, specs=specs), wolf("hat"), wolf("hat")) == warnings


def test_after_missed_moves_any_die_may_be_rolled():
    assert verdict(wolf("hat"), RESUME, wolf("hat")) == []


def test_a_pig_never_returns_to_the_start():
    assert verdict(*put(hat="track"), walk("hat", 1, "start")) == ["back-to-start"]


def test_a_number_must_be_walked():
    assert verdict(walk("hat", 2, None)) == ["must-move"]


@pytest.mark.parametrize(("parts", "left"), [(3, 0), (4, 1)])
def test_each_stop_on_the_brick_space_adds_a_part(parts, left):
    assert played(*BUILT, parts_to_build=parts).state.parts_left == left


def test_staying_on_the_brick_space_adds_nothing():
    assert played(*put(hat="brick-space"), house("hat", None)).state.parts_left == 3


def test_nobody_enters_the_brick_house_until_it_is_whole():
    assert verdict(*BUILT[:2], house("specs", "brick-house")) == ["not-built"]
    assert verdict(*BUILT, house("hat", "brick-house")) == []


def test_the_straw_house_holds_one_pig_and_the_wooden_house_two():
    assert verdict(house("hat", "straw-house"), house("bow", "straw-house")) == ["house-full"]
    two = [house("hat", "wooden-house"), house("bow", "wooden-house")]
    assert verdict(*two) == []
    assert verdict(*two, walk("specs", 2, "wooden-house")) == ["house-full"]


def test_the_house_face_leads_nowhere_else_on_the_track():
    assert verdict(house("hat", "exit")) == ["house-face"]


def test_one_house_is_at_least_three_steps_from_another():
    assert verdict(*put(hat="straw-house"), walk("hat", 2, "wooden-house")) == ["exact-steps"]
    assert verdict(*put(hat="straw-house"), walk("hat", 3, "wooden-house")) == []


def test_a_pig_in_a_house_is_safe():
    assert verdict(house("hat", "straw-house"), wolf("bow", "hat")) == ["safe-inside"]


def test_a_pig_is_not_caught_twice():
    assert verdict(wolf("hat", "bow"), wolf("specs", "bow")) == ["already-caught"]


def test_a_caught_pig_needs_a_free_one_on_an_exit():
    assert verdict(wolf("hat", "bow"), walk("bow", 2, "track")) == ["no-rescuer"]
    assert verdict(wolf("bow", "bow"), walk("hat", 2, "exit"), walk("bow", 2, "track")) == []


def test_the_house_face_frees_a_pig_into_a_house_and_nowhere_else():
    rescue = put(hat="exit", bow="cauldron")
    assert verdict(*rescue, house("bow", "straw-house")) == []
    assert verdict(*rescue, house("bow", "brick-space")) == ["rescue-to-house"]
    assert verdict(*rescue, house("bow", None)) == ["rescue-to-house"]


def test_the_wolf_face_leaves_a_pig_in_the_cauldron():
    state = played(*put(hat="exit", bow="cauldron"), wolf("bow")).state
    assert state.place("bow") == "cauldron"


def test_the_following_player_may_free_a_second_pig():
    both = put(hat="exit", bow="cauldron", specs="cauldron")
    assert verdict(*both, walk("bow", 2, "track"), walk("specs", 3, "track")) == []


def test_a_rescue_is_over_once_the_rescuer_has_left_the_exit():
    gone = [*put(hat="exit", bow="cauldron"), walk("hat", 2, "track")]
    assert verdict(*gone, walk("bow", 2, "track")) == ["no-rescuer"]


def test_a_pig_may_leave_the_brick_house_to_rescue_another():
    assert verdict(WHOLE, *put(hat="brick-house", bow="cauldron"), walk("hat", 3, "exit")) == []


def test_everyone_wins_with_three_pigs_in_the_brick_house():
    home = [house(pig, "brick-house") for pig in ("hat", "bow", "specs")]
    assert played(*BUILT, *home[:2]).outcome is None
    outcome = played(*BUILT, *home).outcome
    assert (outcome.ending, outcome.winners) == ("all-home", (0, 1, 2))


def test_nobody_wins_with_three_pigs_in_the_cauldron():
    assert played(wolf("hat", "hat", "bow")).outcome is None
    outcome = played(wolf("hat", "hat", "bow"), wolf("specs", "specs")).outcome
    assert (outcome.ending, outcome.winners) == ("all-caught", ())


def test_every_seat_has_the_same_standing():
    state = played(*BUILT, house("hat", "brick-house"), wolf("bow", "bow", "specs")).state
    assert ENGINE.standings(state) == (3 + 1 - 2,) * 3


def test_a_numbered_space_needs_a_board():
    assert verdict(walk("hat", 1, 5)) == "impossible: no-board"


@pytest.mark.parametrize(
    "move",
    [
        {"type": "adjust"},
        {"type": "adjust", "piece": "hat"},
        {"type": "adjust", "piece": "wolf", "to": "cauldron"},
        wolf("hat", "bow", "bow"),
        walk("hat", 4, "track"),
        walk("hat", 1, "cauldron"),
        walk("hat", 1, 0),
    ],
)
def test_nonsense_is_malformed(move):
    assert verdict(move) == "impossible: malformed"
