"""The library's games give a curator no chores, and a curator's edits to them are on record."""

from games.curation.duplicates import find_duplicates
from games.models import Category, Game, GameChange, GameMerge, Lookalike, Sheet
from ledger.curation.merging import merge_games, undo_merge
from tests.ledger.curation.desk import named


def from_library(name, **facts):
    return Game.objects.create(name=name, fame=100, **facts)


def changes():
    return set(GameChange.objects.values_list("field", "old", "new"))


def test_a_private_game_with_a_library_games_id_does_not_wait(desk):
    from_library("Wingspan", bgg_id=266192)
    for name, id in {"Na křídlech": 266192, "Unheard of": 999, "Typed": None}.items():
        Game.objects.create(name=name, bgg_id=id, listed=False)
    assert desk.rows("gametoreview") == ["Typed", "Unheard of"]
    assert desk.rows("game", standing="known") == ["Na křídlech"]
    assert desk.rows("game", standing="library") == ["Wingspan"]


def test_it_is_incomplete_only_without_what_choosing_a_game_goes_by(desk):
    whole = from_library("Lib whole", min_players=1, min_minutes=40)
    for game in (whole, from_library("Lib timeless", min_players=2)):
        game.categories.add(Category.objects.get(slug="luck"))
    from_library("Lib expansion", is_expansion=True).expands.add(whole)
    assert desk.rows("incompletegame", q="lib") == ["Lib timeless"]
    assert ">Fewest minutes</td>" in desk.get("incompletegame/", q="lib").text


def test_namesakes_and_sequels_in_the_library_are_not_duplicates(db):
    for name in ("Rummy", "Rummy", "Descent II", "Descent III", "Hearts"):
        from_library(name, year=1900)
    Game.objects.create(name="Hearth", bgg_id=901)
    Game.objects.create(name="Hearts", bgg_id=902, year=2015)
    Game.objects.create(name="Haerts", listed=False, year=1900)
    find_duplicates()
    with_library = Lookalike.objects.exclude(game__fame=None, other__fame=None)
    assert [str(pair) for pair in with_library] == ["Haerts / Hearts"]


def test_the_form_says_where_it_is_from_and_records_every_new_fact(desk):
    game = from_library("Root")
    game.roles.create(name="Cats")
    game.variants.create(kind="board", name="Winter")
    assert "is kept" in desk.get(f"game/{game.pk}/change/").text
    assert "is kept" not in desk.get(f"game/{named('Catan').pk}/change/").text
    desk.edit(game, {})
    assert changes() == set()
    desk.edit(game, {"campaign": True, "roles-0-is_side": True, "variants-0-kind": "scenario"})
    assert changes() == {
        ("campaign", "No", "Yes"),
        ("roles", "Cats", "Cats (names a team)"),
        ("variants", "Winter (Board)", "Winter (Scenario)"),
    }


def test_a_merge_gives_a_side_as_a_side_and_takes_it_back(db):
    game, into = Game.objects.create(name="Twin"), from_library("Codenames")
    game.roles.create(name="Red", is_side=True)
    game.roles.create(name="Spymaster")
    merge_games(game, into, None)
    assert list(into.roles.values_list("name", "is_side")) == [("Red", True), ("Spymaster", False)]
    undo_merge(GameMerge.objects.get(), None)
    assert not into.roles.exists()


def test_a_roles_side_is_one_of_the_games_and_goes_with_it_in_a_merge(desk):
    game, into = Game.objects.create(name="Twin"), from_library("Wolves")
    game.roles.create(name="Pack", is_side=True)
    game.roles.create(name="Wolf")
    assert "copy the name of another row" in desk.edit(game, {"roles-1-side": "Herd"}).text
    desk.edit(game, {"roles-1-side": "Pack", "run_as": "Narrator"})
    assert ("roles", "Pack (names a team), Wolf", "Pack (names a team), Wolf (Pack)") in changes()
    merge_games(Game.objects.get(pk=game.pk), into, None)
    into.refresh_from_db()
    assert (into.role_sides, into.run_as) == ({"Wolf": "Pack"}, "Narrator")


def test_a_sheet_is_found_by_its_games_other_name_and_its_note_is_edited(desk):
    sheet = Sheet.objects.exclude(game=None).first()
    sheet.game.other_names.create(language="de", name="Anderswie")
    assert desk.rows("sheet", q="anderswie") == [sheet.name]
    path = f"sheet/{sheet.pk}/change/"
    form = {"name": sheet.name, "game": sheet.game_id, "published": "on"}
    desk.post(path, form)
    assert (Sheet.objects.get(pk=sheet.pk).version, changes()) == (1, set())
    desk.post(path, form | {"note": "First edition", "unchecked": "on"})
    now = Sheet.objects.get(pk=sheet.pk).definition
    assert (now.note, now.unchecked, now.rows) == ("First edition", True, sheet.definition.rows)
    assert changes() == {
        ("sheet_note", "", f"{sheet.name}: First edition"),
        ("sheet_unchecked", f"{sheet.name}: No", f"{sheet.name}: Yes"),
    }
    assert "note for the table" in desk.get("gamechange/").text
