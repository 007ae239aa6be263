import datetime as dt
import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from ledger.people import players
from tests.scribe import seats


def told(recap):
    return {each["kind"]: each["text"] for each in recap["highlights"]}


@pytest.fixture
def night(scribe):
    """Ann has always beaten Cy at Catan. Tonight Cy wins it, and everything else."""
    for day in range(1, 13):
        scribe.log("Catan", seats(Ann=50, Cy=30), day=f"2024-01-{day:02}")
    evening = {"day": "2024-02-06", "place": "U Medvídků"}
    scribe.log("Catan", seats(Ann=59, Cy=60), minutes=90, **evening)
    scribe.log("Azul", seats(Ann=1, Cy=30, Di=9), minutes=30, **evening)
    scribe.log("Azul", seats(Ann=1, Cy=20, Di=9), **evening)
    scribe.log("Go", seats(Ann=1, Di=9), excluded=True, **evening)
    play = scribe.log("Pandemic", seats(Ann=True, Di=True), cooperative=True, **evening)
    return f"nights/{play.night.uuid}/recap/"


def test_a_nights_recap_tells_winners_upsets_records_and_firsts(league, night):
    recap = league.get(night)
    assert (recap["plays"], recap["minutes"]) == (4, 120)
    assert recap["headline"] == "A clean sweep: Cy won 3 out of 3."
    assert [(p["name"], p["competitive_wins"]) for p in recap["leaderboard"]] == [
        ("Cy", 3),
        ("Di", 0),
        ("Ann", 0),
    ]
    said = told(recap)
    assert said.pop("upset").startswith("An upset: Cy won ")
    assert said.pop("rating").startswith("Cy’s rating climbed the most")
    assert said == {
        "streak": "Cy went home on 3 wins in a row.",
        "closest-finish": "Catan went to the wire: Cy 60, Ann 59.",
        "first-win": "At last! Cy won Catan for the first time, in 13 plays.",
        "newcomers": "A first night for Di.",
        "new-games": "Played for the first time: Azul and Pandemic.",
    }
    assert "Cy set the record for Catan: 60, beating 50." in [f["text"] for f in recap["feats"]]

    for switch in ("forecasts", "leaderboards"):
        league.switch_off(switch)
    recap = league.get(night)
    assert (recap["leaderboard"], told(recap).keys() & {"upset", "rating"}) == (None, set())


def test_a_players_recap_is_of_their_own_plays(league, scribe, night):
    recap = league.get(f"{night}players/{scribe.player('Di').uuid}/")
    assert (recap["plays"], recap["player"]["expected_wins"]) == (3, pytest.approx(2 / 3, 1e-3))
    assert recap["headline"] == "The table beat Pandemic together."
    assert set(told(recap)) == {"newcomers", "new-games", "rating"}
    assert recap["leaderboard"] is None


@pytest.mark.parametrize(
    ("plays", "headline"),
    [
        ([{"Ann": 2, "Bo": 1}], "Ann won Catan."),
        ([{"Ann": 2, "Bo": 1}, {"Ann": 1, "Bo": 2}], "Everyone went home a winner."),
        (
            [{"Ann": 2, "Cy": 1}, {"Bo": 2, "Cy": 1}],
            "Ann and Bo shared the night, with a win each.",
        ),
        (
            [{"Ann": 2, "Bo": 1}] * 2 + [{"Ann": 1, "Bo": 2}],
            "Ann took the night, winning 2 out of 3.",
        ),
        ([{"Ann": None, "Bo": None}], "A night of Catan."),
    ],
)
def test_a_night_leads_with_who_won_it(league, scribe, plays, headline):
    [*_, play] = [scribe.log(seats=seats(**said)) for said in plays]
    assert league.get(f"nights/{play.night.uuid}/recap/")["headline"] == headline


def test_nobody_takes_a_night_on_which_guests_won_as_much(league, scribe):
    for score in (0, 2):
        play = scribe.log(seats=[*seats(Ann=score), {"kind": "stranger", "score": "1"}])
    assert league.get(f"nights/{play.night.uuid}/recap/")["headline"] == "Ann won 1 out of 2."


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_each_switch_takes_its_own_figures_off_pictures_and_the_api(league, scribe, pages, night):
    words = {
        "nemeses": ["nemesis"],
        "forecasts": ["An upset"],
        "leaderboards": ["clean sweep", "Who won", "climbed the most", "champion", "beside chance"],
        "ratings": ["rating"],
    }
    tails = [night, "stats/years/2024/", f"stats/years/2024/players/{scribe.player('Cy').uuid}/"]

    def everything():
        answers = [league.get(tail) for tail in tails]
        return json.dumps(answers + [pages.get(scribe.url + t).context["picture"] for t in tails])

    after = everything()
    for switch, own in words.items():
        league.switch_off(switch)
        before, after = after, everything()
        assert [word for word in own if word not in before or word in after] == []
    assert "set the record for Catan" in after


def test_a_players_year_tells_their_own_story(league, scribe, night):
    scribe.log("Catan", seats(Ann=1, Cy=2), day="2023-12-31")
    league.season(name="Winter", until="2024-01-31")
    league.challenge(1, 5, player=scribe.player("Ann").uuid)
    review = league.get(f"stats/years/2024/players/{scribe.player('Ann').uuid}/")
    assert review["headline"] == "For Ann, 2024 was the year of Catan, with 13 plays."
    assert (review["months"][:3], review["nights"], review["h_index"]) == ([12, 4, 0], 13, 2)
    assert [game["name"] for game in review["new_games"]] == ["Azul", "Pandemic"]
    said = told(review)
    assert said.pop("rating").startswith("Ann’s rating went from ")
    assert said == {
        "growth": "15 more plays than in 2023.",
        "wins": "Ann won 12 of 15 competitive plays. Chance would give 7.2.",
        "most-wins": "The most wins came at Catan: 12 out of 13.",
        "season": "Ann won the season “Winter”.",
        "challenge": "The challenge “1 × 5” was done on 5 January.",
        "streak": "The longest streak: Ann won 12 in a row.",
        "company": "Most often at the same table: Cy, for 15 plays.",
        "closest-finish": "Catan went to the wire: Cy 60, Ann 59.",
        "busiest-night": "The busiest night was 6 February, with 4 plays.",
        "cooperative": "Cooperative plays: 1 won out of 1.",
    }


def test_a_filter_travels_to_each_players_recap(league, scribe, pages, night):
    league.get("")
    cy = f"players/{scribe.player('Cy').uuid}/"
    for page, link in {night: night + cy, "stats/years/": "2024/" + cy}.items():
        assert f'{link}?players=3"' in pages.get(scribe.url + page, {"players": 3}).text


def test_a_year_without_plays_says_so_and_an_impossible_one_is_not_found(league, scribe, pages):
    assert league.get("stats/years/1/")["headline"] == "No play has counted in 1."
    assert pages.get(scribe.url + "stats/years/9999/").status_code == 200
    for year in (0, 10_000):
        assert pages.get(f"{scribe.url}stats/years/{year}/").status_code == 404


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_the_pages_ask_no_more_of_the_database_as_the_history_grows(league, scribe, pages, night):
    players.claim(scribe.group.membership_set.get(), scribe.player("Ann"))
    tails = [night, "stats/years/2024/", "stats/seasons/", "links/"]
    tails += ["stats/" + league.season(), "stats/" + league.challenge(2, 2, listed=["Go", "Azul"])]
    league.challenge(1, 1, player=scribe.player("Cy").uuid)
    league.make("links", page="night", subject={"id": night.split("/")[1]})

    def queries():
        league.get("")
        with CaptureQueriesContext(connection) as asked:
            for address in ("/my-plays/", *(scribe.url + tail for tail in tails)):
                assert pages.get(address).status_code == 200
        return len(asked)

    before = queries()
    for number in range(2):
        said = seats(**{"Ann": 1, f"Newcomer {number}": 2})
        scribe.log(f"Game {number}", said, day="2024-02-06", place="U Medvídků")
        later = scribe.log("Go", said, day=dt.date(2024, 3, 1 + number))
        league.make("links", page="night", subject={"id": later.night.uuid})
        league.challenge(1, 1, listed=["Go"], player=scribe.player("Ann").uuid)
    assert queries() == before
