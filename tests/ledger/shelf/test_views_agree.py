"""The shelf, the wall and the catalog, as one goes from one to another."""

import json
import re

from games.models import Game
from ledger.shelf.copies import add_copies
from tests.scribe import seats


def test_a_game_whose_only_play_is_not_counted_has_been_played(scribe, api):
    add_copies(scribe.group, [{"game_name": "Rove"}, {"game_name": "Hive"}])
    scribe.log("Rove", seats(Ann=True), excluded=True)
    copies = api.get(f"{scribe.api}copies/", {"show": "unplayed"}).json()["results"]
    games = api.get(f"{scribe.api}games/", {"show": "unplayed"}).json()["results"]
    assert [copy["game_name"] for copy in copies] == [game["name"] for game in games] == ["Hive"]


def test_by_cost_the_commonest_currency_comes_first(scribe, api):
    prices = {"Ra": (30, "EUR"), "Go": (9, "GBP"), "Hive": (5, "GBP")}
    for name, (price, currency) in prices.items():
        scribe.log(name, seats(Ann=True))
        add_copies(scribe.group, [{"game_name": name, "price": str(price), "currency": currency}])
    copies = api.get(f"{scribe.api}copies/", {"order": "cost"}).json()["results"]
    assert [copy["game_name"] for copy in copies] == ["Hive", "Go", "Ra"]


def test_the_wall_says_when_a_filter_hides_the_game_that_is_asked_for(scribe, pages):
    scribe.log("Qwinto", seats(Ann=True))
    wall = f"{scribe.url}games/?show=unplayed&q="
    assert "The filters hide" in pages.get(wall + "qwinto").text
    assert "Nothing here matches" in pages.get(wall + "zooloretto").text


def test_from_the_catalog_a_game_goes_on_the_shelf_of_the_group_last_seen(scribe, pages, api):
    catan = Game.objects.get(name="Catan")
    assert 'class="tabs"' not in pages.get(catan.get_absolute_url()).text
    pages.get(scribe.url)
    page = pages.get(catan.get_absolute_url()).text
    assert f"{scribe.url}log/?game={catan.uuid}" in page
    assert f'"{scribe.url}games/" aria-current' in page
    address, body = re.search(r"""POST (\S+copies/)" data-body='(.*?)'""", page).groups()
    for _tap in range(2):
        api.post(address, json.loads(body))
    assert [copy.game.name for copy in scribe.group.copy_set.all()] == ["Catan"]


def test_the_catalog_shows_no_tabs_of_a_group_that_one_is_not_in(scribe, pages_as, stranger):
    pages = pages_as(stranger)
    pages.cookies["tabletally_group"] = str(scribe.group.uuid)
    assert scribe.url not in pages.get("/games/").text
