"""The set-up, entered a player at a time."""

from random import Random

import pytest

from games.conformance import playing
from games.conformance.tapping import random_move, tap_count, taps_for
from games.engines.artifact import ENGINE
from games.engines.artifact.moves import MARKERS
from games.engines.replay import simulate
from tests.games.engines.artifact.table import (
    ANN,
    BO,
    CY,
    HUTS,
    READY,
    after,
    hut,
    move,
    passes,
    played,
)

ON_THE_PAD = ("ship", "museum", *MARKERS[:4])


def huts(seat, *sites):
    return move("both-huts", seat, sites=sorted(sites))


def four(seat, *markers):
    return move("four-markers", seat, markers=sorted(markers, key=ON_THE_PAD.index))


def a_player_at_a_time(moves, players):
    def of(seat, field):
        return [each[field] for each in moves if each.get("seat") == seat and field in each]

    return [
        moves[0],
        *(huts(seat, *of(seat, "site")) for seat in range(players)),
        *(four(seat, *of(seat, "marker")) for seat in range(players)),
    ]


@pytest.mark.parametrize("players", [3, 5])
def test_the_set_up_takes_about_three_taps_a_player_and_leaves_the_same_books(players):
    taps = []
    for seed in range(4):
        singly = simulate(ENGINE, range(players), {}, Random(seed))[: 1 + 6 * players]
        moves = a_player_at_a_time(singly, players)
        whole = playing.played(ENGINE, players, moves)
        assert whole.state == playing.played(ENGINE, players, singly).state
        assert not any(step.warnings for step in whole.steps)
        for step, each in zip(whole.steps[1:], moves[1:], strict=True):
            taps.append(tap_count(taps_for(ENGINE, ENGINE.prompt(step.before), each)))
    assert sum(taps) / (4 * players) <= 3.5


@pytest.mark.parametrize("track_markers", [3, 5])
def test_any_taps_make_a_legal_set_up_however_few_markers_are_left(track_markers):
    chance = Random(1)
    for _ in range(10):
        state = playing.played(ENGINE, 5, [], starting_money=9, track_markers=track_markers).state
        while state.phase != "income":
            tapped = ENGINE.read_move(random_move(ENGINE.prompt(state), chance))
            assert list(ENGINE.check(state, tapped)) == []
            state = ENGINE.apply(state, tapped)
        assert not state.markers_left


def test_a_table_that_has_entered_one_hut_goes_on_one_at_a_time():
    state = after([hut(ANN, 1)])
    assert tap_count(taps_for(ENGINE, ENGINE.prompt(state), hut(BO, 2))) == 1


@pytest.mark.parametrize(
    ("moves", "warned"),
    [
        ([huts(BO, 1, 2)], ["out-of-turn"]),
        ([*HUTS[:3], huts(ANN, 1, 2)], ["two-free-huts"]),
        ([huts(ANN, 1, 1), huts(BO, 1, 1), huts(CY, 1, 1)], ["empty-track"]),
        ([four(ANN, *["ship"] * 4)], ["huts-first"]),
        ([*HUTS, four(BO, *["ship"] * 4)], ["out-of-turn"]),
        ([*HUTS, four(ANN, *["worker-2"] * 4)], ["empty-track"]),
        ([*READY, *passes(ANN), four(ANN, *MARKERS[:4])], ["one-marker-a-turn", "six-markers"]),
    ],
)
def test_what_is_against_the_rules(moves, warned):
    assert [warning.code for warning in played(moves).steps[-1].warnings] == warned
