import datetime as dt

import pytest
from rest_framework.test import APIClient

from ledger.models import Event, Player
from ledger.people.players import claim, merge
from ledger.plays.nights import evening_now
from tests.scribe import seats


@pytest.fixture
def read(api, scribe):
    def post(line, phone=api, **more):
        address = f"{scribe.api}plays/read-line/"
        reply = phone.post(address, {"line": line, **more})
        assert reply.status_code == 200, reply.data
        return reply.json()

    return post


def test_a_line_whose_entry_could_not_be_saved_is_refused(api, scribe):
    reply = api.post(f"{scribe.api}plays/read-line/", {"line": "x" * 250})
    assert (reply.status_code, "too long" in reply.json()["detail"]) == (400, True)


def test_a_reading_stores_nothing_and_its_entry_can_be_saved_as_it_is(read, api, scribe, library):
    library.take_in()
    scribe.log("Catan", seats(Ann=10, Bo=7))
    stored = Event.objects.count(), Player.objects.count(), scribe.group.groupgame_set.count()
    reading = read("včera Ptáci Ann 78 Bo 91 Zed 64 hurá 45 minut")
    assert stored == (
        Event.objects.count(),
        Player.objects.count(),
        scribe.group.groupgame_set.count(),
    )
    assert reading["not_understood"] == ["hurá"]
    assert [doubt["about"] for doubt in reading["doubts"]] == ["new-player", "unread"]
    assert reading["understood"][1] == {"said": "Ptáci", "meaning": "game", "taken_as": "Birds"}
    play = api.post(f"{scribe.api}plays/", reading["entry"]).json()
    assert [(seat["name"], seat["won"]) for seat in play["seats"]] == [
        ("Ann", False),
        ("Bo", True),
        ("Zed", False),
    ]
    yesterday = evening_now(scribe.group) - dt.timedelta(1)
    assert (play["day"], play["minutes"]) == (str(yesterday), 45)


def test_the_speaker_is_the_members_player_and_a_merged_name_still_counts(read, scribe, owner):
    scribe.log("Catan", seats(Ann=10, Bo=7))
    scribe.log("Catan", seats(Ann=10, Bobby=7))
    claim(owner.memberships.get(), scribe.player("Ann"))
    merge(scribe.player("Bobby"), scribe.player("Bo"))
    reading = read("catan with bobby, I won")
    assert [(s["name"], s.get("won")) for s in reading["entry"]["seats"]] == [
        ("Bo", None),
        ("Ann", True),
    ]
    assert reading["doubts"] == []


def test_the_seats_and_game_that_are_sent_stand_for_those_not_named(read, scribe, library):
    library.take_in()
    game = read("Bird Flu")["game"]["id"]
    reading = read("we lost", game=game, seats=[{"name": "Ann"}, {"kind": "stranger"}])
    assert (reading["keeps_seats"], reading["entry"]["game"]) == (True, game)
    assert [seat["won"] for seat in reading["entry"]["seats"]] == [False, False]


def test_a_choice_that_is_sent_back_settles_its_doubt(read, scribe):
    scribe.log("Catan", seats(**{"Ann Lee": 1, "Ann Ray": 2, "Bo": 3}))
    (doubt,) = read("Catan Ann 10 Bo 7")["doubts"]
    assert [choice["text"] for choice in doubt["choices"]] == ["Ann Lee", "Ann Ray"]
    again = read("Catan Ann 10 Bo 7", answers={doubt["question"]: doubt["choices"][1]["answer"]})
    assert (again["entry"]["seats"][0]["name"], again["doubts"]) == ("Ann Ray", [])


def test_a_guest_learns_nothing_of_the_groups_past(read, api, scribe):
    old = scribe.log("Old Secret Game", seats(Zelda=3, Ann=4), day="2020-02-02")
    night = scribe.log("Catan", seats(Ann=10, Bo=7)).night
    token = api.post(f"{scribe.api}nights/{night.uuid}/pass/").data["url"].split("/")[-2]
    guest, zelda = APIClient(), str(scribe.player("Zelda").uuid)
    guest.post("/api/v1/guests/", {"token": token, "name": "Gil"})
    readings = [
        read("old secr Zeld 5 me 7 yesterday", guest, answers={"name:zeld": zelda}),
        read("we won", guest, game=str(old.game.uuid), seats=[{"player": zelda}]),
    ]
    assert "Zelda" not in str(readings)
    assert "Secret" not in str(readings)
    assert [seat["name"] for seat in readings[0]["entry"]["seats"]] == ["Zeld", "Gil"]
    assert readings[0]["not_understood"] == ["yesterday"]
    assert readings[0]["doubts"][-1]["about"] == "fixed-day"


def test_a_line_that_is_empty_or_too_long_is_refused(api, scribe):
    for line in ("", "Ann 5 " * 51):
        assert api.post(f"{scribe.api}plays/read-line/", {"line": line}).status_code == 400
