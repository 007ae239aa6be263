"""Games in which each seat marks its own board. The API stands for the other phones."""

from playwright.sync_api import expect

from tests.browser.test_late_taps import Table


def cross(seat, row, number):
    return {"type": "cross", "seat": seat, "row": row, "number": number}


def shows(table, *names):
    expect(table.page.locator("[data-board]:visible > header > b")).to_have_text(list(names))


def test_a_phone_keeps_to_its_board_and_waits_for_no_other(club):
    table = Table(club, "qwixx")
    phone, page = table.phone, table.page
    shows(table, "Ann", "Bo", "Cy")
    phone.show_board("Bo")
    page.reload()
    shows(table, "Bo")
    assert page.get_by_role("button", name="Ann: red 5").count() == 0

    with phone.hurrying():
        spot = phone.spot(**cross(1, "red", 5))
        place = spot.bounding_box()
        spot.hover()
        page.mouse.down()
        table.redraw(table.log(cross(0, "red", 3)))
        assert spot.bounding_box() == place
        page.mouse.up()
        phone.settles()

        phone.after(900).tap("Log the dice (optional)")
        phone.after(900).tap("Cy", within=".question:visible")
        table.redraw(table.log(cross(2, "blue", 9)))
        phone.sees("white", within=".question:visible")
        phone.after(900).tap("‹ Back")
        phone.after(900).tap("‹ Back")

    key = page.get_by_role("button", name="Bo: green 11")
    key.focus()
    table.redraw(table.log(cross(0, "red", 7)))
    expect(key).to_be_focused()
    page.keyboard.press("Enter")
    phone.settles()
    table.log(cross(0, "red", 8))
    phone.sees("green 11", within="#undoes")
    phone.tap("↶ Undo")
    phone.sees("Taken back: Bo", within="[data-note]")
    phone.settles()
    assert [move for move in table.logged() if move["seat"] == 1] == [cross(1, "red", 5)]
    assert len(table.logged()) == 5

    with phone.hurrying():
        table.redraw(table.log(cross(1, "yellow", 4)))
        phone.after(900).mark(**cross(1, "yellow", 6))
        phone.after(500).mark(**cross(1, "yellow", 7))
        phone.sees("“Bo: yellow 6”. Another phone has just changed", within=".pad .problem:visible")
        phone.sees("Waiting behind it: Bo: yellow 7", within=".pad .problem:visible")
    phone.sees("Record all")
    phone.tap("Discard all")
    phone.tap("↶ Undo")
    phone.sees("entered on another phone: Bo", within="dialog.warning")
    phone.tap("Cancel", within="dialog.warning")
    assert len(table.logged()) == 6

    phone.tap(page.locator(".moves a").last)  # Ann's
    shows(table, "Ann")
    phone.mark(**cross(0, "red", 2))
    phone.sees("not possible now", within=".pad")
    phone.show_board("Cy")
    shows(table, "Cy")


def test_quick_taps_wait_in_order_and_a_refused_one_holds_back_its_board(club):
    table = Table(club, "qwixx")
    phone, page = table.phone, table.page
    run = [cross(0, "red", 4), cross(0, "red", 5), cross(0, "red", 3), cross(0, "green", 9)]
    phone.loses("/events/")
    with phone.hurrying():
        for move in [run[0], *run]:
            phone.after(100).mark(**move)
    phone.mark(**cross(1, "blue", 12))
    page.reload()
    expect(page.locator(".pending")).to_have_count(5)
    phone.sees("Waiting for the connection", within=".pad")

    table.log(cross(2, "red", 2))
    phone.regains("/events/")
    phone.sees("Not saved: “Ann: red 3”.", within=".pad .problem:visible")
    phone.sees("Waiting behind it: Ann: green 9", within=".pad .problem:visible")
    expect(page.locator(".pending")).to_have_count(2)
    assert table.logged()[1:] == [*run[:2], cross(1, "blue", 12)]
    phone.tap("Discard it, send the rest")
    phone.settles()
    assert table.logged()[4:] == [run[3]]

    phone.mark(**cross(0, "green", 11))  # not on offer, so the rules say why
    phone.tap("Record anyway")
    phone.settles()
    assert table.logged()[5:] == [cross(0, "green", 11)]

    phone.loses("/events/")
    phone.mark(**cross(0, "yellow", 2))
    phone.open(club.url)
    phone.sees("Ann: yellow 2", within="#outbox")
    phone.regains("/events/")
    phone.sees("Arrived", within="#outbox")
    assert table.logged()[6:] == [cross(0, "yellow", 2)]
    phone.expects_refusal(422)


def test_a_cross_that_the_end_overtook_can_be_added_before_it(club):
    misthrow = {"type": "misthrow", "seat": 0}
    table = Table(club, "qwixx", [misthrow] * 4)
    phone = table.phone
    table.phone.loses("/events/")
    phone.mark(**cross(1, "red", 5))
    table.redraw(table.log({"type": "add-up"}))
    table.phone.regains("/events/")
    phone.sees("The game ended before it arrived.")
    phone.tap("Add before the end")
    phone.settles()
    assert [seat["won"] for seat in club.api("GET", table.play)["seats"]] == [False, True, False]
    phone.expects_refusal(409)


def test_crosses_that_a_lock_overtook_take_one_answer(club):
    table = Table(club, "qwixx", [cross(0, "red", number) for number in range(2, 7)])
    phone, page = table.phone, table.page
    phone.show_board("Bo")
    box, dock = (page.locator(each).bounding_box() for each in ("footer:visible", ".pad"))
    assert box["y"] + box["height"] <= dock["y"]
    phone.loses("/events/")
    late = [cross(1, "red", number) for number in (2, 3, 4)]
    for move in (late[0], cross(1, "blue", 9), *late[1:], cross(1, "green", 2)):
        phone.mark(**move)
    phone.mark(**cross(1, "blue", 9))
    phone.tap("Take it back", within="dialog.warning")
    table.log(cross(0, "red", 12))
    phone.regains("/events/")
    phone.sees("closed before this cross arrived", within=".pad .problem:visible")
    phone.tap("Record all")
    phone.sees("“Bo: green 2”. The green 2 needs five", within=".pad .problem:visible")
    assert table.logged()[6:] == late
    phone.expects_refusal(422)
