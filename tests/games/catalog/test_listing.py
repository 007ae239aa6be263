import json

from games.catalog.listing import every_listed_game
from games.engines.sheet.model import PLAIN_ROUNDS
from games.models import Game, Sheet
from ledger.curation.merging import merge_games
from tests.catalog_slugs import STARTING_GAMES
from tests.commands import run


def test_every_listed_game_is_printed_and_no_private_one(db):
    Game.objects.create(name="Our Prototype", listed=False)
    lines = run("catalog", "list").out.splitlines()
    assert (len(lines), "Catan (1995)" in lines) == (STARTING_GAMES, True)


def test_the_json_says_how_each_is_played(db):
    root = Game.objects.create(name="Root", year=2018, bgg_id=237182, campaign=True)
    root.roles.create(name="Cats")
    root.variants.create(kind="board", name="Winter")
    root.variants.create(kind="scenario", name="Solo")
    twin, offered = Game.objects.create(name="Twin"), Game.objects.create(name="Offered")
    Sheet(game=twin, published=True).revise("Points", PLAIN_ROUNDS)
    Sheet(game=offered).revise("Points", PLAIN_ROUNDS)
    merge_games(twin, root, None)
    games = {game["name"]: game for game in json.loads(run("catalog", "list", "--json").out)}
    assert games["Root"] == {
        **{"id": str(root.uuid), "name": "Root", "year": 2018, "bgg_id": 237182},
        **{"scoring": "highest", "cooperative": False, "teams": False, "campaign": True},
        **{"expansion": False, "roles": ["Cats"], "boards": ["Winter"], "scenarios": ["Solo"]},
        **{"sheet": True, "engine": None},
    }
    assert (games["Offered"]["sheet"], games["Bluff"]["engine"]) == (False, "bluff")
    assert "Twin" not in games


def test_it_takes_four_queries(db, django_assert_num_queries):
    with django_assert_num_queries(4):
        assert len(every_listed_game()) == STARTING_GAMES
