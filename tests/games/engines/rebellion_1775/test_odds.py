"""The odds, against sums done on paper and against a simulation that shares no code with them."""

from collections import Counter
from random import Random

import pytest

from games.engines.rebellion_1775 import odds
from tests.games.engines.rebellion_1775.moves import after, attack, roll, seen

ALLIED_DICE = {"hessians_hits": 4, "hessians_flees": 1, "natives_hits": 1, "natives_flees": 2}
# For each force: its faces, and the most dice. A tie for the largest force costs the first listed.
BRITISH = {
    "loyalists": ("HHFF--", 3),
    "british_natives": ("HFF---", 2),
    "hessians": ("HHHHF-", 2),
    "regulars": ("HHH---", 2),
}
AMERICAN = {"patriots": ("HHFF--", 3), "french": ("HHH---", 2), "continentals": ("HHHF--", 2)}
FIGHTS = 3000


def odds_of(moves, **options):
    state = after(*moves, **options)
    return odds.odds_before(state.battle, state.options)


def fight(cubes, rolling, waiting, chance):
    cubes = dict(cubes)
    while any(cubes[force] for force in rolling) and any(cubes[force] for force in waiting):
        hits = 0
        for force, (faces, most) in rolling.items():
            thrown = chance.choices(faces, k=min(most, cubes[force]))
            hits += thrown.count("H")
            cubes[force] -= thrown.count("F")
        for _ in range(hits):
            largest = max(waiting, key=cubes.get)
            cubes[largest] = max(0, cubes[largest] - 1)
        rolling, waiting = waiting, rolling
    return "british" if any(cubes[force] for force in BRITISH) else "american"


@pytest.mark.parametrize("seed", range(12))
def test_the_odds_agree_with_a_simulation(seed):
    chance = Random(seed)
    cubes = dict.fromkeys(BRITISH | AMERICAN, 0)
    for side in (BRITISH, AMERICAN):
        for force in chance.choices(list(side), k=chance.randint(3, 6)):
            cubes[force] += 1
    by, sides = ("regulars", (AMERICAN, BRITISH)) if seed % 2 else ("patriots", (BRITISH, AMERICAN))
    exact = odds_of(attack(by=by, **cubes), **ALLIED_DICE)
    wins = Counter(fight(cubes, *sides, chance) for _ in range(FIGHTS))
    for side in ("british", "american"):
        standard_error = (exact.of(side) * (1 - exact.of(side)) / FIGHTS) ** 0.5
        assert wins[side] / FIGHTS == pytest.approx(exact.of(side), abs=4 * standard_error)


def test_one_patriot_holds_off_one_regular_two_times_in_five():
    # The Patriot hits with 1/3, or both roll blanks with 1/3 * 1/2: p = 1/3 + p/6.
    exact = odds_of(attack(regulars=1, patriots=1))
    assert (exact.british, exact.american) == pytest.approx((3 / 5, 2 / 5))


def test_rolling_first_is_worth_something():
    # Now the Regular defends. The Patriot wins with p = 1/2 * (1/3 + p/3).
    assert odds_of(attack(by="patriots", regulars=1, patriots=1)).american == pytest.approx(1 / 5)


def test_the_table_shows_the_odds_from_before_the_first_roll():
    shown = seen(*attack(regulars=1, patriots=1), roll("patriots", "-")).battle
    assert [army.percent for army in shown.armies] == [60, 40]


def test_there_are_no_odds_where_a_die_is_not_known():
    shown = seen(*attack(hessians=1, patriots=1), hessians_hits=3).battle
    assert (shown.armies[0].percent, shown.unknown_dice) == (None, ("hessians",))


def test_a_huge_battle_has_no_odds_rather_than_a_long_wait():
    assert odds_of(attack(regulars=30, loyalists=30, continentals=30, patriots=30)) is None


def test_all_the_militia_in_the_box_make_an_even_fight():
    # A militia die is as likely to cost its own side a cube as the enemy, so rolling gains nothing.
    assert odds_of(attack(loyalists=45, patriots=45)).american == pytest.approx(0.5, abs=0.01)


def test_replay_works_out_no_odds_and_a_view_works_them_out_once():
    moves = attack(regulars=3, loyalists=2, patriots=4)
    odds._solve.cache_clear()
    after(*moves)
    assert odds._solve.cache_info().misses == 0
    seen(*moves)
    seen(*moves, roll("patriots", "F--"))
    assert odds._solve.cache_info().misses == 1
