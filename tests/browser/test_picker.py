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
    phone.sees("Everyone knows it")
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
