"""The library fills the catalog, follows its own corrections, and yields to a curator."""

import pytest

from games.bgg import jobs
from games.bgg.records import Contents, Thing
from games.bgg.saving import Batch
from games.curation.history import editing
from games.curation.review import leave_private
from games.engines.errors import Refusal
from games.library.entry_files import id_of
from games.models import Category, Game, Sheet
from games.search.catalog import find_games
from ledger.curation.merging import merge_games


def birds():
    return Game.objects.get(bgg_id=900001)


def names(rows):
    return [str(row) for row in rows.all()]


def found(text):
    return [match.game.name for match in find_games(text)]


def test_it_brings_games_with_their_facts_and_sheets(library):
    library.take_in()
    game = birds()
    assert (game.uuid, game.slug) == (id_of("birds"), "birds")
    assert (game.year, game.max_players, game.listed, game.curated) == (2019, 5, True, False)
    assert names(game.roles) == ["Owl", "Wren"]
    assert names(game.variants) == ["Forest"]
    assert names(game.expansions) == ["Birds at Sea"]
    assert names(game.categories) + names(game.traits) == ["Strategy", "Creative or beautiful"]
    assert [(s.published, s.definition.rows[0].times) for s in game.sheets.all()] == [(True, 2)]
    flu, spies = Game.objects.get(slug="bird-flu"), Game.objects.get(slug="spies")
    assert (flu.scoring, flu.cooperative, flu.campaign) == ("no_points", True, True)
    assert (spies.uses_teams, names(spies.roles.filter(is_side=True))) == (True, ["Red", "Blue"])
    assert names(spies.categories) == ["Party and words"]


def test_an_id_is_the_same_in_every_version():
    assert str(id_of("wingspan")) == "c8543f75-c6fc-5bd6-82d0-e809a61762ff"


def test_the_better_known_game_is_found_first_and_by_any_title(library):
    library.take_in()
    assert found("bir") == ["Birds", "Bird Flu", "Birds at Sea"]
    assert found("ptaci") == found("vogel") == ["Birds"]


def test_an_unchanged_library_costs_one_query(library, django_assert_num_queries):
    library.take_in()
    with django_assert_num_queries(1):
        library.take_in()


def test_it_can_be_switched_off(library, settings):
    settings.GAME_LIBRARY = False
    library.take_in()
    assert found("birds") == []


def test_a_correction_arrives(library):
    library.take_in()
    id = birds().uuid
    library.correct('name = "Birds"', 'name = "Songbirds"')
    library.correct('"Wren"', '"Robin"')
    library.correct("max_players = 5", "max_players = 4")
    library.correct('scoring = "highest"', 'scoring = "lowest"')
    library.correct("year = 2019\n", "")
    library.correct("times = 2", "times = 3", "sheets")
    game = birds()
    assert (game.uuid, game.max_players, game.scoring, game.year) == (id, 4, "lowest", None)
    assert (names(game.roles), found("songb")) == (["Owl", "Robin"], ["Songbirds"])
    assert [(s.version, s.definition.rows[0].times) for s in game.sheets.all()] == [(2, 3)]


def test_roles_that_are_there_get_their_sides_and_keep_their_order(library):
    library.take_in()
    birds().roles.create(name="Cuckoo")  # as a starting game has roles that are not the library's
    sides = (
        'sides = ["Day", "Night"]\nroles_on_side = { Day = ["Wren"], Night = ["Owl", "Cuckoo"] }'
    )
    library.correct('roles = ["Owl", "Wren"]', f'{sides}\nrun_as = "Warden"')
    assert (birds().seat_roles, birds().run_as) == (["Owl", "Wren", "Cuckoo"], "Warden")
    assert birds().role_sides == {"Owl": "Night", "Wren": "Day", "Cuckoo": "Night"}
    with pytest.raises(Refusal, match="has Dusk, which is not among its `sides`"):
        library.correct("{ Day =", "{ Dusk =")


def test_a_corrected_boardgamegeek_id_makes_no_second_game(library):
    library.take_in()
    library.correct("900003", "900004")
    assert [game.bgg_id for game in Game.objects.filter(name="Spies")] == [900004]


def test_a_curators_edits_last_even_where_they_went_back_to_the_librarys(library):
    library.take_in()
    for year in (2000, 2019):
        with editing([birds().pk], None) as (game,):
            game.year = year
            game.save()
            game.roles.filter(name="Owl").delete()
    sheet = birds().sheets.get()
    sheet.revise("Our pad", sheet.definition)
    library.correct("2019", "2020")
    library.correct('"Owl", "Wren"', '"Owl", "Kite"')
    library.correct("max_players = 5", "max_players = 4")
    for times in (2, 3):
        library.correct(f"times = {times}", f"times = {times + 1}", "sheets")
    assert (birds().year, names(birds().roles), birds().max_players) == (2019, ["Wren"], 4)
    assert [(s.name, s.definition.rows[0].times) for s in birds().sheets.all()] == [("Our pad", 2)]


def test_what_a_curator_deleted_hid_or_merged_stays_so(library):
    Game.objects.get(slug="catan").delete()
    library.take_in()
    birds().sheets.all().delete()
    Category.objects.get(slug="party").delete()
    Game.objects.get(slug="spies").delete()
    leave_private([Game.objects.get(slug="bird-flu").pk], None)
    merge_games(Game.objects.get(slug="birds-at-sea"), birds(), None)
    counts = [model.objects.count() for model in (Game, Sheet, Category)]
    library.correct('"\nbgg_id', ' II"\nbgg_id')
    library.correct("times = 2", "times = 3", "sheets")
    assert [model.objects.count() for model in (Game, Sheet, Category)] == counts
    assert (found("bir"), found("spies"), found("catan")) == (["Birds"], [], [])


def test_a_game_that_is_there_by_its_id_only_has_its_gaps_filled(library):
    mine = Game.objects.create(name="The Flu", bgg_id=900002, year=2008)
    ranged = Game.objects.create(name="Vögel", bgg_id=900001, min_players=2)
    ranged.roles.create(name="OWL")
    library.take_in()
    flu = Game.objects.get(bgg_id=900002)
    assert (flu.uuid, flu.name, flu.year) == (mine.uuid, "The Flu", 2008)
    assert (flu.scoring, flu.cooperative) == ("no_points", True)
    assert (birds().min_players, birds().max_players, birds().year) == (2, None, 2019)
    assert (names(birds().roles), birds().sheets.count()) == (["OWL", "Wren"], 1)
    more = 'text_dependence = "little"\nmechanics = ["Robbing"]'
    library.correct("suggested = 1", f"suggested = 1\n{more}")
    catan = Game.objects.get(bgg_id=13)
    assert (catan.fame, catan.text_dependence) == (1, "little")
    assert {"Robbing", "Trading"} <= set(names(catan.mechanics))


def test_a_game_without_an_id_is_taken_for_the_librarys_only_by_name_and_year(library):
    same = Game.objects.create(name="birds", year=2019)
    Game.objects.create(name="Spies", slug="spies")
    library.take_in()
    assert birds() == same
    assert list(Game.objects.filter(name="Spies").values_list("slug", "bgg_id")) == [
        ("spies", None),
        (None, 900003),
    ]


def test_boardgamegeek_neither_doubles_nor_contradicts_it(library):
    library.take_in()
    thing = Thing(bgg_id=900001, name="Birds!", year=2018, min_age=10, cooperative=True)
    contents = Contents(kind="things", things=[thing])
    list(jobs.save_all(Batch(contents), jobs.file_job("things", contents)))
    game = birds()
    assert (game.name, game.year, game.cooperative, game.min_age) == ("Birds", 2019, False, 10)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("year = 2019", "year = 2019\nyear = 1", "birds.toml: Cannot overwrite a value"),
        ("year = 2019", "yaer = 2019", r"birds.toml, \[birds\]: .* unknown field `yaer`"),
    ],
)
def test_a_broken_file_is_named_and_changes_nothing(library, old, new, said):
    count = Game.objects.count()
    with pytest.raises(Refusal, match=said):
        library.correct(old, new)
    assert Game.objects.count() == count
    assert not Category.objects.filter(slug="party").exists()
