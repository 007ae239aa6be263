from random import Random

import pytest

from games.conformance.playing import played
from games.conformance.reviews import checked_review
from games.display.review_wording import ReviewWording
from games.engines.yahtzee import ENGINE
from games.engines.yahtzee.review import turn
from games.review.made_up import made_up_moves
from games.review.making import prospects_after
from games.review.making import review as review_of
from tests.games.engines.playing import play_file
from tests.games.engines.yahtzee.moves import all_but, alone, roll, score

PAR = 254.5877
CHANCE_LEFT = all_but("chance")
"""A die is then worth 3.5 with one roll to come, and 4.25 with two."""


def told(play):
    return ReviewWording(ENGINE, dict(enumerate(["Ann", "Bo"]))).review(checked_review(play))


def costs(review):
    return [each.cost for each in review.decisions]


@pytest.fixture(scope="module")
def every_roll():
    return made_up_moves(ENGINE, ["sampler"], {}, Random(3))


def test_a_keep_costs_what_the_best_keep_would_have_gained():
    review = told(alone(*CHANCE_LEFT, roll("11466"), roll("11666", "11"), roll("66635", "666")))
    assert costs(review) == [12 - 2 * 3.5, 0]  # the ones can still be picked up
    assert review.decisions[0].text == (
        "Kept 1·1 out of 1·1·4·6·6: 5 points worse than keeping 6·6."
    )
    assert review.expected_scores[-3:] == ((12 + 3 * 4.25,), (18 + 2 * 3.5,), (26,))


def test_stopping_after_a_second_roll_is_judged_against_rolling_on():
    review = told(alone(*CHANCE_LEFT, roll("11266"), roll("66611", "66"), score("chance", 20)))
    assert costs(review) == [0, 2 * (3.5 - 1)]
    assert review.decisions[1].kind.code == "slip.stopped"


@pytest.mark.parametrize("only", [roll("11666"), roll("11666") | {"kept": []}, roll("11666", "66")])
def test_a_single_roll_may_have_been_the_last_so_only_its_box_is_judged(only):
    review = told(alone(*all_but("ones", "chance"), only, score("chance", 20)))
    ones_later = 5 * (1 - (5 / 6) ** 3)
    assert costs(review) == [pytest.approx((2 + 70 / 3) - (20 + ones_later), abs=1e-3)]
    assert review.decisions[0].best.text == "taking 2 in Ones"
    assert review.luck is None
    assert "gap.one-roll" in [each.code for each in review.gaps]


def test_a_seat_that_logs_only_last_rolls_is_not_expected_to_roll_again():
    earlier = roll("12246"), score("ones", 1), roll("12246"), score("twos", 4)
    play = alone(*all_but("ones", "twos", "chance"), *earlier, roll("11112"))
    assert prospects_after(play, len(play.steps)).scores == (1 + 4 + 6,)


def test_points_that_the_logged_dice_do_not_give_are_not_judged():
    review = told(alone(roll("11266"), roll("66611", "66"), score("large-straight", 40)))
    assert [each.move for each in review.decisions] == [2]
    assert review.luck is None


def test_par_and_luck_less_costs_are_the_final_score(every_roll):
    play = alone(*every_roll)
    review = told(play)
    cost, [luck] = sum(costs(review)), review.luck
    assert PAR + luck - cost == pytest.approx(play.outcome.scores[0], abs=0.01)
    assert review.summary.startswith(f"Ann lost {round(cost)} points to choices and ")
    assert str(abs(round(luck))) in review.summary
    assert (review.chances, review.winners) == (None, ())


def test_luck_is_what_each_roll_did_to_the_expected_score():
    moves = roll("11466"), roll("66111", "66"), roll("66666", "66"), score("yahtzee", 50)
    review = told(alone(*moves))
    assert review.luck[0] == pytest.approx(
        review.expected_scores[3][0] - PAR + sum(costs(review)[:2]), abs=1e-3
    )


def test_with_only_the_card_a_result_is_told_against_par_and_not_as_luck(every_roll):
    play = alone(*(move for move in every_roll if move["type"] == "score"))
    review, [final] = told(play), play.outcome.scores
    assert (review.luck, review.decisions) == (None, [])
    assert review.summary == f"Ann is {round(final - PAR)} points above the par of 255."
    assert review.key_moments
    for moment in review.key_moments:
        [before], [after] = review.expected_scores[moment.move - 1 : moment.move + 1]
        assert moment.params["count"] == round(abs(after - before))


def test_a_play_that_was_left_early_opens_with_who_won():
    play = played(ENGINE, 2, [roll("11466"), roll("66666", "66"), score("yahtzee", 50)])
    assert review_of(play, frozenset({1})).summary == ()


def test_a_play_with_only_cards_opens_with_who_won():
    moves = made_up_moves(ENGINE, ["usual"] * 2, {}, Random(1))
    play = played(ENGINE, 2, [move for move in moves if move["type"] == "score"])
    assert review_of(play).summary == ()


def test_luck_and_choices_come_before_par_unless_the_table_overruled_the_cards():
    play = play_file("yahtzee", "every-roll").replay()
    assert [each.code for each in review_of(play).summary] == ["summary.unlucky", "summary.above"]
    assert review_of(play, frozenset({0})).summary == ()


def test_a_seat_without_dice_has_no_luck_beside_one_that_logs_them():
    cards = *all_but("chance"), *all_but("chance", seat=1)
    moves = roll("11466"), roll("66665", "66"), score("chance", 29), score("chance", 9, seat=1)
    review = told(played(ENGINE, 2, [*cards, *moves]))
    assert review.luck == (pytest.approx(29 - 70 / 3, abs=1e-3), None)


def test_the_last_turns_chances_are_exact_and_a_tie_is_shared():
    play = played(ENGINE, 2, [*all_but(seat=1), *all_but("yahtzee"), roll("12345"), roll("66661")])
    assert prospects_after(play, len(play.steps)).chances == (1, round(5 / 6, 4))


def test_best_play_costs_nothing():
    assert set(costs(told(alone(*made_up_moves(ENGINE, ["best"], {}, Random(1)))))) == {0}


def test_the_demos_players_and_the_statistics_need_no_table(monkeypatch):
    turn.turn_at.cache_clear()
    monkeypatch.setattr(turn, "table_of", lambda edition: pytest.fail("it asked for the table"))
    play = played(ENGINE, 2, made_up_moves(ENGINE, ["usual"] * 2, {}, Random(1)))
    assert min(play.outcome.scores) > 150
    assert list(ENGINE.facts(play.steps, None))
