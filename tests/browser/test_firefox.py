"""Signing in and logging a result, in a browser with another engine."""

import pytest

from tests.browser.conftest import PASSWORD, Club
from tests.browser.firefox import ENTER, started

HOST = "table.test"


@pytest.mark.slow
def test_signing_in_and_logging_a_result(site, tmp_path):
    club = Club(site, phones=None)
    club.api("POST", "games/", {"name": "Zgolf", "scoring": "lowest"})
    with started(tmp_path, HOST) as firefox:
        firefox.ask("Navigate", url=site.url.replace("127.0.0.1", HOST) + club.url + "log/")
        assert firefox.run("window.isSecureContext") is False  # as on home Wi-Fi
        firefox.type_into("Username", "olive")
        firefox.type_into("Password", PASSWORD)
        firefox.click("Sign in")
        firefox.type_into("Game", "Zgolf" + ENTER)
        firefox.type_into("Add players", "Ann, Bo" + ENTER)
        firefox.type_into("Score: Ann", "70")
        firefox.type_into("Score: Bo", "68")
        firefox.click("Save")
        firefox.find("//main//*[self::a or self::button][normalize-space()='Rematch']")
    [play] = club.api("GET", "plays/")["results"]
    assert play["game"]["name"] == "Zgolf"
    assert [(seat["name"], seat["won"]) for seat in play["seats"]] == [("Ann", False), ("Bo", True)]
