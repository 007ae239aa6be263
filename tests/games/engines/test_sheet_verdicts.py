"""What a sheet tells the table before the end, on the library's own sheets."""

import pytest

from games.engines.contract import plain
from games.engines.replay import replay
from games.engines.sheet import ENGINE
from games.engines.sheet.gaps import gaps
from games.engines.sheet.view import view
from games.library.sheet_files import FOLDER, read_sheet_file
from tests.games.engines.test_sheet import count, played, row


def on(slug, moves):
    sheet = read_sheet_file(FOLDER / f"{slug}.toml").definition
    play = replay(ENGINE, range(2), {"sheet": plain(sheet)}, moves)
    assert play.failure is None
    return play.state


def stars(state):
    return [column.leads for column in view(state).columns]


def arrived(state):
    return [column.is_there for column in view(state).columns]


def test_a_target_is_not_announced_in_the_middle_of_a_round():
    first = row(0, 40, 42, round=1) + row(1, 5, round=1)
    assert arrived(on("jaipur", first + row(0, 30, round=2))) == [False, False]
    assert arrived(on("jaipur", first + row(0, 30, 0, round=2))) == [True, False]


def test_a_round_waits_neither_for_a_tick_nor_for_one_who_is_out():
    won = played([{"entry": "tick", "each_round": True}], row(0, 1, round=1), target=1)
    assert arrived(won.state) == [True, False, False]
    rows = [
        {"each_round": True, "most": [9]},
        {"entry": "counter", "start": 1, "out_at": 0, "times": 0},
    ]
    two_left = played(rows, [count(2, 1, -1), *row(0, 9, 2, round=1)], target=9)
    assert arrived(two_left.state) == [True, False, False]


def test_a_target_is_announced_where_only_the_winner_of_a_round_writes():
    play = played([{"each_round": True}], row(0, 9, round=1), target=9)
    assert arrived(play.state) == [True, False, False]


def test_the_star_follows_the_tie_breaks():
    level = row(0, 78, 78)
    assert stars(on("wingspan", level)) == [False, False]
    assert stars(on("wingspan", level + row(7, 1, 3))) == [False, True]
    rows = [{}, {"times": 0, "tie_break": "most"}]
    assert stars(played(rows, row(0, 78, 78, 69)).state) == [True, True, False]
    assert stars(played(rows, row(0, 78, 78, 69) + row(1, 1, 3, 4)).state) == [False, True, False]


def test_the_star_goes_to_a_goal_before_a_total():
    play = played([{}, {"times": 0, "goal": 6}], row(0, 50, 10, 5) + row(1, 2, 6))
    assert stars(play.state) == [False, True, False]


def missing(state):
    return [(state.sheet.rows[line.row].name, line.round, side) for line, side in gaps(state)]


BIDS = row(0, 0, 1, round=1)


@pytest.mark.parametrize(
    ("slug", "moves", "expected"),
    [
        ("skull-king", BIDS + row(1, 0, 1, round=1), [("Cards dealt, if bid is 0", 1, 0)]),
        ("skull-king", BIDS + row(1, 1, 0, round=1), [("Cards dealt, if bid is 0", 1, 0)]),
        ("skull-king", BIDS + row(1, 0, 1, round=1) + row(2, 1, round=1), []),
        ("wizard", BIDS + row(1, None, 1, round=1), [("Tricks", 1, 0)]),
        ("akropolis", row(0, 9, 0), [("House stars", 0, 0)]),
        ("akropolis", row(0, 9) + row(1, 0, 2), []),
        ("lost-cities", row(0, 23, round=1) + row(2, None, 30, round=1), []),
        ("scythe", row(0, 10, 3), []),
        ("voyages-of-marco-polo", row(4, 6, 2), []),
    ],
)
def test_a_forgotten_factor_is_found_and_a_cell_that_means_none_is_not(slug, moves, expected):
    assert missing(on(slug, moves)) == expected


def test_a_product_asks_for_the_only_factor_that_keeps_it_at_0():
    rows = [{"times": 0}, {"times": 0}, {"worked_out": {"operation": "product", "of": [0, 1]}}]
    assert missing(played(rows, row(0, 4, 0)).state) == [("Row 1", 0, 0)]


@pytest.mark.parametrize("slug", ["wizard", "oh-hell", "skull-king"])
def test_a_bid_without_its_tricks_is_found_and_so_are_tricks_without_their_bid(slug):
    assert missing(on(slug, row(0, 1, 1, round=1) + row(1, 1, round=1))) == [("Tricks", 1, 1)]
    assert ("Bid", 1, 1) in missing(on(slug, row(0, 1, round=1) + row(1, 1, 1, round=1)))
    assert missing(on(slug, row(0, 1, round=1) + row(1, 1, round=1))) == [
        ("Bid", 1, 1),
        ("Tricks", 1, 1),
    ]


def test_an_empty_cell_that_would_earn_points_is_found_and_one_that_costs_them_is_not():
    def found(worth):
        rows = [{}, {"steps": [[0, worth], [1, 2]]}]
        return missing(played(rows, row(0, 1, 1, 1) + row(1, 3, 0)).state)

    assert (found(6), found(-1)) == ([("Row 1", 0, 2)], [])


@pytest.mark.parametrize(
    ("slug", "rounds", "sides"),
    [
        ("hearts", [(2, 24), (4, None)], []),
        ("hearts", [(12, 14), (20, None)], [1]),
        ("hearts", [(26, None), (None, 26), (20, None)], []),
        ("uno", [(30, None), (None, 40), (25, None)], []),
        ("scrabble", [(20, 25), (30, None)], [1]),
    ],
)
def test_a_skipped_round_is_found_if_it_decides_and_empty_is_not_the_tables_0(slug, rounds, sides):
    moves = [move for n, values in enumerate(rounds, 1) for move in row(0, *values, round=n)]
    assert [side for _name, _round, side in missing(on(slug, moves))] == sides


def test_a_forgotten_penalty_is_found_and_forgotten_credit_is_not():
    assert missing(on("no-thanks", row(0, 30) + row(1, 5, 2))) == [("Points on cards", 0, 1)]
    assert missing(on("no-thanks", row(0, 30, 28) + row(1, 5))) == []
