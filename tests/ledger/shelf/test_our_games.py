"""The wall of a group's games, and the same list in the API."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from ledger.curation import own_merges
from ledger.models import Play
from ledger.plays.corrections import Change
from tests.scribe import seats

TWO = seats(Ann=2, Bo=1)


@pytest.fixture
def club(scribe, shelf):
    """Zoo is played most, Mills last and longest. Attic is only owned, Dream only wished for."""
    Game.objects.create(name="Zoo", min_players=2, max_players=4)
    Game.objects.create(name="Attic", min_players=5, max_players=8)
    Game.objects.create(name="Zoo: Aviary", is_expansion=True)
    scribe.log("Zoo", TWO, day="2024-01-05", minutes=20, expansions=["Zoo: Aviary"])
    scribe.log("Zoo", TWO, day="2024-02-05", minutes=25)
    scribe.log("Zoo", TWO, day=None)
    scribe.log("Zoo", TWO, day="2024-09-01", minutes=500, excluded=True)
    scribe.record(scribe.log("Zoo", TWO, day="2024-09-02", minutes=500), Change("void"))
    scribe.log("Mills", TWO, day="2024-03-05", minutes=90)
    scribe.record(scribe.log("Slip", TWO), Change("void"))
    shelf.add("Attic")
    shelf.add("Zoo")
    shelf.add("Dream", status="wished")


def listed(api, scribe, **query):
    return api.get(f"{scribe.api}games/", query).json()["results"]


def on_the_wall(pages, scribe, **query):
    return [each.game.name for each in pages.get(f"{scribe.url}games/", query).context["page"]]


def test_a_game_has_the_plays_of_the_list_that_its_page_links_to(club, api, scribe):
    games = {each["name"]: each for each in listed(api, scribe)}
    zoo, aviary = games["Zoo"], games["Zoo: Aviary"]
    assert (zoo["plays"], zoo["last_played"], zoo["minutes"]) == (3, "2024-02-05", 45)
    assert (aviary["plays"], aviary["plays_as_expansion"], aviary["last_played"]) == (0, 1, None)
    assert api.get(f"{scribe.api}games/{zoo['id']}/").json() == zoo
    scribe.overview()
    assert api.get(f"{scribe.api}plays/?game={zoo['id']}&counted=plays").json()["count"] == 3
    assert "plays" not in api.get(f"{scribe.api}games/search/?q=Zoo").json()["results"][0]


def test_a_correction_changes_a_games_sums(api, scribe):
    def sums():
        return [(each["plays"], each["minutes"]) for each in listed(api, scribe)]

    play = scribe.log("Zoo", TWO, minutes=20)
    scribe.revise(play, minutes=35)
    assert sums() == [(1, 35)]
    scribe.revise(play, excluded=True)
    assert sums() == [(0, 0)]


def test_an_upgrade_copies_lengths_and_exclusions_and_passes_over_a_damaged_row(club):
    rows = Play.objects.order_by("pk").values_list("minutes", "excluded")
    written = list(rows.all())
    Play.objects.update(minutes=None, excluded=False)
    Play.objects.filter(game__game__name="Slip").update(snapshot_json="{}")
    upgrade = import_module("ledger.migrations.0017_play_sums").copy_from_snapshots
    upgrade(apps, connection.schema_editor())
    assert list(rows.all()) == written
    assert {(20, False), (500, True), (None, False)} <= set(written)


def test_the_api_sorts_and_narrows_and_refuses_what_it_cannot_read(club, api, scribe):
    def names(**query):
        return ", ".join(each["name"] for each in listed(api, scribe, **query))

    assert names() == "Attic, Dream, Mills, Slip, Zoo, Zoo: Aviary"
    assert names(show="ours", order="-plays") == "Zoo, Mills, Zoo: Aviary, Attic"
    assert names(show="ours", order="-last_played") == "Mills, Zoo, Attic, Zoo: Aviary"
    assert names(show="ours", order="last_played") == "Zoo, Mills, Attic, Zoo: Aviary"
    assert names(show="ours", kind="games", order="-minutes") == "Mills, Zoo, Attic"
    assert names(show="owned", order="-name") == "Zoo, Attic"
    assert (names(show="unplayed"), names(players=4), names(q="mils")) == ("Attic", "Zoo", "Mills")
    for name, value in (("order", "fame"), ("show", "some"), ("players", "0")):
        reply = api.get(f"{scribe.api}games/", {name: value})
        assert (reply.status_code, list(reply.json()["invalid"])) == (400, [name])


def test_the_wall_keeps_expansions_behind_a_link_and_offers_the_catalog(club, pages, scribe):
    assert on_the_wall(pages, scribe) == ["Zoo", "Mills", "Attic"]
    assert on_the_wall(pages, scribe, kind="expansions") == ["Zoo: Aviary"]
    assert on_the_wall(pages, scribe, q="zoo") == ["Zoo", "Zoo: Aviary"]
    assert 'href="/games/?q=Go%20%26%20Co"' in pages.get(f"{scribe.url}games/?q=Go+%26+Co").text
    garbled = pages.get(f"{scribe.url}games/?players=many&show=owned")
    assert "Players: Enter a whole number." in garbled.text
    assert [each.game.name for each in garbled.context["page"]] == ["Zoo", "Attic"]


def test_merged_games_are_one_with_the_plays_and_copies_of_both(club, api, scribe):
    zoo, mills = (scribe.group.groupgame_set.get(game__name=name) for name in ("Zoo", "Mills"))
    own_merges.merge(mills, zoo)
    [game] = listed(api, scribe, q="Mills", show="owned")
    assert (game["name"], game["plays"], game["last_played"]) == ("Zoo", 4, "2024-03-05")


def test_an_empty_wall_says_what_to_do_and_a_long_one_is_paged(pages, scribe, monkeypatch):
    def queries():
        with CaptureQueriesContext(connection) as made:
            reply = pages.get(f"{scribe.url}games/?players=2")
        return len(made), reply.context["page"].paginator.num_pages

    assert "Log a first play" in pages.get(f"{scribe.url}games/").text
    monkeypatch.setattr("ledger.shelf.our_games_page.GAMES_A_PAGE", 4)
    counts = []
    for number in range(5):
        Game.objects.create(name=f"Game {number}", min_players=2)
        scribe.log(f"Game {number}", TWO)
        counts.append(queries())
    assert counts[-1] == (counts[1][0], 2)


def test_the_catalogs_search_points_to_ones_own_groups_alone(pages, scribe):
    game = scribe.log("Attic Tales", TWO).game
    assert 'hx-get="/groups/games/"' in pages.get("/games/?q=attic").text
    assert f"{scribe.url}stats/games/{game.uuid}/" in pages.get("/groups/games/?q=attic").text
    scribe.group.membership_set.all().delete()
    assert pages.get("/groups/games/?q=attic").text.strip() == ""


def test_the_shelf_adds_up_each_currency_and_year_of_whoever_is_chosen(shelf, pages, scribe):
    def cost(**query):
        found = pages.get(f"{scribe.url}shelf/", query).context["cost"]
        sums = [
            (total.currency, total.total, {each.year: each.spent.total for each in years})
            for total, years in found.currencies
        ]
        return sums, found.without_price, found.without_day

    shelf.add("A", "Ann", price="10 EUR", acquired_on="2023-12-31")
    shelf.add("B", "Bo", price="20 EUR", acquired_on="2024-01-01")
    shelf.add("C", "Bo", price="40 EUR")
    shelf.add("D", "Ann", price="5 USD", acquired_on="2024-06-01")
    shelf.add("E", "Ann", acquired_on="2024-06-01")
    shelf.add("F", "Ann", price="99 EUR", status="wished")
    shelf.change(shelf.add("G", "Ann", price="99 EUR"), removed=True)
    assert cost() == ([("EUR", 70, {2024: 20, 2023: 10}), ("USD", 5, {2024: 5})], 1, 1)
    assert cost(owner=shelf.id_of("Bo"), q="C") == ([("EUR", 60, {2024: 20})], 0, 1)
