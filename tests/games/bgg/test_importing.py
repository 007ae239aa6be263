import pytest

from games.curation.history import editing
from games.models import Game
from games.search.catalog import find_games
from ledger.curation.merging import merge_games
from tests.commands import run
from tests.games.bgg.files import load, ranks, thing, things
from tests.needs import samples

pytestmark = pytest.mark.django_db


def names(rows):
    return sorted(row.name for row in rows.all())


@pytest.mark.slow
def test_the_real_files_import_and_importing_them_again_changes_nothing():
    folder = samples() / "bgg"
    files = [*folder.glob("thing-*"), *folder.glob("collection.*"), *folder.glob("*ranks*")]
    assert run("catalog", "import", *files).code == 0
    before = list(Game.objects.values())
    again = run("catalog", "import", *files).out.splitlines()
    assert [": 0 added, 0 changed" in line for line in again] == [True] * 8
    assert list(Game.objects.values()) == before
    assert Game.objects.filter(bgg_id=13).count() == 1
    assert run("catalog", "find", "1000 tukor").out == "Mirror Mansion (2009)\n"
    assert run("catalog", "find", "ticket", "europe").out.startswith("Ticket to Ride: Europe (")


def test_one_refused_file_keeps_all_of_them_out(tmp_path):
    (tmp_path / "good").write_bytes(ranks((900, "Newcomer", 1)))
    (tmp_path / "bad").write_bytes(b"<items><item><error message='Invalid Item'/></item></items>")
    run("catalog", "import", tmp_path / "good", tmp_path / "bad").assert_refused("Invalid Item")
    assert find_games("Newcomer") == []


def test_a_later_file_changes_what_nobody_here_has():
    old = [("designer", "Ann"), ("mechanic", "Dice Rolling"), ("mechanic", "Drafting")]
    load(things(thing(900, "Old", ["Alt", "Gone"], old, yearpublished=2000, minage=8)))
    Game.objects.filter(bgg_id=900).update(min_age=6)
    new = [("designer", "Bo"), ("mechanic", "Dice Rolling"), ("category", "Wargame")]
    later = things(thing(900, "New", ["Alt"], new, yearpublished=2001, minage=10))
    assert (load(later), load(later)) == ((0, 1, 0), (0, 0, 1))
    game = Game.objects.get(bgg_id=900)
    assert (game.name, game.year, game.min_age, game.listed) == ("New", 2001, 6, True)
    assert (names(game.other_names), names(game.designers)) == (["Alt"], ["Bo"])
    assert (names(game.mechanics), names(game.categories)) == (["Dice rolling"], ["War simulation"])
    assert ([match.game for match in find_games("New")], find_games("Old")) == ([game], [])


def test_a_curators_edits_outlive_every_import_even_emptied_facts():
    load(things(thing(900, "Old", ["Alt"], [("designer", "Ann")], yearpublished=2000, minage=8)))
    with editing([Game.objects.get(bgg_id=900).pk], None) as (game,):
        game.name, game.year = "Ours", None
        game.save()
        game.designers.clear()
        game.other_names.all().delete()
    load(things(thing(900, "New", ["Alt"], [("designer", "Bo")], yearpublished=2001, minage=10)))
    load(ranks((900, "Newer", 7)))
    game.refresh_from_db()
    assert (game.name, game.year, game.min_age, game.bgg_rank) == ("Ours", None, 10, 7)
    assert (names(game.designers), names(game.other_names)) == ([], [])


def test_a_starting_game_keeps_its_facts_and_gains_the_rest():
    links = [("designer", "R. Borg")]
    load(things(thing(45, "Perudo", [], links, yearpublished=1800, minplayers=3, maxplayers=9)))
    bluff = Game.objects.get(bgg_id=45)
    assert (bluff.name, bluff.year, bluff.min_players, bluff.max_players) == ("Bluff", 1800, 2, 6)
    assert names(bluff.designers) == ["Richard Borg"]
    assert find_games("perudo")[0].game == bluff


def test_an_old_collection_does_not_take_back_a_newer_rank():
    load(ranks((900, "Game", 5)))
    load(b"objectname,objectid,rank,minplayers\nGame,900,77,2")
    assert Game.objects.values_list("bgg_rank", "min_players").get(bgg_id=900) == (5, 2)


@pytest.mark.parametrize("order", [1, -1])
def test_an_expansion_finds_its_base_game_in_either_order(order):
    base = thing(900, "Base", links=[("expansion", 901)])
    more = thing(901, "More", links=[("expansion", 900, True)], type="boardgameexpansion")
    for item in [base, more][::order]:
        load(things(item))
    assert Game.objects.get(bgg_id=900).expansions.get(is_expansion=True).name == "More"


def test_a_listed_game_gets_an_id_only_where_its_name_leaves_no_doubt():
    sure, unsure = Game.objects.create(name="wingspan"), Game.objects.create(name="Samurai")
    assert load(ranks((900, "Wingspan", 1), (901, "Samurai", 2), (902, "Samurai", 3))) == (2, 1, 0)
    assert (Game.objects.get(bgg_id=900), Game.objects.get(bgg_id=None)) == (sure, unsure)


def test_a_groups_private_game_stays_private():
    private = Game.objects.create(name="Our name for it", bgg_id=900, listed=False)
    assert load(ranks((900, "Wingspan", 1))) == (1, 0, 0)
    private.refresh_from_db()
    assert (private.listed, private.name) == (False, "Our name for it")


def test_a_merged_or_unlisted_game_does_not_come_back():
    dump = ranks((900, "One", 1), (901, "Two", 2), (902, "Third", 3))
    load(dump)
    one, two, three = Game.objects.filter(bgg_id__in=[900, 901, 902]).order_by("bgg_id")
    merge_games(two, one, None)
    three.listed = False
    three.save()
    assert load(dump) == (0, 0, 3)
    assert ([match.game for match in find_games("Two")], find_games("Third")) == ([one], [])
