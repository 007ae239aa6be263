"""The chances, the awards and the made-up players."""

from itertools import product
from random import Random
from statistics import fmean

import pytest

from games.engines.contract import plain
from games.engines.qwixx import ENGINE, rules
from games.engines.qwixx.model import Cross
from games.engines.qwixx.review import REVIEWER, players
from games.engines.qwixx.sampler import roll as rolled
from games.engines.replay import replay, take
from games.engines.reviewing import Played, Position
from games.review.made_up import made_up_moves
from games.review.making import prospects_after, review
from tests.games.engines.playing import play_file
from tests.games.engines.qwixx.moves import (
    ADD_UP,
    ANN,
    BO,
    CY,
    RED_CLOSED,
    TWO_CLOSED,
    cross,
    crosses,
    five,
    misthrow,
    played,
    roll,
    rub_out,
)


def prospects(*moves):
    return prospects_after(played(*moves), len(moves))


def whole(play):
    return Played(play.start, play.steps, winners=frozenset(play.outcome.winners))


def awards(play):
    return {each.text.code: each.text.params for each in REVIEWER.awards(whole(play))}


def test_a_cross_that_loses_numbers_lowers_the_chance_though_it_scores_the_same():
    near, far = (prospects(cross(ANN, "red", number)).chances[ANN] for number in (2, 10))
    assert far + 0.1 < near


def test_the_first_to_tap_a_white_sum_gains_less_than_one_who_alone_crosses_it():
    others = [cross(BO, "red", 2), cross(CY, "red", 2)]
    rubbed_out = [*others, cross(ANN, "red", 2), rub_out(BO, "red", 2), rub_out(CY, "red", 2)]
    assert prospects(cross(ANN, "red", 2)).scores[BO] > prospects(*rubbed_out).scores[BO]


def test_a_logged_roll_moves_the_chances_before_anyone_crosses():
    ready = [*five(ANN, "red"), *five(ANN, "green"), *five(BO, "blue"), *five(BO, "green")]
    sixes, ones = (prospects(*ready, roll(CY, face, face)).scores for face in (6, 1))
    assert sixes[ANN] - sixes[BO] > ones[ANN] - ones[BO] + 5


def test_nobody_is_sure_to_win_while_a_last_cross_could_pass_them():
    moves = [*crosses(ANN, "red", 2, 3, 4), *crosses(CY, "red", 2, 8, 9), *[misthrow(BO)] * 4]
    # Each makes the best cross of the white sum, or none, with even chances.
    wins = [0, 0, 0]
    for one, other, ann_crosses, cy_crosses in product(range(1, 7), range(1, 7), (0, 1), (0, 1)):
        ann = 6 + ann_crosses * (4 if 4 < one + other < 12 else 1)
        cy = 6 + cy_crosses * (4 if 9 < one + other < 12 else 1)
        wins[ANN] += ann >= cy
        wins[CY] += cy >= ann
    assert prospects(*moves).chances == pytest.approx([each / 144 for each in wins], abs=1e-4)


def test_a_lead_that_no_last_cross_can_reach_is_certain():
    assert prospects(*five(ANN, "green"), *TWO_CLOSED).chances == (1, 0, 0)


@pytest.mark.slow
def test_the_play_outs_agree_with_plays_through_the_rules():
    moves = [*five(BO, "blue"), *RED_CLOSED, *five(CY, "green"), *five(CY, "yellow")]
    moves += [misthrow(CY), misthrow(CY), {"type": "resume", "seat": ANN}]
    start, chance, ends = played(*moves).state, Random(1), []
    for _ in range(500):
        state = start
        for move in players.play(start, ["usual"] * 3, chance):
            state = rules.apply(state, move)
        ends.append(state.scores)
    found = prospects(*moves)
    assert found.scores == pytest.approx(list(map(fmean, zip(*ends, strict=True))), abs=2.5)
    wins = [fmean(each[seat] == max(each) for each in ends) for seat in range(3)]
    assert found.chances == pytest.approx(wins, abs=0.07)


@pytest.mark.parametrize("logs_dice", [False, True])
def test_no_order_of_the_phones_makes_a_lawful_mark_a_breach(logs_dice):
    for seed in range(10):
        chance, tempers = Random(seed), [players.Temper(6, 16)] * 4
        state, roller = ENGINE.start((0, 1, 2, 3), ENGINE.read_options({})), 0
        while not state.ending:
            dice = rolled(state, roller, chance)
            marks = players.marks_on(state, dice, tempers)
            arrivals = chance.sample([mark.seat for mark in marks], len(marks))
            moves = [dice] if logs_dice else []
            for seat in arrivals:
                moves.append(next(mark for mark in marks if mark.seat == seat))
                marks.remove(moves[-1])
            for move in moves:
                step = take(ENGINE, state, plain(move), 4)
                assert step.warnings == (), (seed, move)
                state = step.after
            roller = (roller + 1) % 4


def test_made_up_players_score_as_real_tables_do():
    """43 scores in people's own logs average 64."""
    plays = [
        replay(ENGINE, range(3), {}, made_up_moves(ENGINE, ["usual"] * 3, {}, Random(seed)))
        for seed in range(20)
    ]
    assert 55 < fmean(score for play in plays for score in play.outcome.scores) < 78


def test_awards_come_from_the_cards():
    assert awards(play_file("qwixx", "typical").replay()) == {
        "award.thrift": {"seat": ANN, "crosses": 20, "count": 15},
        "award.lock": {"seat": ANN, "row": "red", "gain": 15},
    }


def test_awards_for_locks_leaps_and_a_steady_hand():
    moves = [misthrow(BO), misthrow(CY), *RED_CLOSED, *crosses(ANN, "blue", *range(12, 1, -1))]
    given = awards(played(*moves, ADD_UP))
    assert given["award.locksmith"] == {"seat": ANN, "rows": ("red", "blue")}
    assert given["award.longest-row"] == {"seat": ANN, "row": "blue", "crosses": 12, "score": 78}
    assert given["award.leap"] == {"seat": ANN, "row": "red", "number": 12, "lost": 5}
    assert given["award.steady"] == {"seat": ANN}


def test_an_award_for_the_best_rows_that_misthrows_undid():
    play = played(cross(ANN, "red", 2), *five(BO, "red"), *[misthrow(BO)] * 4, ADD_UP)
    assert awards(play)["award.misthrown"] == {"seat": BO, "cost": 20}
    assert awards(play)["award.butterfingers"] == {"seat": BO, "count": 4, "other": 0}


def test_a_lock_that_was_rubbed_out_is_no_key_moment():
    slip = [*five(CY, "green"), cross(CY, "green", 2), rub_out(CY, "green", 2)]
    play = played(*slip, *TWO_CLOSED, ADD_UP)
    moves = [play.steps[each.move - 1].move for each in REVIEWER.key_moments(whole(play))]
    assert moves == [Cross(ANN, "red", 12), Cross(BO, "blue", 2)]


def test_a_number_that_another_crossed_rolls_ago_does_not_prove_a_white_sum():
    ready = [*five(CY, "yellow"), *RED_CLOSED, *crosses(BO, "blue", 11, 10, 9)]
    assert prospects(*ready, cross(BO, "green", 12)).chances[CY] < 0.9


def in_turns(*runs):
    return [move for moves in zip(*runs, strict=True) for move in moves]


@pytest.mark.parametrize(
    "moves",
    [
        [*five(ANN, "red"), *five(ANN, "blue"), *five(BO, "red")],
        [
            *in_turns(five(ANN, "red"), five(BO, "blue"), five(CY, "green")),
            cross(ANN, "red", 12),
            *crosses(BO, "red", 2, 3),
        ],
    ],
    ids=["a card far behind", "crosses after the lock"],
)
def test_marks_that_arrived_out_of_order_give_no_chances(moves):
    made = review(played(*moves))
    assert (made.chances, made.turning_points, made.comeback) == (None, (), None)
    assert [gap.code for gap in made.gaps] == ["gap.out-of-order"]


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_a_play_that_was_logged_as_it_went_is_in_order(seats):
    for seed in range(10):
        moves = made_up_moves(ENGINE, ["usual"] * seats, {}, Random(seed))
        play = replay(ENGINE, range(seats), {}, moves)
        assert REVIEWER.is_in_order(Position(play.start, play.steps))
