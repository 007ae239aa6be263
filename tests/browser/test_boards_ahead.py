"""A phone whose taps are ahead of the server's drawing."""

from playwright.sync_api import expect

from tests.browser.test_late_taps import Table
from tests.games.engines.azul.moves import ANN, BO, CY, floor, tile, turn
from tests.games.engines.qwixx.moves import cross, misthrow, roll

LOG_THE_DICE = ".question:visible [data-sets*=roll]"


def offline(club, slug, moves=()):
    table = Table(club, slug, moves)
    table.phone.loses("/events/")
    return table


def reconnect(table):
    table.phone.regains("/events/")
    table.phone.settles()


def tap_dice(table, *faces, pause=900):
    with table.phone.hurrying():
        table.phone.after(900)
        for face in faces:
            table.phone.after(pause).tap(table.button(face - 1))


def test_waiting_rolls_go_round_the_table_and_equal_dice_all_count(club):
    table = offline(club, "qwixx", [roll(ANN, 1, 2), cross(ANN, "red", 3)])
    phone, page = table.phone, table.page
    for seat, blue in ((BO, 5), (CY, 6)):
        phone.tap(page.locator(LOG_THE_DICE))
        tap_dice(table, 1, 1, 2, 2, 6, blue, pause=200)
        expect(page.locator(LOG_THE_DICE)).to_be_visible()
        phone.mark(**cross(seat, "red", 3))
    reconnect(table)
    phone.sees("Cy", ".qx-roller")
    assert table.logged()[-2] == roll(None, 1, 1, red=2, yellow=2, green=6, blue=6)


def test_half_a_roll_outlasts_this_phones_moves_but_not_another_phones_roll(club):
    table = offline(club, "qwixx", [cross(ANN, "red", 2)])
    phone, page = table.phone, table.page
    phone.tap(page.locator(LOG_THE_DICE))
    phone.tap("Bo", ".question:visible")
    tap_dice(table, 1, 2, 3, 4, 5, 6)
    phone.mark(**cross(BO, "red", 3))
    phone.tap(page.locator(LOG_THE_DICE))
    phone.tap("Cy", ".question:visible")
    tap_dice(table, 2, 3)
    reconnect(table)
    phone.sees("The red die", ".question:visible")
    tap_dice(table, 1, 2, 3, 4)
    phone.sees("Cy", ".qx-roller")

    phone.tap("Stop logging dice")
    phone.tap("Cancel", "dialog.warning")
    phone.tap(page.locator(LOG_THE_DICE))
    tap_dice(table, 4)
    table.redraw(table.log(misthrow(CY), roll(None, 4, 4)))
    phone.sees("not entered: Log the dice", "[data-note]")
    assert len(table.logged()) == 6


def test_a_refused_misthrow_says_what_the_other_phone_entered(club):
    table = offline(club, "qwixx", [cross(ANN, "red", 2)])
    table.phone.mark(**misthrow(ANN))
    table.log(cross(ANN, "red", 3), misthrow(ANN), cross(BO, "red", 3))
    table.phone.regains("/events/")
    said = "another phone: Ann crosses red 3. Ann takes misthrow 1 of 4."
    table.phone.sees(said, ".pad .problem:visible")
    expect(table.page.locator(".pad .problem:visible")).not_to_contain_text("Bo crosses")
    table.phone.expects_refusal(409)


def test_no_tile_finds_its_round_after_a_waiting_floor(club):
    table = offline(club, "azul", [tile(BO, 1, 1, 1)])
    phone = table.phone
    phone.mark(**tile(ANN, 1, 1, 1))
    for seat, round in ((ANN, 2), (ANN, 3), (BO, 2)):
        phone.mark(**floor(seat, 1, marker=False))
        phone.mark(type="no-tile", seat=seat, round=1)  # as it is drawn
        phone.tap(f"Round {round}", "dialog.warning")
    reconnect(table)
    assert [move["round"] for move in table.logged()] == [1, 1, 1, 2, 2, 3, 1, 2]


def test_after_everyones_floor_the_next_round_is_plain_though_some_still_wait(club):
    table = offline(club, "azul", turn(ANN, 1, 11))
    phone = table.phone
    for move in (*turn(BO, 1, 11), *turn(CY, 1, 11, marker=True)):
        phone.mark(**move)
    phone.mark(**tile(ANN, 2, 1, 2))
    expect(table.page.locator(".azul-wall .pending")).to_have_count(3)
    phone.mark(**tile(CY, 1, 2, 1))  # as it is drawn
    reconnect(table)
    assert table.logged()[-2:] == [tile(ANN, 2, 1, 2), tile(CY, 2, 2, 1)]
