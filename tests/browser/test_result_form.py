"""The form for a result: how few taps it takes, and that it loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.scribe import seats


@pytest.fixture
def night(club):
    """A phone on tonight's page, where one play has been logged."""
    play = club.api("POST", "plays/", {"game_name": "Catan", "seats": seats(Ann=10, Bo=7, Cy=4)})
    return club.phone(f"nights/{play['night']}/")


def saved(club, phone, button="Save"):
    phone.tap(button)
    phone.sees("Rematch")
    return max(club.api("GET", "plays/")["results"], key=lambda play: play["position"])


def column(play, name):
    return [seat[name] for seat in play["seats"]]


def rematch_on_the_form(phone):
    phone.tap("Rematch")
    phone.tap("With scores or changes…")


def test_a_rematch_on_the_form_has_the_same_people_and_no_scores(club, night):
    rematch_on_the_form(night)
    night.tap("Won: Bo")
    play = saved(club, night)
    assert (column(play, "won"), column(play, "score")) == ([False, True, False], [None] * 3)
    assert club.api("GET", "nights/")["count"] == 1


def test_a_new_game_with_four_new_players_and_scores_takes_twelve_or_fewer(club, night):
    night.tap("Log a play")
    night.type_into("Game", "Cata")
    expect(night.page.locator("#game-picker .chip")).to_have_text(["Catan", "Add “Cata”"])
    night.tap("Add “Cata”")
    night.tap("Clear")
    night.type_into("Add players", "Di, Ed, Flo, Gus")
    night.tap("Add “Di, Ed, Flo, Gus”")
    night.tap(night.page.get_by_label("Score: Di"))
    for score in ("12", "30", "7"):
        night.key_in(score)
        night.tap("Next")
    night.key_in("21")
    play = saved(club, night)
    print(f"a new game with four new players: {night.taps} taps")
    assert night.taps <= 12
    assert (play["game"]["name"], column(play, "place")) == ("Cata", [3, 1, 4, 2])


def test_rotating_reloading_and_going_back_lose_nothing(club, night):
    rematch_on_the_form(night)
    night.tap(night.page.get_by_label("Score: Ann"))
    night.key_in("9")
    night.type_into("Add players", "Half a na")
    night.tap("When, where, notes")
    night.type_into("Notes", "So far")
    night.page.set_viewport_size({"width": 844, "height": 390})
    assert night.fits()
    night.page.reload()
    night.page.go_back()
    rematch_on_the_form(night)
    expect(night.page.get_by_label("Add players")).to_have_value("Half a na")
    night.tap("Save")
    play = saved(club, night, "Yes, they played")
    assert (play["notes"], column(play, "score")[0], column(play, "name")[3]) == (
        "So far",
        "9",
        "Half a na",
    )


def test_a_reply_lost_on_the_way_back_makes_one_play(club, night):
    def lose_the_reply(route):
        club.api("POST", "plays/", route.request.post_data_json)
        route.abort("internetdisconnected")

    rematch_on_the_form(night)
    night.tap("Won: Cy")
    night.page.route("**/api/**", lose_the_reply, times=1)
    night.tap("Save")
    night.sees("Arrived", within="#outbox")
    assert club.api("GET", "plays/")["count"] == 2


def test_teams_a_guest_a_role_and_another_day(club, night):
    rematch_on_the_form(night)
    night.tap("+ Guest")
    night.tap("Scoring, teams, draws")
    night.page.get_by_label("Teams").check()
    for name in ("Ann", "Bo", "Bo", "Cy", "Guest", "Guest"):
        night.tap(f"Team: {name}")
    night.tap("Won: Bo")
    night.tap("Role: Ann")
    night.page.keyboard.type("Red")
    night.tap("More: Ann")
    night.page.get_by_label("Starts").first.check()
    night.tap("When, where, notes")
    night.page.get_by_label("Day").fill("2020-02-29")
    assert night.fits()
    play = saved(club, night)
    assert (column(play, "won"), column(play, "roles")[0]) == ([False, True, False, True], ["Red"])
    assert (play["day"], column(play, "starts")[0]) == ("2020-02-29", True)
    night.sees("29 February 2020")


@pytest.mark.parametrize(
    ("game", "taps", "places", "won"),
    [
        ("Woolfy", ["The game won"], [None] * 3, [False] * 3),
        ("Bluff", ["Place: Cy", "Place: Ann", "Place: Bo"], [2, 3, 1], [False, False, True]),
        ("Cockroach Poker", ["Lost: Ann"], [3, 1, 1], [False, True, True]),
    ],
)
def test_the_form_follows_the_games_way_of_scoring(club, night, game, taps, places, won):
    night.tap("Log a play")
    night.type_into("Game", f"{game}\n")
    for tap in taps:
        night.tap(tap)
    play = saved(club, night)
    assert (play["result"]["ending"], column(play, "place"), column(play, "won")) == (
        "decided",
        places,
        won,
    )


def test_correcting_a_score_is_typing_over_it_and_can_be_undone(club, night):
    night.tap(night.page.get_by_role("link", name="Catan"))
    night.tap("Correct")
    night.tap(night.page.get_by_label("Score: Bo"))
    night.key_in("17")
    assert column(saved(club, night), "won") == [False, True, False]
    night.choose("History")
    night.tap("Undo")
    night.sees("Took back: Result: Bo 17 (won)")


def correcting(club, game, table, **entry):
    play = club.api("POST", "plays/", {"game_name": game, "seats": table, **entry})
    return club.phone(f"plays/{play['id']}/edit/")


def test_a_player_moved_to_another_team_shares_its_result(club):
    a, b = {"team": 1, "won": True}, {"team": 2}
    phone = correcting(club, "Inkognito", seats(Ann=a, Bo=a, Cy=b, Di=b))
    phone.tap("Team: Bo")
    phone.tap("Team: Cy")
    assert column(saved(club, phone), "won") == [True, False, True, False]


def test_places_tapped_again_fill_the_gaps(club):
    phone = correcting(club, "Bluff", seats(Ann={"place": 1}, Bo={"place": 2}, Cy={"place": 3}))
    for name in ("Ann", "Bo", "Bo", "Ann"):
        phone.tap(f"Place: {name}")
    assert column(saved(club, phone), "place") == [2, 1, 3]


def test_another_game_offers_its_own_scoring(club):
    club.api("POST", "games/", {"name": "Golf", "scoring": "lowest"})
    phone = correcting(club, "Catan", seats(Ann=66, Bo=12))
    phone.tap("Change")
    phone.type_into("Game", "Golf\n")
    phone.tap("Use that")
    assert column(saved(club, phone), "won") == [False, True]


def test_naming_a_winner_finishes_an_unfinished_play_and_a_guest_can_be_named(club):
    table = [*seats(Ann=5), {"kind": "stranger", "score": "3"}]
    phone = correcting(club, "Catan", table, ending="unfinished")
    phone.sees("Logged as unfinished.")
    phone.tap("Won: Guest")
    phone.tap("More: Guest")
    phone.page.get_by_label("It was someone else").last.fill("Zed")
    phone.page.get_by_label("Starts").last.focus()
    zed = saved(club, phone)["seats"][1]
    assert (zed["name"], zed["number"], zed["score"], zed["won"]) == ("Zed", 1, "3", True)


def test_names_with_commas_stay_whole_when_typed_and_when_corrected(club):
    table = seats(Ann={"roles": ["Krenko, Mob Boss"]}, Bo={})
    names = {"variants": ["Fire, then Ice"], "expansions": ["Kings, Queens"]}
    phone = correcting(club, "Duel", table, **names)
    phone.tap("Role: Ann")
    phone.tap("Several")
    phone.type_into("Role or faction", "Monarch\n")
    phone.tap("Next", within="#role-picker")
    phone.type_into("Role or faction", "Atraxa, Grand Unifier")
    phone.tap("When, where, notes")
    phone.type_into("Variant or scenario", "Slow, steady\n")
    phone.type_into("Expansions", "Rats, Bats")
    play = saved(club, phone)
    assert column(play, "roles") == [["Krenko, Mob Boss", "Monarch"], ["Atraxa, Grand Unifier"]]
    assert play["variants"] == ["Fire, then Ice", "Slow, steady"]
    assert [each["name"] for each in play["expansions"]] == ["Kings, Queens", "Rats, Bats"]


def test_two_phones_correcting_different_scores_keep_both(club):
    first = correcting(club, "Catan", seats(Ann=10, Bo=7))
    second = club.phone(first.page.url.split(club.url)[1])
    for phone, name, score in ((first, "Ann", "11"), (second, "Bo", "8")):
        phone.tap(phone.page.get_by_label(f"Score: {name}"))
        phone.key_in(score)
    saved(club, first)
    second.tap("Save")
    second.tap("Add my changes to theirs")
    second.sees("Rematch")
    second.expects_refusal(409)
    assert column(club.api("GET", "plays/")["results"][0], "score") == ["11", "8"]


def test_the_log_tab_and_the_nights_button_share_one_draft(night):
    night.tap("Log")
    night.type_into("Game", "Hearts\n")
    night.tap("Back")
    night.tap("Log a play")
    night.sees("Hearts", within="#game")


def test_a_game_found_on_the_server_outlasts_a_reload_and_offers_its_roles(club, night):
    night.tap("Log a play")
    night.type_into("Game", "romel")
    expect(night.page.locator("#game-picker .chip")).to_have_text(
        ["Add “romel”", "Rommel in the Desert"]
    )
    night.tap("Rommel in the Desert")
    night.page.reload()
    night.tap("Role: Bo")
    night.tap("Axis")
    play = saved(club, night)
    assert (play["game"]["name"], column(play, "roles")) == (
        "Rommel in the Desert",
        [[], ["Axis"], []],
    )
    night.open("/games/")
    night.type_into("Name", "prasatka")
    expect(night.page.locator("#found h2 a")).to_have_text(["The Three Little Pigs", "Woolfy"])
