import datetime as dt

import pytest

from ledger.people import players
from ledger.plays.corrections import Change
from ledger.plays.nights import evening_now
from tests.scribe import seats


def log(scribe, game, *days, **entry):
    entry.setdefault("seats", seats(Ann=2, Bo=1))
    return [scribe.log(game, day=f"2024-01-{day:02}", **entry) for day in days]


def counts(progress):
    return {game["name"]: game["plays"] for game in progress["games"]}


def test_any_games_count_the_furthest_on_and_no_more_than_is_asked(league, scribe):
    log(scribe, "Catan", 1, 2, 3, 4)
    log(scribe, "Azul", 5, 6)
    log(scribe, "Go", 7)
    log(scribe, "Azul", 8, excluded=True)
    scribe.log("Azul", day="2023-12-31")
    challenge = league.challenge(2, 3) + "progress/"
    made = league.get(challenge)
    assert (made["plays"], made["goal"], made["games_done"], made["done_on"]) == (5, 6, 1, None)
    assert counts(made) == {"Catan": 4, "Azul": 2}

    [last] = log(scribe, "Azul", 9, ending="unfinished")
    assert league.get(challenge)["done_on"] == "2024-01-09"
    scribe.record(last, Change("void"))
    assert league.get(challenge)["done_on"] is None


def test_a_list_counts_only_its_games_and_shows_the_unplayed(league, scribe):
    log(scribe, "Catan", 1, 2, 3)
    log(scribe, "Azul", 4, 20)
    made = league.get(
        league.challenge(2, 2, listed=["Azul", "Go"], until="2024-01-19") + "progress/"
    )
    assert (counts(made), made["plays"], made["days_left"]) == ({"Azul": 1, "Go": 0}, 1, 0)


def test_a_players_challenge_follows_merges_and_goes_with_an_erasure(league, scribe, api):
    log(scribe, "Catan", 1, seats=seats(Rob=1))
    log(scribe, "Catan", 2, 3, seats=seats(Robert=1))
    log(scribe, "Catan", 4)
    challenge = league.challenge(1, 5, player=scribe.player("Rob").uuid)
    assert league.get(challenge + "progress/")["plays"] == 1
    players.merge(scribe.player("Rob"), scribe.player("Robert"))
    assert league.get(challenge + "progress/")["plays"] == 3
    assert league.get(challenge)["player"] == str(scribe.player("Robert").uuid)
    players.erase(scribe.player("Robert"))
    assert api.get(scribe.api + challenge).status_code == 404


def test_hardcore_counts_only_plays_after_each_game_was_named(league, scribe):
    today = scribe.group.now().date()
    scribe.log("Catan", day=today)
    challenge = league.challenge(1, 5, listed=["Catan"], hardcore=True)
    scribe.log("Catan", day=today - dt.timedelta(1))
    scribe.log("Catan", day=today)
    scribe.log("Catan", day=today + dt.timedelta(1))
    scribe.log("Azul", day=today)
    league.change(challenge, games=[league.game("Catan"), league.game("Azul")])
    assert counts(league.get(challenge + "progress/")) == {"Catan": 2, "Azul": 0}


def test_the_page_says_how_far_off_a_steady_pace_it_is(league, scribe, pages):
    today = evening_now(scribe.group)
    scribe.log("Catan", day=today)
    challenge = league.challenge(
        2, 5, since=today - dt.timedelta(40), until=today + dt.timedelta(59)
    )
    assert league.get(challenge + "progress/")["days_left"] == 60
    page = pages.get(f"{scribe.url}stats/{challenge}").text
    assert "9 plays to go. That is 3 behind a steady pace." in page


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"games": [], "hardcore": True}, "A hardcore challenge names its games first."),
        ({"game_count": 3}, "The challenge needs 3 games, but its list has only 2."),
        ({"play_count": 0}, "“Plays of each”"),
    ],
)
def test_a_challenge_that_cannot_be_met_is_refused(league, changes, cause):
    challenge = league.challenge(2, 2, listed=["Azul", "Go"])
    before = league.get(challenge)
    assert cause in league.change(challenge, **changes).json()["detail"]
    assert league.get(challenge) == before
