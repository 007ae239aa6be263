"""An engine's own entry reaches the catalog once, and a curator's word lasts."""

from pathlib import Path

import pytest
from django.core.management import call_command

from games.catalog.entries import pick_up_engines
from games.curation import history, merging
from games.curation.review import WAITING
from games.engines.packages import Package
from games.engines.registry import ENGINES, PACKAGES
from games.library.entry_files import id_of
from games.models import Game, GameChange
from games.search.catalog import find_games
from ledger.management.base import prepare_database
from ledger.plays.games import game_on_offer
from tests.games.engines.secret_game import SecretGame

SLUG = SecretGame.slug
ENTRY = """
name = "High Digit"
other_names = { cs = ["Vysoká číslice"] }
bgg_id = 777
year = 1901
designers = ["Nobody Known"]
scoring = "no_points"
categories = ["luck", "no-such-category"]
traits = ["simple-rules"]
roles = ["Writer"]
"""


@pytest.fixture(autouse=True)
def installed(db, monkeypatch, tmp_path):
    Path(tmp_path, "catalog.toml").write_text(ENTRY, "utf-8")
    monkeypatch.setitem(PACKAGES, SLUG, Package(SecretGame(), tmp_path, "high-digit"))
    monkeypatch.setitem(ENGINES, SLUG, PACKAGES[SLUG].engine)


def after_a_start():
    """The games that have the engine, and how many games the start added."""
    before = Game.objects.count()
    pick_up_engines()
    return list(Game.objects.filter(engine_slug=SLUG)), Game.objects.count() - before


def edit(game, **facts):
    with history.editing([game.pk], None):
        Game.objects.filter(pk=game.pk).update(**facts)


@pytest.mark.parametrize("start", [prepare_database, lambda: call_command("migrate", verbosity=0)])
def test_an_existing_database_gains_the_game_when_it_starts(committing, start):
    start()
    game = Game.objects.get(engine_slug=SLUG)
    assert (game.name, game.slug, game.year) == ("High Digit", SLUG, 1901)
    assert (game.listed, game.curated, game.scoring) == (True, True, "no_points")
    lists = (game.designers, game.categories, game.traits, game.roles)
    names = ["Nobody Known", "Luck", "Simple but lively rules", "Writer"]
    assert [str(each.get()) for each in lists] == names
    assert [match.game for match in find_games("vysoka", 5)] == [game]


def test_a_start_with_nothing_new_costs_one_query(django_assert_num_queries):
    pick_up_engines()
    with django_assert_num_queries(1):
        pick_up_engines()


def test_a_game_with_its_bgg_id_gets_the_engine_and_keeps_its_facts():
    there = Game.objects.create(name="Hohe Ziffer", bgg_id=777, year=2001)
    assert after_a_start() == ([there], 0)
    there.refresh_from_db()
    assert (there.name, there.year) == ("Hohe Ziffer", 2001)
    assert list(there.changes.values_list("field", "new")) == [("engine_slug", SLUG)]


def test_a_merged_game_passes_the_engine_to_its_survivor():
    survivor = Game.objects.create(name="Digits")
    merging.link(Game.objects.create(name="Hohe Ziffer", bgg_id=777), survivor, None, False)
    assert after_a_start() == ([survivor], 0)


def test_a_game_that_a_curator_has_hidden_stays_hidden():
    edit(there := Game.objects.create(name="High Digit", bgg_id=777), listed=False)
    assert after_a_start() == ([there], 0)
    assert not Game.objects.get(pk=there.pk).listed


@pytest.mark.parametrize("other", [{"listed": False, "bgg_id": 777}, {"bgg_id": 5, "slug": SLUG}])
def test_a_groups_own_game_or_another_of_that_name_is_not_taken_for_it(other):
    there = Game.objects.create(name="High Digit", **other)
    [game], added = after_a_start()
    assert (game != there, game.listed, added) == (True, True, 1)


@pytest.mark.parametrize(
    "there",
    [
        [{"name": "High Digit"}],
        [{"name": "One", "bgg_id": 777}, {"name": "Other", "bgg_id": 777}],
        [{"name": "Taken", "bgg_id": 777, "engine_slug": "bluff"}],
    ],
)
def test_in_doubt_nothing_is_stored_and_the_log_says_what_to_do(there, caplog):
    for facts in there:
        Game.objects.create(**facts)
    assert after_a_start() == ([], 0)
    assert all(words in caplog.text for words in (SLUG, *(facts["name"] for facts in there)))


def test_a_curators_edits_and_merges_last():
    [game], _ = after_a_start()
    edit(game, name="Renamed", bgg_id=None, year=1999)
    assert after_a_start() == ([game], 0)
    assert Game.objects.get(pk=game.pk).year == 1999
    merging.link(game, Game.objects.get(slug="catan"), None, copy_facts=False)
    assert after_a_start() == ([game], 0)


def test_an_engine_that_a_curator_took_off_stays_off(caplog):
    [game], _ = after_a_start()
    edit(game, engine_slug="")
    assert (after_a_start(), caplog.text) == (([], 0), "")


def test_a_deleted_game_stays_deleted_and_the_status_page_says_so(stranger, pages_as):
    [game], _ = after_a_start()
    edit(game, name="Renamed")
    GameChange.objects.all().delete()
    game.delete()
    assert after_a_start() == ([], 0)
    page = pages_as(stranger).get("/admin/status/").text
    assert f"No game in the catalog has the engine “{SLUG}”" in page


@pytest.mark.parametrize("name", ["Bluff", "Perudo"])
def test_a_starting_game_that_the_first_release_deleted_stays_deleted(name):
    edit(Game.objects.get(slug="bluff"), name=name)
    history.note_existence(game := Game.objects.get(slug="bluff"), None, exists=False)
    game.delete()
    GameChange.objects.filter(field="engine_slug").delete()  # which that release did not write
    pick_up_engines()
    assert not Game.objects.filter(engine_slug="bluff").exists()


def test_a_game_that_an_archive_brought_first_gets_the_engine_and_waits_for_review():
    brought = Game.objects.create(name="Ours", listed=False, uuid=PACKAGES[SLUG].entry.id(SLUG))
    assert after_a_start() == ([brought], 0)
    assert Game.objects.get(WAITING) == brought


LOW = """
[also.low-digit]
name = "Low Digit"
bgg_id = 778
"""


def declare(text):
    (PACKAGES[SLUG].folder / "catalog.toml").write_text(text, "utf-8")
    PACKAGES[SLUG] = Package(SecretGame(), PACKAGES[SLUG].folder, "high-digit")


def names_after_a_start():
    return [game.name for game in after_a_start()[0]]


def test_a_further_game_is_added_once_even_by_a_later_version_of_the_package():
    assert names_after_a_start() == ["High Digit"]
    declare(ENTRY + LOW)
    assert names_after_a_start() == ["High Digit", "Low Digit"]
    assert after_a_start()[1] == 0


def test_a_further_game_does_not_stand_for_the_first():
    declare(ENTRY + LOW)
    Game.objects.create(name="Niedrige Ziffer", bgg_id=778, engine_slug=SLUG)
    assert names_after_a_start() == ["High Digit", "Niedrige Ziffer"]


@pytest.mark.parametrize("remove", [lambda game: edit(game, engine_slug=""), Game.delete])
@pytest.mark.parametrize(("gone", "left"), [(777, "Low Digit"), (778, "High Digit")])
def test_a_curator_takes_the_engine_off_one_of_its_games_only(remove, gone, left):
    declare(ENTRY + LOW)
    pick_up_engines()
    remove(Game.objects.get(bgg_id=gone))
    Game.objects.filter(name=left).update(engine_slug="")  # as if it had yet to be picked up
    assert names_after_a_start() == [left]


BIRDS = """
name = "Birds"
library = "birds"
bgg_id = 900001
summary = "Lay eggs."
designers = ["Nobody Known"]
year = 2019

[also.spies]
name = "Spies"
library = "spies"
bgg_id = 900003
"""


@pytest.mark.parametrize("first", ["the library", "the engine", "the engine, with no library"])
def test_a_game_of_the_library_is_the_same_whichever_comes_first(first, library, settings):
    declare(BIRDS)
    if first == "the library":
        with pytest.MonkeyPatch.context() as patch:
            patch.delitem(ENGINES, SLUG)
            library.take_in()
    else:
        settings.GAME_LIBRARY = first == "the engine"
        pick_up_engines(before_the_library=True)
        settings.GAME_LIBRARY = True
    library.take_in()
    pick_up_engines()
    birds, spies = Game.objects.filter(bgg_id__in=[900001, 900003])
    assert [(game.uuid, game.slug, game.engine_slug) for game in (birds, spies)] == [
        (id_of("birds"), "birds", SLUG),
        (id_of("spies"), "spies", SLUG),
    ]
    assert (birds.summary, birds.designers.get().name) == ("Lay eggs.", "Nobody Known")
    assert (birds.fame, birds.sheets.count(), spies.sides) == (20, 1, ["Red", "Blue"])
    assert [match.game for match in find_games("Vögel", 1)] == [birds]
    library.correct("year = 2019", "year = 2018")
    assert Game.objects.get(pk=birds.pk).year == 2018


def test_a_groups_imported_game_gains_the_engine_with_the_library(library, group):
    declare(BIRDS)
    private = Game.objects.create(name="Birdies", bgg_id=900001, listed=False)
    own = group.groupgame_set.create(game=private)
    library.take_in()
    assert game_on_offer(group, own.uuid).game.engine_slug == SLUG
    assert Game.objects.filter(bgg_id=900001, merged_into=None).count() == 1
