"""Where an engine replaces paper, logging moves comes first, and the other ways stay as near."""

from playwright.sync_api import expect

from tests.scribe import seats


def main_button(phone):
    return phone.page.locator(".dock > .row > .primary")


def pick(phone, typed):
    if phone.control("Change").is_visible():
        phone.tap("Change")
    phone.type_into("Game", f"{typed}\n")


def begin(club, phone):
    """Gives the options that the play was stored with."""
    phone.tap("Log every move")
    phone.page.wait_for_url("**/plays/**")
    return club.api("GET", f"plays/{phone.page.url.split('/')[-2]}/file/")["options"]


def test_moves_come_first_until_there_is_a_score_and_nothing_shifts(club):
    club.api("POST", "plays/", {"game_name": "Catan", "seats": seats(Ann=3, Bo=5)})
    phone = club.phone("log/")
    pick(phone, "Azul")
    expect(main_button(phone)).to_have_text("Log every move")
    phone.sees("counts the wall", within="#verdict")
    expect(phone.control("Score sheet")).to_be_visible()
    keys = phone.page.locator(".keypad").bounding_box()
    phone.key_in("52")
    expect(main_button(phone)).to_have_text("Save")
    assert phone.page.locator(".keypad").bounding_box() == keys
    phone.tap("Next")
    phone.key_in("47")
    phone.tap("Save")
    phone.page.wait_for_url("**/nights/**")

    phone.tap(phone.page.locator('[data-rematch][data-game="Azul"]'))
    phone.tap(phone.page.locator("#rematch .primary"))
    expect(main_button(phone)).to_have_text("Log every move")
    assert phone.fits()
    begin(club, phone)


def test_the_form_shows_and_sends_the_options_of_the_game_that_was_meant(club):
    phone = club.phone("log/")
    phone.type_into("Add players", "Ann, Bo, Cy, Di, Ed\n")
    merlin = phone.page.locator("[data-option=merlin]")
    for typed, has_merlin in (("The Resistance", False), ("Avalon", True), ("Resistance", False)):
        pick(phone, typed)
        expect(merlin).to_be_checked(checked=has_merlin)
    assert begin(club, phone)["merlin"] is False

    phone.open(f"{club.url}log/")
    rules = phone.page.locator("[data-engine=yahtzee] [data-option=rules]")
    pick(phone, "Kniffel")
    expect(rules).to_have_value('"forced-joker"')
    expect(rules).to_be_visible()
    pick(phone, "Yatzy")
    expect(rules).to_have_value('"yatzy"')
    expect(phone.page.locator("#verdict")).to_have_attribute("data-edition", "Yatzy: ")
    assert begin(club, phone)["rules"] == "yatzy"
