"""Several tables in one night: dealing them, drawing who starts, and the clock."""

import datetime as dt
from collections import Counter
from itertools import combinations
from random import Random
from unittest.mock import Mock

import pytest
from django.utils import timezone

from ledger.nights.hosting.dealing import deal, table_sizes
from ledger.nights.hosting.rounds import unavailable
from ledger.plays import attendance
from ledger.plays.corrections import Change
from ledger.plays.nights import start_night
from tests.games.engines.playing import play_file
from tests.scribe import NAMES, seats

MOVES = play_file("cockroach-poker", "typical").moves


@pytest.mark.parametrize(
    ("people", "size", "limits", "sizes"),
    [
        (30, 4, (), [4, 4, 4, 4, 4, 4, 3, 3]),
        (3, 4, (), [3]),
        (5, 2, (), [3, 2]),
        (5, 2, (2, 2), [2, 2, 1]),
        (5, 4, (3, 6), [5]),
    ],
)
def test_tables_are_as_equal_as_the_game_allows(people, size, limits, sizes):
    assert table_sizes(people, size, *limits) == sizes


@pytest.mark.parametrize(
    ("people", "size", "rounds"), [(30, 4, 5), (30, 5, 3), (9, 3, 2), (12, 2, 6)]
)
def test_nobody_meets_twice_while_there_is_room(people, size, rounds):
    chance, tables = Random(people), []
    for _ in range(rounds):
        dealt = deal(range(people), table_sizes(people, size), tables, chance)
        assert sorted(person for table in dealt for person in table) == list(range(people))
        tables += dealt
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    assert max(met.values()) == 1


def test_a_few_who_have_all_met_are_dealt_without_a_long_search():
    chance = Mock(wraps=Random(1))
    tables = deal(range(4), [2, 2], [range(4), [0, 1], [0, 2]], chance)
    assert sorted(map(sorted, tables)) == [[0, 3], [1, 2]]
    assert chance.sample.call_count < 1000


def test_a_round_is_dealt_once_and_can_be_taken_back(api, pages, scribe):
    night = start_night(scribe.group)
    address = f"{scribe.api}nights/{night.uuid}/tables/"
    first = {"round": 1, "game_name": "Hearts", "size": 3, "names": "\n".join(NAMES[:9])}
    assert [api.post(address, first).status_code for _ in range(2)] == [201, 409]
    assert len(api.post(address, {"round": 2, "game_name": "Hearts", "size": 3}).data) == 3
    tables = [scribe.summary(play).seats for play in night.plays.all()]
    pairs = [
        frozenset(s.occupant.name for s in pair) for t in tables for pair in combinations(t, 2)
    ]
    assert len(pairs) == len(set(pairs)) == 18
    assert [sum(seat.starts for seat in table) for table in tables] == [1] * 6
    assert "Table 3" in pages.get(f"{scribe.url}nights/{night.uuid}/tables/").text
    page = pages.get(f"{scribe.url}nights/{night.uuid}/").text
    assert [page.count(f">Round {number} · Table 3<") for number in (1, 2)] == [1, 1]

    assert api.delete(address).status_code == 204
    assert [table["round"] for table in api.get(address).data] == [1, 1, 1]
    scribe.revise(night.tables.first().play, finished=True)
    assert "has begun" in api.delete(address).data["detail"]


def test_those_in_another_play_or_gone_home_are_not_free_for_the_next_round(api, scribe):
    night = start_night(scribe.group)
    first = {"round": 1, "game_name": "Hearts", "size": 2, "names": "Ann, Bo"}
    assert api.post(f"{scribe.api}nights/{night.uuid}/tables/", first).status_code == 201
    scribe.log("Catan", seats(Cy=None, Di=None), night=night.uuid, finished=False)
    scribe.log("Azul", seats(Ed=3, Flo=2), night=night.uuid)
    attendance.answer(night, scribe.group.player_set.get(name="Flo"), attendance.Answer.NO)
    assert sorted(player.name for player in unavailable(night)) == ["Cy", "Di", "Flo"]


def test_another_groups_player_is_not_dealt(api, scribe, stranger):
    theirs = stranger.memberships.get().group.player_set.create(name="Zed")
    body = {"round": 1, "game_name": "Hearts", "size": 2, "players": [theirs.uuid], "names": "A, B"}
    reply = api.post(f"{scribe.api}nights/{start_night(scribe.group).uuid}/tables/", body)
    assert (reply.status_code, scribe.group.player_set.count()) == (400, 0)


def test_who_starts_is_drawn_before_the_first_move_and_has_the_first_turn(api, scribe):
    play = scribe.begin("cockroach-poker", 3)
    address = f"{scribe.api}plays/{play.uuid}/starter/"
    [first] = [seat["number"] for seat in api.post(address).data["seats"] if seat["starts"]]
    assert scribe.visible(play).table().turn == first
    scribe.move(play, {"type": "offer", "seat": first, "to": (first + 1) % 3, "claim": "bat"})
    assert api.post(address).status_code == 400


@pytest.fixture
def wait(monkeypatch):
    moments = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: moments[-1])
    return lambda minutes: moments.append(moments[-1] + dt.timedelta(minutes=minutes))


def test_the_clock_leaves_out_pauses_and_gives_the_play_its_minutes(api, scribe, wait):
    play = scribe.log("Catan", seats(Ann=None, Bo=None), finished=False)
    for action, minutes in (("start_clock", 20), ("pause_clock", 60), ("start_clock", 15)):
        scribe.record(play, Change(action))
        wait(minutes)
    assert api.get(f"{scribe.api}plays/{play.uuid}/clock/").data == {
        "seconds": 2100,
        "running": True,
    }
    scribe.revise(play, finished=True, seats=seats(Ann=10, Bo=7))
    assert scribe.summary(play).minutes == 35
    wait(30)
    scribe.record(play, Change("reopen"))
    wait(5)
    scribe.revise(play, finished=True)
    assert scribe.summary(play).minutes == 40


def test_typed_minutes_stand_against_the_clock(scribe, wait):
    play = scribe.log("Catan", seats(Ann=None), finished=False)
    scribe.record(play, Change("start_clock"))
    wait(20)
    scribe.revise(play, finished=True, minutes=90)
    assert scribe.summary(play).minutes == 90


def test_the_clock_is_in_no_moves_way_and_stops_with_the_rules(api, scribe, wait):
    play = scribe.begin("cockroach-poker", 3)
    body = {"expected_version": play.version, "move": MOVES[0]}
    scribe.record(play, Change("start_clock"))
    assert api.post(f"{scribe.api}plays/{play.uuid}/moves/", body).status_code == 201
    wait(12)
    scribe.move(play, *MOVES[1:])
    assert (scribe.summary(play).minutes, scribe.visible(play).flags) == (12, [])
