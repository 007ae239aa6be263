from itertools import product
from random import Random

import pytest

from games.conformance.playing import played
from games.conformance.reviews import checked_review
from games.display.review_wording import ReviewWording
from games.engines.bluff import ENGINE
from games.engines.bluff.model import FACES
from games.engines.bluff.review import REVIEWER
from games.engines.bluff.review.race import race
from games.engines.reviewing import Lies, Played
from games.review.made_up import made_up_moves
from tests.games.engines.bluff.moves import bid, challenge, count, cup, holding, resume, round_over

WORDS = ReviewWording(ENGINE, dict(enumerate(["Ann", "Ben", "Cy"])))


def play(*moves, players=2):
    replay = played(ENGINE, players, moves)
    assert replay.failure is None
    return Played(replay.start, replay.steps)


def judged(*moves):
    return {each.move: each for each in REVIEWER.decisions(play(*moves))}


def awards(*moves, players=2):
    return {WORDS.text(each.text) for each in REVIEWER.awards(play(*moves, players=players))}


def test_a_bid_that_looks_wild_is_a_mistake_only_once_the_cup_shows_it():
    moves = [*holding(3, 2), bid(0, 3, "five"), challenge(1)]
    assert judged(*moves, count(3))[3].cost < 0.02
    empty = judged(*moves, cup(0, "one two two"), count(2))[3]
    assert empty.cost > 0.2
    assert WORDS.text(empty.chosen) == "Bid 3 fives (holding one, two, two)"


def test_a_bid_that_is_bad_with_any_cup_is_a_mistake_with_only_a_count():
    wild = judged(*holding(2, 3), bid(0, 5, "star"), challenge(1), count(2))[3]
    assert wild.cost > 0.1
    assert (WORDS.text(wild.chosen), wild.kind) == ("Bid 5 stars (whatever the cup)", "slip.high")


def test_a_choice_is_not_judged_by_anyone_elses_cup():
    moves = [*holding(2, 2), bid(0, 1, "two"), challenge(1), cup(1, "two one")]
    lucky, unlucky = (judged(*moves, cup(0, dice))[4] for dice in ("five five", "two star"))
    assert lucky == unlucky
    assert lucky.kind == "slip.challenge"


def test_forced_moves_broken_rules_and_answers_to_missed_bids_are_not_judged():
    assert list(judged(*holding(1, 1), bid(0, 2, "star"), challenge(1))) == [3]
    assert list(judged(*holding(1, 1), bid(0, 1, "five"), bid(1, 1, "two"))) == [3]
    assert list(judged(*holding(1, 1), resume(1), bid(1, 1, "two"), challenge(0))) == [5]


def test_a_lie_is_a_bid_with_no_die_behind_it_from_a_logged_cup():
    bids = [*holding(2, 2), bid(0, 1, "two"), bid(1, 1, "four"), bid(0, 2, "five"), challenge(1)]
    shown = [*bids, cup(0, "one one"), cup(1, "star three")]
    assert REVIEWER.lies(play(*shown)) == [Lies(0, 1, told=2, believed=1)]
    assert "Ann made 2 bids without a die to back them, and got away with 1." in awards(*shown)
    assert REVIEWER.lies(play(*bids, count(0))) == []


def test_gaps_name_the_rounds_without_cups_and_what_was_skipped():
    whole = [*holding(2, 2), bid(0, 1, "two"), challenge(1), cup(0, "two one"), cup(1, "one one")]
    assert not list(REVIEWER.gaps(play(*whole)))
    more = [bid(0, 2, "two"), challenge(1), count(1), round_over([0], 1, 1)]
    cups, skipped = REVIEWER.gaps(play(*whole, *more))
    assert (cups.params, skipped.code) == ({"count": 1, "rounds": 2}, "gap.unlogged")


def test_a_challenged_bid_gets_one_award():
    assert awards(bid(0, 8, "two"), challenge(1), count(3)) == {
        "Ann promised 8 twos. The table found 3, and took 5 dice.",
        "Ben won with all five dice still in the cup.",
    }


def test_awards_count_challenges_exact_bids_and_dice_taken():
    rounds = [[bid(0, 8, "two"), challenge(1), count(found)] for found in (8, 8, 10)]
    assert awards(*(move for moves in rounds for move in moves), players=3) >= {
        "Ben should trust people more: 3 challenges, and every one was wrong.",
        "Ann sees through cups: 2 challenged bids were exactly right.",
        "Nothing personal: Ann cost Ben 4 dice.",
        "Ann’s bid of 8 twos had a chance of 9% from the table’s view, and it stood.",
    }


def test_a_round_without_every_cup_is_nobodys_luck():
    wild = [bid(0, 4, "two"), challenge(1)]
    assert REVIEWER.luck(play(*wild, count(1))) is None
    assert REVIEWER.luck(play(*wild, cup(0, "one one one one one"), count(1))) is None
    whole = [*holding(2, 2), bid(0, 1, "two"), challenge(1), cup(0, "two star"), cup(1, "one five")]
    assert REVIEWER.luck(play(*whole, *wild, count(0))) == REVIEWER.luck(play(*whole))


@pytest.mark.parametrize("number", [1, 2], ids=["careful", "reckless"])
def test_luck_averages_nothing_however_one_bids(number):
    def luck(own, other):
        moves = [bid(0, number, own), challenge(1), cup(0, own), cup(1, other)]
        return REVIEWER.luck(play(*holding(1, 1), *moves))[0]

    assert sum(luck(*cups) for cups in product(FACES, FACES)) == pytest.approx(0, abs=1e-4)


@pytest.mark.parametrize("everyone", [False, True])
def test_between_rounds_more_dice_are_better_and_none_are_nothing(everyone):
    five, none, two, three, other_two = chances = race((5, 0, 2, 3, 2), everyone)
    assert five > three > two == other_two > none == 0
    assert sum(chances) == pytest.approx(1)


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"exact_costs_everyone": True, "loser_starts": True}])
def test_the_best_player_is_charged_nothing_with_or_without_cups(options):
    moves = made_up_moves(ENGINE, ["best", "sampler", "usual"], options, Random(3))
    assert {"cup", "count"} <= {move["type"] for move in moves}
    made = checked_review(played(ENGINE, 3, moves, **options))
    costs = [[each.cost for each in made.decisions if each.seat == seat] for seat in range(3)]
    assert set(costs[0]) == {0}
    assert max(costs[1]) > 0
    assert all(sum(row) == pytest.approx(1, abs=1e-3) for row in made.chances)
