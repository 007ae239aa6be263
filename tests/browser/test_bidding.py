"""The score pad under a hurried finger. `test_whole_plays.py` counts the taps of whole plays."""

from playwright.sync_api import expect

NAMES = ["Ann", "Bo", "Cy"]


def tap(phone, name):
    """A button of the pad, until the table has been redrawn."""
    version = phone.page.locator("#play").get_attribute("data-version")
    phone.tap(name, within=".question:visible")
    phone.page.locator(f'#play:not([data-version="{version}"]) .pad[aria-busy=false]').wait_for()


def cells(phone, row):
    return expect(phone.page.locator(".score-pad .now").nth(row).locator("td"))


def cell(phone, kind, row, column):
    return phone.page.locator(f".score-pad {kind}").nth(row).locator("td").nth(column)


def test_the_same_bid_twice_counts_twice_unless_it_is_a_double_tap(club):
    phone = club.phone(club.begin("wizard", NAMES))
    with phone.hurrying():
        tap(phone.after(5000), "0")
        phone.after(400).tap("0", within=".question:visible")
        phone.sees("A double tap counts once", within=".pad")
        cells(phone, 0).to_have_text(["0", "·", "·"])
        tap(phone.after(600), "0")
        tap(phone.after(600), "0")
    cells(phone, 0).to_have_text(["0", "0", "0"])
    phone.sees("underbid")

    phone.tap(cell(phone, ".now", 0, 1))
    phone.sees("What does Bo bid?", within=".question:visible")
    phone.tap(cell(phone, ".now", 1, 2))
    phone.sees("How many tricks did Cy take?", within=".question:visible")
    tap(phone, "As bid: 0")
    tap(phone, "As bid: 0")
    cells(phone, 1).to_have_text(["0", "1?", "0"])
    phone.tap("0", within=".question:visible")
    phone.sees("The tricks of round 1 add up to 0, not 1.", within=".pad")
    phone.expects_refusal(422)
    tap(phone, "1")
    expect(phone.page.locator(".score-pad .sums td")).to_have_text(["20", "-10", "20"])

    phone.tap(cell(phone, ".past", 0, 2))
    phone.tap("The bid: 0")
    tap(phone, "1")
    expect(phone.page.locator(".score-pad .sums td")).to_have_text(["20", "-10", "-10"])

    phone.tap("Skip to result")
    expect(phone.page.get_by_label("Score: Bo")).to_have_value("-10")


def test_skull_kings_rows_take_quick_bids_in_any_order_and_a_bonus(club):
    phone = club.phone(club.begin("skull-king", NAMES))
    with phone.hurrying():
        for name in ("Cy: 0", "Ann: 0", "Ann: 1", "Bo: 0"):
            tap(phone.after(200), name)
        phone.after(1500).tap("Bo: 1", within=".question:visible")
        phone.sees("these keys now count tricks", within=".pad")
    cells(phone, 0).to_have_text(["1", "0", "0"])
    cells(phone, 1).to_have_text(["·", "·", "·"])
    tap(phone, "Ann: 1")
    tap(phone, "Nobody else took a trick")
    phone.tap("Ann", within=".question:visible")
    tap(phone, "Black 14 +20")
    expect(phone.page.locator(".score-pad .sums td")).to_have_text(["40", "10", "10"])
    assert phone.fits()
