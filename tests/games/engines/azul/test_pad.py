"""What a hurried tap means."""

import json
import re

from django.template.loader import render_to_string

from games.conformance.random_play import RandomPlay
from games.engines.azul import ENGINE
from games.engines.contract import TABLE
from tests.games.engines.azul.moves import (
    ANN,
    BO,
    FOUR_ROUNDS,
    floor,
    rounds_of,
    scores,
    tapped,
    tile,
    turn,
    view,
)

SPOT = {"seat": ANN, "row": 2, "column": 1}


def test_a_tile_and_a_floor_take_one_tap_each():
    assert tapped(rounds_of([11]), **SPOT) == ([tile(ANN, 2, 2, 1)], False)
    whole = floor(ANN, 1, 3, marker=True)
    assert tapped([tile(ANN, 1, 1, 1)], seat=ANN, count=3, marker=True) == ([whole], False)


def test_a_tile_after_the_floor_is_asked_for_its_round_while_others_have_not_finished():
    assert tapped(turn(ANN, 1, 11), **SPOT) == ([tile(ANN, 1, 2, 1), tile(ANN, 2, 2, 1)], True)


def test_a_tile_after_the_floor_of_the_last_round_stays_in_it():
    assert tapped([*FOUR_ROUNDS, *turn(ANN, 5, 15)], **SPOT) == ([tile(ANN, 5, 2, 1)], False)


def test_a_tile_that_opens_a_round_can_be_moved_back_until_somebody_finishes():
    moves = [*turn(BO, 1, marker=True), *turn(ANN, 1, 11, count=2), tile(ANN, 2, 2, 1)]
    assert view(moves).boards[ANN].left_over == (2, 2, 1)
    [back], _ = tapped(moves, seat=ANN, replaces=1)
    assert (scores(moves)[ANN], scores([*moves, back])[ANN]) == (2, 1)
    assert view([*moves, *turn(BO, 2)]).boards[ANN].left_over is None


def test_a_second_tile_in_a_row_replaces_the_first_or_begins_the_next_round():
    ways = [tile(ANN, 1, 2, 1, replaces=4), tile(ANN, 2, 2, 1)]
    assert tapped([tile(ANN, 1, 2, 4)], **SPOT) == (ways, True)


def test_a_seat_that_was_left_behind_is_asked_for_the_round_of_its_tile_and_its_floor():
    moves = [tile(ANN, 1, 1, 1), *turn(BO, 1, marker=True), tile(BO, 2, 1, 1)]
    assert tapped(moves, **SPOT) == ([tile(ANN, 1, 2, 1), tile(ANN, 2, 2, 1)], True)
    floors = [floor(ANN, round, 2, marker=False) for round in (1, 2)]
    assert tapped([*moves, tile(ANN, 2, 2, 1)], seat=ANN, count=2, marker=False) == (floors, True)


def test_a_floor_that_is_tapped_again_is_a_correction_once_confirmed():
    again = floor(ANN, 1, 2, marker=False, corrects=True)
    assert tapped(turn(ANN, 1, 11), seat=ANN, count=2, marker=False) == ([again], True)


def test_a_tile_comes_off_only_once_confirmed():
    assert tapped([tile(ANN, 1, 2, 1)], **SPOT) == ([{"type": "remove", **SPOT}], True)


def test_something_else_gives_a_tile_any_round():
    ways, _ = tapped(rounds_of([11], [21]), pad=ENGINE.loose_prompt, **SPOT)
    assert ways == [tile(ANN, round, 2, 1, replaces=1) for round in (1, 2, 3, 4)]


def test_the_drawn_spots_match_the_pads_and_none_with_a_question_is_a_whole_move():
    play = RandomPlay(ENGINE, 2, {}, seed=5)
    seats = {seat: {"name": name, "colour": seat} for seat, name in play.words.names.items()}
    for step in play.tapped_at_random(40).steps[::2]:
        context = {"view": ENGINE.view(step.before, TABLE), "seats": seats, "words": play.words}
        drawn = render_to_string("games/azul/table.html", context)
        picks = [json.loads(pick) for pick in re.findall("data-pick='(.*?)'", drawn)]
        for pad in (ENGINE.prompt, ENGINE.loose_prompt):
            for choice in pad(step.before).choices:
                own = [pick for pick in picks if pick.items() <= choice.sets.items()]
                assert own or choice.sets["type"] == "no-tile", choice
                if choice.then and pad is ENGINE.prompt:
                    assert not any("type" in pick for pick in own)
