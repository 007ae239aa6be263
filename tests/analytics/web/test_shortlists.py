"""In a large group a page has the top of a long list, the reader's row, and a search."""

import json
import re

import pytest

from analytics.web import shortlist
from analytics.web.shortlist import Reading
from ledger.people.players import claim
from tests.analytics.web.markup import main_of
from tests.commands import run
from tests.scribe import seats

NAMES = [f"Guest {n}" for n in range(39)] + ["Žofie"]
"""In the order in which they finish."""


@pytest.fixture
def large(monkeypatch):
    monkeypatch.setattr(shortlist, "SMALL", len(NAMES) - 1)


@pytest.fixture
def season(scribe, owner, league):
    """Five plays, each of which everyone finishes in the same place. The owner is 35th."""
    table = seats(**{name: 100 - place for place, name in enumerate(NAMES)})
    for _ in range(5):
        scribe.log("Go", table, day="2022-02-01")
    claim(owner.memberships.get(), scribe.player("Guest 34"))
    scribe.overview()
    return league.make("seasons", name="Winter", since="2022-01-01")["id"]


def standings(reply):
    """Ranks and names, and the form under them."""
    panel = next(each for each in main_of(reply).all("section") if "Standings" in str(each))
    rows = [str(row.first("th")) for row in panel.first("tbody").all("tr")]
    return rows, panel.first("form")


def form_in(main, id):
    return next(form for form in main.all("form") if form.attributes.get("id") == id)


def sending(form, text):
    return {box.attributes["name"]: box.attributes["value"] for box in form.all("input")} | {
        "find": text
    }


def ranked(*places):
    return [f"{place} {NAMES[place - 1]}" for place in places]


def test_a_small_group_sees_every_row_and_no_search(scribe, pages, season):
    assert standings(pages.get(f"{scribe.url}stats/seasons/{season}/")) == (
        ranked(*range(1, 41)),
        None,
    )


def test_a_season_has_its_top_the_reader_and_whoever_is_sought(scribe, pages, season, large):
    url = f"{scribe.url}stats/seasons/{season}/"
    rows, form = standings(pages.get(url))
    assert rows == ranked(*range(1, 21), 35)
    assert "the first 20 of 40" in str(form)
    assert list(form.all("input"))[-1].attributes["placeholder"] == "Search 19 more"
    assert standings(pages.get(url, sending(form, " zofie")))[0] == ranked(*range(1, 21), 35, 40)
    rows, form = standings(pages.get(url, sending(form, "Guest 2")))
    assert (rows, "Guest 2 is in row 3." in str(form)) == (ranked(*range(1, 21), 35), True)
    rows, form = standings(pages.get(url, sending(form, "<b>\0")))
    assert rows == ranked(*range(1, 21), 35)
    assert "Nothing in this list fits that." in str(form)


def test_a_link_is_searched_too_and_its_api_has_every_row(scribe, league, client, season, large):
    url = league.make("links", page="season", subject={"id": season})["url"]
    rows, form = standings(client.get(url))
    assert rows == ranked(*range(1, 21))
    found = client.get(url, sending(form, "Žofie"))
    assert standings(found)[0] == ranked(*range(1, 21), 40)
    assert str(scribe.player("Žofie").uuid) not in found.text
    [panel] = client.get(f"/api/v1/shared/{url.split('/')[-2]}/").json()["panels"]
    assert [line["text"] for line in panel["lines"]] == NAMES


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", ["", "ratings/", "years/2022/", "ask/?measure=win-rate&split=player&"]
)
def test_every_shortened_list_finds_its_last_row_and_keeps_the_filters(
    scribe, pages, season, large, page
):
    path, _, query = f"{scribe.url}stats/{page}".partition("?")
    first = pages.get(f"{path}?{query}players=40")
    forms = [f for f in main_of(first).all("form") if "left-out" in f.attributes.get("class", "")]
    forms = [form for form in forms if "of 40." in str(form)]
    assert forms
    for form in forms:
        asked = sending(form, "žofie")
        assert asked["players"] == "40"
        after = main_of(pages.get(path, asked)).all("form")
        [same] = (each for each in after if each.attributes.get("id") == form.attributes["id"])
        assert "Žofie (40)" in str(same)
        assert not same.within("details") or "open" in same.within("details").attributes


@pytest.mark.slow
def test_a_rating_over_time_is_drawn_whole_and_its_table_is_searched_by_date(
    scribe, pages, monkeypatch
):
    monkeypatch.setattr(shortlist, "SMALL", 1)
    for day in range(1, 32):
        scribe.log("Go", seats(Ann=day % 3, Bo=1.5), day=f"2022-01-{day:02}")
    scribe.overview()

    def card(asked):
        reply = pages.get(f"{scribe.url}stats/players/{scribe.player('Ann').uuid}/", asked)
        found = next(s for s in main_of(reply).all("section") if "Rating over time" in str(s))
        return [str(row.first("th")) for row in found.first("tbody").all("tr")], found

    days, found = card({})
    assert days == [f"{day} Jan 2022" for day in range(31, 11, -1)]
    assert len(json.loads(found.first("div").attributes["data-figure"])["data"][-1]["y"]) == 31
    assert "the latest 20 of 31" in str(found)
    assert card(sending(found.first("form"), "2 Jan"))[0] == [*days, "2 Jan 2022"]


def test_a_whole_name_is_found_among_many_that_have_it_in_them(scribe, season, large):
    names = [f"Annabel {n}" for n in range(60)] + ["Ann"]
    id = Reading([scribe.group.pk]).shortlist("all", names, str).left_out.id
    shown = Reading([scribe.group.pk], sought="ann", within=id).shortlist("all", names, str)
    assert (shown[-1], shown.left_out.found) == ("Ann", 1)
    assert shown.left_out.picked == [("Ann", 61)]


def test_many_that_fit_are_not_named_a_second_time(scribe, pages, season, large):
    url = f"{scribe.url}stats/"
    form = form_in(main_of(pages.get(url)), shortlist._id("ranked"))
    form = form_in(main_of(pages.get(url, sending(form, "guest 3"))), form.attributes["id"])
    assert "their places in the list: Guest 3 (24) · Guest 34 (29) Find" in str(form)
    form = form_in(main_of(pages.get(url, sending(form, "uest 3"))), form.attributes["id"])
    assert "After them come those that fit." in str(form)
    assert "Guest 34" not in str(form)


@pytest.mark.slow
@pytest.mark.postgresql_too
@pytest.mark.parametrize(
    ("page", "title"), [("", "ranked"), ("ratings/", "ratings"), ("years/2022/", "wins")]
)
def test_whoever_is_not_ranked_is_found_from_the_ranking(scribe, pages, season, large, page, title):
    scribe.log("Go", seats(Guest=1, Rare=2), day="2022-02-02")
    scribe.overview()
    id = shortlist._id(title)
    main = main_of(pages.get(f"{scribe.url}stats/{page}", {"in": id, "find": "guest"}))
    said = str(form_in(main, id))
    assert re.search("Not ranked, so under “[^”]*ewer than five[^”]*”: Guest", said)
    assert "Nothing" not in said
    assert "Type more" not in said
    [fold] = (
        each for each in main.all("details") if "ewer than five" in str(each.first("summary"))
    )
    assert "open" in fold.attributes


def test_the_halves_of_a_long_ranking_are_searched_as_one(scribe, season, large):
    ranked, apart = ([f"{word} {n}" for n in range(40)] for word in ("Often", "Rare"))

    def halves(within, sought):
        reading = Reading([scribe.group.pk], sought=sought, within=shortlist._id(within))
        ranking = reading.of_ranking("ranked", ranked, apart, str, "Few")
        lists = ranking.shortlist("ranked", ranked, str), ranking.shortlist("apart", apart, str)
        return [(each[20:], each.left_out.elsewhere) for each in lists]

    assert halves("ranked", "rare 33") == [
        ([], "Not ranked, so under “Few”: Rare 33"),
        (["Rare 33"], ""),
    ]
    assert halves("apart", "often 33") == [
        (["Often 33"], ""),
        ([], "Ranked, so in the list above: Often 33"),
    ]


def test_the_api_gives_everything_unless_it_is_asked_for_less(scribe, api, season, large):
    url = f"/api/v1/groups/{scribe.group.uuid}/stats/"
    whole, top = api.get(url).json(), api.get(url, {"top": 3}).json()
    assert (len(whole["players"]), len(whole["company"])) == (40, 40 * 39 // 2)
    assert "lengths" not in whole
    lengths = top.pop("lengths")
    assert lengths == {name: len(whole[name]) for name in lengths}
    cut = {name: whole[name][:3] for name in lengths}
    cut["head_to_head"] = [each | {"rivals": each["rivals"][:3]} for each in cut["head_to_head"]]
    assert top == whole | cut
    assert {"players", "company", "games"} <= lengths.keys()
    assert len(top["weekdays"]) == 7
    only = api.get(url, {"only": "plays,company"}).json()
    assert only == {"catching_up": False, "plays": 5, "company": whole["company"]}
    for wrong in ({"top": "-1"}, {"top": "few"}, {"only": "plays,nothing"}):
        assert api.get(url, wrong).status_code == 400

    printed = json.loads(run("stats", "--group", scribe.group.name, "--json").out)
    assert printed["company"][0]["one"] == {"name": whole["company"][0]["one"]["name"]}
    assert len(printed["company"]) == len(whole["company"])


def test_my_plays_searches_for_the_company_that_it_does_not_list(api, pages, season, monkeypatch):
    monkeypatch.setattr("analytics.mine.menus.SMALL", 30)
    menus = main_of(pages.get("/my-plays/")).all("select")
    menu = next(each for each in menus if each.attributes["name"] == "with_players")
    assert (len(list(menu.all("option"))), menu.attributes["data-search"]) == (12, "Search 27 more")
    found = api.get(menu.attributes["data-more"] + "&q=zofie").json()
    assert [each["name"] for each in found["results"]] == ["Žofie"]
