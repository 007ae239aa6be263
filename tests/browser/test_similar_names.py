"""Boxes that can add a player ask first, if the group has one with nearly that name."""

import pytest
from playwright.sync_api import expect

from tests.installation import eventually
from tests.scribe import seats


@pytest.fixture
def play(club):
    club.api("POST", "players/paste/", {"names": "Jan Novák, Zoë"})
    return club.api("POST", "plays/", {"game_name": "Go", "seats": seats(Ann=1, Bo=2)})


def names(club):
    return sorted(player["name"] for player in club.api("GET", "players/")["results"])


def answer(phone, label, typed, way):
    phone.type_into(label, f"{typed}\n")
    phone.tap(way, within=".problem")


def test_the_roll_asks_and_whoever_it_adds_can_be_voted_for(club, play):
    phone = club.phone(f"nights/{play['night']}/")
    phone.tap("Suggest a game")
    phone.page.locator("#voter").select_option(label="Bo")
    phone.tap(phone.page.locator("#roll > summary"))
    answer(phone, "Someone else", "jan novak", "Jan Novák")
    expect(phone.page.get_by_label("Someone else")).to_have_value("")
    answer(phone, "Someone else", "Zoe", "Add “Zoe” as a new player")
    expect(phone.page.locator("#voter option", has_text="Zoe")).to_have_count(1)
    expect(phone.page.locator("#voter option:checked")).to_have_text("Bo")
    assert names(club) == ["Ann", "Bo", "Jan Novák", "Zoe", "Zoë"]
    phone.expects_refusal(400)


def test_a_slow_answer_leaves_the_next_name_in_the_rolls_box(club, play):
    phone, held = club.phone(f"nights/{play['night']}/"), []
    phone.page.route("**/answers/", lambda route: held.append(route))
    phone.tap(phone.page.locator("#roll > summary"))
    with phone.page.expect_request("**/answers/"):
        phone.type_into("Someone else", "Pat\n")
    phone.page.get_by_label("Someone else").fill("Mar")
    eventually(lambda: phone.page.evaluate("true") and held, "the request")[0].continue_()
    phone.sees("Pat", "#roll")
    phone.page.keyboard.type("tina")
    expect(phone.page.get_by_label("Someone else")).to_have_value("Martina")


def test_a_loan_and_a_campaign_ask(club, play):
    club.api("POST", "copies/", {"game_name": "Go"})
    phone = club.phone("shelf/")
    phone.tap(phone.page.locator("[data-panel]"))
    answer(phone, "Another name", "Novak", "Jan Novák")
    phone.sees("Jan Novák", within="#shelf")

    phone.open(f"{club.url}campaigns/new/?game_name=Go")
    answer(phone, "Someone joins", "jan novak", "Jan Novák")
    phone.sees("Jan Novák", within="#party")
    assert names(club) == ["Ann", "Bo", "Jan Novák", "Zoë"]
    phone.expects_refusal(400)
