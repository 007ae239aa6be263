"""The shipped entries agree with each other, and with the sheets."""

import json
import re
from collections import Counter
from statistics import fmean

import pytest

from games.catalog.entries import declared_entries
from games.catalog.starting import starting_games
from games.engines.catalog_entry import CatalogEntry
from games.library.entry_files import COLUMNS, FOLDER, read_categories, read_entries
from games.models import Category, Trait
from tests import needs
from tests.games.library.shipped import sheet_files


@pytest.fixture(scope="module")
def entries():
    return read_entries()


def twice(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


def test_it_is_as_large_as_the_docs_say(entries):
    games = [entry for entry in entries.values() if not entry.expands]
    assert len(games) >= 2000
    assert sum(bool(g.seat_roles or g.sides or g.boards or g.scenarios) for g in games) >= 150
    assert len(sheet_files()) >= 200


def test_each_edition_of_clocktower_has_its_characters_on_their_sides(entries):
    game = entries["blood-on-the-clocktower"]
    townsfolk, outsiders, minions, demons = 3 * 13, 3 * 4, 3 * 4, 1 + 4 + 4
    sides = Counter(game.role_sides.values())
    assert sides == {"Good": townsfolk + outsiders - 1, "Evil": minions + demons}
    assert (game.roles, game.run_as) == (["Goon"], "Storyteller")


def test_no_game_is_there_twice(entries):
    assert twice(entry.bgg_id for entry in entries.values() if entry.bgg_id) == []
    assert twice((entry.name.casefold(), entry.year) for entry in entries.values()) == []


def test_an_entry_is_in_the_file_that_its_key_begins_with():
    for file in FOLDER.glob("entries/*.toml"):
        for key in re.findall(r"^\[(.*)\]$", file.read_text("utf-8"), re.M):
            assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", key)
            assert file.stem == ("0-9" if key[0].isdigit() else key.replace("-", "")[:2]), key


def faults_of(entry, entries, categories, traits):
    checks = {
        "players": (entry.min_players or 0) <= (entry.max_players or 0),
        "minutes": (entry.min_minutes or 0) <= (entry.max_minutes or 0),
        "cooperative and in teams": not (entry.cooperative and entry.uses_teams),
        "categories": categories.issuperset(entry.categories),
        "traits": traits.issuperset(entry.traits),
        "expands": all(key in entries and not entries[key].expands for key in entry.expands),
        "languages": entry.other_names.keys() <= {"en", "de", "cs", "zh-Hant"},
        "a role twice": not twice(name.casefold() for name in entry.seat_roles + entry.sides),
        "a field that is not the library's": not (
            entry.uuid or entry.summary or entry.weight or entry.designers
        ),
    }
    return [name for name, holds in checks.items() if not holds]


def test_every_entry_makes_sense(entries, db):
    categories = {*Category.objects.values_list("slug", flat=True), *read_categories()}
    traits = set(Trait.objects.values_list("slug", flat=True))
    faults = {key: faults_of(entry, entries, categories, traits) for key, entry in entries.items()}
    assert {key: found for key, found in faults.items() if found} == {}


def test_every_sheet_is_for_a_game_whose_entry_does_not_contradict_it(entries):
    games = {entry.bgg_id: entry for entry in entries.values()} | entries
    games |= {each.bgg_id: each for each in (starting_games() | declared_entries()).values()}
    opposed = {"highest", "lowest"}
    wrong = [
        (file.slug, key)
        for file in sheet_files()
        for key in file.games
        if key not in games or {games[key].scoring, file.definition.scoring} == opposed
    ]
    assert wrong == []


def published_plays():
    """Of each, the game's BoardGameGeek id, and whether it was a contest with scores."""
    for name in "abcde":
        log = json.loads((needs.samples() / "bgstats" / f"{name}.json").read_bytes())
        games = {game["id"]: game for game in log["games"]}
        for play in log["plays"]:
            game, seats = games[play["gameRefId"]], play.get("playerScores", [])
            has_scores = any(seat.get("score") not in (None, "") for seat in seats)
            yield game.get("bggId") or 0, has_scores and not game.get("cooperative")


def test_it_knows_the_games_of_most_published_plays_and_has_sheets_for_half(entries):
    known = {each.bgg_id for each in (entries | starting_games() | declared_entries()).values()}
    with_sheets = {key for file in sheet_files() for key in file.games}
    plays = list(published_plays())
    assert fmean(id in known for id, _ in plays) >= 0.78
    assert fmean(id in with_sheets for id, has_scores in plays if has_scores) >= 0.5


def test_an_engines_game_says_what_the_library_says_of_it(entries):
    """Or else a catalog that had the engine first would not follow the library."""
    in_library = {entry.bgg_id: key for key, entry in entries.items()}
    blank = CatalogEntry(name="")
    for own in declared_entries().values():
        if not own.uuid:
            assert own.library == in_library[own.bgg_id]
            said = [c for c in COLUMNS if getattr(own, c, None) != getattr(blank, c, None)]
            theirs = entries[own.library]
            assert {c: getattr(own, c) for c in said} == {c: getattr(theirs, c) for c in said}
