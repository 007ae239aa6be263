"""Battles, roll by roll and by their outcome."""

import pytest

from games.engines.errors import Malformed
from games.engines.rebellion_1775 import ENGINE
from tests.games.engines.rebellion_1775.moves import (
    after,
    attack,
    battle,
    casualty,
    draw,
    played,
    result,
    roll,
    verdict,
    withdraw,
)

MIXED = attack(regulars=2, loyalists=2, continentals=1, patriots=2)


def test_a_battle_needs_both_sides_and_follows_the_movement_card():
    assert verdict(*attack(regulars=2, loyalists=1)) == "impossible: one-sided"
    assert verdict(draw("regulars"), battle("maine", regulars=1, patriots=1)) == ["move-first"]


@pytest.mark.parametrize(
    "cubes", [{"regulars": 36}, {"hessians": 13}, {"british_natives": 10, "american_natives": 9}]
)
def test_a_force_has_only_the_cubes_in_the_box(cubes):
    assert verdict(*attack(loyalists=1, patriots=1, **cubes)) == ["too-many-cubes"]


def test_the_defender_rolls_first_and_then_the_sides_alternate():
    duel = attack(regulars=1, patriots=1)
    assert verdict(*duel, roll("regulars", "-")) == ["not-their-roll"]
    assert after(*duel, roll("patriots", "-"), roll("regulars", "-")).battle.rolling == "american"
    assert after(*attack(by="patriots", regulars=1, patriots=1)).battle.rolling == "british"


@pytest.mark.parametrize(
    ("force", "cubes", "dice"),
    [("continentals", 5, 2), ("patriots", 5, 3), ("patriots", 2, 2), ("french", 3, 2)],
)
def test_it_is_one_die_a_cube_up_to_the_limit_of_the_force(force, cubes, dice):
    opening = attack(regulars=1, **{force: cubes})
    assert verdict(*opening, roll(force, "-" * dice)) == []
    assert verdict(*opening, roll(force, "-" * (dice + 1))) == ["wrong-dice"]


def test_regulars_never_flee_unless_the_table_says_that_their_die_can():
    moves = [*attack(by="patriots", regulars=1, patriots=1), roll("regulars", "F")]
    assert verdict(*moves) == ["no-such-face"]
    assert verdict(*moves, regulars_flees=1) == []


def test_a_die_has_six_faces():
    with pytest.raises(Malformed):
        ENGINE.read_options({"hessians_hits": 4, "hessians_flees": 3})


def test_hits_on_a_lone_force_need_no_choice():
    state = after(*attack(regulars=3, patriots=3), roll("patriots", "HHF"))
    assert (state.battle.count("regulars"), state.battle.count("patriots")) == (1, 2)


def test_the_enemy_chooses_its_casualties_once_the_whole_side_has_rolled():
    volley = [*MIXED, roll("continentals", "H"), roll("patriots", "H-")]
    assert verdict(*volley, roll("regulars", "--")) == ["casualties-first"]
    assert verdict(*volley, casualty("patriots")) == ["no-hit"]
    fight = after(*volley, casualty("loyalists"), casualty("regulars")).battle
    assert (fight.count("regulars"), fight.count("loyalists")) == (1, 1)
    assert fight.to_roll == ("regulars", "loyalists")


def test_each_blank_lets_one_cube_withdraw_until_the_enemy_rolls():
    volley = [*MIXED, roll("continentals", "F"), roll("patriots", "F-")]
    assert verdict(*volley, withdraw("patriots", 2)) == ["no-blank"]
    assert verdict(*volley, roll("regulars", "--"), withdraw("patriots", 1)) == ["no-blank"]
    assert after(*volley, withdraw("patriots", 1)).fought[0].winner == "british"


def test_a_battle_goes_on_until_one_side_is_left():
    assert verdict(*MIXED, draw("patriots")) == ["battle-unfinished"]
    state = after(*attack(regulars=1, loyalists=1, patriots=2), roll("patriots", "HH"))
    assert (state.battle, state.fought[0].winner) == (None, "american")


def test_nobody_is_left_when_the_last_cubes_hit_and_flee():
    # Each die is a cube, so a cube that hits cannot also flee: only a miscount can empty the area.
    moves = [*attack(regulars=1, patriots=1), roll("patriots", "HF")]
    assert played(*moves).state.fought[0].winner == "nobody"


def test_natives_on_both_sides_flee_in_pairs_first():
    moves = attack(regulars=1, british_natives=1, american_natives=3)
    fight = after(*moves).battle
    assert (fight.count("british-natives"), fight.count("american-natives")) == (0, 2)
    assert after(*moves, natives_flee_in_pairs=False).battle.count("american-natives") == 3
    assert after(*attack(british_natives=2, american_natives=2)).fought[0].winner == "nobody"


def test_a_battle_logged_by_its_outcome_leaves_its_fled_uncounted():
    state = after(*attack(regulars=2, patriots=2), result("british"))
    assert (state.fought[0].winner, state.fled) == ("british", (0, 0, 0, None))


def test_a_correction_that_ends_a_battle_sooner_only_flags_the_later_rolls():
    over = [*attack(regulars=1, patriots=1), roll("patriots", "H")]
    assert verdict(*over, roll("regulars", "H")) == ["no-battle"]
    assert verdict(*MIXED, roll("french", "H")) == ["not-in-battle"]
