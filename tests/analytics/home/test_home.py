import datetime as dt
import re

import pytest

from analytics.projection.refresh import refresh
from ledger.plays import nights
from ledger.plays.corrections import Change
from ledger.shelf.copies import add_copies
from tests.scribe import seats


@pytest.fixture
def above(scribe, pages):
    def text(**query):
        refresh(scribe.group.pk)
        page = pages.get(scribe.url, query).text.partition("<main")[2]
        return page.partition('id="history"')[0]

    return text


def test_home_tells_of_tonight_the_next_night_and_the_last(scribe, above):
    evening = nights.evening_now(scribe.group)
    scribe.log("Go", seats(Cy=2, Di=1), day="2024-01-01")
    scribe.log("Azul", seats(Ann=70, Bo=50), day="2024-02-01")
    scribe.log("Ra", seats(Ann=1, Bo=2), day="2024-03-01", excluded=True)
    scribe.record(scribe.log("Hive", seats(Ann=1, Bo=2), day="2024-04-01"), Change("void"))
    scribe.log("Catan", seats(Ann=7, Bo=10))
    going = scribe.begin("bluff")
    nights.plan_night(scribe.group, evening + dt.timedelta(7), "The oak")
    page = above()
    assert "1 play so far" in page
    assert going.get_absolute_url() in page
    assert page.index("Go to tonight") < page.index("The oak") < page.index("Ann won Azul.")
    assert "Nothing on the table" not in page


def test_each_of_tonights_places_has_its_own_way_in(scribe, above):
    here, there = (scribe.log("Go", seats(Cy=2, Di=1), place=name).night for name in "AB")
    page = above()
    assert page.count("Go to tonight") == 2
    assert f"nights/{here.uuid}/" in page
    assert f"nights/{there.uuid}/" in page


def test_what_is_new_has_feats_and_games_bought_lately(scribe, above):
    today = scribe.group.now().date()
    for number in range(12):
        scribe.log("Catan", seats(Ann=20 + number, Bo=5), day=f"2024-01-{number + 1:02}")
    bought = {"Ra": today, "Hive": today - dt.timedelta(61)}
    add_copies(scribe.group, [{"game_name": n, "acquired_on": day} for n, day in bought.items()])
    page = above()
    assert "Ann set the record for Catan: 31, beating 30." in page
    assert re.findall(r"(\w+) is new on the shelf", page) == ["Ra"]


def test_a_filtered_or_sorted_history_stands_alone(scribe, above):
    scribe.log("Azul", seats(Ann=70, Bo=50), day="2024-02-01")
    assert "Ann won Azul." in above()
    assert "Ann won Azul." not in above(year=2024) + above(order="-score")


def test_an_empty_group_is_told_how_to_begin(scribe, above):
    assert all(step in above() for step in ("Log a play", "Import a history", "Fill the shelf"))


def test_five_tabs_at_most_and_the_open_one_is_marked(scribe, pages):
    play = scribe.log("Azul", seats(Ann=70, Bo=50))
    for path, tab in {
        "": "Home",
        f"plays/{play.uuid}/": "Home",
        "shelf/": "Games",
        f"stats/games/{play.game.uuid}/": "Games",
        f"stats/players/{scribe.player('Bo').uuid}/": "Players",
        "stats/feats/": "Stats",
    }.items():
        tabs = re.search(r'class="tabs".*?</nav>', pages.get(scribe.url + path).text, re.S)[0]
        assert re.findall(r"</svg>(\w+)", tabs) == ["Home", "Games", "Log", "Players", "Stats"]
        assert re.findall(r"aria-current.*</svg>(\w+)", tabs) == [tab]


def test_the_history_names_the_winning_side_and_whoever_ran_the_game(scribe, pages):
    table = seats(Ann={"team": 1}, Bo={"team": 2, "won": True})
    scribe.log("Mafia", table, sides=["Town", "Mob"], run_by=[{"name": "Cy"}])
    history = pages.get(scribe.url).text.partition('id="history"')[2]
    assert "Mob won" in history
    assert "run by Cy" in history
    own_page = pages.get(f"{scribe.url}stats/players/{scribe.player('Cy').uuid}/")
    assert "Ran or taught 1 play without playing." in own_page.text
