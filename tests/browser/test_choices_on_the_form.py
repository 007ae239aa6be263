"""On the play form no default overwrites a choice, and nothing that was entered is left behind."""

import re

from playwright.sync_api import expect

from tests.browser.test_bad_wifi import KEPT, tray
from tests.browser.test_result_form import column, correcting, saved
from tests.installation import eventually
from tests.scribe import seats


def enter(phone, **scores):
    phone.type_into("Add players", ", ".join(scores) + "\n")
    for name, score in scores.items():
        phone.page.get_by_label(f"Score: {name}").fill(str(score))


def choose_scoring(phone, scoring):
    phone.tap("Scoring, teams, draws")
    phone.page.locator("[data-field=scoring]").select_option(scoring)


def test_a_game_and_names_that_are_still_in_their_boxes_change_no_choice(club):
    phone = club.phone("log/")
    phone.type_into("Game", "No Thanks")
    enter(phone, Ann=12, Bo=12, Cy=45)
    choose_scoring(phone, "lowest")
    assert column(saved(club, phone), "won") == [True, True, False]

    phone.tap("Log a play")
    phone.type_into("Game", "Forbidden Attic")
    phone.tap("Scoring, teams, draws")
    phone.page.get_by_label("Cooperative").check()
    phone.tap("The game won")
    play = saved(club, phone)
    assert (play["result"]["ending"], column(play, "won")) == ("decided", [False] * 3)

    phone.tap("Log a play")
    phone.type_into("Game", "Old Maid")
    choose_scoring(phone, "one_loser")
    phone.tap("Lost: Bo")
    assert column(saved(club, phone), "won") == [True, False, True]


def test_a_lone_players_trophy_outlasts_names_typed_without_enter(club):
    phone = club.phone("log/")
    phone.type_into("Game", "Catan\n")
    phone.type_into("Add players", "Ann\n")
    phone.tap("Won: Ann")
    phone.type_into("Add players", "Rob, Cy")
    assert column(saved(club, phone), "won") == [True, False, False]


def test_a_correction_keeps_its_scoring_under_another_game_and_offers_that_games(club):
    phone = correcting(club, "No Thnks", seats(Ann=66, Bo=12), scoring="lowest")
    phone.tap("Change")
    phone.type_into("Game", "Catan\n")
    phone.sees("The usual way for Catan: Highest score wins.")
    assert column(saved(club, phone), "won") == [False, True]


def test_a_tie_breaks_trophy_goes_with_the_tie(club):
    phone = correcting(club, "Catan", seats(Ann={"score": "50", "won": True}, Bo=50))
    phone.tap(phone.page.get_by_label("Score: Bo"))
    phone.key_in("55")
    assert column(saved(club, phone), "won") == [False, True]


def test_the_form_asks_before_a_sheet_drops_scores_and_about_one_that_it_cannot_read(club):
    phone = club.phone("log/")
    phone.type_into("Game", "Catan\n")
    enter(phone, Ann="1O", Bo=7)
    phone.tap("Clear")
    phone.tap("Undo", within="#undo-bar")
    phone.tap("Score sheet")
    phone.tap("Save this result")
    phone.sees("Ann: “1O” cannot be read as a number.", within=".dock")
    phone.expects_refusal(400)
    assert club.api("GET", "plays/")["count"] == 0
    phone.page.get_by_label("Score: Ann").fill("1 000 pts")
    assert column(saved(club, phone), "won") == [True, False]


def test_enter_opens_a_game_whose_article_was_left_out(club):
    phone = club.phone("log/")
    phone.type_into("Game", "Three Little Pigs\n")
    expect(phone.page.locator("#game b")).to_have_text("The Three Little Pigs")
    expect(phone.control("Log every move")).to_be_visible()


def test_enter_opens_the_game_that_the_text_begins_and_save_asks_first(club):
    phone = club.phone("log/")
    phone.type_into("Game", "pok\n")
    expect(phone.page.locator("#game b")).to_have_text("Cockroach Poker")
    phone.tap("Change")
    phone.type_into("Game", "Wool")
    expect(phone.page.locator("#game-picker .held")).to_have_text("Woolfy")
    phone.tap("Save")
    phone.sees("The game is Woolfy.", within=".dock")
    phone.tap("Add “Wool”", within=".dock")
    assert saved(club, phone)["game"]["name"] == "Wool"


def test_a_home_made_game_is_told_from_the_catalogs_of_that_name(club):
    club.api("POST", "plays/", {"game_name": "WOOLFY", "own_game": True, "seats": seats(Ann=1)})
    phone = club.phone("log/")
    phone.type_into("Game", "woolfy")
    offered = phone.page.locator("#game-picker .chip")
    expect(offered).to_have_text(["WOOLFY (our own)", re.compile(r"^Woolfy( \d{4})?$")])
    phone.tap(offered.first)
    phone.sees("Is that your game?", within="#namesake")
    phone.tap("No, another game")
    expect(phone.page.locator("#namesake")).to_be_hidden()


def test_another_day_has_not_tonights_place_and_does_not_carry_into_the_next_result(club):
    first = {"game_name": "Catan", "seats": seats(Ann=1, Bo=2), "place": "Hall"}
    tonight = club.api("POST", "plays/", first)["night"]
    phone = club.phone("log/")
    phone.loses("/api/")
    phone.tap("Catan")
    phone.tap("When, where, notes")
    phone.page.get_by_label("Day").fill("2020-02-29")
    expect(phone.page.locator("[list=labels-place]")).to_have_value("")
    phone.tap("Save")
    expect(tray(phone, "Waiting")).to_have_count(1)
    phone.tap("Catan", within="#game-picker")
    phone.tap("Save")
    expect(tray(phone, "Waiting")).to_have_count(2)
    phone.regains("/api/")
    expect(tray(phone, "Arrived")).to_have_count(2)
    nights = [play["night"] == tonight for play in club.api("GET", "plays/")["results"]]
    assert nights == [True, True, False]


def test_a_half_filled_form_is_in_sight_offline_and_under_another_link_until_it_is_saved(club):
    play = club.api("POST", "plays/", {"game_name": "Catan", "seats": seats(Ann=1, Bo=2)})
    club.phone()  # which signs in
    phone = club.phones(club.site)
    phone.context.add_cookies([{**each, "domain": "127.0.0.1"} for each in club.site.cookies])
    phone.origin = club.site.url  # loopback counts as secure
    phone.open(f"{club.url}log/")
    form = f"{phone.origin}{club.url}log/?offline"
    eventually(lambda: any(form in urls for urls in phone.page.evaluate(KEPT).values()), "the form")
    phone.type_into("Game", "Hearts\n")
    phone.page.get_by_label("Score: Ann").fill("26")
    phone.open(f"{club.url}log/?rematch={play['id']}")
    phone.sees("Not saved yet: Hearts: Ann 26, Bo")

    phone.context.set_offline(True)
    phone.page.reload()
    assert phone.page.url == form
    expect(phone.page.get_by_label("Score: Ann")).to_have_value("26")
    phone.tap("Save")
    phone.tap("Yes, they played")
    phone.context.set_offline(False)
    expect(tray(phone, "Arrived")).to_have_count(1)
    phone.open(f"{club.url}log/")
    expect(phone.page.get_by_label("Score: Ann")).to_have_value("")


def test_a_name_without_its_accents_adds_no_player_unasked(club):
    for name in ("Jan Novák", "Zoë"):
        club.api("POST", "players/", {"name": name})
    phone = club.phone("log/")
    phone.type_into("Game", "Catan\n")
    enter(phone, **{"jan novak": 10, "Zoe": 7})
    phone.tap("Save")
    phone.sees("No player is called “jan novak”.", ".dock")
    phone.tap("Jan Novák", ".dock")
    phone.sees("No player is called “Zoe”.", ".dock")
    phone.tap("Save it as typed")
    phone.page.wait_for_url("**/nights/**")
    [play] = club.api("GET", "plays/")["results"]
    assert (column(play, "name"), column(play, "won")) == (["Jan Novák", "Zoe"], [True, False])
    assert club.api("GET", "players/")["count"] == 3
