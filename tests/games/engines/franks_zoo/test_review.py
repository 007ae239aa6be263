from collections import Counter
from itertools import combinations, permutations
from random import Random

import numpy as np
import pytest

from games.conformance.playing import played
from games.conformance.reviews import checked_review
from games.engines.franks_zoo import ENGINE as ZOO
from games.engines.franks_zoo.animals import beats, sets_from
from games.engines.franks_zoo.review import REVIEWER
from games.engines.franks_zoo.review.holdings import Holdings
from games.engines.replay import replay_on
from games.engines.reviewing import Played
from games.review.made_up import made_up_moves
from games.review.making import prospects_after
from tests.games.engines.franks_zoo.table import (
    SKIP,
    bonus,
    cards,
    entered_hand,
    first_hand,
    fives,
    follow,
    gains,
    holds,
    lead,
    legal,
    out,
    resume,
    score,
)


def now(play):
    return prospects_after(play, len(play.steps))


def then(play, *moves):
    return replay_on(play, len(play.steps), moves)


def last_hand(totals, *moves):
    """The second of a match, with totals so high that it must be the last."""
    players = len(totals)
    first = played(ZOO, players, first_hand(players), match=True)
    raised = (gains(seat, total - first.state.totals[seat]) for seat, total in enumerate(totals))
    return then(first, *raised, *moves)


def assert_is_the_mean_of(prospects, ends):
    outcomes = [each.outcome for each in ends]
    chances = np.mean([[s in o.winners for s in range(len(o.scores))] for o in outcomes], axis=0)
    assert any(0 < chance < 1 for chance in chances)
    assert prospects.chances == pytest.approx(chances, abs=0.025)
    assert prospects.scores == pytest.approx(np.mean([o.scores for o in outcomes], axis=0), abs=0.1)


def offered(play):
    whole = Played(play.start, play.steps)
    return {each.text.code: each.text.params for each in REVIEWER.awards(whole)}


@pytest.mark.parametrize("top", ["mouse", "2 mouse", "2 fox", "whale", "3 lion"])
def test_the_chance_of_an_answer_matches_every_hand(top):
    unseen, top = cards("2 mouse 2 lion 3 fox elephant whale chameleon"), tuple(cards(top))
    held = Holdings(Counter(unseen), top)
    for size in (1, 2, 3, 5):
        hands = [sets_from(Counter(hand)) for hand in combinations(unseen, size)]
        answers = [[len(each) for each in sets if beats(each, top)] for sets in hands]
        assert held.can_beat(size) == pytest.approx(np.mean([bool(each) for each in answers]))
        assert held.is_one_set(size, True) == pytest.approx(np.mean([size in a for a in answers]))


def test_the_last_two_cards_match_both_deals():
    play = last_hand(
        (21, 20, 20, 20),
        *fives(0, "whale elephant crocodile"),
        *fives(1, "polar-bear lion hedgehog"),
        *(*fives(2, "perch sardines"), lead(2, "4 mosquito")),
        *(lead(3, text) for text in ("5 seal", "4 fox chameleon", "3 mouse", "mouse")),
        *(bonus(seat, 0) for seat in range(2)),
    )
    ends = []
    for second, third in permutations(play.state.hand.unseen()):
        tried = then(play, follow(2, second))
        ends.append(
            then(then(play, lead(3, third)) if tried.steps[-1].warnings else tried, score())
        )
    assert_is_the_mean_of(now(play), ends)


def test_the_cards_set_aside_match_every_pair():
    play = last_hand(
        (23, 22, 21, 20, 19),
        *(*fives(0, "whale elephant"), lead(0, "2 mouse")),
        *(*fives(1, "crocodile polar-bear"), lead(1, "2 mouse")),
        *fives(2, "seal fox"),
        *(lead(3, "2 hedgehog"), *fives(3, "perch sardines")),
    )
    unseen = play.state.hand.unseen().elements()
    ends = [then(play, score(" ".join(pair))) for pair in combinations(unseen, 2)]
    assert_is_the_mean_of(now(play), ends)


@pytest.mark.parametrize("gone", [(), (3,), (3, 0)])
def test_a_last_hand_without_sets_matches_every_order(gone):
    counted = [bonus(seat, seat % 2) for seat in range(4)]
    play = last_hand((23, 22, 21, 20), SKIP, *counted, *map(out, gone))
    orders = permutations(play.state.hand.still_in)
    ends = [then(play, *map(out, order[:-1]), score()) for order in orders]
    assert_is_the_mean_of(now(play), ends)


def test_a_last_card_behind_a_set_that_nobody_can_beat_has_won():
    opening = [lead(0, "4 lion chameleon"), lead(0, "4 fox"), lead(0, "5 whale")]
    assert now(legal(4, opening)).chances == (1, 0, 0, 0)


def test_missed_moves_do_not_forget_who_was_ahead():
    chances = now(legal(4, [*fives(0, "whale lion"), resume(1)])).chances
    assert chances[0] > chances[1] == chances[2]


def test_a_lead_in_points_is_a_lead_in_chances():
    play = legal(4, [*first_hand(4), *entered_hand(0, 2, 1, 3)], match=True)
    chances, scores = now(play).chances, now(play).scores
    assert chances[0] > chances[2] > chances[3]
    assert 19 < scores[0] < 30


def test_the_awards_count_what_happened():
    moves = [lead(0, "2 elephant"), follow(1, "2 mouse"), *fives(1, "lion whale"), lead(1, "3 fox")]
    awards = offered(legal(4, moves))
    assert awards["award.mouse"] == {"seat": 1, "other": 0, "count": 2}
    assert awards["award.run"] == {"seat": 1, "count": 3}
    assert awards["award.lions"] == {"seat": 1, "count": 5}
    assert awards["award.runaway"] == {"seat": 1, "count": 13}
    assert "award.herd" not in awards, "two sets were as large"


def test_a_winner_who_was_behind_is_the_tortoise():
    moves = [holds(0, 10), lead(0, "mouse"), follow(1, "lion"), *fives(1, "whale fox")]
    awards = offered(legal(4, [*moves, lead(1, "4 seal")]))
    assert awards["award.from-behind"] == {"seat": 1, "count": 6}


def test_results_alone_give_a_review():
    hands = [move for _ in range(4) for move in entered_hand(3, 1, 2, 0)]
    match = checked_review(legal(4, [*first_hand(4), *hands], match=True))
    assert match.finished
    assert match.turning_points
    assert len(match.awards) == 4
    single = checked_review(legal(4, [SKIP, *map(out, range(3))]))
    assert [award.text.code for award in single.awards] == ["award.last", "award.second"]
    assert [gap.code for gap in single.gaps] == ["gap.sets"]


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, 4, 7])
def test_made_up_players_keep_the_rules(players):
    styles = (["usual", "sampler"] * 4)[:players]
    play = legal(players, made_up_moves(ZOO, styles, {"match": True}, Random(0)), match=True)
    assert play.outcome
    assert len(checked_review(play).awards) == 4
