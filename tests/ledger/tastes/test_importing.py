"""Ratings and marks from BG Stats and BoardGameGeek, and in our exports."""

import csv
import json
import re
from decimal import Decimal
from io import BytesIO
from xml.etree import ElementTree

import pytest

from games.bgg.ratings import read_rating
from games.engines.errors import Refusal
from ledger.models import SourceTaste, Taste, TasteStep
from ledger.people.groups import create_group
from ledger.people.players import add_players, erase, merge
from ledger.store.withdrawn_games import games_in_use
from ledger.tasks import carry_on_import
from ledger.tastes.listing import named
from ledger.tastes.opinions import opinions_in
from ledger.transfer import import_jobs
from ledger.transfer.export_formats import FORMATS
from ledger.transfer.exporting.selection import Selection
from ledger.transfer.formats.bgstats import parser
from ledger.transfer.formats.parsed import Remark
from tests import needs
from tests.commands import run
from tests.games.bgg.service import bgg as bgg
from tests.ledger.shelf.test_collections import bring_in
from tests.ledger.transfer.importing.exports import GAMES, export, take_back
from tests.ledger.transfer.importing.test_bgg_plays import swept_until_at_rest

CSV = """objectname,objectid,collid,own,rating,wanttoplay,average
Catan,13,101,1,{},0,7.1
Moonbase,900002,102,0,0,1,8.2
Unrated,900003,103,1,N/A,0,6.3
"""
XML = """<items totalitems="1"><item objectid="13" subtype="boardgame" collid="101">
<name>Catan</name>{}<status own="1" wanttoplay="1"/></item></items>"""
STATS = '<stats><rating value="{}"><average value="7.1"/></rating></stats>'
ANN, CATAN = "Ann", "Die Siedler"


def copy(rating="", wants=False, year=2021, **more):
    when, about = f"{year}-01-01 10:00:00", json.dumps({"Rating": rating})
    return {
        "uuid": "C",
        "modificationDate": when,
        "metaData": about,
        "statusWantToPlay": wants,
    } | more


def file(*copies, golf=(), me=1):
    """Ann's export, in which BoardGameGeek's average for Catan is 7.1. Golf has no play."""
    games = [GAMES[0] | {"rating": 71, "copies": copies}, GAMES[2] | {"copies": golf}]
    return export(games=games, userInfo={"meRefId": me})


def test_the_owners_rating_comes_once_and_never_the_average(group, tastes):
    bring_in(group, file(copy()))
    assert tastes() == []
    content = file(copy("7.5"), golf=[copy("0", True, uuid="D")])
    first = bring_in(group, content)
    assert (first.outcome.extras["tastes"], ANN in str(first.report)) == (2, False)
    again = bring_in(group, content)
    assert (again.outcome.left_behind["known-tastes"], again.taste_steps.count()) == (2, 0)
    assert tastes() == [(ANN, CATAN, "7.5", ""), (ANN, "Golf", None, "want")]


def test_a_later_file_changes_them_and_each_undo_goes_a_step_back(group, tastes):
    first = bring_in(group, file(copy("6", True), golf=[copy("5", uuid="D")]))
    second = bring_in(group, file(copy("8", year=2022), golf=[copy(year=2022, uuid="D")]))
    assert second.outcome.extras["changed-tastes"] == 2
    bring_in(group, file(copy("6", True), golf=[copy("5", uuid="D")]))  # the older file again
    assert tastes() == [(ANN, CATAN, "8", "")]
    with pytest.raises(Refusal, match="later import"):
        take_back(first)
    take_back(second)
    assert tastes() == [(ANN, CATAN, "6", "want"), (ANN, "Golf", "5", "")]
    take_back(first)
    assert [rows.objects.count() for rows in (Taste, SourceTaste, TasteStep)] == [0, 0, 0]
    assert not games_in_use(group)


@pytest.mark.parametrize("rating", ["3", None])
def test_what_was_said_here_stands_against_files_and_their_undoing(group, say, tastes, rating):
    first = bring_in(group, file(copy("6")))
    say(group.groupgame_set.get(), ANN, rating=rating)
    second = bring_in(group, file(copy("8", True, 2022)))
    assert tastes() == [(ANN, CATAN, rating, "want")]
    take_back(second)
    take_back(first)
    assert bring_in(group, file(copy("9"))).outcome.left_behind["kept-tastes"] == 1
    assert tastes() == ([(ANN, CATAN, rating, "")] if rating else [])


def test_two_sources_do_not_take_turns(group, tastes):
    for _again in range(2):
        bring_in(group, file(copy("6")))
        bring_in(group, CSV.format(8), ANN)
        assert tastes(min_rating=1) == [(ANN, CATAN, "8", "")]
    bring_in(group, file(copy(year=2022)))  # BG Stats takes back its own 6, not the 8
    assert tastes(min_rating=1) == [(ANN, CATAN, "8", "")]


def test_a_merge_does_not_bring_them_twice(scribe, group, tastes):
    bring_in(group, CSV.format(8), "Annie")
    merge(scribe.player("Annie"), add_players(group, [ANN])[0])
    assert bring_in(group, CSV.format(8), ANN).outcome.extras["tastes"] == 0
    bring_in(group, CSV.format(0), ANN)
    assert tastes() == [(ANN, "Moonbase", None, "want")]


def test_a_collection_brings_none_until_it_has_an_owner(group, tastes, pages):
    job = import_jobs.stage(group, None, "mine.csv", CSV.format(8).encode())
    assert "does not say whose they are" in pages.get(job.get_absolute_url()).text
    assert bring_in(group, CSV.format(8)).outcome.left_behind["ownerless-tastes"] == 2
    assert tastes() == []
    job = bring_in(group, CSV.format(8), "Bo")
    assert "Ratings and marks are for: Bo" in pages.get(job.get_absolute_url()).text
    bring_in(group, XML.format(""))  # as last time; without `stats`, it says nothing of ratings
    assert tastes() == [("Bo", "Catan", "8", "want"), ("Bo", "Moonbase", None, "want")]
    bring_in(group, XML.format(STATS.format("N/A")))
    assert tastes(min_rating=1) == []


def test_the_file_says_whose_they_are_unless_it_cannot(group, tastes):
    bring_in(group, file(copy("6")), "group")
    assert bring_in(group, file(copy("2"), me=3)).outcome.left_behind["ownerless-tastes"] == 1
    bring_in(group, file(copy("2"), me=3), "Cy")
    assert tastes() == [(ANN, CATAN, "6", ""), ("Cy", CATAN, "2", "")]


def test_an_erased_players_are_gone_and_stay_gone(scribe, group):
    job = bring_in(group, file(copy("6")))
    erase(scribe.player(ANN))
    assert bring_in(group, file(copy("6"))).outcome.left_behind["erased-tastes"] == 1
    assert [rows.objects.count() for rows in (Taste, SourceTaste, TasteStep)] == [0, 0, 0]
    take_back(job)


def test_what_is_in_doubt_is_reported():
    mine, theirs = {"bggUserName": "ann"}, {"bggUserName": "bo"}
    copies = [copy("9", year=2020, **mine), copy("4", **mine), copy("2", year=2022, **theirs)]
    parsed = parser.parse(file(*copies, golf=[copy("75")]))
    assert [t.rating for step in parsed.extras["tastes"] for t in step.tastes if t.rating] == [4]
    assert set(parsed.remarks) == {
        Remark("ratings-differ", CATAN),
        Remark("other-account", CATAN),
        Remark("unreadable", "games entry 2: Rating"),
    }


def test_ratings_are_read_as_spreadsheets_save_them_too():
    texts = (" 7,5 ", "７．５", "7.5E+00", "10.0", "6.66667", "0", "0.00", "N/A", "")
    assert list(map(read_rating, texts)) == [*[7.5] * 3, 10, Decimal("6.66667"), *[None] * 4]
    for text in ("0.5", "11", "-3", "7-may", "nan", "inf", "1e999"):
        with pytest.raises(ValueError, match=text):
            read_rating(text)


def test_an_accounts_collection_is_fetched(scribe, api, bgg, tastes, monkeypatch):
    monkeypatch.setattr(carry_on_import, "apply_async", lambda *a, **k: None)
    bgg.answer("<message>Please try again later</message>", 202)
    bgg.answer(XML.format(STATS.format("8.5")))
    api.post(f"{scribe.api}imports/", {"bgg_user": "ann", "bgg_part": "collection"})
    job = scribe.group.import_set.get()
    assert swept_until_at_rest(job) == "preview"
    seen = api.patch(f"{scribe.api}imports/{job.uuid}/", {"owner": ANN}).json()["preview"]
    assert seen["tastes_of"] == ANN
    out = run("import", "--bgg-collection", "ann", "--owner", ANN, "--group", "Tuesday Club").out
    assert "Ratings and marks: 1" in out
    assert "are for: Ann" in out
    assert [call.query for call in bgg.calls] == [{"username": "ann", "stats": "1"}] * 3
    assert tastes() == [(ANN, "Catan", "8.5", "want")]


def all_in(group):
    rows = named(group, opinions_in(group.taste_set.all()))
    return {(r.player.name, r.game.name, r.opinion.rating, r.opinion.mark) for r in rows}


@pytest.mark.parametrize("format", ["bgstats", "archive"])
def test_an_export_carries_them(scribe, group, say, format):
    bring_in(group, file(copy("7.25", True, statusOwned=1), golf=[copy("2", uuid="D")]))
    say(golf := group.groupgame_set.get(game__name="Golf"), ANN, mark="not_again")
    say(golf, "Bo", rating=9)
    FORMATS[format].write(Selection(group, me=scribe.player(ANN)), written := BytesIO())
    other = create_group("Other", "UTC", None)
    import_jobs.start(job := import_jobs.stage(other, None, "file", written.getvalue()))
    import_jobs.carry_on(job)
    bos = {("Bo", "Golf", 9, "")} if format == "archive" else set()
    assert all_in(other) == {(ANN, CATAN, 7.25, "want"), (ANN, "Golf", 2, "not_again"), *bos}
    assert other.copy_set.count() == 1
    take_back(job)
    assert all_in(other) == set()


def by_other_means(path):
    """Each rated game's ratings, and the wanted games, by BoardGameGeek's ids."""
    if path.suffix == ".json":
        rows = [
            (g["bggId"], json.loads(c["metaData"]).get("Rating"), c.get("statusWantToPlay"))
            for g in json.loads(path.read_bytes())["games"]
            for c in ({"metaData": "{}"} | each for each in g.get("copies", []))
        ]
    elif path.suffix == ".csv":
        lines = csv.DictReader(path.read_text("utf-8-sig").splitlines())
        rows = [(r["objectid"], r["rating"], r["wanttoplay"] == "1") for r in lines]
    else:
        rows = [
            (
                item.get("objectid"),
                item.find("stats/rating").get("value"),
                item.find("status").get("wanttoplay") == "1",
            )
            for item in ElementTree.parse(path).getroot()
        ]
    rated = {(int(id), Decimal(text)) for id, text, _ in rows if text and text != "0"}
    return rated, {int(id) for id, _, wants in rows if wants}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "whose", "ratings", "wants"),
    [
        ("bgstats/a.json", "Titigoba", 0, 2),
        ("bgstats/b.json", None, 0, 0),
        ("bgstats/c.json", "Mizasele", 41, 0),
        ("bgstats/d.json", "Named", 132, 34),
        ("bgstats/e.json", "Seranolu", 22, 3),
        ("bgg/collection.csv", "Named", 4, 0),
        ("bgg/collection.xml", "Named", 49, 0),
    ],
)
def test_real_files_agree_with_a_count_by_other_means(group, name, whose, ratings, wants):
    path = needs.samples() / name
    rated, wanted = by_other_means(path)
    assert (len(dict(rated)), len(wanted)) == (ratings, wants)
    job = bring_in(group, path.read_bytes(), "Named")
    rows = list(group.taste_set.values_list("player__name", "game__game__bgg_id", "rating", "mark"))
    assert {row[0] for row in rows} == {whose} - {None}
    ours = {(id, rating) for _, id, rating, _ in rows if rating}
    assert ours <= rated
    assert len(ours) == ratings
    assert {id for _, id, _, mark in rows if mark == "want"} == wanted
    assert job.outcome.extras["tastes"] == len(dict(rated).keys() | wanted)


def test_the_shelf_can_be_the_groups_and_the_ratings_a_players(group, tastes):
    bring_in(group, CSV.format(8), "group", tastes_of="Bo")
    assert tastes() == [("Bo", "Catan", "8", ""), ("Bo", "Moonbase", None, "want")]
    assert [each.owner for each in group.copy_set.all()] == [None, None]


@pytest.mark.parametrize("choices", [{}, {"owner": "Bo", "tastes_of": "nobody"}])
def test_a_game_that_is_only_rated_stays_behind_with_its_rating(group, tastes, choices):
    bring_in(group, CSV.format(8), **choices)
    bring_in(group, file(copy("6"), golf=[copy("5", uuid="D")], me=3), **choices)
    assert tastes() == []
    assert not {"Moonbase", "Golf"} & {each.name for each in group.groupgame_set.all()}


@pytest.mark.parametrize("choice", ["owner", "tastes_of"])
def test_a_player_who_comes_with_the_file_can_have_its_ratings(group, tastes, pages, choice):
    content = file(copy("6"), golf=[copy("5", uuid="D")], me=3)
    page = pages.get(import_jobs.stage(group, None, "f", content).get_absolute_url()).text
    key = re.search(r'<option value="([^"]+)">Ann \(new, from the file\)', page)[1]
    bring_in(group, content, **{choice: key})
    assert tastes() == [(ANN, CATAN, "6", ""), (ANN, "Golf", "5", "")]
    assert group.player_set.filter(name=ANN).count() == 1
