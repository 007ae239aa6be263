"""A sheet's cell stays in sight and stays its player's, whatever other phones and fingers do."""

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
    phone.errors = [each for each in phone.errors if "DISCONN" not in each and "409" not in each]
