"""A guest's phone, which has no account and no secure origin."""


def test_a_guest_scans_the_code_logs_a_play_and_is_let_go(club, phones):
    night = club.api("POST", "plays/", {"game_name": "Catan", "seats": [{"name": "Ann"}]})["night"]
    club.api("POST", "players/", {"name": "Gil"})
    host = club.phone(f"nights/{night}/")
    host.choose("Guests")
    host.tap("Make a code")
    link = host.page.get_by_label("Or send this link").input_value()

    guest = phones(club.site)
    guest.open(link)
    assert guest.page.evaluate("isSecureContext") is False
    guest.type_into("Your name", "Änn\n")
    guest.sees("Are you one of these?Ann", within=".problem")
    guest.page.get_by_label("Your name").clear()
    guest.type_into("Your name", "Gil\n")
    guest.sees("The group has a player called Gil")
    guest.expects_refusal(400)
    guest.tap("This is me")
    guest.sees("Catan")
    guest.tap("Log a play")
    guest.type_into("Game", "Hearts\n")
    guest.tap("Gil")
    guest.tap(guest.page.locator(".seat .mark").last)
    guest.tap("Save")
    guest.page.wait_for_url("**/nights/**")
    assert guest.fits()

    host.open(f"{club.url}nights/{night}/")
    host.sees("Gil 🏆")
    host.choose("Guests")
    host.sees("Joined so far: Gil")
    host.tap("Revoke it")
    host.tap("Revoke it", within="dialog")
    host.sees("Make a code")
    guest.sees("Ask your host for a new one")
    guest.expects_refusal(403)
