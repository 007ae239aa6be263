"""Rounds, the marker, the end, the grey wall, and setting a board right."""

from random import Random

import pytest

from games.engines.azul import ENGINE
from tests.games.engines.azul.moves import (
    ANN,
    BO,
    CY,
    FOUR_ROUNDS,
    after,
    floor,
    judged,
    rounds_of,
    scores,
    tile,
    turn,
    view,
)
from tests.games.engines.playing import play_file


@pytest.mark.parametrize(("players", "factories"), [(2, 5), (3, 7), (4, 9)])
def test_the_set_up_counts_the_factories(players, factories):
    said = {each.code: each.params for each in ENGINE.set_up(after([], players).state)}
    assert said["set-up.factories"] == {"number": factories}


def test_a_row_gets_one_tile_a_round():
    assert judged([tile(ANN, 1, 2, 1), tile(ANN, 1, 2, 4)]) == ["two-in-a-row"]
    assert judged([tile(ANN, 1, 2, 1), tile(ANN, 2, 2, 4)]) == []
    assert judged([tile(ANN, 1, 2, 1), tile(BO, 1, 2, 4)]) == []


def test_a_space_holds_one_tile_and_only_a_tile_comes_off():
    assert judged([tile(ANN, 1, 2, 1), tile(ANN, 2, 2, 1)]) == "impossible: space-taken"
    assert judged([tile(ANN, 1, 2, 1, replaces=3)]) == "impossible: empty-space"
    assert (
        judged([{"type": "remove", "seat": 0, "row": 1, "column": 1}]) == "impossible: empty-space"
    )


def test_a_floor_before_any_tile_is_warned_of_unless_there_was_none():
    assert judged([floor(ANN, 1)]) == ["floor-first"]
    assert judged(turn(ANN, 1)) == []


def test_a_second_floor_replaces_the_first_and_must_be_meant():
    moves = turn(ANN, 1, 11, 21, count=2)
    assert judged([*moves, floor(ANN, 1, 1)]) == ["second-floor"]
    assert judged([*moves, floor(ANN, 1, 1, corrects=True)]) == []
    assert scores([*moves, floor(ANN, 1, 1, corrects=True)])[ANN] == 2


def test_the_marker_takes_a_space_and_its_holder_starts():
    moves = turn(ANN, 1, 11) + turn(BO, 1, 11, 21, marker=True)
    assert (scores(moves), view(moves).starter) == ((1, 2), BO)
    assert judged([floor(ANN, 1, 0, marker=True)]) == "impossible: marker-takes-a-space"


@pytest.mark.parametrize(
    ("marker", "warning", "holders"), [(True, "two-markers", (ANN, BO)), (False, "no-marker", ())]
)
def test_two_markers_or_none_are_warned_of_and_shown_until_corrected(marker, warning, holders):
    moves = turn(ANN, 1, 11, marker=marker) + turn(BO, 1, 11, marker=marker)
    assert judged(moves) == [warning]
    [doubt] = view(moves).marker_doubts
    assert (doubt.round, doubt.holders, view(moves).starter) == (1, holders, None)
    moves.append(floor(ANN, 1, 1, marker=not marker, corrects=True))
    assert (judged(moves), view(moves).marker_doubts) == ([], ())


def test_the_game_ends_only_when_everyone_has_finished_the_round_of_a_full_row():
    moves = [*FOUR_ROUNDS, *turn(ANN, 5, 15), tile(BO, 5, 1, 1), tile(ANN, 5, 2, 5)]
    assert after(moves).outcome is None
    assert (view(moves).is_last, view(moves).awaited) == (True, (BO,))
    assert after([*moves, floor(BO, 5, 1, marker=True)]).outcome.scores == (19, 0)


def test_a_forgotten_floor_holds_up_the_end():
    moves = rounds_of([11], [12], [13], [14], [15])
    moves.remove(floor(ANN, 2, marker=False))
    assert after(moves).outcome is None
    assert (view(moves).awaited, view(moves).boards[ANN].owes) == ((ANN,), 2)
    assert after([*moves, floor(ANN, 2, 2)]).outcome.scores == (15, 0)


def test_no_round_follows_the_last_but_one_that_was_recorded_is_finished():
    moves = [*FOUR_ROUNDS, *turn(ANN, 5, 15), tile(ANN, 6, 2, 1)]
    assert judged(moves) == ["after-the-last-round"]
    assert view([*moves, *turn(BO, 5, marker=True)]).awaited == (ANN, BO)


def test_level_scores_with_as_many_full_rows_share_the_win():
    moves = [
        move
        for round in range(1, 6)
        for seat, spaces in enumerate([[10 + round], [20 + round], []])
        for move in turn(seat, round, *spaces, marker=seat == CY)
    ]
    outcome = after(moves, 3).outcome
    assert (outcome.winners, outcome.places) == ((ANN, BO), (1, 1, 3))


def test_walls_give_the_same_result_however_they_are_interleaved():
    file = play_file("azul", "typical")
    for seed in range(10):
        own = [[move for move in file.moves if move["seat"] == seat] for seat in (ANN, BO)]
        seats = Random(seed).sample([move["seat"] for move in file.moves], len(file.moves))
        whole = after([own[seat].pop(0) for seat in seats])
        assert list(whole.outcome.scores) == file.result.scores
        assert not any(step.warnings for step in whole.steps)


def test_a_tile_that_is_put_right_rounds_later_changes_what_its_neighbours_scored():
    moves = rounds_of([15], [12], [13])
    assert scores(moves)[ANN] == 1 + 1 + 2
    assert scores([*moves, tile(ANN, 1, 1, 1, replaces=5)])[ANN] == 1 + 2 + 3
    assert scores([*moves, {"type": "remove", "seat": 0, "row": 1, "column": 2}])[ANN] == 2


def test_an_agreed_score_stands_and_later_rounds_add_to_it():
    moves = [*rounds_of([11]), {"type": "adjust", "seat": ANN, "round": 1, "score": 9}]
    assert scores([*moves, tile(ANN, 2, 1, 2)])[ANN] == 11
    late = after([*moves, tile(ANN, 1, 5, 5)])
    assert ENGINE.scores(late.state)[ANN] == 9
    assert ENGINE.comment(late.steps[-1]).sentences[-1].code == "said.agreed"


def test_missed_rounds_are_owed_no_longer_and_are_shown_until_a_score_is_agreed():
    moves = [*turn(ANN, 1, 11), *turn(ANN, 2, 12), {"type": "resume", "seat": BO, "round": 3}]
    assert (view(moves).round, view(moves).boards[BO].missed) == (3, (1, 2))
    moves.append({"type": "adjust", "seat": BO, "round": 2, "score": 5})
    assert (scores(moves), view(moves).boards[BO].missed) == ((3, 5), ())


DIAGONAL = rounds_of([11, 22], [12, 33], [13, 44], [14, 55], [15])


def colours(count):
    return {"type": "colours", "seat": ANN, "count": count}


def test_a_grey_wall_is_asked_for_its_colours_only_if_one_could_be_full():
    assert after(rounds_of([11], [12], [13], [14], [15]), grey_wall=True).outcome
    waiting = after(DIAGONAL, grey_wall=True)
    assert waiting.outcome is None
    assert ENGINE.so_far(waiting.state).scores == (None, 0)
    offered = [each.sets for each in ENGINE.prompt(waiting.state).choices if not each.on_table]
    assert offered == [colours(0), colours(1)]
    assert [scores([*DIAGONAL, each], grey_wall=True)[ANN] for each in offered] == [23, 33]


def test_a_grey_wall_has_no_more_colours_than_its_emptiest_line_has_tiles():
    assert judged([*DIAGONAL, colours(2)], grey_wall=True) == ["too-many-colours"]
    assert judged([colours(0)]) == "impossible: printed-colours"


def test_a_late_tile_on_a_grey_wall_has_its_colours_counted_again():
    moves = [*DIAGONAL[:-1], colours(0), tile(ANN, 5, 2, 1), DIAGONAL[-1]]
    assert view(moves, grey_wall=True).awaited == (ANN,)
