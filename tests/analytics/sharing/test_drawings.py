"""A link's page is drawn once for each state of its group."""

import pytest
from django.test import Client

from analytics.sharing import links, pages
from ledger.people import players
from tests.analytics.sharing.test_sharing import share
from tests.games.engines.playing import play_file
from tests.scribe import seats
from tests.words import words_in


@pytest.fixture
def drawn(monkeypatch):
    """A drawing of any kind begins by making a directory."""
    made, real = [], links.Directory
    for module in (links, pages):
        monkeypatch.setattr(module, "Directory", lambda group: made.append(1) or real(group))
    return made


@pytest.fixture
def season(league):
    league.scribe.log("Catan", seats(Ann=9, Bo=7), day="2024-01-02")
    id = league.season().split("/")[1]
    league.get("")
    return id, *share(league, "season", {"id": id})


def read(path, **headers):
    return Client().get(path, headers=headers).text


def test_visitors_share_a_drawing_until_there_is_a_result(league, season, drawn):
    *_, page, in_the_api = season
    live = league.scribe.begin("cockroach-poker", 3)
    league.get("")
    assert "Ann leads" in read(page)
    league.scribe.move(live, play_file("cockroach-poker", "typical").moves[0])
    assert "Ann leads" in read(page)
    assert "Ann leads" in read(f"{page}?from=a-messenger")
    assert len(drawn) == 1
    assert all("Ann leads" in read(in_the_api) for _ in range(2))
    assert len(drawn) == 2, "the API's has every row, and a page's may not"
    assert "Ann leads" not in read(page, accept_language="cs")
    for _ in range(2):
        league.scribe.log("Catan", seats(Ann=1, Bo=7), day="2024-01-03")
    assert "Ann leads" in read(page)
    assert "catching up" in read(page)
    league.get("")
    assert "catching up" not in read(page)
    assert "Bo leads" in read(page)


def test_erasing_and_revoking_do_not_wait_for_the_drawing_or_the_worker(league, season, api):
    _, link, page, in_the_api = season
    assert "Ann" in read(page)
    players.erase(league.scribe.player("Ann"))
    assert "Ann" not in words_in(read(page) + read(in_the_api))
    api.delete(f"{league.scribe.api}links/{link['id']}/")
    assert [Client().get(each).status_code for each in (page, in_the_api)] == [404, 404]


def test_an_edit_shows_at_once(league, season, api):
    id, _, page, _ = season
    read(page)
    api.patch(f"{league.scribe.api}seasons/{id}/", {"name": "Winter cup"}, format="json")
    assert "Winter cup" in read(page)
    api.patch(league.scribe.api, {"name": "The Inn"}, format="json")
    assert "The Inn" in read(page)
    api.delete(f"{league.scribe.api}seasons/{id}/")
    assert Client().get(page).status_code == 404


def test_the_shelf_is_drawn_once_for_each_wish(league, drawn):
    league.make("copies", game_name="Catan")
    _, page, _ = share(league, "shelf", {})
    assert ["Catan" in read(page + asked) for asked in ("", "", "?q=zzz")] == [True, True, False]
    assert len(drawn) == 2
    league.make("copies", game_name="Azul")
    assert "Azul" in read(page)


def test_a_drawing_holds_nothing_of_whoever_asked_first(season, pages):
    *_, page, _ = season
    assert "Your account" in pages.get(page).text
    assert "Your account" not in read(page)
