import pytest

from games.catalog.starting import stock_empty_catalog
from games.engines.registry import ENGINES
from games.models import Category, Game, GameRole, Trait
from tests.catalog_slugs import STARTING_GAMES


def found(api, **query):
    return [game["name"] for game in api.get("/api/v1/catalog/games/", query).json()["results"]]


def test_a_new_installation_has_its_starting_games_in_seven_categories(db):
    assert (Game.objects.count(), Category.objects.count()) == (STARTING_GAMES, 7)
    # The categories of these two come with the library.
    assert {game.engine_slug for game in Game.objects.filter(categories=None)} == {"avalon"}
    assert not Category.objects.filter(game=None).exists()
    assert {game.engine.slug for game in Game.objects.all() if game.engine} == set(ENGINES)


def test_a_curators_deletion_outlives_the_next_migration(db):
    Game.objects.get(slug="catan").delete()
    stock_empty_catalog()
    assert Game.objects.count() == STARTING_GAMES - 1


def test_a_catalog_from_before_traits_gets_them_and_keeps_its_edits(db):
    Trait.objects.all().delete()
    GameRole.objects.all().delete()
    Game.objects.update(curated=False, year=2000)
    Game.objects.get(slug="catan").delete()
    stock_empty_catalog()
    assert Game.objects.filter(curated=True, year=2000).count() == STARTING_GAMES - 1
    assert Game.objects.count() == STARTING_GAMES - 1
    assert (Trait.objects.count(), Trait.objects.filter(game=None).count()) == (6, 0)
    rommel = Game.objects.get(slug="rommel-in-the-desert")
    assert [role.name for role in rommel.roles.all()] == ["Axis", "Allies"]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ({"q": "Tři prasátka"}, ["The Three Little Pigs", "Woolfy"]),
        ({"q": "德國"}, ["Cockroach Poker", "Halli Galli"]),
        ({"q": "zertz"}, ["ZÈRTZ"]),
        ({"q": "liars dice"}, ["Bluff"]),
        ({"category": "memory"}, ["Chicken Cha Cha Cha"]),
        ({"players": 9}, ["Saboteur", "The Resistance", "The Resistance: Avalon", "Yahtzee"]),
        ({"minutes": 10}, ["Halli Galli"]),
    ],
)
def test_browsing(api, query, names):
    assert found(api, **query) == names


def test_a_games_page_has_its_facts(pages):
    page = pages.get("/games/catan/").text
    assert all(
        fact in page for fact in ("Klaus Teuber", "1995", "3–4 players", "卡坦島", "Strategy")
    )
    assert "Catan" in pages.get("/games/?category=strategy&players=oops").text


def test_a_typed_game_is_seen_only_by_its_group(scribe, stranger, api_as, pages_as):
    game = scribe.log("Our Secret Prototype").game
    theirs = stranger.memberships.get().group
    assert found(api_as(stranger), q="prototype") == []
    assert pages_as(stranger).get(f"/games/{game.uuid}/").status_code == 404
    assert "Prototype" not in pages_as(stranger).get(f"{theirs.get_absolute_url()}log/").text
    sent = api_as(stranger).post(f"/api/v1/groups/{theirs.uuid}/plays/", {"game": game.uuid})
    assert sent.json()["detail"] == "This group has no such game."
