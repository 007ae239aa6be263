"""Rating and marking games, on a phone that is passed round the table."""

from playwright.sync_api import expect


def logged(club):
    seats = [{"name": "Ann", "score": "10"}, {"name": "Bo", "score": "7"}]
    play = club.api("POST", "plays/", {"game_name": "Catan", "seats": seats})
    players = {each["name"]: each["id"] for each in club.api("GET", "players/")["results"]}
    return play, players


def stored(club):
    rows = club.api("GET", "tastes/")["results"]
    return {row["player_name"]: (row["rating"], row["mark"]) for row in rows}


def pressed(phone):
    return expect(phone.page.locator("taste-card:not([aria-busy=true]) [aria-pressed=true]"))


def test_the_phone_goes_round_after_a_play(club):
    play, players = logged(club)
    club.api(
        "POST", "tastes/", {"game": play["game"]["id"], "player": players["Bo"], "rating": "7.5"}
    )
    phone = club.phone(f"nights/{play['night']}/")
    whose, number = map(phone.page.get_by_label, ("Whose opinion", "Rating out of 10"))
    phone.tap("8 out of 10")
    phone.sees("first say which player you are", "taste-card")
    phone.tap("Ann", "taste-card")
    expect(number).to_have_value("8")

    whose.select_option(label="Bo")
    expect(number.locator(":checked")).to_have_text("7.5 / 10")
    club.api("POST", "plays/", {"game_name": "Golf", "seats": [{"name": "Cy", "score": "1"}]})
    phone.sees("Golf")  # the night is drawn anew, and the card is still Bo's
    phone.tap("Want to play")
    pressed(phone).to_have_text("Want to play")
    with phone.hurrying():
        phone.after(500).tap("Want to play")  # a slow double tap
    number.select_option("9")
    expect(number).to_have_value("9")
    assert stored(club) == {"Ann": ("8", ""), "Bo": ("9", "want")}
    phone.tap("Want to play")
    pressed(phone).to_have_count(0)
    assert stored(club)["Bo"] == ("9", "")
    assert phone.fits()


def test_nothing_seems_saved_without_a_connection_and_back_shows_what_is(club):
    play, players = logged(club)
    club.api("POST", f"players/{players['Ann']}/claim/")
    phone = club.phone(f"plays/{play['id']}/")
    phone.sees("Ann", "taste-card")
    phone.context.set_offline(True)
    phone.tap("Not again")
    phone.sees("Not saved")
    pressed(phone).to_have_count(0)
    phone.context.set_offline(False)
    phone.errors = [error for error in phone.errors if "DISCONNECTED" not in error]
    phone.tap("Try again")
    pressed(phone).to_have_text("Not again")

    phone.tap("Catan")
    phone.sees("What the group thinks")
    phone.tap("4 out of 10")
    phone.sees("4 / 10 from 1 player")
    phone.tap(phone.page.locator("[data-thinks] a"))
    phone.sees("Ratings and marks", "h1")
    phone.page.go_back()
    expect(phone.page.get_by_label("Rating out of 10")).to_have_value("4")
