"""Where an engine replaces paper, logging moves comes first, and the other ways stay as near."""

import re

from playwright.sync_api import expect

from tests.scribe import seats

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]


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


def test_a_rule_that_comes_from_the_last_play_is_named_above_the_button(club):
    club.begin("avalon", NAMES, merlin=False)
    phone = club.phone("log/")
    pick(phone, "Avalon")
    expect(phone.page.locator("#verdict")).to_have_attribute("data-edition", re.compile("☐ With M"))
    phone.page.locator("[data-option=merlin]").check()
    expect(phone.page.locator("#verdict")).to_have_attribute("data-edition", "")


def test_skipping_to_a_result_asks_for_the_sides_that_the_moves_never_showed(club):
    play = club.begin("avalon", NAMES)
    phone = club.phone(play)
    phone.tap("Skip to result")
    for seat in (0, 1):
        phone.tap(phone.page.locator(".seat .team").nth(seat))
    phone.tap("🏆 Evil")
    phone.sees("Evil: Cy, Di, Ed", within="#verdict")
    phone.tap("Save")
    phone.sees("Rematch")
    stored = club.api("GET", play)
    assert [seat["name"] for seat in stored["seats"] if seat["won"]] == NAMES[2:]
    assert stored["sides"] == ["Good", "Evil"]


def test_a_result_form_that_later_moves_have_outdated_is_filled_in_again(club):
    play = club.begin("qwixx", NAMES[:2])
    ann, bo = club.phone(play), club.phone(play)
    ann.mark(type="cross", seat=0, row="red", number=2)
    ann.settles()
    ann.tap("Skip to result")
    ann.sees("set no record")
    for number in (12, 11):
        bo.mark(type="cross", seat=1, row="blue", number=number)
        bo.settles()
    ann.tap("Save")
    ann.sees("it may be out of date")
    ann.expects_refusal(409)
    ann.tap("Fill it in again")
    expect(ann.page.get_by_label("Score: Bo")).to_have_value("3")
    ann.tap("Save")
    ann.sees("Rematch")
    assert [seat["won"] for seat in club.api("GET", play)["seats"]] == [False, True]
