"""In a crowd, a page lists the top and the reader's own row, and searches for the rest."""

import json
import re

import pytest

from ledger.models import Account
from ledger.people import players
from ledger.table import form_names
from tests.crowd import crowd
from tests.scribe import seats


def named(response, kind="Player"):
    return list(dict.fromkeys(re.findall(rf"\b{kind} \d+\b", response.text)))


def test_the_players_page_has_the_top_and_the_reader_and_finds_the_rest(scribe, pages):
    people, _games = crowd(scribe.group, 130, 0)
    players.claim(scribe.group.membership_set.get(), people[99])
    players.change_player(people[98], retired=True)
    scribe.log("Catan", seats(**{"Player 97": 1}))
    scribe.overview()
    first = pages.get(url := f"{scribe.url}players/")
    assert named(first)[:3] == ["Player 99", "Player 97", "Player 0"]
    assert (len(first.context["active"]), "Search 28 more" in first.text) == (101, True)
    assert len({*named(first), *named(pages.get(url, {"page": 2}))}) == 130
    assert named(pages.get(url, {"q": "98"})) == ["Player 98"]
    assert "Nothing has that name." in pages.get(url, {"q": "nobody"}).text
    assert "Who sits at your table?" not in pages.get(url, {"q": "nobody"}).text


def test_members_come_a_page_at_a_time_with_the_reader_and_are_found_by_their_player(
    scribe, pages_as
):
    for account in Account.objects.bulk_create(Account(username=f"m{n}") for n in range(110)):
        last = scribe.group.membership_set.create(account=account, role="viewer")
    players.claim(last, players.player_named(scribe.group, "Šárka"))
    pages, url = pages_as(last.account), f"{scribe.url}settings/"
    listed = [member for member, _roles in pages.get(url).context["members"]]
    assert (listed[0], len(listed)) == (last, 101)
    assert [each for each, _roles in pages.get(url, {"q": "sarka"}).context["members"]] == [last]


@pytest.mark.slow
def test_no_page_that_offers_a_choice_lists_the_crowd(scribe, pages):
    people, games = crowd(scribe.group, 700, 400)
    night = scribe.log("Game 7", seats(**{"Player 7": 1})).night.uuid
    copy = scribe.group.copy_set.create(game=games[0], owner=people[699])
    for path in (
        *("", "log/", "pick/?who=player", "shelf/", "shelf/paste/", f"copies/{copy.uuid}/"),
        *(f"nights/{night}/{page}" for page in ("", "tables/", "cup/")),
        *(f"players/{people[0].uuid}/", "search/?q=player", "search/?q=game"),
    ):
        response = pages.get(scribe.url + path)
        assert response.status_code == 200, path
        assert len(named(response)) + len(named(response, "Game")) < 60, path
    assert (
        f'value="{people[699].uuid}" selected' in pages.get(f"{scribe.url}copies/{copy.uuid}/").text
    )


def setting_of(response):
    return json.loads(re.search(r'id="setting"[^>]*>(.*?)</script>', response.text)[1])


def test_a_large_groups_form_has_the_likeliest_with_their_namesakes_and_fetches_all(
    scribe, pages, monkeypatch
):
    monkeypatch.setattr(form_names, "MOST_IN_THE_PAGE", 10)
    monkeypatch.setattr(form_names, "LIKELIEST", 1)
    crowd(scribe.group, 8, 8)
    old = scribe.log("Game 1", seats(**{"Player 1": 1}), day="2020-01-01")
    anna, other = (players.create_player(scribe.group, name) for name in ("Anna", "ANNA"))
    scribe.log("Game 2", [{"player": anna.uuid}], tags=["Quiz night"])

    def offered(path):
        return [each["name"] for each in setting_of(pages.get(scribe.url + path))["players"]]

    assert offered("log/") == [anna.name, other.name]
    assert offered(f"plays/{old.uuid}/edit/") == [anna.name, "Player 1", other.name]
    assert len(offered("log/?offline")) == 10
    names = pages.get(url := f"{scribe.url}log/?names")
    assert [each["name"] for each in names.json()["players"]] == offered("log/?offline")
    assert {f"Game {n}" for n in range(8)} <= {game[1] for game in names.json()["group_games"]}
    assert names.json()["labels"]["tag"] == ["Quiz night"]
    assert "Quiz night" not in pages.get(f"{scribe.url}log/").text
    assert "Quiz night" in pages.get(f"{scribe.url}log/?offline").text
    assert pages.get(url, headers={"If-None-Match": names["ETag"]}).status_code == 304
    players.change_player(other, name="Anna B")
    assert pages.get(url, headers={"If-None-Match": names["ETag"]}).status_code == 200
