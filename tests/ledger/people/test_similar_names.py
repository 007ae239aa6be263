"""A name that is nearly a player's is asked about, if the client wants that."""

import pytest

from ledger.people.players import add_players, erase, merge
from ledger.plays.nights import start_night

NAMES = ["Jan Novák", "Ann K.", "Zoë", "Robert"]


@pytest.fixture(autouse=True)
def players(scribe):
    *players, bob, gone = add_players(scribe.group, [*NAMES, "Bobby", "Gone"])
    merge(bob, players[-1])
    erase(gone)


def names(scribe):
    return {p.name for p in scribe.group.player_set.filter(merged_into=None, erased=False)}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("jan novak", "Jan Novák"),
        ("Novak", "Jan Novák"),
        ("Jan Novk", "Jan Novák"),
        ("ann k", "Ann K."),
        ("Zoe", "Zoë"),
        ("bob", "Robert"),
    ],
)
def test_one_name_is_asked_about(scribe, api, typed, meant):
    reply = api.post(f"{scribe.api}players/check-name/", {"name": typed})
    assert (reply.status_code, reply.json()["code"]) == (400, "similar-name")
    assert reply.json()["ways"] == [
        {"label": meant, "send": {"spellings": {typed: meant}}},
        {"label": f"Add “{typed}” as a new player", "send": {"spellings": {typed: typed}}},
    ]


def test_a_known_name_and_one_like_no_other_pass_and_nothing_is_stored(scribe, api):
    add_players(scribe.group, ["Zoe"])
    for typed in ("JAN  NOVÁK", "zoe", "Zoë", "Bobby", "Cyril", "gon", "🎲"):
        assert api.post(f"{scribe.api}players/check-name/", {"name": typed}).status_code == 204
    assert names(scribe) == {*NAMES, "Zoe"}


@pytest.fixture(params=["paste", "deal"])
def send(request, scribe, api):
    if request.param == "paste":
        return lambda **body: api.post(f"{scribe.api}players/paste/", body)
    url = f"{scribe.api}nights/{start_night(scribe.group).uuid}/tables/"
    return lambda **body: api.post(url, {"round": 1, "game_name": "Hearts", "size": 4, **body})


def test_a_list_is_asked_about_name_by_name(scribe, send):
    pasted = "Novak, Zoe, Rob, Ann K."
    ways = send(names=pasted, spellings={}).json()["ways"]
    assert (ways[0]["label"], names(scribe)) == ("Jan Novák", set(NAMES))
    assert ways[-1]["send"] == {"spellings": {"Novak": "Novak", "Zoe": "Zoe"}}
    ways = send(names=pasted, **ways[0]["send"]).json()["ways"]
    assert [way["label"] for way in ways] == ["Zoë", "Add “Zoe” as a new player"]
    assert send(names=pasted, **ways[1]["send"]).status_code == 201
    assert names(scribe) == {*NAMES, "Zoe", "Rob"}


def test_a_program_that_does_not_want_the_question_gets_what_it_typed(scribe, send):
    assert send(names="jan novak, Zoe", check_names=True).status_code == 201
    assert names(scribe) == {*NAMES, "jan novak", "Zoe"}
