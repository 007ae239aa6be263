"""Azul on several phones at once, and on one phone in a hurry."""

from contextlib import contextmanager
from random import Random

from playwright.sync_api import expect

from games.engines.azul import ENGINE
from games.review.made_up import made_up_moves
from tests.browser.test_late_taps import Table
from tests.games.engines.azul.counting import by_brute_force
from tests.games.engines.azul.moves import ANN, BO, CY, floor, tile, turn

NAMES = ["Ann", "Bo", "Cy"]


@contextmanager
def holding_moves(phones):
    """No tap reaches the server until the block ends. Yields the requests that were held."""
    held = []
    for phone in phones:
        phone.page.route("**/events/", lambda route: held.append(route), times=1)
    yield held
    while len(held) < len(phones):
        phones[0].page.wait_for_timeout(20)
    for route in held:
        route.continue_()


def counted(moves, seat):
    own = [move for move in moves if move["seat"] == seat]
    tiles = [move for move in own if move["type"] == "tile"]
    rounds = [
        ([(t["row"] - 1, t["column"] - 1) for t in tiles if t["round"] == f["round"]], f["count"])
        for f in own
        if f["type"] == "floor"
    ]
    return by_brute_force(rounds)[1]


def is_clear_of_the_dock(phone, spot):
    box, dock = spot.bounding_box(), phone.page.locator(".pad").bounding_box()
    return min(box["width"], box["height"]) >= 44 and box["y"] + box["height"] <= dock["y"]


def test_three_phones_log_a_play_at_once_with_a_tap_a_tile_and_one_for_the_floor(club):
    moves = made_up_moves(ENGINE, ["usual"] * 3, {}, Random(3))
    play = club.begin("azul", NAMES)
    phones = [club.phone(play) for _ in NAMES]
    for phone, name in zip(phones, NAMES, strict=True):
        phone.show_board(name)
        phone.taps = 0
    assert is_clear_of_the_dock(phones[BO], phones[BO].spot(**floor(BO, 1, 7, marker=True)))

    for round in range(1, moves[-1]["round"] + 1):
        for phone in phones:
            expect(phone.page.locator(".azul-strip b").first).to_have_text(f"Round {round}.")
        with holding_moves(phones) as held:
            for seat, phone in enumerate(phones):
                *tiles, last = (m for m in moves if (m["seat"], m["round"]) == (seat, round))
                for move in (*reversed(tiles), last):
                    phone.mark(**move)
        assert len({route.request.post_data_json["expected_version"] for route in held}) == 1
        for phone in phones:
            phone.settles()

    budget = sum(move["type"] in ("tile", "floor") for move in moves)
    assert sum(phone.taps for phone in phones) == budget
    for phone in phones:
        phone.sees("Rematch")
        assert phone.fits()
    stored = club.api("GET", play)
    assert [int(seat["score"]) for seat in stored["seats"]] == [counted(moves, n) for n in range(3)]
    assert stored["result"]["agreed_by"] == "engine"


def test_a_floor_too_early_and_a_tile_too_late_both_get_a_word(club):
    phone = club.phone(club.begin("azul", NAMES[:2]))

    def mark(move):
        phone.mark(**move)
        phone.settles()

    phone.mark(**floor(ANN, 1, 1, marker=True))
    phone.sees("Ann has no tile in round 1", ".pad")
    phone.expects_refusal(422)
    phone.tap("Discard")
    mark(tile(ANN, 1, 1, 1))
    mark(floor(ANN, 1, 1, marker=True))
    phone.sees("Waiting for: Bo", ".azul-strip")

    phone.mark(**tile(ANN, 1, 2, 1))
    phone.sees("In which round did Ann lay this tile?", ".question:visible")
    phone.tap("Round 1", ".question:visible")
    phone.sees("Ann 2", ".azul-strip")

    mark(tile(BO, 1, 1, 1))
    mark(floor(BO, 1, 2, marker=False))
    mark(tile(BO, 2, 2, 1))
    phone.sees("Bo 2", ".azul-strip")
    phone.tap(phone.page.get_by_text("Late? Move row 2’s tile back to round 1"))
    phone.sees("Bo 1", ".azul-strip")
    phone.sees("Round 2. Ann starts.", ".azul-strip")

    phone.tap("Something else")
    phone.tap("A move that the pad did not offer")
    phone.mark(**tile(BO, 2, 3, 1))
    phone.tap("Round 1", ".question:visible")
    phone.sees("Bo 4", ".azul-strip")


def test_a_phone_that_is_offline_over_two_round_ends_keeps_its_rounds_apart(club):
    table = Table(club, "azul")
    phone, page = table.phone, table.page
    phone.loses("/events/")
    first = turn(ANN, 1, 31)
    second = turn(ANN, 2, 11, 21, count=1)
    for move in (*first, *second, tile(ANN, 3, 1, 2)):
        phone.mark(**move | {"round": 1})  # as it is drawn
        if move["round"] > 1 and move.get("row") == 1:
            phone.sees("In which round?", "dialog.warning")
            phone.tap(f"Round {move['round']}", "dialog.warning")
    expect(page.locator(".azul-wall .pending")).to_have_count(4)
    phone.regains("/events/")
    phone.settles()
    assert [move["round"] for move in table.logged()] == [1, 1, 2, 2, 2, 3]
    phone.sees("Ann 6", ".azul-strip")  # 4 after round 2


def test_a_question_outlasts_other_boards_moves_and_is_named_if_its_own_board_changes(club):
    table = Table(club, "azul", [*turn(ANN, 1, 11), *turn(BO, 1, 11)])
    phone, page = table.phone, table.page
    phone.mark(**tile(BO, 2, 2, 1))
    table.redraw(table.log(tile(ANN, 2, 2, 1)))
    expect(page.locator(".asked")).to_have_count(1)
    phone.tap("Round 2", ".question:visible")
    phone.settles()
    assert table.logged()[-1] == tile(BO, 2, 2, 1)

    phone.mark(**tile(CY, 1, 3, 1))
    table.redraw(table.log(tile(CY, 1, 1, 1)))
    phone.sees("not entered: Cy: row 3, column 1", "[data-note]")
