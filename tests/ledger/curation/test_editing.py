from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from games.curation.covers import encode_cover
from games.engines.registry import ENGINES
from games.models import Category, Designer, Game, GameChange, Trait
from ledger.curation.merging import merge_games
from tests.catalog_slugs import STARTING_GAMES
from tests.ledger.curation.desk import named
from tests.scribe import seats


def history():
    return set(
        GameChange.objects.values_list("game_name", "account__username", "field", "old", "new")
    )


def photo(size=(1600, 1200)):
    exif, file = Image.Exif(), BytesIO()
    exif[0x0112], exif[0x013B] = 6, "A Photographer"  # lying on its side
    Image.new("RGB", size, "red").save(file, "JPEG", exif=exif)
    return file.getvalue()


def test_an_edit_changes_the_catalog_and_no_result(scribe, desk):
    play = scribe.log("Catan", seats(Ann=10, Bo=7))
    assert "cannot be less" in desk.edit(named("Catan"), {"min_players": 5}).text
    assert "expand itself" in desk.edit(named("Catan"), {"expands": named("Catan").pk}).text
    desk.edit(named("Catan"), {"scoring": "lowest"})
    assert named("Catan").scoring == "lowest"
    scribe.revise(play, notes="A close one.")
    assert scribe.winners(play) == ["Ann"]


def test_the_history_has_who_changed_what_from_what_to_what(desk):
    game = Game.objects.create(name="Mosaic", year=2016)
    desk.edit(game, {})
    assert (history(), named("Mosaic").curated) == (set(), False)
    name = {
        "other_names-TOTAL_FORMS": 1,
        "other_names-0-language": "zh",
        "other_names-0-name": "花磚",
    }
    desk.edit(game, {"year": 2017, "traits": Trait.objects.get(slug="creative").pk, **name})
    assert history() == {
        ("Mosaic", "cora", "year", "2016", "2017"),
        ("Mosaic", "cora", "traits", "", "Creative or beautiful"),
        ("Mosaic", "cora", "other_names", "", "花磚 (zh)"),
    }
    assert named("Mosaic").curated
    desk.edit(named("Catan"), {"year": 1066})
    shown = desk.get(f"game/{game.pk}/history/").text
    assert ("2016" in shown, "1066" in shown) == (True, False)


def test_a_new_game_shows_all_its_facts_on_its_page(desk, pages):
    facts = {"name": "Seafarers", "slug": "seafarers", "expands": named("Catan").pk}
    facts |= {"traits": Trait.objects.get(slug="no-attacks").pk}
    facts |= {"roles-TOTAL_FORMS": 1, "roles-0-name": "Pirate"}
    facts |= {"rule_links-TOTAL_FORMS": 1, "rule_links-0-language": "de"}
    assert "valid URL" in desk.edit(None, facts | {"rule_links-0-url": "javascript:x()"}).text
    desk.edit(None, facts | {"rule_links-0-url": "https://example.org/regeln"})
    page = pages.get("/games/seafarers/").text
    shown = ('href="/games/catan/"', "No direct attacks", "Pirate", "example.org/regeln", "Deutsch")
    assert [fact for fact in shown if fact not in page] == []
    assert 'href="/games/seafarers/"' in pages.get("/games/catan/").text
    assert ("Seafarers", "cora", "roles", "", "Pirate") in history()


def test_a_cover_is_served_upright_small_and_without_its_metadata(desk, pages):
    desk.edit(named("Catan"), {"new_cover": SimpleUploadedFile("box.jpg", photo())})
    url = named("Catan").cover_url
    assert url in pages.get("/games/catan/").text
    served = pages.get(url).content
    cover = Image.open(BytesIO(served))
    assert (cover.format, cover.size, b"Photographer" in served) == ("WEBP", (480, 640), False)
    desk.edit(named("Catan"), {"remove_cover": True})
    assert named("Catan").cover_url is None
    assert pages.get(url).status_code == 404


@pytest.mark.parametrize("content", [b"<svg xmlns='http://www.w3.org/2000/svg'/>", photo()[:900]])
def test_what_is_not_a_whole_picture_is_refused(desk, content):
    page = desk.edit(named("Catan"), {"new_cover": SimpleUploadedFile("box.png", content)})
    assert ("not a whole JPEG" in page.text, named("Catan").cover) == (True, None)


def test_a_cover_is_unpacked_once_and_outside_the_forms_transaction(desk, monkeypatch):
    depths = []

    def encode(upload):
        depths.append(len(connection.atomic_blocks))
        return encode_cover(upload)

    monkeypatch.setattr("games.admin.game_form.encode_cover", encode)
    desk.edit(named("Catan"), {"new_cover": SimpleUploadedFile("box.jpg", photo())})
    assert (depths, bool(named("Catan").cover)) == ([len(connection.atomic_blocks)], True)


def test_a_cover_of_too_many_pixels_is_refused(desk):
    Image.new("1", (7200, 7000)).save(huge := BytesIO(), "PNG")
    page = desk.edit(named("Catan"), {"new_cover": SimpleUploadedFile("box.png", huge.getvalue())})
    assert ("more than 50 megapixels" in page.text, named("Catan").cover) == (True, None)


def test_many_games_are_edited_together_and_each_has_it_in_its_history(desk):
    games, memory = [named("Catan"), named("Bluff")], Category.objects.get(slug="memory")
    assert "Edit 2 games" in desk.act("game", "edit_together", games).text
    assert "Choose something" in desk.act("game", "edit_together", games, apply="").text
    luck = Category.objects.get(slug="luck")
    changes = {"add_categories": memory.pk, "remove_categories": luck.pk, "scoring": "places"}
    desk.act("game", "edit_together", games, apply="", **changes)
    assert history() == {
        ("Catan", "cora", "categories", "Strategy", "Memory, Strategy"),
        ("Catan", "cora", "scoring", "Highest score wins", "Places"),
        ("Bluff", "cora", "categories", "Luck", "Memory"),
    }


def test_only_a_game_that_no_group_uses_and_no_merge_holds_can_be_deleted(scribe, desk):
    scribe.log("Catan", expansions=["Boats"])
    merge_games(named("Halli Galli"), named("Bluff"), None)
    kept = {
        "Catan": "has plays",
        "Boats": "has plays",
        "Halli Galli": "a merge",
        "Bluff": "a merge",
    }
    for name, reason in kept.items():
        assert reason in desk.post(f"game/{named(name).pk}/delete/", {"post": "yes"}).text
    both = [named("Catan"), named("Woolfy")]
    assert "Nothing was deleted" in desk.act("game", "delete_selected", both, post="yes").text
    assert Game.objects.count() == STARTING_GAMES + 1
    desk.post(f"game/{named('Woolfy').pk}/delete/", {"post": "yes"})
    assert Game.objects.count() == STARTING_GAMES
    assert ("Woolfy", "cora", "id", "Yes", "No") in history()


def test_renaming_and_deleting_a_designer_are_in_the_history(desk):
    key = Designer.objects.get(name="Beau Beckett").pk
    desk.post(f"designer/{key}/change/", {"name": "B. Beckett"})
    assert "B. Beckett, of 2 games" in desk.get(f"designer/{key}/delete/").text
    desk.post(f"designer/{key}/delete/", {"post": "yes"})
    assert {row[3:] for row in history()} == {("Beau Beckett", "B. Beckett"), ("B. Beckett", "")}


def test_the_incomplete_list_says_what_each_game_lacks(desk):
    Game.objects.create(name="Typed", listed=False)
    Game.objects.create(name="Obscure", bgg_rank=9000)
    Game.objects.create(name="Famous", bgg_rank=1, is_expansion=True)
    assert desk.rows("incompletegame", lacks="year") == ["Bluff", "Famous", "Obscure"]
    assert desk.rows("incompletegame", lacks="designers") == [
        "Oh Hell!",
        "Yahtzee",
        "Famous",
        "Obscure",
    ]
    assert desk.rows("incompletegame", lacks="expands") == ["Famous"]
    assert "Year, Cover, Links to the rules<" in desk.get("incompletegame/", q="bluff").text
    link = {"rule_links-TOTAL_FORMS": 1, "rule_links-0-language": "en"}
    link |= {"rule_links-0-url": "https://example.org/"}
    desk.edit(named("Catan"), {"new_cover": SimpleUploadedFile("a.jpg", photo((9, 9))), **link})
    rows = desk.rows("incompletegame") + desk.rows("incompletegame", p=2)
    assert (len(rows), "Catan" in rows) == (STARTING_GAMES + 1, False)


def test_the_admin_finds_games_as_the_site_does_and_private_ones_too(desk):
    Game.objects.create(name="Catan at home", listed=False)
    assert desk.rows("game", q="catan") == ["Catan", "Catan at home"]
    assert desk.rows("game", q="teuber") == desk.rows("game", q="卡坦") == ["Catan"]
    assert desk.rows("game", q="9220") == desk.rows("game", q="sabotuer") == ["Saboteur"]
    assert desk.offered("gamemerge", "game", "catan") == ["Catan (1995)", "Catan at home"]
    assert desk.offered("gamemerge", "into", "catan") == ["Catan (1995)"]


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_no_page_grows_with_the_catalog(desk):
    catan, bluff = named("Catan").pk, named("Bluff").pk
    paths = ["game/", f"game/{catan}/change/", "incompletegame/", "lookalike/", "gamechange/"]
    paths += [f"gamemerge/add/?game={catan}&into={bluff}"]

    def cost_with(more):
        Game.objects.bulk_create(Game(name="Twin", search_key="twin") for _ in range(more))
        Designer.objects.bulk_create(Designer(name=f"{more} {n}") for n in range(more))
        desk.get("lookalike/")
        with CaptureQueriesContext(connection) as queries:
            pages = [desk.client.get(f"/admin/games/{path}").text for path in paths]
        return len(queries), sum(page.count("<option") for page in pages)

    cost_with(1)
    assert cost_with(2) == cost_with(200)


def test_editing_a_game_keeps_an_engine_that_is_not_installed(desk, monkeypatch):
    monkeypatch.delitem(ENGINES, "bluff")
    assert "selected>bluff (not installed)" in desk.get(f"game/{named('Bluff').pk}/change/").text
    desk.edit(named("Bluff"), {"year": 1993})
    assert (named("Bluff").year, named("Bluff").engine_slug) == (1993, "bluff")
