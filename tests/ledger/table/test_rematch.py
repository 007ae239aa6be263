"""What a night's Rematch offers, and what the server makes of each answer."""

import json

import pytest

from ledger.templatetags.rematches import quick_rematch_json
from tests.scribe import seats

TEAMS = seats(Ann={"team": 1, "won": True}, Bo={"team": 2}, Cy={"team": 1}, Di={"team": 2})
TOGETHER = {"🏆 Beat the game": ["Ann", "Bo"], "The game won": []}


@pytest.mark.parametrize(
    ("table", "entry", "winners"),
    [
        (seats(Ann=3, Bo=9), {"scoring": "lowest"}, {"Ann": ["Ann"], "Bo": ["Bo"]}),
        (seats(Ann={"place": 1}, Bo=None), {"scoring": "places"}, {"Ann": ["Ann"], "Bo": ["Bo"]}),
        (
            seats(Ann=False, Bo=None, Cy=None),
            {"scoring": "one_loser"},
            {"Ann": ["Bo", "Cy"], "Bo": ["Ann", "Cy"], "Cy": ["Ann", "Bo"]},
        ),
        (seats(Ann=True, Bo=True), {"cooperative": True}, TOGETHER),
        (seats(Ann=40), {}, {"🏆 Beat the game": ["Ann"], "The game won": []}),
        (TEAMS, {}, {"Ann, Cy": ["Ann", "Cy"], "Bo, Di": ["Bo", "Di"]}),
        (TEAMS, {"sides": ["Cats", "Dogs"]}, {"Cats": ["Ann", "Cy"], "Dogs": ["Bo", "Di"]}),
    ],
)
def test_each_answer_stores_what_its_button_says(scribe, api, table, entry, winners):
    quick = json.loads(quick_rematch_json(scribe.summary(scribe.log("Ours", table, **entry))))
    stored = {}
    for outcome in quick["outcomes"]:
        marked = [
            seat | {"won": outcome["won"] if position in outcome["seats"] else None}
            for position, seat in enumerate(quick["entry"]["seats"])
        ]
        play = api.post(f"{scribe.api}plays/", quick["entry"] | {"seats": marked}, "json").json()
        assert (play["result"]["ending"], play["sides"]) == ("decided", entry.get("sides", []))
        assert {seat["score"] for seat in play["seats"]} == {None}
        stored[outcome["label"]] = [seat["name"] for seat in play["seats"] if seat["won"]]
    assert stored == winners


def test_a_game_whose_sides_are_dealt_anew_or_an_empty_table_needs_the_form(scribe, library):
    library.take_in()
    for play in (scribe.log("Moonlight", TEAMS), scribe.log("Ours")):
        assert quick_rematch_json(scribe.summary(play)) == ""


def form_of(pages, scribe, query):
    return pages.get(f"{scribe.url}log/?{query}").context["setting"]


def test_a_rematch_keeps_roles_and_the_scenario_and_says_so(scribe, pages):
    table = seats(Ann={"roles": ["Cats"], "score": "30"}, Bo={"roles": ["Birds", "Exile"]}, Cy=2)
    play = scribe.log("Ours", table, variants=["Winter"])
    quick = json.loads(quick_rematch_json(scribe.summary(play)))
    for entry in (quick["entry"], form_of(pages, scribe, f"rematch={play.uuid}")["entry"]):
        assert [seat["roles"] for seat in entry["seats"]] == [["Cats"], ["Birds", "Exile"], []]
        assert entry["variants"] == ["Winter"]
    assert [part["roles"] for part in quick["cast"]] == ["Cats", "Birds, Exile", ""]


def test_roles_that_are_dealt_anew_are_only_offered(scribe, library, pages):
    library.take_in()
    for team in (1, None):
        table = seats(Ann={"roles": ["Seer"], "team": team, "won": True}, Bo=None, Cy=None)
        setting = form_of(pages, scribe, f"rematch={scribe.log('Moonlight', table).uuid}")
        assert not any(seat.get("roles") or seat["team"] for seat in setting["entry"]["seats"])
        assert setting["last_deal"][0] == {"roles": ["Seer"], "team": team}


def test_a_row_of_the_history_and_of_a_night_names_the_scenario(scribe, pages):
    play = scribe.log("Ours", seats(Ann=1), variants=["Black Barrow", "Hard"])
    for page in ("", f"nights/{play.night.uuid}/"):
        assert ">Black Barrow, Hard</span>" in pages.get(scribe.url + page, follow=True).text


def test_an_engine_that_deals_sides_says_so_without_the_library(scribe, pages):
    table = seats(Ann={"roles": ["Merlin"], "team": 1, "won": True}, Bo={"team": 2}, Cy={"team": 1})
    play = scribe.log("The Resistance: Avalon", table)
    assert quick_rematch_json(scribe.summary(play)) == ""
    assert "Keep the last ones" in pages.get(f"{scribe.url}log/?rematch={play.uuid}").text
