"""A group with thousands of players and games, on a phone over plain HTTP."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PASSWORD, Club
from tests.browser.test_bad_wifi import tray
from tests.installation import Installation
from tests.scribe import seats

CAFE = """
from ledger.people.players import create_player
from tests.crowd import crowd
crowd(group := Group.objects.get(), 2995, 1500)
for name in ("Jan Novák", "Anna", "Anna", "Zoë", "Zoe"):
    create_player(group, name)
"""
NAMES = "/log/?names"


@pytest.fixture(scope="module")
def cafe_site(tmp_path_factory):
    home = tmp_path_factory.mktemp("cafe") / "home"
    with Installation(home, TABLETALLY_HOSTS="table.test") as installation:
        token = installation.account_token("olive", PASSWORD)
        site = installation.serve()
        site.token, site.cookies = token, None
        club = Club(site, None)
        filled = installation.run("shell", "--verbosity", "0", "--command", CAFE)
        assert filled.returncode == 0, filled.stderr
        club.api(
            "POST",
            "plays/",
            {"game_name": "Game 1499", "seats": seats(Ann=1, Bo=2), "tags": ["Quiz night"]},
        )
        yield club


@pytest.fixture
def cafe(cafe_site, phones):
    cafe_site.phones = phones
    return cafe_site


def latest(cafe):
    play = max(cafe.api("GET", "plays/")["results"], key=lambda play: play["position"])
    return play["game"]["name"], [seat["name"] for seat in play["seats"]]


def counts(cafe):
    return [cafe.api("GET", f"{rows}/?page_size=1")["count"] for rows in ("players", "games")]


def open_form(cafe, names_come=True):
    phone = cafe.phone("players/")
    if not names_come:
        phone.loses(NAMES)
    phone.open(cafe.url + "log/")
    phone.tap("Clear", within="#player-picker")
    return phone


def test_with_the_connection_lost_after_the_form_opened_anyone_is_found_and_seated(cafe):
    phone = open_form(cafe)
    assert not phone.page.evaluate("isSecureContext")
    expect(phone.page.locator("#players option")).to_have_count(3002)
    expect(phone.page.locator("#labels-tag option")).to_have_attribute("value", "Quiz night")
    phone.context.set_offline(True)
    phone.type_into("Game", "ame 777")
    phone.tap("Game 777", within="#game-picker")
    for typed, name in (("novak", "Jan Novák"), ("2994", "Player 2994")):
        phone.type_into("Add players", typed)
        phone.tap(name, within="#player-picker")
    phone.tap("Won: Jan Novák")
    phone.tap("Save")
    expect(tray(phone, "Waiting")).to_have_count(1)
    phone.context.set_offline(False)
    expect(tray(phone, "Arrived")).to_have_count(1)
    assert (latest(cafe), counts(cafe)) == (
        ("Game 777", ["Jan Novák", "Player 2994"]),
        [3002, 1500],
    )


def test_a_name_typed_before_the_list_came_is_asked_about_and_makes_no_second_player(cafe):
    phone = open_form(cafe, names_come=False)
    phone.loses("/api/")
    phone.sees("The list of names has not come yet")
    phone.type_into("Game", "Game 149")  # the page knows only Game 1499
    expect(phone.page.locator("#game-picker [data-chips] > :first-child")).to_contain_text("Add")
    phone.tap("Add “Game 149”")
    expect(phone.page.locator("#game b")).to_have_text("Game 149")
    phone.type_into("Add players", "player 1234, Novak\n")
    phone.tap("Won: player 1234")
    phone.tap("Save")
    phone.sees("“player 1234” could not be looked up", within=".dock")

    phone.regains(NAMES)
    expect(phone.page.locator("#names-to-come")).to_be_hidden(timeout=10_000)
    phone.regains("/api/")
    expect(phone.page.locator("#player-picker [aria-pressed=true]")).to_have_text(["Player 1234"])
    phone.tap("Save")
    phone.sees("“Novak” was typed before the list of names had come", within=".dock")
    phone.tap("Jan Novák", within=".dock")
    phone.tap("Save")
    phone.sees("Rematch")
    assert (latest(cafe), counts(cafe)) == (
        ("Game 149", ["Player 1234", "Jan Novák"]),
        [3002, 1500],
    )


def test_if_the_list_never_comes_a_whole_name_is_found_and_namesakes_are_not_guessed(cafe):
    phone = open_form(cafe, names_come=False)
    phone.type_into("Game", "Game 5\n")
    phone.type_into("Add players", "Anna\n")
    phone.tap("Save")
    phone.tap("Save it as typed")
    phone.sees("Two players are called Anna", within=".dock")
    phone.tap("Clear", within="#player-picker")
    phone.type_into("Add players", "player 2000\n")
    phone.tap("Save")
    phone.tap("Save it as typed")
    phone.sees("Rematch")
    assert (latest(cafe), counts(cafe)) == (("Game 5", ["Player 2000"]), [3002, 1500])
    phone.expects_refusal(400)


def test_menus_search_the_crowd_for_a_filter_a_loan_a_deal_and_a_merge(cafe):
    def choose(phone, name, typed, wanted):
        box = phone.page.locator(".searched", has=phone.page.locator(f"select[name={name}]")).last
        box.locator("input").fill(typed)
        phone.tap(box.get_by_role("button", name=wanted, exact=True))
        assert phone.fits()

    play = cafe.api("POST", "plays/", {"game_name": "Game 8", "seats": seats(Ann=1, Bo=2)})
    copy = cafe.api("POST", "copies/", {"game_name": "Game 8"})
    phone = cafe.phone("players/")
    phone.page.get_by_label("Search by name").fill("novak")
    expect(phone.page.locator("#found li")).to_contain_text(["Jan Novák"])

    phone.open(cafe.url)
    phone.tap("Filter")
    choose(phone, "with_players", "2990", "Player 2990")
    phone.tap("Show")
    phone.sees("At the table: Player 2990")

    phone.open(cafe.url + "shelf/")
    phone.tap(phone.page.locator("[data-panel]", has_text="Game 8"))
    phone.page.get_by_label("Another name").fill("nov")
    expect(phone.page.locator("#borrowers option").first).to_have_attribute("value", "Jan Novák")
    phone.tap("Owner, price and other details")
    phone.page.locator("#copy-panel .searched input").fill("player 2991")
    phone.page.keyboard.press("Enter")
    expect(phone.page.locator("#copy-panel [aria-pressed=true]")).to_have_text("Player 2991")
    phone.tap("Save")
    phone.sees("Game 8 is saved.", within="body")
    owner = cafe.api("GET", f"copies/{copy['id']}/")["owner"]
    assert cafe.api("GET", f"players/{owner}/")["name"] == "Player 2991"

    phone.open(f"{cafe.url}nights/{play['night']}/")
    phone.tap(phone.page.locator("#roll > summary"))
    phone.tap(phone.page.locator("#my-yes"))
    Chooser(phone, "me").input.fill("Anna")
    phone.tap("This is me")
    phone.sees(NAMESAKES, within="#who-am-i")
    choose(phone, "me", "2992", "Player 2992")
    phone.sees("I am not Player 2992")

    phone.open(f"{cafe.url}nights/{play['night']}/tables/")
    phone.page.get_by_label("Game", exact=True).fill("Game 9")
    choose(phone, "player", "2993", "Player 2993")
    phone.tap("Deal")
    phone.sees("Player 2993", within="#tables")

    [twin] = cafe.api("GET", "names/?q=player+2989&limit=1")["results"]
    phone.open(f"{cafe.url}players/{twin['id']}/")
    phone.tap("Merge")
    assert phone.page.locator(".searched input").evaluate("box => box.validationMessage")
    choose(phone, "into", "player 298", "Player 2988")
    phone.tap("Merge")
    phone.sees("Player 2989 counts as Player 2988.")


def test_find_in_a_list_of_statistics_keeps_the_page_without_a_connection(cafe):
    table = seats(**{f"Player {n}": n for n in range(100, 140)})
    cafe.api("POST", "plays/", {"game_name": "Game 8", "seats": table})
    phone = cafe.phone("stats/")
    expect(phone.page.locator("#catching-up")).to_have_count(0)
    phone.page.wait_for_load_state()
    phone.page.route("**/*find=*", lambda route: route.abort("internetdisconnected"))
    phone.page.locator("#leaderboard [name=find]").fill("player 138")
    phone.tap("Find", within="#leaderboard")
    phone.sees("The server did not answer.", within="#leaderboard")
    phone.page.unroute("**/*find=*")
    phone.tap("Try again", within="#leaderboard")
    expect(phone.page.get_by_role("link", name="Player 138", exact=True)).to_be_visible()


UNTAPPED, NAMESAKES = "Tap the one you mean, or empty the box.", "More than one has that name."


class Chooser:
    def __init__(self, phone, name, within="main"):
        menu = phone.page.locator(f"select[name={name}]")
        self.box = phone.page.locator(within).locator(".searched", has=menu)
        self.input, self.problem = self.box.locator("input"), self.box.get_by_role("alert")
        self.chosen = self.box.locator("[aria-pressed=true]")

    def chip(self, name):
        return self.box.get_by_role("button", name=name, exact=True)


def id_of(cafe, name):
    return cafe.api("GET", f"names/?q={name.replace(' ', '+')}")["results"][0]["id"]


def test_a_merge_takes_a_whole_name_that_was_not_tapped_and_stops_at_any_other_text(cafe):
    twin = id_of(cafe, "Player 2400")
    phone = cafe.phone(f"players/{twin}/")
    into = Chooser(phone, "into")
    into.input.fill("Player 2500")
    phone.tap(into.chip("Player 2500"))
    for typed, said in (("Anna", NAMESAKES), ("Novák", UNTAPPED), ("Qqq", "Nothing has that name")):
        into.input.fill(typed)
        phone.tap("Merge")
        expect(into.problem).to_contain_text(said)
    phone.context.set_offline(True)
    into.input.fill("Player 2600")
    phone.tap("Merge")
    expect(into.problem).to_contain_text("The server did not answer.")
    assert cafe.api("GET", f"players/{twin}/")["merged_into"] is None
    phone.context.set_offline(False)
    phone.tap("Merge")
    phone.sees("Player 2400 counts as Player 2600.")
    cafe.api("POST", f"players/{twin}/unmerge/", {})


def test_the_shelf_waits_for_a_typed_owner(cafe):
    def owners():
        copies = cafe.api("GET", "copies/")["results"]
        return [copy["owner"] for copy in copies if copy["game_name"] == "Game 654"]

    phone = cafe.phone("shelf/")
    phone.tap("Add a game")
    whose = Chooser(phone, "owner", "#adding")
    whose.input.fill("Jan")
    phone.page.locator("#game-picker input").fill("Game 654")
    phone.tap("Game 654", within="#game-picker")
    expect(whose.problem).to_have_text(UNTAPPED)
    assert owners() == []
    whose.input.fill("jan novak")
    phone.tap("Game 654", within="#game-picker")
    phone.sees("Game 654 is on the shelf.", within="body")
    assert owners() == [id_of(cafe, "Jan Novak")]

    phone.tap(phone.page.locator("[data-panel]", has_text="Game 654"))
    phone.tap("Owner, price and other details")
    Chooser(phone, "owner", "#copy-panel").input.fill("Player 2700")
    phone.tap("Save")
    phone.sees("Game 654 is saved.", within="body")
    assert owners() == [id_of(cafe, "Player 2700")]


def test_a_filter_guesses_nobody_at_enter_at_a_slow_double_tap_or_at_its_button(cafe):
    phone = cafe.phone("")
    phone.tap("Filter")
    table = Chooser(phone, "with_players")
    for name in ("Zoe", "Zoë"):
        table.input.fill(name)
        table.input.press("Enter")
        expect(table.chosen).to_have_text([name])
        phone.tap(table.chosen)
    table.input.fill("Anna")
    table.input.press("Enter")
    expect(table.problem).to_contain_text(NAMESAKES)
    expect(table.chosen).to_have_count(0)

    table.input.fill("player 280")
    expect(table.chip("Player 2801")).to_be_visible()
    result = table.box.get_by_role("button").nth(2)
    name = result.inner_text()
    result.scroll_into_view_if_needed()
    at = result.bounding_box()
    with phone.hurrying():
        for gap in (1000, 450):
            phone.after(gap).page.touchscreen.tap(at["x"] + 20, at["y"] + at["height"] / 2)
            expect(table.input).to_have_value("")
    expect(table.chosen).to_have_text([name])

    table.input.fill("Player 2900")
    phone.tap("Show")
    for text in (name, "Player 2900"):
        phone.sees(text, within=".in-use")


def test_a_form_without_a_button_waits_for_typed_text_and_then_catches_up(cafe):
    phone = cafe.phone("stats/forecast/")
    others, teams = Chooser(phone, "seat"), phone.page.get_by_label("Fair teams")
    others.input.fill("Anna")
    teams.select_option("2")
    expect(others.problem).to_contain_text(NAMESAKES)
    assert "split" not in phone.page.url
    others.input.fill("")
    expect(phone.page).to_have_url(re.compile("split=2"))
    others.input.fill("Player 2100")
    teams.select_option("3")
    expect(phone.page).to_have_url(re.compile(f"{id_of(cafe, 'Player 2100')}.*split=3"))


def test_an_import_keeps_a_typed_owner_and_waits_for_it(cafe):
    phone = cafe.phone("imports/")
    phone.tap("Paste cells from a spreadsheet")
    phone.page.get_by_label("The cells").fill("objectname,objectid,own,rating\nRa,12,1,8")
    phone.tap("Read the cells")
    expect(phone.page.locator("#start")).to_be_enabled()
    phone.page.locator(".searched:has(#owner) input").fill("Anna")
    phone.tap("Leave them out")
    expect(phone.page.locator("#tastes-of [value=nobody][selected]")).to_be_attached()
    phone.tap("Import")
    phone.sees(NAMESAKES)
    assert cafe.api("GET", "imports/")["results"][0]["status"] == "preview"


def test_the_picker_lists_everyone_present_and_search_results_apart(cafe):
    night = cafe.api("POST", "nights/", {"day": "2099-01-01"})["id"]
    for n in range(14):
        cafe.api("POST", f"nights/{night}/answers/", {"name": f"Player {n}", "answer": "yes"})
    phone = cafe.phone(f"pick/?night={night}")
    phone.tap("Choose who plays")
    expect(phone.page.locator("#choosable label")).to_have_count(14)
    phone.page.get_by_label("Search by name").fill("zoe")
    expect(phone.page.locator("#choosable .found label")).to_have_text(["Zoe", "Zoë"])
    phone.page.get_by_label("Zoë", exact=True).check()
    phone.sees("For Zoë.")
