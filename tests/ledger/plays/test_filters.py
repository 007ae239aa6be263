"""The filters, and the panel that keeps them in the address."""

import re
from html import unescape
from uuid import uuid4

import pytest

from ledger.people import players
from tests.scribe import seats

UNFILTERED = ("seasons/", "forecast/")
"""These take no filter."""


@pytest.fixture
def ids(scribe):
    scribe.log("Catan", seats(Ann=1, Bo=2), day="2020-05-01", place="Home", tags=["League"])
    scribe.log("Azul", seats(Ann=1, Bo=2, Cy=3), day="2021-05-01", variants=["Grey"])
    scribe.log("Azul", seats(Ann=1, Cy=3), day="2021-06-01", tags=["League"], variants=["Grey"])
    scribe.overview()
    group = scribe.group
    rows = [*group.player_set.all(), *group.label_set.all(), *group.groupgame_set.all()]
    return {str(row): str(row.uuid) for row in rows}


def test_each_filter_finds_its_plays_in_the_history_and_the_statistics(scribe, api, ids):
    for filters, plays in [
        ({"year": 2021}, 2),
        ({"since": "2020-05-02", "until": "2021-05-01"}, 1),
        ({"game": ids["Azul"]}, 2),
        ({"variant": ids["Grey"], "tag": ids["League"]}, 1),
        ({"place": ids["Home"]}, 1),
        ({"players": 2}, 2),
        ({"with_players": f"{ids['Ann']},{ids['Bo']}"}, 2),
        ({"with_players": [ids["Bo"], ids["Cy"]]}, 1),
        ({"with_players": uuid4()}, 0),
    ]:
        assert api.get(scribe.api + "plays/", filters).json()["count"] == plays, filters
        assert api.get(scribe.api + "stats/", filters).json()["plays"] == plays, filters


def test_a_filter_on_a_player_follows_a_merge(scribe, api, ids):
    scribe.log("Catan", seats(Annie=1, Bo=2))
    players.merge(scribe.player("Annie"), scribe.player("Ann"))
    both = {"with_players": f"{ids['Ann']},{ids['Bo']}"}
    assert api.get(scribe.api + "plays/", both).json()["count"] == 3


def test_a_bad_list_of_players_is_named(scribe, api, pages):
    for value in ("Ann", ",".join(str(uuid4()) for _ in range(21))):
        assert "with_players" in api.get(scribe.api + "plays/", {"with_players": value}).text
        page = pages.get(scribe.url + "stats/feats/", {"with_players": value}).text
        assert "The filter “At the table” was left out" in page


def test_a_filter_is_shown_in_words_and_can_be_removed_alone(scribe, pages, ids):
    night = scribe.group.night_set.get(day="2021-05-01").uuid
    asked = {"with_players": [ids["Ann"], ids["Bo"]], "night": night, "tag": uuid4(), "of": "x"}
    form = pages.get(scribe.url + "stats/", asked | {"page": 2}).context["filter_form"]
    removals = dict(form.removals)
    assert list(removals) == [
        "At the table: Ann",
        "At the table: Bo",
        "Tag: unknown",
        "Night: Saturday 1 May 2021",
    ]
    rest = f"?of=x&with_players={ids['Bo']}&tag={asked['tag']}&night={night}"
    assert removals["At the table: Ann"] == rest
    assert form.cleared == "?of=x"


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_the_links_between_statistics_pages_keep_the_filter(scribe, pages, ids):
    start, tagged = scribe.url + "stats/", f"tag={ids['League']}"
    to_visit, seen, losing = [f"{start}?{tagged}"], {start}, set()
    for address in to_visit:
        page = re.sub(r'(?s)<div id="filters".*?</div>\n</div>', "", pages.get(address).text)
        for link in map(unescape, re.findall(rf'href="({start}[^"]*)"', page)):
            if link.removeprefix(start).startswith(UNFILTERED):
                continue
            if tagged not in link:
                losing.add((address.removeprefix(start), link.removeprefix(start)))
            elif (path := link.split("?")[0]) not in seen:
                seen.add(path)
                to_visit.append(link)
    assert losing == set()
    assert len(seen) > 8
