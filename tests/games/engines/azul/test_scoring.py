"""What tiles, floors and bonuses score."""

from random import Random

import pytest

from games.engines.azul import ENGINE
from games.engines.azul.wall import colour_at
from tests.games.engines.azul.counting import FLOOR_TOTALS, PRINTED, by_brute_force
from tests.games.engines.azul.moves import (
    ANN,
    BO,
    FOUR_ROUNDS,
    after,
    rounds_of,
    scores,
    tile,
    turn,
    view,
)


def test_each_row_is_the_one_above_moved_to_the_right():
    names = {"B": "blue", "Y": "yellow", "R": "red", "K": "black", "W": "white"}
    wall = [[colour_at(row, column) for column in range(1, 6)] for row in range(1, 6)]
    assert wall == [[names[letter] for letter in row] for row in PRINTED]


@pytest.mark.parametrize(
    ("earlier", "points"),
    [
        pytest.param([], 1, id="alone"),
        pytest.param([[22, 44]], 1, id="corners do not touch"),
        pytest.param([[31], [35], [13, 53]], 1, id="a gap breaks a line"),
        pytest.param([[32], [34]], 3, id="a row"),
        pytest.param([[13, 23]], 3, id="a column"),
        pytest.param([[32, 43]], 4, id="both"),
        pytest.param([[13, 23, 31], [32, 43, 53], [34], [35]], 10, id="the most"),
    ],
)
def test_a_tile_scores_its_unbroken_lines(earlier, points):
    moves = [*rounds_of(*earlier), tile(ANN, len(earlier) + 1, 3, 3)]
    assert view(moves).boards[ANN].wall[12].points == points


def test_a_round_scores_from_the_top_down_whatever_the_order_of_tapping():
    moves = turn(ANN, 1, 31, 11, 21)
    assert [space.points for space in view(moves).boards[ANN].wall[:15:5]] == [1, 2, 3]
    assert scores(moves)[ANN] == 6


@pytest.mark.parametrize("count", range(8))
def test_the_floor_costs_more_with_each_space(count):
    assert scores(turn(ANN, 1, 11, 21, 31, 41, 51, count=count))[ANN] == 22 - FLOOR_TOTALS[count]


def test_a_score_never_falls_below_nothing_and_no_debt_is_kept():
    moves = turn(ANN, 1, 11, count=7)
    assert scores(moves)[ANN] == 0
    assert scores([*moves, tile(ANN, 2, 1, 2)])[ANN] == 2


def test_the_floor_takes_nothing_from_bonuses():
    moves = turn(ANN, 1, 11, 21, 31, 41, 51, count=7) + turn(ANN, 2, count=7)
    assert scores(moves)[ANN] == 7


def test_a_full_row_gives_two_a_column_seven_and_a_colour_ten():
    assert scores([*FOUR_ROUNDS, tile(ANN, 5, 1, 5)])[ANN] == 15 + 2
    assert scores(turn(ANN, 1, 12, 22, 32, 42, 52))[ANN] == 15 + 7
    assert scores(turn(ANN, 1, 13, 24, 35, 41, 52))[ANN] == 5 + 10


def test_the_way_out_has_the_bonuses_so_far_and_the_tie_break():
    so_far = ENGINE.so_far(after([*FOUR_ROUNDS, tile(ANN, 5, 1, 5), tile(BO, 5, 2, 2)]).state)
    assert (so_far.scores, so_far.tie_breaks) == ((17, 1), ((1,), (0,)))


@pytest.mark.parametrize("walls", [60, pytest.param(1000, marks=pytest.mark.slow)])
def test_scoring_agrees_with_a_brute_force_count_on_random_walls(walls):
    """The wall's moves come in any order at all."""
    for seed in range(walls):
        chance = Random(seed)
        free, density = [chance.sample(range(5), 5) for _ in range(5)], chance.uniform(0.2, 1)
        rounds, moves = [], []
        for round in range(1, chance.randint(2, 9)):
            rows = [row for row in range(5) if free[row] and chance.random() < density]
            spaces, count = [(row, free[row].pop()) for row in rows], chance.randint(0, 7)
            rounds.append((spaces, count))
            moves += turn(ANN, round, *(10 * r + c + 11 for r, c in spaces), count=count)
        chance.shuffle(moves)
        board = view(moves).boards[ANN]
        shown = {(s.row - 1, s.column - 1): s.points for s in board.wall if s.points}
        assert (shown, board.total) == by_brute_force(rounds), seed
