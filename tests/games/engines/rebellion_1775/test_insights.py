"""Each insight, from short plays that can be counted on paper."""

import pytest

from games.conformance.playing import summed_facts
from games.engines.rebellion_1775 import ENGINE
from tests.games.engines.rebellion_1775.moves import (
    END,
    SKIP,
    attack,
    battle,
    flag,
    played,
    result,
    roll,
    seen,
    whole_round,
    withdraw,
)

# A lone Patriot wins two in five as the defender, and one in five as the attacker.
TWO_UPSETS = [
    *attack("maine", regulars=1, patriots=1),
    roll("patriots", "H"),
    *attack("quebec", by="patriots", regulars=1, patriots=1),
    roll("regulars", "-"),
    roll("patriots", "H"),
]


def facts(insight, *moves, **options):
    every = ENGINE.facts(played(*moves, **options).steps, None)
    return [fact for fact in every if fact.insight == insight]


def test_flags_are_counted_after_each_round():
    moves = [SKIP, flag("maine", "british"), END, SKIP, flag("quebec", "american"), END]
    assert {(f.label, f.across): f.value for f in facts("flags", *moves)} == {
        ("1", "british"): 4,
        ("1", "american"): 2,
        ("2", "british"): 3,
        ("2", "american"): 3,
    }


def test_wins_by_side_follow_the_agreed_result():
    sides = summed_facts(played(), "sides", winners=[2, 3])
    assert sides == {(None, "british"): (0, 1), (None, "american"): (1, 1)}
    assert summed_facts(played(), "player-sides", winners=[2, 3])[2, "american"] == (1, 1)
    assert summed_facts(played(), "sides", winners=None) == {}


def test_the_first_side_with_both_truces_out_called_it():
    whole = played(*whole_round("regulars", "continentals", "patriots"), *whole_round("loyalists"))
    assert summed_facts(whole, "truce", winners=[0, 1]) == {(None, "american"): (0, 1)}


def test_hits_and_flees_are_set_against_the_faces_of_the_die():
    moves = [*attack(regulars=3, patriots=3), roll("patriots", "HHF")]
    [hits], [flees] = facts("hits", *moves), facts("flees", *moves)
    assert (hits.seat, hits.label, hits.value, hits.count) == (3, "patriots", 2, 3)
    assert (hits.expected, flees.value, flees.expected) == (1, 1, 1)


def test_a_force_without_known_faces_gets_no_luck_figure():
    moves = [*attack(by="patriots", hessians=2, patriots=3), roll("hessians", "H-")]
    assert facts("hits", *moves) == []
    [known] = facts("hits", *moves, hessians_hits=3, hessians_flees=0)
    assert (known.seat, known.expected) == (None, 1)


def test_battles_won_are_set_against_their_odds():
    patriots = [fact for fact in facts("battles", *TWO_UPSETS) if fact.seat == 3]
    assert [fact.value for fact in patriots] == [1, 1]
    assert [fact.expected for fact in patriots] == pytest.approx([2 / 5, 1 / 5])


def test_the_biggest_upset_is_the_least_likely_win():
    [upset] = facts("upset", *TWO_UPSETS)
    assert (upset.label, upset.value) == ("quebec", pytest.approx(1 / 5))
    assert seen(*TWO_UPSETS).upset.region == "quebec"


def test_neither_a_favourite_nor_a_withdrawal_makes_an_upset():
    duel = attack(regulars=1, patriots=1)
    assert facts("upset", *duel, result("british")) == []
    left = [roll("patriots", "-"), roll("regulars", "-"), withdraw("regulars", 1)]
    assert facts("upset", *duel, *left) == []


@pytest.mark.parametrize("winner", ["british", "american"])
def test_odds_that_are_shown_as_even_make_no_upset(winner):
    cubes = {"regulars": 2, "loyalists": 2, "continentals": 3, "patriots": 2}
    moves = [*attack(by="patriots", **cubes), result(winner)]
    assert [army.percent for army in seen(*moves).fought[0].armies] == [50, 50]
    assert (seen(*moves).upset, facts("upset", *moves)) == (None, [])


def test_a_region_is_contested_by_battles_and_by_lost_flags():
    set_up = flag("delaware", "nobody")
    again = [battle("quebec", loyalists=1, patriots=1), result("american")]
    found = facts("contested", set_up, *TWO_UPSETS, *again)
    assert sorted((fact.label, fact.across) for fact in found) == [
        ("maine", "battles"),
        ("quebec", "battles"),
        ("quebec", "battles"),
        ("quebec", "flags-lost"),
    ]
