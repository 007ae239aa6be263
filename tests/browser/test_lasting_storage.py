"""Safari deletes storage that is not persistent. A stand-in gives the browser's answers."""

import pytest
from playwright.sync_api import expect

WARNING = "Come back within a week"
STORAGE = """Object.defineProperty(navigator, "storage", {value: {
    persisted: async () => localStorage.granted === "true",
    persist: async () => {
        localStorage.asked = +(localStorage.asked ?? 0) + 1;
        return (localStorage.granted = %s);
    },
}})"""


@pytest.mark.parametrize("answer", ["true", "false", None], ids=["granted", "denied", "plain HTTP"])
def test_a_waiting_entry_asks_for_lasting_storage_once_and_warns_without_it(club, answer):
    club.api("POST", "games/", {"name": "Zgolf"})
    phone = club.phone("players/")
    if answer:
        phone.context.add_init_script(STORAGE % answer)

    def log():
        phone.open(club.url + "log/")
        phone.type_into("Game", "Zgolf\n")
        phone.type_into("Add players", "Ann\n")
        phone.tap("Save")

    if answer == "true":
        log()
        phone.sees("Rematch")
        assert phone.page.evaluate("localStorage.asked") is None
    phone.loses("/api/")
    log()
    for _page in range(2):
        phone.sees("Waiting for the connection", within="#outbox")
        warned = phone.page.locator("#outbox", has_text=WARNING)
        expect(warned).to_have_count(0 if answer == "true" else 1)
        expect(phone.control("Discard", within="#outbox")).to_have_count(0)
        assert phone.fits()
        with phone.page.expect_console_message(lambda said: said.text == "A request was lost"):
            phone.open(club.url + "players/")
    assert phone.page.evaluate("localStorage.asked") == (answer and "1")
