"""Choosing who plays, and so what to play."""

from playwright.sync_api import expect


def test_ticking_who_plays_changes_the_games_and_seats_them(club):
    for game, names in (("Duel", "Ann Bo"), ("Trio", "Ann Cy Di"), ("Patience", "Di")):
        seats = [{"name": name} for name in names.split()]
        club.api("POST", "plays/", {"game_name": game, "day": "2020-02-02", "seats": seats})
    club.api("POST", "copies/", {"game_name": "Shrink-wrapped"})
    phone = club.phone("pick/")
    games = phone.page.locator("#picks b")
    phone.tap("Choose who plays")
    for name in ("Ann", "Bo"):
        phone.page.get_by_label(name, exact=True).check()
    phone.sees("For Ann and Bo.")
    expect(phone.page.locator("[name=players]")).to_have_value("2")
    expect(games.first).to_have_text("Duel")
    phone.sees("1 of 2 knows it")
    phone.sees("Not on the shelf")
    assert phone.fits()

    phone.tap("What kind of game?")
    phone.page.get_by_label("Only games on the shelf").check()
    expect(games).to_have_text(["Shrink-wrapped"])
    phone.tap(games.first)
    expect(phone.page.locator(".seat")).to_have_count(2)
    phone.page.go_back()
    expect(phone.page.get_by_label("Bo", exact=True)).to_be_checked()
    expect(games).to_have_text(["Shrink-wrapped"])


def test_a_player_is_added_to_those_who_are_coming(club):
    night = club.api("POST", "nights/", {"day": "2099-01-01"})["id"]
    for name in ("Ann", "Bo"):
        club.api("POST", f"nights/{night}/answers/", {"name": name, "answer": "yes"})
    cy = club.api("POST", "players/", {"name": "Cy"})["id"]
    club.api("POST", "copies/", {"game_name": "Wizard", "owner": cy})
    phone = club.phone("pick/")
    phone.sees("Cy’s copy, and Cy is not here")
    phone.tap("Choose who plays")
    phone.page.get_by_label("Search by name").fill("Cy")
    phone.page.get_by_label("Cy", exact=True).check()
    phone.sees("For Ann, Bo and Cy.")
    assert phone.fits()
    phone.tap("Choose without that night")
    phone.sees("For the whole group.")
