"""A new group's first night with the library that is shipped, and how few taps its plays take."""

import pytest
from playwright.sync_api import expect

from tests import needs
from tests.browser.conftest import PASSWORD, Club
from tests.installation import Installation
from tests.scribe import seats

SHEETS = {
    "win": ("Wingspan", {0: (36, 41), 3: (13, 7)}, ["49", "48"], ["Ann"]),
    # A point for three coins; two compasses are 4, a gear and a tablet 1 each, and a set is 7.
    "7 w": ("7 Wonders", {1: (14, 7), 6: (0, 2), 7: (0, 1), 8: (0, 1)}, ["4", "15"], ["Bo"]),
    # An award is 5, with no second place for two players, and so is each milestone.
    "ter": ("Terraforming Mars", {0: (38, 35), 1: (9, 6), 4: (0, 2)}, ["43", "45"], ["Bo"]),
}


@pytest.fixture(scope="module")
def library_site(tmp_path_factory):
    needs.chromium()
    settings = {"TABLETALLY_HOSTS": "table.test", "TABLETALLY_LIBRARY": "true"}
    with Installation(tmp_path_factory.mktemp("library") / "home", **settings) as installation:
        token = installation.account_token("olive", PASSWORD)
        site = installation.serve()
        site.token, site.cookies = token, None
        yield site


def pick(phone, letters, name):
    phone.type_into("Game", letters)
    offered = phone.page.locator("#game-picker .chip:not(.primary)").first
    expect(offered).to_have_text(name)
    phone.tap(offered)


def stored(club):
    play = club.api("GET", "plays/")["results"][0]
    return club.api("GET", f"plays/{play['id']}/")


def test_a_new_group_logs_five_well_known_games_without_setting_anything(library_site, phones):
    club = Club(library_site, phones)
    phone = club.phone("log/")
    expect(phone.page.locator("#game-picker .chip")).to_have_text(
        ["Ticket to Ride", "Wingspan", "Catan", "Codenames", "Azul", "Carcassonne"]
    )
    phone.type_into("Add players", "Ann, Bo\n")
    for letters, (name, rows, totals, winners) in SHEETS.items():
        pick(phone, letters, name)
        phone.tap("Score sheet")
        phone.page.locator(".cell[aria-current]").wait_for()
        for row, values in rows.items():
            for seat, value in enumerate(values):
                if value:
                    phone.tap(phone.page.locator(f'[data-row="{row}"] [data-seat="{seat}"] .cell'))
                    phone.key_in(str(value))
                    phone.tap("Next")
        expect(phone.page.locator(".grid .total")).to_have_text(totals)
        phone.tap("Finish")
        phone.sees(winners[0], within=".result .won")
        play = stored(club)
        assert [seat["score"] for seat in play["seats"]] == totals
        assert [seat["name"] for seat in play["seats"] if seat["won"]] == winners
        phone.open(f"{club.url}log/")

    phone.type_into("Game", "pan\n")
    expect(phone.page.locator("#game b")).to_have_text("Pandemic")
    phone.tap("The game won")
    phone.tap("Save")
    phone.page.wait_for_url("**/nights/**")
    play = stored(club)
    assert (play["result"]["cooperative"], play["result"]["ending"]) == (True, "decided")
    assert [seat["won"] for seat in play["seats"]] == [False, False]

    phone.open(f"{club.url}log/")
    pick(phone, "code", "Codenames")
    phone.type_into("Add players", "Cy, Di\n")
    expect(phone.page.locator(".seat .team")).to_have_text(["Red", "Blue", "Red", "Blue"])
    phone.tap("🏆 Blue")
    assert phone.fits()
    phone.tap("Save")
    phone.tap("Yes, they played")  # Ann and Bo, whom the form began with
    phone.page.wait_for_url("**/nights/**")
    assert [(s["name"], s["team"], s["side"], s["won"]) for s in stored(club)["seats"]] == [
        ("Ann", 1, "Red", False),
        ("Bo", 2, "Blue", True),
        ("Cy", 1, "Red", False),
        ("Di", 2, "Blue", True),
    ]


def save(club, phone, button="Save"):
    phone.tap(button)
    phone.page.wait_for_url("**/nights/**")
    taps, phone.taps = phone.taps, 0
    return taps, stored(club)


def test_a_library_game_with_four_known_players_and_scores_takes_eight_taps(library_site, phones):
    club = Club(library_site, phones)
    scores = {"Di": "64", "Ann": "78", "Flo": "91", "Bo": "70"}
    for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo"):
        club.api("POST", "players/", {"name": name})
    phone = club.phone()
    phone.tap("Log")
    pick(phone, "everd", "Everdell")
    for name, score in scores.items():
        phone.tap(name, within="#player-picker")
        phone.key_in(score)
    taps, play = save(club, phone)
    assert taps <= 8
    assert {seat["name"]: seat["score"] for seat in play["seats"]} == scores
    assert [seat["name"] for seat in play["seats"] if seat["won"]] == ["Flo"]

    phone.tap("Log a play")  # on the night's page, which brings its players
    pick(phone, "cascad", "Cascadia")
    for score in ("99", "80", "85"):
        phone.key_in(score)
        phone.tap("Next")
    phone.key_in("90")
    taps, play = save(club, phone)
    assert taps <= 7
    assert (play["game"]["name"], [(s["name"], s["place"]) for s in play["seats"]]) == (
        "Cascadia",
        [("Di", 1), ("Ann", 4), ("Flo", 3), ("Bo", 2)],
    )

    for scores, budget in (({"Bo": "52", "Flo": "47"}, 7), ({"Cy": "5", "Ed": "9"}, 6)):
        phone.tap("Log a play")
        pick(phone, "azul", "Azul")
        heights = set()
        for name, score in scores.items():
            phone.tap(name, within="#player-picker")
            phone.key_in(score)
            heights.add(phone.page.locator("#player-picker").bounding_box()["y"])
        if "Bo" in scores:
            phone.tap("Save")
            phone.sees("Nothing is entered for Di, Ann.", within=".dock")
        else:
            phone.sees("Left out, unless you give them a score: Flo, Bo", within=".dock")
        taps, play = save(club, phone, "No, leave them out" if "Bo" in scores else "Save")
        assert ({seat["name"]: seat["score"] for seat in play["seats"]}, taps) == (scores, budget)
        assert len(heights) == 1


TOWN = {
    **{"Ann": "Chef", "Bo": "Imp", "Cy": "Monk", "Di": "Mayor", "Ed": "Spy"},
    **{"Flo": "Saint", "Gus": "Empath", "Hal": "Slayer", "Ida": "Drunk"},
}


def test_nine_players_with_sides_and_a_winner_take_24_taps_or_fewer(library_site, phones):
    club = Club(library_site, phones)
    earlier = {"game_name": "Snap", "day": "2020-01-01", "seats": seats(**dict.fromkeys(TOWN, 1))}
    club.api("POST", "plays/", earlier)
    club.api("POST", "players/", {"name": "Sam"})
    sides = {name: "Evil" if name in ("Bo", "Ed") else "Good" for name in TOWN}
    phone = club.phone()
    phone.tap("Log")
    pick(phone, "blood on", "Blood on the Clocktower")
    for name in TOWN:
        phone.tap(name, within="#player-picker")
    phone.tap("Sam", within="#runners")
    for tap in ("Everyone else: Good", "Team: Bo", "Team: Ed", "🏆 Evil"):
        phone.tap(tap)
    taps, play = save(club, phone)
    print(f"nine players, a storyteller, sides and a winner: {taps} taps")
    assert taps <= 24
    assert {seat["name"]: seat["side"] for seat in play["seats"]} == sides
    assert [seat["name"] for seat in play["seats"] if seat["won"]] == ["Bo", "Ed"]

    phone.tap("Rematch")  # the sides are dealt anew, so it is the form that opens
    expect(phone.page.locator(".seat .team")).to_have_text(["Team"] * 9)
    phone.tap("Sam Storyteller", within="#player-picker")
    phone.sees("Sam runs this game, and so has no seat.", within=".dock")
    phone.tap("Team: Bo")
    phone.tap("Role: Bo")
    phone.tap("Imp", within="#role-picker [data-chips]")
    phone.sees("This role’s side is Evil", within="#seats")
    phone.tap("Done")
    phone.page.reload()
    phone.tap("Start over")
    phone.taps = 1
    phone.tap("Role: Ann")
    for role in TOWN.values():
        phone.tap(role, within="#role-picker [data-chips]")
    phone.tap("🏆 Good")
    assert phone.fits()
    assert phone.page.locator("#play-form").bounding_box()["height"] < 1600
    taps, play = save(club, phone)
    print(f"a rematch with nine roles: {taps} taps")
    assert taps <= 13
    assert [(s["name"], s["roles"], s["side"], s["won"]) for s in play["seats"]] == [
        (name, [role], sides[name], sides[name] == "Good") for name, role in TOWN.items()
    ]
    assert [runner["name"] for runner in play["run_by"]] == ["Sam"]
