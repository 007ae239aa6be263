"""Score sheets as a table uses them."""

from playwright.sync_api import expect


def totals(phone, *expected):
    expect(phone.page.locator(".grid .total")).to_have_text(list(expected))


def saved(phone):
    expect(phone.page.locator("[data-waiting]")).to_be_hidden()


def begin(club, game, names, **entry):
    body = {"game_name": game, "seats": [{"name": name} for name in names], "log_sheet": True}
    return f"plays/{club.api('POST', 'plays/', body | entry)['id']}/"


def plain_sheet(club, name):
    sheets = club.site.api("GET", "catalog/sheets/")["results"]
    return next(sheet["id"] for sheet in sheets if sheet["name"] == name)


def test_a_sheet_is_made_for_a_new_game_used_and_gives_insights(club):
    phone = club.phone("log/")
    phone.type_into("Game", "Aviary\n")
    phone.type_into("Add players", "Ann, Bo, Cy, Di\n")
    phone.tap("Score sheet")
    phone.tap("+ Make a sheet")
    phone.type_into("Add rows", "Birds, Nests")
    phone.sees("Nests", within="#preview")
    phone.tap("Add")
    phone.tap(phone.page.get_by_label("How it scores").last)
    phone.page.locator("[data-own=method]").last.select_option("table")
    phone.page.get_by_label("For 1, 2, 3…").last.fill("1, 3, six")
    phone.sees("Row 2: Give points as numbers", within="#preview")
    phone.page.get_by_label("For 1, 2, 3…").last.fill("1, 3, 6, 10")
    phone.sees(" pts", within="#preview")
    assert phone.fits()
    phone.tap("Save, and start scoring")

    phone.page.locator(".cell[aria-current]").wait_for()
    phone.taps = 0
    for score in ("12", "8+3", "-2", "9"):
        phone.key_in(score)
        phone.tap("Next")
    assert phone.taps == 4
    totals(phone, "12", "11", "-2", "9")
    for score in ("1", "3", "5", "2"):
        phone.key_in(score)
        phone.tap("Next")
    totals(phone, "13", "17", "8", "12")
    assert phone.fits()
    phone.tap("Finish")
    phone.sees("Bo", within=".result .won")
    phone.has_review()
    phone.sees("The score race")
    expect(phone.page.locator("#story .told")).to_have_count(0)

    phone.choose("Game statistics")
    phone.sees("Winners differ most from the others in Birds: 11 against 6.3 a play.")
    expect(phone.page.locator("tr", has_text="Nests").filter(has_text="Cy").last).to_contain_text(
        "10"
    )


def test_rounds_go_on_without_a_connection_and_two_phones_settle_a_cell(club):
    page = begin(club, "Hearts", ["Ann", "Bo"], sheet=plain_sheet(club, "Rounds"))
    one, other = club.phone(page), club.phone(page)
    one.context.set_offline(True)
    for score in ("5", "1", "50", "", "7", "2"):
        one.key_in(score)
        one.tap("Next")
    totals(one, "62", "3")
    other.tap(other.page.locator('[data-round="1"] .cell').last)
    other.key_in("4")
    other.tap("Next")
    saved(other)
    one.context.set_offline(False)
    one.sees("Bo, Round 1: Another phone has just entered 4; you entered 1.", within="#sheet-dock")
    one.page.reload()
    one.tap("Drop mine")
    totals(other, "62", "6")

    one.tap(one.page.locator('[data-round="2"] .cell').first)
    one.key_in("5")
    one.page.reload()
    one.tap("Next")
    totals(other, "17", "6")
    saved(one)
    one.tap("↶ Undo")
    totals(other, "62", "6")
    one.errors = [each for each in one.errors if "409" not in each]


def test_catan_takes_one_tap_for_a_roll_a_city_or_an_award(club):
    phone = club.phone(begin(club, "Catan", ["Ann", "Bo", "Cy", "Di"]))
    for total in (8, 8, 6):
        phone.tap(phone.page.locator(f'[data-roll="{total}"]'))
    for _ in range(3):
        phone.tap(phone.page.locator('[data-row="1"] [data-seat="1"] [data-by="1"]'))
    for seat in (0, 1):
        phone.tap(phone.page.locator(f'[data-row="2"] [data-seat="{seat}"] .cell'))
    totals(phone, "2", "10", "2", "2")
    phone.sees("Bo reached 10.", within="#sheet-dock")
    expect(phone.page.locator('[data-roll="8"]')).to_contain_text("×2")
    assert phone.fits()
    phone.tap("Finish")
    phone.sees("Bo", within=".result .won")


def test_a_row_is_worked_out_in_the_builder_and_rounds_appear_as_they_are_reached(club):
    rows = [{"name": name, "each_round": True} for name in ("Gears", "Tablets", "Sets")]
    body = {"game_name": "Wonders", "name": "Ours", "definition": {"rows": rows, "rounds": 2}}
    sheet = club.api("POST", "sheets/", body)["id"]
    phone = club.phone(f"sheets/{sheet}/")
    phone.tap(phone.page.get_by_label("How it scores").last)
    sets = phone.page.locator("#rows > *").last
    sets.get_by_label("Entered as").select_option("worked_out")
    sets.get_by_label("Worked out as").select_option("lowest")
    for name in ("Gears", "Tablets"):
        sets.get_by_label("From the row").last.select_option(label=name)
    phone.tap(sets.locator("summary"))
    phone.tap(sets.locator("[data-do=add-exception]"))
    sets.get_by_label("Players", exact=True).fill("2")
    sets.get_by_label("Instead").fill("7")
    assert phone.fits()
    phone.tap("Save")
    phone.sees("Offer to everyone")

    phone.open(club.url + begin(club, "Wonders", ["Ann", "Bo"], sheet=sheet))
    expect(phone.page.locator(".grid tbody")).to_have_count(1)
    for score in ("2×2+1", "1", "2", "0", "3", "4", "", "1"):
        phone.key_in(score)
        phone.tap("Next")
    totals(phone, "24", "13")
    expect(phone.page.locator(".grid tbody")).to_have_count(2)
    expect(phone.page.locator("[data-entry=worked-out] button, .fresh")).to_have_count(0)
