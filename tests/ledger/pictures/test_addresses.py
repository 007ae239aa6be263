"""An import keeps the addresses of covers, and does no more with them."""

import re

import pytest

from ledger.transfer import import_jobs
from tests.ledger.transfer.importing.exports import GAMES, bring_in, export, take_back
from tests.needs import samples

AT = "https://covers.invalid/"


def kept(group):
    return [source.addresses for source in group.coversource_set.order_by("pk")]


def test_the_owned_box_comes_first_and_thumbnails_last(group):
    copies = [
        {"uuid": "C-1", "statusWishlist": 1, "urlImage": f"{AT}wished"},
        {"uuid": "C-2", "statusOwned": 1, "urlImage": f"{AT}small", "urlThumb": f"{AT}small"},
        {"uuid": "C-3", "statusOwned": 1, "urlImage": f" {AT}ours\n", "urlThumb": "none"},
    ]
    first = GAMES[0] | {"urlImage": f"{AT}any", "urlThumb": f"{AT}\0", "copies": copies}
    job = bring_in(group, export(games=[first, GAMES[2] | {"urlImage": f"{AT}unplayed"}]))
    assert kept(group) == [[f"{AT}ours", f"{AT}any", f"{AT}small"]]
    assert job.outcome.extras["cover-addresses"] == 1


def test_importing_again_picks_them_up_and_undoing_that_forgets_them(group):
    bring_in(group, export())
    content = export(games=[GAMES[0] | {"urlImage": f"{AT}box"}])
    planned = import_jobs.preview(import_jobs.stage(group, None, "again.json", content))
    job = bring_in(group, content)
    assert planned.report.extras["cover-addresses"] == job.outcome.extras["cover-addresses"] == 1
    assert bring_in(group, content).outcome.extras["cover-addresses"] == 0
    assert (job.counts, kept(group)) == ((0, 1, 0, 0), [[f"{AT}box"]])
    take_back(job)
    assert kept(group) == []


def test_a_collection_gives_them_too(group):
    item = """<item objectid="{0}"><name>Game {0}</name><status own="{1}"/>
        <image>//covers.invalid/{0}</image><thumbnail> //covers.invalid/{0}_t </thumbnail></item>"""
    bring_in(
        group, f'<items totalitems="2">{item.format(1, 1)}{item.format(2, 0)}</items>'.encode()
    )
    assert kept(group) == [["//covers.invalid/1", "//covers.invalid/1_t"]]


@pytest.mark.slow
def test_every_game_of_a_published_collection_gets_its_address(group):
    text = (samples() / "bgg" / "collection.xml").read_text("utf-8")
    bring_in(group, text.encode())
    items = re.findall(r"<item .*?</item>", text, re.S)
    held = [
        each for each in items if re.search(r'(own|wishlist|want|wanttobuy|preordered)="1"', each)
    ]
    images = {re.search("<image>(.*?)</image>", each)[1] for each in held}
    assert {addresses[0] for addresses in kept(group)} == images != set()
