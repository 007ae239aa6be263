from decimal import Decimal

import pytest

from games.bgg.files import read_games
from games.engines.errors import Refusal
from tests.games.bgg.files import ranks, thing, things
from tests.games.bgg.service import sample

COLLECTION_CSV = """objectname,objectid,own,wishlist,pricepaid,pp_currency,comment,originalname
Telepesek,13,1,0,24.50,EUR,"Two
lines",Catan
Château,7,0,1,,,,
"""
COLLECTION_XML = """<items totalitems="2">
<item objectid="13" subtype="boardgame"><name>Telepesek</name><originalname>Catan</originalname>
<status own="1"/><comment>Two
lines</comment><privateinfo pricepaid="24.50" pp_currency="EUR"/></item>
<item objectid="7" subtype="boardgame"><name>Château</name><status own="0" wishlist="1"/></item>
</items>"""


def test_a_real_thing_gives_the_facts_on_its_box():
    macher = read_games(sample("thing-1-2-3.xml")).things[0]
    assert (macher.name, macher.year, macher.min_age) == ("Die Macher", 1986, 14)
    assert (macher.min_players, macher.max_players, macher.max_minutes) == (3, 5, 240)
    assert (macher.other_names, macher.text_dependence) == (("德国大选", "디 마허"), "none")
    assert "Dice Rolling" in macher.mechanics


def test_versions_are_not_games_and_a_description_is_unescaped_twice():
    inner = "<description>Publisher:&amp;#10;Salt\n &amp;amp; pepper&amp;#10;More</description>"
    inner += f"<versions>{thing(9, 'First edition')}</versions>"
    inner += '<statistics><rank name="boardgame" value="Not Ranked"/></statistics></item>'
    contents = read_games(things(thing(1, "Spice").replace("</item>", inner)))
    assert [(t.name, t.summary, t.bgg_rank) for t in contents.things] == [
        ("Spice", "Salt & pepper", None)
    ]
    assert contents.problems == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text", [COLLECTION_XML, COLLECTION_CSV, "My games\n\n" + COLLECTION_CSV.replace(",", ";")]
)
def test_a_collection_says_what_is_owned_wished_for_and_paid(text, encoding):
    catan, wish = read_games(text.replace("\n", "\r\n").encode(encoding)).items
    assert (catan.thing.name, catan.title, catan.owned) == ("Catan", "Telepesek", True)
    assert (catan.price, catan.currency, catan.comment) == (Decimal("24.5"), "EUR", "Two\nlines")
    assert (wish.title, wish.owned, wish.wished, wish.price) == ("Château", False, True, None)


def test_answers_pasted_into_one_file_are_all_read():
    declared = b'<?xml version="1.0"?>\n'
    pasted = declared + things(thing(1, "A")) + declared + things(thing(2, "B"))
    assert [each.name for each in read_games(pasted).things] == ["A", "B"]


def test_a_bad_row_or_value_is_reported_and_the_rest_is_kept():
    contents = read_games(ranks((1, "A", "first"), ("x", "B", 2), (3, "", 3), (4, "D", 4)))
    assert [(each.name, each.bgg_rank) for each in contents.things] == [("A", None), ("D", 4)]
    assert [problem[:6] for problem in contents.problems] == ["Line 2", "Line 3", "Line 4"]


@pytest.mark.parametrize(
    "data", [b"id,name,rank\n1,A,1\n2,Gloomha\n", b"objectname,objectid\nA,1\nTotal,1"]
)
def test_a_last_row_that_is_cut_short_or_a_total_is_no_game(data):
    contents = read_games(data)
    assert ([each.name for each in contents.things], len(contents.problems)) == (["A"], 1)


def test_rows_that_all_leave_out_their_empty_cells_are_not_cut_short():
    contents = read_games(b"id,name,rank,average\n1,A,1\n2,B,21")
    assert [(each.name, each.bgg_rank) for each in contents.things] == [("A", 1), ("B", 21)]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "empty"),
        (b"<!DOCTYPE html><html><body>Sign in<br></body></html>", "web page"),
        (b"<errors><error><message>No such user</message></error></errors>", "No such user"),
        (b"<message>Accepted</message>", "still preparing"),
        (b'<!DOCTYPE a [<!ENTITY b "c">]><items>&b;</items>', "document type"),
        (b"<plays></plays>", "plays, not games"),
        (things(thing(1, "A"))[:-20], "cut short"),
        (ranks((1, "A", 1), (2, "B", 2))[:-9], "at line 3"),
        (b"id,name,rank,average\n1,A,1,7.5\n2,B,21", "at line 3 .it has 3 cells of 4"),
        (b"objectname,objectid,own\nA,1,1\nB,22", "cut short at line 3"),
        (b"date,game\n2020-01-01,Catan", "not one of BoardGameGeek"),
        (b"PK\x03\x04", "zip"),
        ("id,name,rank\n1,Tři,1\n2,".encode() + b"\xff,2", "damaged"),
    ],
)
def test_what_is_not_a_file_of_games_is_refused_with_its_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_games(data)
