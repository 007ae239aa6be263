"""Filling the shelf from BG Stats exports and BoardGameGeek collections."""

import json
import random
import re

import msgspec
import pytest

from games.engines.errors import Refusal
from ledger.models import Copy, CopyStep, Group, SourceCopy
from ledger.people.players import erase
from ledger.transfer import import_jobs
from ledger.transfer.formats.bgstats import parser as bgstats
from ledger.transfer.formats.choices import Choices
from ledger.transfer.formats.upload import Upload
from ledger.transfer.import_formats import check
from tests import needs
from tests.commands import run
from tests.ledger.transfer.importing.exports import GAMES, export, take_back

CSV = """\
objectname,objectid,collid,own,wishlist,pricepaid,pp_currency,quantity,invlocation,comment,\
originalname
Catan,13,101,1,0,39.90,EUR,,A1,Bent lid,
Kecskerágó,900001,102,1,0,,,2,,,Goat Grazers
Moonbase,900002,103,0,1,,,,,,
Only Rated,900003,104,0,0,,,,,,
"""
XML = b"""<?xml version="1.0"?><items totalitems="1">
<item objectid="13" subtype="boardgame" collid="101"><name>Catan</name><status own="1"/></item>
</items>"""


def bring_in(group, content, owner="", **choices):
    """Gives the job, and checks on the way that the preview said what the import then did."""
    content = content.encode() if isinstance(content, str) else content
    checked = check(Upload(content), Choices(owner=owner, **choices))
    job = import_jobs.stage(group, None, "file", checked)
    foreseen = import_jobs.preview(job).report
    import_jobs.start(job)
    import_jobs.carry_on(job)
    job.outcome = report = import_jobs.report_of(job)
    assert msgspec.to_builtins(foreseen) == msgspec.to_builtins(report)
    job.counts = (report.added, report.already_there, report.changed, len(report.skipped))
    return job


def bg_stats(*copies, when="2021-01-01 10:00:00", **more):
    """An export of Ann's, in which these are the copies of Catan."""
    records = [
        {"uuid": id, status: 1, "modificationDate": when, "metaData": json.dumps(about)}
        for id, status, about in copies
    ]
    return export(games=[GAMES[0] | {"copies": records}], userInfo={"meRefId": 1}, **more)


def fields(shelf, *names, **query):
    return [tuple(copy[name] for name in names) for copy in shelf.copies(**query)]


def test_a_collection_fills_the_groups_shelf_once(group, shelf):
    job = bring_in(group, CSV)
    assert (job.counts, job.outcome.left_behind) == ((4, 0, 0, 0), {"other-copies": 1})
    assert bring_in(group, CSV).counts == (0, 4, 0, 0)
    assert bring_in(group, XML).counts == (0, 1, 0, 0)
    assert fields(
        shelf, "game_name", "status", "owner", "price", "currency", "shelf_mark", "note"
    ) == [
        ("Catan", "owned", None, "39.90", "EUR", "A1", "Bent lid"),
        *[("Kecskerágó", "owned", None, None, "", "", "")] * 2,
        ("Moonbase", "wished", None, None, "", "", ""),
    ]
    assert shelf.names(q="goat") == ["Kecskerágó"] * 2


def test_the_user_says_whose_it_is_and_later_files_remember(group, shelf):
    bring_in(group, XML, owner="Ann")
    bring_in(group, CSV)
    assert set(fields(shelf, "owner")) == {(shelf.id_of("Ann"),)}
    assert bring_in(group, CSV, owner="group").counts == (0, 0, 4, 0)
    assert set(fields(shelf, "owner")) == {(None,)}


def test_files_without_ids_are_kept_apart_by_owner(group, shelf):
    trimmed = "objectid,objectname,own\n13,Catan,1\n13,Catan,1\n"
    assert [bring_in(group, trimmed, name).counts[0] for name in ("Ann", "Bo", "Ann")] == [2, 2, 0]


def test_edits_made_here_outlast_a_later_file(group, shelf):
    bring_in(group, CSV)
    catan, goats, _more_goats, _wish = shelf.copies()
    shelf.change(catan, shelf_mark="Z9", borrower_name="Bo")
    shelf.change(goats, removed=True)
    job = bring_in(group, CSV.replace("39.90,EUR,,A1", "45,EUR,,B2").replace("103,0,1", "103,1,0"))
    assert job.counts == (0, 2, 2, 0)
    assert [(each.code, each.where) for each in job.outcome.remarks] == [("kept-ours", "Catan")]
    assert fields(shelf, "status", "price", "shelf_mark", "borrower") == [
        ("owned", "45.00", "Z9", shelf.id_of("Bo")),
        *[("owned", None, "", None)] * 2,
    ]


def test_undoing_takes_back_changes_then_copies_and_importing_again_restores_edits(group, shelf):
    first = bring_in(group, CSV, "Ann")
    before = shelf.copies()
    second = bring_in(group, CSV.replace("39.90", "45").replace("102,1", "102,0"))
    assert shelf.names() == ["Catan", "Moonbase"]
    with pytest.raises(Refusal, match="undo that one first"):
        take_back(first)
    take_back(second)
    assert shelf.copies() == before
    edited = shelf.change(before[1], note="Signed")
    take_back(first)
    assert (shelf.names(), Copy.objects.count()) == ([], 1)
    assert bring_in(group, CSV, "Ann").counts == (4, 0, 0, 0)
    assert shelf.again(edited) == edited


def test_a_copy_that_was_typed_in_is_filled_in_not_doubled_and_outlasts_the_undo(group, shelf):
    typed, bos = shelf.add("Catan", "Ann", shelf_mark="Hall"), shelf.add("Catan", "Bo")
    job = bring_in(group, CSV, "ann")
    assert fields(shelf, "id", "price", "shelf_mark", q="Catan") == [
        (typed["id"], "39.90", "Hall"),
        (bos["id"], None, ""),
    ]
    take_back(job)
    assert shelf.copies() == [typed, bos]
    assert not SourceCopy.objects.exists()


def test_bg_stats_copies_are_the_account_holders_and_count_once_with_boardgamegeeks(group, shelf):
    paid = {"PricePaid": "21,7", "PricePaidCurrency": "GBP", "InventoryLocation": "Attic"}
    copies = [
        ("C-1", "statusOwned", paid),
        ("C-2", "statusWantToBuy", {}),
        ("C-3", "statusPrevOwned", {}),
    ]
    job = bring_in(group, bg_stats(*copies))
    assert (job.counts, job.outcome.extras) == ((1, 0, 0, 0), {"copies": 2, "tastes": 0})
    assert bring_in(group, XML, "Ann").counts == (0, 1, 0, 0)
    assert fields(shelf, "status", "owner", "cost_per_play", "currency", "shelf_mark") == [
        ("owned", shelf.id_of("Ann"), "21.70", "GBP", "Attic"),
        ("wished", shelf.id_of("Ann"), None, "", ""),
    ]


def test_the_groups_own_export_adds_no_copy_to_it(group, shelf):
    bring_in(group, bg_stats(("C-1", "statusOwned", {})))
    shelf.add("Catan", "Bo")
    before = shelf.copies()
    bring_in(group, bg_stats(*[(copy["id"], "statusOwned", {}) for copy in before]))
    assert shelf.copies() == before


def test_a_sold_or_deleted_copy_leaves_and_an_older_file_does_not_bring_it_back(group, shelf):
    old, later = bg_stats(("C-1", "statusOwned", {}), ("C-2", "statusOwned", {})), "2022-01-01"
    bring_in(group, old)
    deleted = [{"objectType": "GameCopy", "uuid": "c-2", "modificationDate": later}]
    job = bring_in(
        group, bg_stats(("C-1", "statusPrevOwned", {}), when=later, deletedObjects=deleted)
    )
    assert job.outcome.extras["changed-copies"] == 2
    bring_in(group, old)
    assert shelf.names() == []


def test_no_import_or_undo_brings_an_erased_name_or_wish_back(group, shelf, scribe):
    def file(note, when):
        owned = ("C-1", "statusOwned", {"PublicComment": note})
        return bg_stats(owned, ("C-2", "statusWishlist", {}), when=when)

    bring_in(group, file("From Ann", "2021-01-01"))
    later = bring_in(group, newer := file("From Ann, for ever", "2022-01-01"))
    erase(scribe.player("Ann"))
    bring_in(group, newer)
    assert fields(shelf, "note") == [("From …, for ever",)]
    take_back(later)
    assert "Ann" not in str(
        [*SourceCopy.objects.values(), *CopyStep.objects.values(), *shelf.copies()]
    )


def test_a_bad_line_or_value_is_reported_and_the_rest_comes_in(group):
    report = bring_in(group, CSV.replace("39.90", "cheap").replace("900002", "x")).outcome
    assert report.added == 3
    assert [each.where for each in report.skipped] == ["Line 4 (“x” is not a BoardGameGeek id)"]
    assert [each.where for each in report.remarks] == ["Line 2: “cheap” is no price"]


@pytest.mark.parametrize(
    "whole",
    [CSV.encode(), XML, bg_stats(("C", "statusOwned", {"PricePaid": "5"}))],
    ids=["csv", "xml", "json"],
)
def test_a_mangled_collection_gives_a_result_or_a_refusal(group, whole):
    chance, results = random.Random(5), 0
    for _round in range(12):
        content = bytearray(whole)
        content[chance.choice([m.start() for m in re.finditer(rb"\d", whole)])] = chance.choice(
            b'-,"9x\0\n'
        )
        try:
            results += bring_in(group, bytes(content)).status == "done"
        except Refusal:
            continue
    assert results


def test_the_command_imports_a_real_collection_for_its_owner_and_undoes_it(db):
    path = needs.samples() / "bgg" / "collection.xml"
    owned = path.read_text().count('<status own="1"')
    assert run("import", path, "--group", "Club", "--owner", "Ann").code == 0
    assert Group.objects.get().copy_set.filter(owner__name="Ann", status="owned").count() == owned
    run("import", "--undo", "--group", "Club")
    assert not Copy.objects.exists()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["a", "b", "c", "d", "e"])
def test_real_exports_give_as_many_boxes_and_prices_as_they_hold(name):
    content = (needs.samples() / "bgstats" / f"{name}.json").read_bytes()
    records = [c for game in json.loads(content)["games"] for c in game.get("copies") or []]
    owned = [json.loads(c.get("metaData") or "{}") for c in records if c.get("statusOwned")]
    read = [c for c in bgstats.parse(content).extras["copies"] if c.status == "owned"]
    assert [float(c.price or 0) for c in read] == [float(c.get("PricePaid") or 0) for c in owned]
