"""What a phone does when the server has no place for a reader."""

import re

from playwright.sync_api import expect


def turn_away_once(phone, pattern):
    refused = []

    def refuse(route):
        refused.append(route.request.url)
        route.fulfill(status=429, headers={"Refresh": "0.1"}, content_type="text/html", body="Wait")

    phone.page.route(pattern, refuse, times=1)
    return refused


def test_a_fragment_and_a_script_each_ask_again(club):
    club.api("POST", "plays/", {"game_name": "Quacks", "seats": [{"name": "Ann"}]})
    for name in ("Quacks", "Root"):
        club.api("POST", "copies/", {"game_name": name})
    phone = club.phone("search/")
    refused = turn_away_once(phone, re.compile(r"/search/\?"))
    phone.page.locator("#box [name=q]").fill("Quacks")
    expect(phone.page.locator("#tally")).to_contain_text("Found")
    assert len(refused) == 1

    refused = turn_away_once(phone, "**/copies/")
    script = "url => import('/static/api.js').then(({ send }) => send('GET', url))"
    assert phone.page.evaluate(script, f"/api/v1/groups/{club.id}/copies/")["data"]["count"] == 2
    assert len(refused) == 1
    phone.errors[:] = [each for each in phone.errors if "429" not in each]
