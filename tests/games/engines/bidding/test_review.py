from itertools import pairwise

import pytest

from games.conformance.playing import played
from games.conformance.reviews import checked_review
from games.display.review_wording import ReviewWording
from games.engines.reviewing import Played, reviewer_of
from games.review.making import prospects_after
from tests.games.engines.bidding.table import (
    EXAMPLE,
    FINISH,
    OH_HELL,
    SKULL_KING,
    WIZARD,
    adjust,
    bonus,
    resume,
    rounds,
    skip_to,
)

WORDS = ReviewWording(WIZARD, dict(enumerate(["Ann", "Bo", "Cy"])))


def chances(engine, moves, **options):
    return prospects_after(played(engine, 3, moves, **options), len(moves)).chances


def test_the_chances_move_only_when_a_round_is_scored():
    review = checked_review(played(WIZARD, 3, EXAMPLE))
    moved = [n for n, (old, new) in enumerate(pairwise(review.chances), start=1) if old != new]
    assert moved == list(review.stages) == [6, 12, 18]
    assert review.chances[-1][1] > review.chances[-1][2] > review.chances[-1][0]


def test_one_round_of_one_card_agrees_with_a_count_by_hand():
    # With a spread of 0.5, a bid is exact with the chance 0.6827. A third of the bids are 1.
    # Bo draws level only by making a bid of 1 while Ann misses.
    behind = 0.6827 / 3 * (1 - 0.6827)
    moves = [adjust(0, 11)]
    assert chances(OH_HELL, moves, most_cards=1, miss="nothing")[1] == pytest.approx(
        behind, abs=0.001
    )


def test_larger_hands_swing_more():
    def leader(way):
        return chances(OH_HELL, skip_to(10, 12, 0, 0), rounds=way)[0]

    assert leader("down") == 1 > leader("up")


def test_there_is_no_chance_while_a_total_is_unknown():
    assert prospects_after(played(WIZARD, 3, [resume(5, 0)]), 1) is None


def test_skull_kings_last_round_is_open_until_its_bonuses_are_in():
    start = skip_to(10, 0, 0, 0)
    moves = [*start, *rounds("4/4 3/3 3/3", first=10), bonus(10, 1, "pirate")]
    assert chances(SKULL_KING, moves) == chances(SKULL_KING, start)
    [point] = checked_review(played(SKULL_KING, 3, [*moves, FINISH])).turning_points
    assert WORDS.text(point.what[1]) == "Bo bids 3 and makes it: +90."


def test_a_round_is_retold_with_every_bid():
    play = played(WIZARD, 3, EXAMPLE)
    told = reviewer_of(WIZARD).retell(Played(play.start, play.steps))
    assert " ".join(map(WORDS.text, told)) == (
        "Round 3 is scored. Bo bids 2 and makes it: +40. Ann bids 0 but takes 1: -10. "
        "Cy bids 1 but takes 0: -10. Bo leads, on 50."
    )


def test_the_awards_can_be_checked_against_the_pad():
    play = played(WIZARD, 3, rounds("0/0 1/0 1/1", "0/0 2/1 0/1", "0/0 3/2 0/1", "4/4 3/0 0/0"))
    awards = reviewer_of(WIZARD).awards(Played(play.start, play.steps, winners=frozenset([0])))
    assert {WORDS.text(award.text) for award in awards} >= {
        "Ann never missed: 4 bids out of 4.",
        "The highest bid that came off: 4, by Ann in round 4.",
        "Wide of the mark: Bo bid 3 in round 4, and took 0.",
        "Bo promised too much in 4 of the 4 rounds.",
        "Ann bid 0 and got away with it in 3 of the 4 rounds.",
    }
