import pytest

from games.conformance.playing import played, summed_facts, verdict
from games.conformance.tapping import tap_count, taps_for
from games.engines.contract import TABLE
from games.engines.yahtzee import ENGINE
from games.engines.yahtzee.boxes import offers
from tests.games.engines.playing import play_file
from tests.games.engines.yahtzee.moves import adjust, all_but, alone, roll, score, total, warned

FIFTY = score("yahtzee", 50)


def offered(*moves, **options):
    state = alone(*moves, **options).state
    return offers(state.cards[0], state.dice)


def scoring(dice, **options):
    return {box: points for box, points in offered(roll(dice), **options).items() if points}


@pytest.mark.parametrize(
    ("dice", "boxes"),
    [
        ("61262", {"ones": 1, "twos": 4, "sixes": 12, "chance": 17}),
        ("52525", {"twos": 4, "fives": 15, "three-of-a-kind": 19, "full-house": 25, "chance": 19}),
        ("44441", {"ones": 1, "fours": 16, "three-of-a-kind": 17, "four-of-a-kind": 17}),
        ("34563", {"threes": 6, "fours": 4, "fives": 5, "sixes": 6, "small-straight": 30}),
        ("33333", {"threes": 15, "three-of-a-kind": 15, "four-of-a-kind": 15, "yahtzee": 50}),
    ],
)
def test_what_dice_are_worth(dice, boxes):
    assert scoring(dice) == {"chance": sum(map(int, dice))} | boxes


def test_a_large_straight_is_a_small_one_too_and_a_gap_is_neither():
    assert scoring("54321").items() >= {"small-straight": 30, "large-straight": 40}.items()
    assert not {"small-straight", "large-straight"} & scoring("12356").keys()


@pytest.mark.parametrize(
    ("dice", "boxes"),
    [
        ("66554", {"one-pair": 12, "two-pairs": 22}),
        ("55533", {"one-pair": 10, "two-pairs": 16, "three-of-a-kind": 15, "full-house": 21}),
        ("44441", {"one-pair": 8, "three-of-a-kind": 12, "four-of-a-kind": 16}),
        ("12345", {"small-straight": 15}),
        ("23456", {"large-straight": 20}),
        ("12346", {}),
        ("22222", {"one-pair": 4, "three-of-a-kind": 6, "four-of-a-kind": 8, "yahtzee": 50}),
    ],
)
def test_the_lower_boxes_of_yatzy(dice, boxes):
    upper = ("ones", "twos", "threes", "fours", "fives", "sixes")
    lower = {box: n for box, n in scoring(dice, rules="yatzy").items() if box not in upper}
    assert lower == boxes | {"chance": sum(map(int, dice))}


@pytest.mark.parametrize(("rules", "bonus"), [("forced-joker", 35), ("kniffel", 35), ("yatzy", 50)])
def test_the_upper_bonus_comes_at_63(rules, bonus):
    sixty = score("sixes", 24), score("fives", 20), score("fours", 16)
    assert total(*sixty, score("ones", 2), rules=rules) == 62
    assert total(*sixty, score("ones", 3), rules=rules) == 63 + bonus


@pytest.mark.parametrize(
    ("rules", "extra"),
    [
        *[("forced-joker", 100), ("free-joker", 100), ("no-joker", 100)],
        *[("no-bonus", 0), ("kniffel", 50), ("yatzy", 0)],
    ],
)
def test_five_alike_earn_a_bonus_only_once_their_box_holds_50(rules, extra):
    again = roll("44444"), score("fours", 20)
    assert total(FIFTY, *again, rules=rules) == 70 + extra
    assert total(score("yahtzee", 0), *again, rules=rules) == total(*again, rules=rules) == 20


@pytest.mark.parametrize("fifty", [0, 50])
def test_a_forced_joker_goes_in_its_own_box_then_a_lower_one_then_an_upper_one(fifty):
    filled, fours = adjust("yahtzee", fifty), roll("44444")
    assert offered(filled, fours) == {"fours": 20}
    assert warned(filled, fours, score("chance", 20)) == ["joker-forced"]
    assert offered(filled, adjust("fours", 8), fours) == {
        **dict.fromkeys(("three-of-a-kind", "four-of-a-kind", "chance"), 20),
        **{"full-house": 25, "small-straight": 30, "large-straight": 40},
    }
    assert offered(*all_but("ones", "twos"), filled, fours) == {"ones": 0, "twos": 0}


def test_a_free_joker_goes_anywhere_but_counts_only_once_its_own_box_is_filled():
    early = offered(FIFTY, roll("44444"), rules="free-joker")
    late = offered(FIFTY, score("fours", 8), roll("44444"), rules="free-joker")
    assert (early["large-straight"], early["chance"], early["ones"]) == (0, 20, 0)
    assert (late["large-straight"], late["chance"], late["ones"]) == (40, 20, 0)


def test_without_a_joker_five_alike_are_no_straight_and_no_full_house():
    late = offered(FIFTY, score("fours", 8), roll("44444"), rules="no-joker")
    assert (late["large-straight"], late["full-house"]) == (0, 0)


def test_a_further_kniffel_gets_the_most_of_any_box_unless_the_first_was_struck_out():
    joker = offered(FIFTY, roll("44444"), rules="kniffel")
    assert [joker[box] for box in ("ones", "fives", "chance", "full-house")] == [5, 25, 30, 25]
    assert offered(score("yahtzee", 0), roll("44444"), rules="kniffel")["fives"] == 0


def test_without_dice_the_bonus_needs_the_tables_word_unless_the_points_prove_it():
    before = FIFTY, score("twos", 4)
    assert total(*before, score("large-straight", 40)) == 94
    assert total(*before, score("large-straight", 40, five_alike=True)) == 194
    assert total(*before, score("sixes", 30)) == 184


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ([score("fours", 10)], "box-cannot-hold"),
        ([score("chance", 0)], "box-cannot-hold"),
        ([FIFTY, score("full-house", 25, five_alike=True)], "five-alike-cannot"),
        ([score("ones", 2), score("ones", 3)], "box-filled"),
        ([roll("11234"), score("ones", 3)], "dice-give"),
        ([roll("11234"), score("ones", 2, five_alike=True)], "not-five-alike"),
        ([roll("11234"), roll("11156", "111")], "kept-not-rolled"),
        ([roll("11234"), roll("15566", "11")], "kept-not-there"),
        ([roll("11234")] * 4, "fourth-roll"),
    ],
)
def test_a_broken_rule_is_warned_of(moves, code):
    assert warned(*moves) == [code]


def test_kept_dice_may_be_picked_up_again_and_listed_in_any_order():
    assert total(roll("16261"), roll("36566", "66"), roll("42365", "53"), score("chance", 20)) == 20


def test_a_box_of_another_card_is_impossible():
    assert warned(score("one-pair", 8)) == "impossible: no-such-box"


def test_a_turn_that_was_passed_over_is_played_at_the_end():
    cards = [*all_but("ones", "twos"), *all_but("ones", seat=1)]
    assert verdict(ENGINE, 2, [*cards, score("ones", 1, seat=1)]) == ["out-of-turn"]
    play = played(ENGINE, 2, [*cards, score("ones", 1, seat=1), score("ones", 1)])
    assert (play.outcome, ENGINE.turn(play.state)) == (None, 0)


def test_a_player_alone_has_a_score_and_no_win():
    outcome = alone(*all_but("chance"), score("chance", 22)).outcome
    assert (outcome.winners, outcome.scores, outcome.undecided) == ((), (22,), True)


def test_repairs_fill_and_empty_boxes_and_drop_stale_dice():
    assert total(score("ones", 3), adjust("ones", None), adjust("extra", 100)) == 100
    assert total(roll("11234"), {"type": "resume", "seat": 0}, score("sixes", 18)) == 18


def test_a_joker_with_its_bonus_takes_two_taps():
    pad = ENGINE.prompt(alone(FIFTY, score("twos", 4)).state)
    for move in score("large-straight", 40, five_alike=True), score("sixes", 30):
        assert tap_count(taps_for(ENGINE, pad, move)) == 2


def test_the_card_shows_the_way_to_the_upper_bonus():
    ahead = ENGINE.view(alone(score("sixes", 24), score("ones", 2)).state, TABLE).own
    assert (ahead.upper, ahead.pace, ahead.bonus) == (26, 5, None)
    assert ENGINE.view(alone(*all_but("sixes")).state, TABLE).own.bonus == 0


def test_the_insights_count_full_cards():
    play = play_file("yahtzee", "typical").replay()
    assert summed_facts(play, "upper-bonus") == {(0, ""): (1, 1), (1, ""): (0, 1)}
    assert summed_facts(play, "given-up") == {(0, ""): (2, 13), (1, ""): (1, 13)}
    assert summed_facts(play, "boxes")[1, "yahtzee"] == (50, 1)
    assert summed_facts(play, "given-up-where")[0, "yahtzee"] == (1, 1)
    assert summed_facts(alone(FIFTY), "boxes") == {}
