from random import Random

import pytest
from msgspec.structs import replace

from games.conformance.playing import played
from games.conformance.tapping import random_move, taps_for
from games.engines.contract import TABLE
from tests.games.engines.bidding.table import (
    EXAMPLE,
    FINISH,
    OH_HELL,
    SKULL_KING,
    WIZARD,
    bid,
    bonus,
    nobody_else,
    rounds,
    skip_to,
    took,
)


def taps(engine, players, moves, move):
    found = taps_for(engine, engine.prompt(played(engine, players, moves).state), move)
    return found and [choice for _, choice in found]


@pytest.mark.parametrize("tricks", [0, 7, 20])
def test_a_bid_with_twenty_cards_is_one_tap(tricks):
    assert len(taps(WIZARD, 3, skip_to(20, 0, 0, 0), bid(20, 1, tricks))) == 1


def test_the_bid_is_offered_first_for_the_tricks():
    state = played(WIZARD, 3, EXAMPLE[:15]).state
    assert WIZARD.prompt(state).choices[0].sets == took(3, 2, 1)


def test_the_last_players_tricks_are_filled_in_and_a_miss_is_never_the_wide_key():
    def filled(moves):
        state = played(WIZARD, 3, moves).state
        choices = WIZARD.prompt(state).choices
        [key] = (each for each in choices if each.picture.get("mark") == "filled")
        assert WIZARD.view(state, TABLE).now.cells[1].filled == key.sets["tricks"]
        return key.sets["tricks"], "wide" in choices[0].picture

    assert filled(EXAMPLE[:17]) == (2, True)
    assert filled([*EXAMPLE[:16], took(3, 0, 0)]) == (3, False)


def test_tricks_that_do_not_add_up_can_be_tapped_for_their_warning():
    assert len(taps(WIZARD, 3, EXAMPLE[:17], took(3, 1, 3))) == 1


def test_one_tap_ends_a_round_in_which_the_rest_bid_none_and_took_none():
    def counted(last_bid):
        return [bid(1, 0, 1), bid(1, 1, 0), bid(1, 2, last_bid), took(1, 0, 1)]

    assert len(taps(WIZARD, 3, counted(0), nobody_else(1))) == 1
    assert taps(WIZARD, 3, counted(1), nobody_else(1)) is None


def test_a_barred_bid_leaves_a_gap_and_a_note():
    asked = OH_HELL.prompt(played(OH_HELL, 3, [bid(1, 0, 4), bid(1, 1, 4)]).state)
    assert [choice.picture["column"] for choice in asked.choices[:4]] == [0, 1, 3, 4]
    assert asked.note.params == {"bid": 2}


@pytest.mark.parametrize(("players", "highest"), [(2, 10), (3, 10), (4, 10), (5, 5), (7, 5)])
def test_in_skull_king_anyone_bids_next_with_one_tap(players, highest):
    start = skip_to(10, *[0] * players)
    for seat in range(players):
        assert len(taps(SKULL_KING, players, start, bid(10, seat, highest))) == 1
    assert len(taps(SKULL_KING, players, start, bid(10, 0, 10))) <= 2


def test_a_bonus_is_two_taps_until_the_next_bids_are_in_and_before_the_game_ends():
    first, last = rounds("1/1 0/0 0/0"), [*skip_to(10, 0, 0, 0), *rounds("4/4 3/3 3/3", first=10)]
    for number, moves in ((1, first[:3]), (1, [*first, bid(2, 1, 0)]), (10, last)):
        assert len(taps(SKULL_KING, 3, moves, bonus(number, 0, "pirate"))) == 2
    assert len(taps(SKULL_KING, 3, last, FINISH)) == 1


@pytest.mark.parametrize("engine", [WIZARD, SKULL_KING, OH_HELL])
def test_any_cell_is_written_in_by_a_tap_on_it(engine):
    moves = [*rounds("0/0 0/0 0/1"), bid(2, 1, 0)]
    for move in (bid(1, 2, 1), took(1, 0, 1)):
        cell, _which, _number = taps(engine, 3, moves, move)
        assert cell.on_table
    assert len(taps(engine, 3, moves, bid(2, 0, 1))) <= 2
    moves += [bid(2, 2, 0), bid(2, 0, 0), took(2, 1, 0)]
    for move in (bid(2, 0, 1), took(2, 1, 1)):
        assert len(taps(engine, 3, moves, move)) <= 2


@pytest.mark.parametrize("engine", [WIZARD, SKULL_KING, OH_HELL])
def test_the_keys_for_bids_and_last_bonuses_offer_only_legal_moves(engine):
    chance, state = Random(1), played(engine, 4, []).state
    while not engine.outcome(state):
        if not state.current or state.current.to_bid:
            asked = engine.prompt(state)
            keys = replace(asked, choices=tuple(key for key in asked.choices if not key.on_table))
            for _ in range(8):
                assert not list(engine.check(state, engine.read_move(random_move(keys, chance))))
        state = engine.apply(state, engine.sample(state, chance))


def test_skipping_to_the_result_counts_a_round_that_lacks_only_filled_in_tricks():
    def offered(moves):
        return WIZARD.so_far(played(WIZARD, 3, moves).state).scores

    assert offered(EXAMPLE[:17]) == offered(EXAMPLE) == (0, 50, 10)
    assert offered(EXAMPLE[:16]) == (10, 10, 20)


def test_the_table_tells_a_bonus_that_counted_from_one_that_did_not():
    moves = rounds("1/1 0/0 0/0", "1/1 0/0 2/1")
    moves += [bonus(2, 0, "pirate"), bonus(2, 2, "skull-king")]
    cells = SKULL_KING.view(played(SKULL_KING, 3, moves).state, TABLE).earlier[0].cells
    assert [(cell.bonus, cell.earned) for cell in cells] == [(30, 30), (0, 0), (40, 0)]
