"""A sheet's cell stays in sight and stays its player's, whatever other phones and fingers do."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_score_sheets import begin, plain_sheet, saved, totals
from tests.scribe import NAMES

IS_IN_SIGHT = """() => {
    const cell = document.querySelector(".cell[aria-current]"), box = cell.getBoundingClientRect();
    const name = document.querySelector(`thead [data-seat="${cell.parentNode.dataset.seat}"]`);
    const over = name.getBoundingClientRect();
    return [box.left + 4, box.right - 4].every((x) =>
        cell.contains(document.elementFromPoint(x, box.y + box.height / 2))
        && name.contains(document.elementFromPoint(x, over.y + over.height / 2)))
}"""


def elsewhere(club, play, *moves):
    changes = [{"action": "move", "move": move} for move in moves]
    version = club.api("GET", play)["version"]
    club.api("POST", play + "events/", {"expected_version": version, "changes": changes})


def test_with_eight_players_the_chosen_cell_and_its_name_are_never_hidden(club):
    play = begin(club, "Hearts", NAMES[:8], sheet=plain_sheet(club, "Rounds"), scoring="lowest")
    elsewhere(club, play, {"type": "write", "seat": 5, "row": 0, "round": 14, "value": 3})
    phone = club.phone(play)
    for _seat in (6, 7, 0, 1):
        phone.page.wait_for_function(IS_IN_SIGHT)
        phone.tap("Next")


def test_a_double_tap_on_next_skips_nobody(club):
    play = begin(club, "Hearts", NAMES[:3], sheet=plain_sheet(club, "Rounds"))
    phone = club.phone(play, clumsy=True)
    phone.key_in("55")
    phone.tap("Next")
    phone.tap("Next")
    phone.key_in("7")
    totals(phone, "55", "7", "0")


def test_taps_that_land_just_after_another_phones_entry_store_nothing(club):
    play = begin(club, "Catan", NAMES[:5])
    phone = club.phone(play, clumsy=True)
    road = {"type": "write", "seat": 1, "row": 2, "value": 1}
    city = {"type": "count", "seat": 0, "row": 1, "by": 1}
    elsewhere(club, play, road, city, {"type": "roll", "total": 8})
    totals(phone, "4", "4", "2", "2", "2")
    for late in ('[data-row="2"] [data-seat="1"] .cell', '[data-row="1"] [data-by="1"]'):
        phone.tap(phone.page.locator(late).first)
    phone.tap(phone.page.locator('[data-roll="8"]'))
    phone.tap("↶ Undo")
    expect(phone.page.get_by_text("Another phone has just changed the sheet.")).to_be_visible()
    phone.tap(phone.page.locator('[data-row="1"] [data-seat="2"] [data-by="1"]'))
    saved(phone)
    totals(phone, "4", "4", "4", "2", "2")
    expect(phone.page.locator('[data-roll="8"]')).to_contain_text("×1")


def test_the_chosen_cell_and_waiting_entries_stay_their_players_when_one_leaves(club):
    play = begin(club, "Hearts", NAMES[:4], sheet=plain_sheet(club, "Rounds"))
    phone = club.phone(play)
    phone.tap(phone.page.locator('[data-seat="3"] .cell').first)
    with phone.page.expect_event("load"):
        club.api("PATCH", play, {"notes": "A change that makes every phone reload."})
    expect(phone.page.locator(".cell[aria-current]")).to_contain_text("Di")

    phone.context.set_offline(True)
    phone.key_in("9")
    phone.tap("Next")
    club.api("PATCH", play, {"seats": [{"name": name} for name in ("Bo", "Cy", "Di")]})
    with phone.page.expect_event("load"):
        phone.context.set_offline(False)
    totals(phone, "0", "0", "9")
    phone.errors = [each for each in phone.errors if "409" not in each]


def write_round(phone, *scores):
    """The last is keyed in without Next."""
    for score in scores[:-1]:
        phone.key_in(score)
        phone.tap("Next")
    phone.key_in(scores[-1])


def test_the_last_number_is_written_however_the_page_is_left(club):
    play = begin(club, "Hearts", NAMES[:3], sheet=plain_sheet(club, "Rounds"))
    phone, other = club.phone(play), club.phone(play)
    phone.context.set_offline(True)
    write_round(phone, "10", "20", "35")
    phone.choose("Skip to result")
    phone.sees("That page needs your entries", within="#sheet-dock")
    phone.context.set_offline(False)
    totals(other, "10", "20", "35")

    phone.key_in("36")
    phone.choose("Skip to result")
    expect(phone.page.locator("input.score").nth(2)).to_have_value("36")

    phone.open(club.url + play)
    phone.key_in("1")
    phone.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", {value: true, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
        delete document.hidden;
    }""")
    totals(other, "11", "20", "36")

    phone.tap("Next")
    phone.key_in("2")
    phone.page.go_back()
    totals(other, "11", "22", "36")


def test_an_entry_for_a_player_who_has_left_can_only_be_dropped(club):
    play = begin(club, "Hearts", NAMES[:4], sheet=plain_sheet(club, "Rounds"))
    phone = club.phone(play)
    phone.context.set_offline(True)
    write_round(phone, "10", "20", "30", "40")
    phone.tap("Next")
    club.api("PATCH", play, {"seats": [{"number": number} for number in (0, 2, 3)]})
    elsewhere(club, play, {"type": "write", "seat": 2, "row": 0, "round": 1, "value": 3})
    phone.context.set_offline(False)
    phone.sees("This entry was for Bo", within="#sheet-dock")
    expect(phone.page.locator("[data-keep] button")).to_have_text(["Drop mine"])
    phone.tap("Drop mine")
    phone.sees("Cy, Round 1: Another phone has just entered 3", within="#sheet-dock")
    with phone.page.expect_event("load"):
        phone.tap("Use mine")
    expect(phone.page.locator(".grid thead th")).to_have_text(["Ann 10", "Cy 30", "Di 40"])
    phone.errors = [each for each in phone.errors if "409" not in each]


def test_a_result_that_the_table_entered_is_held_against_the_sheet_as_it_changes(club):
    play = begin(club, "Hearts", NAMES[:3], sheet=plain_sheet(club, "Rounds"), scoring="highest")
    cell = {"type": "write", "row": 0, "round": 1}
    moves = [cell | {"seat": seat, "value": value} for seat, value in enumerate((10, 10, 5))]
    elsewhere(club, play, *moves, {"type": "finish"})
    club.api("PATCH", play, {"seats": [{"number": n, "won": n == 1} for n in range(3)]})
    phone = club.phone(play)
    phone.has_review()
    phone.tap(phone.page.locator('[data-round="1"] [data-seat="2"] .cell'))
    phone.key_in("50")
    phone.tap("Next")
    phone.sees("The stored result differs from the sheet, which gives: Cy 50 (won)")
    phone.tap("Use the sheet’s result")
    phone.sees("Cy", within=".result .won")
    expect(phone.page.get_by_text("The stored result differs")).to_be_hidden()


def test_no_verdict_outlasts_the_number_that_overturns_it(club):
    won = {"name": "Won", "worked_out": {"operation": "sum", "of": [0]}, "most": [1]}
    rows = [each | {"each_round": True} for each in ({"name": "Goods", "helper": True}, won)]
    body = {"game_name": "Bazaar", "name": "Ours", "definition": {"rows": rows, "target": 1}}
    phone = club.phone(
        begin(club, "Bazaar", NAMES[:2], sheet=club.api("POST", "sheets/", body)["id"])
    )
    verdict = phone.page.locator(".leads, [data-arrived]:visible, [data-finish].primary")
    write_round(phone, "30", "5")
    phone.tap("Next")
    expect(verdict).to_have_count(3)
    phone.tap(phone.page.locator('[data-round="1"] [data-seat="1"] button.cell'))
    phone.key_in("50")
    expect(verdict).to_have_count(0)
    expect(phone.page.locator(".grid .total:visible")).to_have_count(0)
    phone.tap("Next")
    phone.sees("Bo reached 1.", within="#sheet-dock")
    expect(phone.page.locator(".leads .name")).to_have_text("Bo")


def test_finish_names_an_empty_factor_and_waits_for_a_second_tap(club):
    rows = [{"name": "Houses", "times_row": 1}, {"name": "Stars", "times": 0}]
    body = {"game_name": "Hill", "name": "Ours", "definition": {"rows": rows}}
    play = begin(club, "Hill", NAMES[:2], sheet=club.api("POST", "sheets/", body)["id"])
    phone = club.phone(play)
    write_round(phone, "3", "9", "2")
    phone.tap("Finish")
    phone.sees("affects the score: Bo, Stars.", within="#sheet-dock")
    expect(phone.page.locator(".cell[aria-current]")).to_contain_text("Bo, Stars")
    assert club.api("GET", play)["status"] == "going"
    phone.tap("Finish")
    phone.sees("Ann", within=".result .won")


@pytest.mark.parametrize(
    ("answer", "winner"),
    [("Keep the result, drop mine", "Ann"), ("Change the finished game", "Bo")],
)
def test_a_late_phone_is_asked_before_it_changes_a_finished_game(club, answer, winner):
    play = begin(club, "Hearts", NAMES[:2], sheet=plain_sheet(club, "Rounds"), scoring="highest")
    elsewhere(club, play, {"type": "write", "seat": 0, "row": 0, "round": 1, "value": 10})
    phone = club.phone(play)
    phone.context.set_offline(True)
    write_round(phone, "50", "1")
    phone.tap("Next")
    elsewhere(club, play, {"type": "finish"})
    phone.context.set_offline(False)
    phone.sees("This game has already been finished.", within="#sheet-dock")
    assert [seat["won"] for seat in club.api("GET", play)["seats"]] == [True, False]
    phone.tap(answer)
    phone.sees(winner, within=".result .won")
    phone.errors = [each for each in phone.errors if "409" not in each]
