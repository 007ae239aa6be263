"""Rating and marking games, on a phone that is passed round the table."""

from playwright.sync_api import expect


def logged(club, **more):
    seats = [{"name": "Ann", "score": "10"}, {"name": "Bo", "score": "7"}]
    play = club.api("POST", "plays/", {"game_name": "Catan", "seats": seats, **more})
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
    pressed(phone).to_have_count(1)
    assert stored(club) == {"Ann": ("8", ""), "Bo": ("9", "want")}
    phone.tap("Want to play")
    expect(phone.page.locator("taste-card")).to_have_attribute("aria-busy", "false")
    pressed(phone).to_have_count(0)
    assert stored(club)["Bo"] == ("9", "")
    assert phone.fits()


def test_a_tap_waits_for_the_connection_and_back_shows_what_is_stored(club):
    play, players = logged(club, day="2020-02-02")
    club.api("POST", f"players/{players['Ann']}/claim/")
    phone = club.phone(f"plays/{play['id']}/")
    phone.sees("Ann", "taste-card")
    phone.loses("/tastes/")
    phone.tap("Not again")
    phone.sees("Waiting for the connection", "taste-card")
    phone.page.reload()
    pressed(phone).to_have_text("Not again")
    assert stored(club) == {}
    phone.regains("/tastes/")
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    expect(phone.page.locator("[data-waits]")).to_have_count(0)
    assert stored(club) == {"Ann": (None, "not_again")}
    pressed(phone).to_have_text("Not again")

    phone.tap("Catan")
    phone.sees("What the group thinks")
    phone.tap("4 out of 10")
    phone.sees("4 / 10 from 1 player")
    phone.tap(phone.page.locator("[data-thinks] a"))
    phone.sees("Ratings and marks", "h1")
    phone.page.go_back()
    expect(phone.page.get_by_label("Rating out of 10")).to_have_value("4")


def test_import_takes_what_was_chosen_before_its_script_and_waits_for_the_rest(club):
    _play, players = logged(club)
    phone, held = club.phone("imports/"), []
    page = phone.page
    page.route("**/imports*.js", lambda route: held.append(route), times=1)
    page.route(
        "**/api/**/imports/*/",
        lambda route: held.append(route) if route.request.method == "PATCH" else route.continue_(),
    )
    phone.tap("Paste cells from a spreadsheet")
    cells = "objectname,objectid,collid,own,rating,wanttoplay\nRa,12,101,1,8,0"
    page.get_by_label("The cells, with their header").fill(cells)
    phone.tap("Read the cells")
    page.get_by_label("Whose ratings and marks").select_option(label="Bo")
    expect(page.locator("#start")).to_be_disabled()
    with page.expect_request(lambda request: request.method == "PATCH"):
        held.pop().continue_()
    page.get_by_label("Whose copies").select_option(label="Ann")
    assert phone.fits()
    phone.tap("Import")
    assert club.api("GET", "imports/")["results"][0]["status"] == "preview"
    with page.expect_request(lambda request: request.method == "PATCH"):
        held.pop().continue_()
    page.evaluate("0")  # lets the route see it
    held.pop().continue_()
    expect(page.locator("#start")).to_have_count(0)
    phone.sees("Ratings and marks are for: Bo")
    assert stored(club) == {"Bo": ("8", "")}
    assert club.api("GET", "copies/")["results"][0]["owner"] == players["Ann"]
