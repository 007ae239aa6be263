"""Chances and fair teams, from the play form to the finished play."""

from playwright.sync_api import expect

from tests.installation import eventually
from tests.scribe import seats


def test_the_form_deals_fair_teams_and_the_play_says_how_it_went(club):
    for _ in range(4):
        ladder = {"game_name": "Tichu", "seats": seats(Ann=9, Bo=7, Cy=5, Di=3)}
        last = club.api("POST", "plays/", ladder)["id"]
    eventually(lambda: not club.api("GET", "stats/")["catching_up"], "the ratings")

    phone = club.phone("stats/forecast/")
    for name in ("Di", "Ann"):
        phone.tap(phone.page.locator(".picks label", has_text=name))
    phone.sees("Ann is the favourite", within="#answer")

    phone.open(f"{club.url}log/?rematch={last}")
    phone.tap("Chances and fair teams")
    phone.sees("Ann is the favourite", within="#forecast")
    phone.tap("2 fair teams")
    phone.tap("Play in these teams")
    expect(phone.page.locator("#forecast [data-split]")).to_be_visible()
    phone.tap(phone.page.locator(".seat", has_text="Di").locator(".mark"))
    phone.tap("Save")
    phone.page.wait_for_url(lambda url: "/log/" not in url)
    play = club.api("GET", "plays/")["results"][0]
    assert {seat["name"] for seat in play["seats"] if seat["won"]} == {"Ann", "Di"}

    phone.open(f"{club.url}plays/{play['id']}/")
    phone.tap(phone.page.locator("#forecast summary"))
    expect(phone.page.locator("#forecast .won .who")).to_have_count(2)
