"""Choosing among many players or games."""

import pytest

from ledger.people import players
from ledger.plays.choices import Among, Choices
from ledger.store.directory import Directory
from tests.crowd import crowd
from tests.scribe import seats


def names(api, scribe, **query):
    found = api.get(f"{scribe.api}names/", query).json()
    return [each["name"] for each in found["results"]], found["more"]


def test_a_small_group_gets_a_plain_menu_of_everyone_by_name(scribe):
    players.add_players(scribe.group, [f"Al {letter}" for letter in "ABCDEFGHIJKLMN"])
    scribe.log("Catan", seats(Zoe=1, Émile=2))
    menu = Choices(Directory(scribe.group)).menu(Among.PLAYERS, "into", "")
    assert list(menu.options.values())[-3:] == ["Al N", "Émile", "Zoe"]
    assert (len(menu.options), menu.is_searched) == (16, False)


def test_a_crowd_gets_the_likeliest_the_chosen_one_and_a_count_of_the_rest(scribe):
    people, _games = crowd(scribe.group)
    scribe.log("Game 77", seats(**{"Player 80": 1, "Player 90": 2}))
    scribe.log("Game 77", seats(**{"Player 90": 2}))
    choices = Choices(Directory(scribe.group))
    menu = choices.menu(Among.PLAYERS, "into", "", people[99], without=[people[0]])
    shown = list(menu.options.values())
    assert (shown[:3], shown[-1]) == (["Player 90", "Player 80", "Player 1"], "Player 99")
    assert (len(shown), menu.more, menu.is_searched) == (13, 149 - 12, True)
    assert next(iter(choices.offer(Among.GAMES).options.values())) == "Game 77"


def test_the_very_name_comes_first_then_regulars_and_a_slip_only_alone(api, scribe):
    crowd(scribe.group)
    scribe.log("Game 149", seats(**{"Player 147": 1}))
    assert names(api, scribe, q="player 14", limit=3) == (
        ["Player 14", "Player 147", "Player 140"],
        8,  # 141 to 149, but for 147
    )
    assert names(api, scribe, among="games", q="game 14", limit=2)[0] == ["Game 14", "Game 149"]
    players.add_players(scribe.group, ["Šárka"])
    assert names(api, scribe, q="SARKA") == names(api, scribe, q="sarla") == (["Šárka"], 0)
    assert names(api, scribe, q="nobody") == ([], 0)


def test_the_typed_accents_come_first(api, scribe):
    players.add_players(scribe.group, ["Zoë", "Zoe"])
    for name in ("Zoë", "Zoe"):
        assert names(api, scribe, q=name.lower(), limit=1) == ([name], 1)


@pytest.mark.parametrize(
    ("among", "expected"),
    [
        ("players", ["Ann", "Bo", "Cy"]),
        ("active-players", ["Ann", "Bo"]),
        ("unclaimed-players", ["Bo"]),
        ("owners", ["Ann"]),
        ("played-games", ["Zorg"]),
        ("played-expansions", ["More Zorg"]),
        ("games", ["Zorg", "More Zorg"]),
        ("places", ["Hall"]),
        ("tags", ["close"]),
    ],
)
def test_each_kind_has_only_its_own(api, scribe, among, expected):
    play = scribe.log("Zorg", expansions=["More Zorg"], place="Hall", tags=["close"])
    ann, annie, _bo, cy, di = players.add_players(scribe.group, ["Ann", "Annie", "Bo", "Cy", "Di"])
    scribe.group.copy_set.create(game=play.game, owner=annie)
    players.claim(scribe.group.membership_set.get(), annie)
    players.merge(annie, ann)
    players.change_player(cy, retired=True)
    players.erase(di)
    assert names(api, scribe, among=among) == (expected, 0)
    assert names(api, scribe, among=among, q="annie")[0] == ["Ann"] * ("Ann" in expected)


def test_an_unknown_kind_is_refused(api, scribe):
    assert api.get(f"{scribe.api}names/?among=accounts").status_code == 400
