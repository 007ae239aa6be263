"""The chances, the awards and the made-up players."""

from random import Random
from statistics import fmean

import numpy as np
import pytest

from games.engines.azul import ENGINE
from games.engines.azul.review import REVIEWER
from games.engines.azul.review.walls import Walls
from games.engines.reviewing import Played
from games.review.made_up import made_up_moves
from games.review.making import prospects_after, review
from tests.games.engines.azul.moves import ANN, BO, after, rounds_of, tile, turn
from tests.games.engines.playing import play_file


def prospects(moves):
    return prospects_after(after(moves), len(moves))


def with_scores(ann, bo, *agreed):
    """Each seat's spaces, a list a round, and then the scores on the track."""
    moves = [
        move
        for round, both in enumerate(zip(ann, bo, strict=True), start=1)
        for seat, spaces in enumerate(both)
        for move in turn(seat, round, *spaces, marker=seat == BO)
    ]
    fixed = {"type": "adjust", "round": len(ann)}
    return moves + [fixed | {"seat": seat, "score": score} for seat, score in enumerate(agreed)]


def awards(whole, winners=None):
    play = Played(whole.start, whole.steps, winners=frozenset(winners or whole.outcome.winners))
    return {award.text.code: award.text.params for award in REVIEWER.awards(play)}


def test_the_chances_start_even_and_move_only_when_everyone_has_entered_a_round():
    whole = play_file("azul", "typical").replay()
    made, ends = review(whole), [8, 16, 24, 31, 40]
    assert made.chances[0][ANN] == made.chances[0][BO]
    assert [n for n in range(1, 41) if made.chances[n] != made.chances[n - 1]] == ends
    assert list(made.stages) == ends[:-1]
    assert [line.params for line in made.turning_points[-1].what] == [
        {"round": 5},
        {"seat": ANN, "change": 15},
        {"seat": BO, "change": 25},
    ]


def test_a_seat_that_is_rounds_ahead_in_logging_has_no_better_chance():
    moves = rounds_of([11])
    ahead = [*moves, *turn(ANN, 2, 12, 22, 32), tile(ANN, 3, 1, 3)]
    assert prospects(ahead).chances == prospects(moves).chances


def test_a_wall_that_promises_a_bonus_is_ahead_on_level_scores():
    nearly_a_colour, scattered = [[22, 33, 44, 55]], [[22, 35, 41, 53]]
    assert prospects(with_scores(nearly_a_colour, scattered, 4, 4)).chances[ANN] > 0.55


def test_a_lead_is_safer_when_the_end_is_near():
    near, far = [[11], [12], [13], [14]], [[11], [], [], []]
    late, early = (prospects(with_scores(wall, wall, 20, 10)).chances[ANN] for wall in (near, far))
    assert late > early + 0.05 > 0.6


def test_missed_rounds_leave_a_gap_until_the_score_is_agreed():
    moves = [*turn(ANN, 1, 11), {"type": "resume", "seat": BO, "round": 2}]
    assert prospects(moves) is None
    assert prospects([*moves, {"type": "adjust", "seat": BO, "round": 1, "score": 3}])


def test_the_play_outs_score_as_the_engine_does():
    for seed in range(4):
        state = after(made_up_moves(ENGINE, ["usual"] * 2, {}, Random(seed))).state
        for board, shown in zip(state.boards, ENGINE.view(state, frozenset()).boards, strict=True):
            walls = Walls([board], 2, grey_wall=False, copies=1)
            for round, row, column in sorted(board.tiles):
                if round > 2:
                    points = shown.wall[5 * row + column - 6].points
                    assert walls.lay(row - 1, np.array([column - 1])) == [points]
            assert walls.bonuses() == [shown.bonus]


def test_the_awards_of_a_typical_play():
    given = awards(play_file("azul", "typical").replay())
    assert given["award.tile"] == {"seat": BO, "round": 5, "points": 8}
    assert given["award.comeback"] == {"seat": BO, "rival": (ANN,), "round": 4, "count": 6}
    assert not {"award.crash", "award.tidy", "award.ended-it", "award.by-bonuses"} & given.keys()


def test_a_tie_break_is_told_unless_the_table_overruled_it():
    whole = play_file("azul", "tie-break").replay()
    assert awards(whole)["award.tie-break"] == {"seat": ANN, "score": 15, "count": 1}
    assert "award.tie-break" not in awards(whole, winners=[BO])


def test_a_win_by_bonuses_after_a_rival_ended_the_game():
    moves = with_scores([[11], [12], [13], [14]], [[22], [33], [44], [55]], 30, 28)
    given = awards(after([*moves, *turn(ANN, 5, 15, count=5), *turn(BO, 5, 11, marker=True)]))
    assert given["award.crash"] == {"seat": ANN, "round": 5, "points": 8}
    assert given["award.ended-it"] == {"seat": ANN, "rival": BO}
    assert given["award.marker"]["count"] == 5
    given = awards(after([*moves, *turn(ANN, 5, 15), *turn(BO, 5, 11, marker=True)]))
    assert given["award.by-bonuses"] == {"seat": BO, "rival": ANN, "margin": 7}
    assert given["award.tidy"] == {"seat": ANN, "points": 0}


@pytest.mark.slow
@pytest.mark.parametrize("grey_wall", [False, True])
def test_made_up_plays_are_legal_and_score_like_real_ones(grey_wall):
    scores, options = [], {"grey_wall": grey_wall}
    for seed in range(30):
        players = 2 + seed % 3
        moves = made_up_moves(ENGINE, ["usual"] * players, options, Random(seed))
        whole = after(moves, players, **options)
        assert not any(step.warnings for step in whole.steps)
        scores += whole.outcome.scores
    assert 53 < fmean(scores) < 75
