"""Avalon and The Resistance share an engine, and Yahtzee has an edition under another name."""

import json
import re

import pytest

from games.models import Game
from tests.commands import run
from tests.scribe import NAMES, seats

FIVE = seats(**dict.fromkeys(NAMES[:5]))


def options_of(play):
    return play.snapshot.referee.options


def setting(pages, url):
    script = re.search(r'id="setting"[^>]*>(.*?)</script>', pages.get(url).text)
    return json.loads(script[1])


def test_each_game_starts_with_its_own_options_unless_the_table_chooses(scribe):
    assert options_of(scribe.begin("resistance-avalon", 5))["merlin"]
    assert not options_of(scribe.begin("resistance", 5))["merlin"]
    assert options_of(scribe.begin("resistance", 5, merlin=True))["merlin"]


def test_a_play_of_one_leaves_the_others_last_options_alone(scribe, pages):
    scribe.begin("resistance-avalon", 5)
    resistance = str(scribe.begin("resistance", 5).game.uuid)
    last = setting(pages, f"{scribe.url}log/")["last_options"]
    assert (last["avalon"]["merlin"], last[resistance]["merlin"]) == (True, False)


@pytest.mark.parametrize("depth", [{}, {"log_sheet": True}])
def test_the_rematch_of_a_play_without_moves_brings_no_options(depth, scribe, pages):
    play = scribe.log("The Resistance", FIVE, **depth)
    form = setting(pages, f"{scribe.url}log/?rematch={play.uuid}")
    assert ("options" in form["entry"], form["game"]["options"]) == (False, {"merlin": False})


def test_a_house_rule_names_both_games(scribe, pages):
    scribe.begin("resistance-avalon", 5)
    scribe.begin("resistance", 5)
    scribe.group.houserule_set.create(engine="avalon", code="team-size")
    assert "The Resistance, The Resistance: Avalon" in pages.get(f"{scribe.url}settings/").text


@pytest.mark.parametrize(
    ("engine", "options", "game"),
    [
        ("avalon", {}, "resistance-avalon"),
        ("avalon", {"merlin": False}, "resistance"),
        ("azul", {}, "azul"),
    ],
)
def test_a_play_file_that_names_no_game_goes_by_its_options(engine, options, game, group, tmp_path):
    table = NAMES[: 5 if engine == "avalon" else 2]
    file = {"format": 1, "game": engine, "options": options, "seats": table, "moves": []}
    (tmp_path / "play.json").write_text(json.dumps(file))
    assert run("import", tmp_path / "play.json", "--group", group.name).code == 0
    assert group.play_set.get().game.game == Game.objects.get(slug=game)


@pytest.mark.parametrize("format", ["archive", "play"])
def test_an_export_comes_back_as_the_further_game(format, scribe, api, tmp_path):
    play, file = scribe.begin("resistance", 5, merlin=True), tmp_path / "export"
    if format == "play":
        file.write_bytes(api.get(f"{scribe.api}plays/{play.uuid}/file/").content)
    else:
        run("export", "--group", scribe.group.name, "--format", format, "--output", file)
    assert run("import", file, "--group", "Elsewhere").code == 0
    again = type(play).objects.get(group__name="Elsewhere")
    assert (again.game.game.slug, options_of(again)) == ("resistance", options_of(play))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Yatzy", {"rules": "yatzy"}), ("yatz", {"rules": "yatzy"}), ("yah", {}), ("Kniffel", {})],
)
def test_yahtzee_is_found_by_its_editions_names_and_with_their_card(typed, meant, scribe, api):
    first = api.get(f"{scribe.api}games/search/", {"q": typed}).json()["results"][0]
    assert (first["name"], first["options_meant"]) == ("Yahtzee", meant)
