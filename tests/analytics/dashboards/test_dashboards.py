import html
import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from plotly.graph_objects import Figure

from tests.games.engines.playing import play_file
from tests.scribe import seats

MARKUP = "<b>A&B</b>"


@pytest.fixture
def addresses(scribe):
    play = scribe.begin("three-little-pigs", 2, play_file("three-little-pigs", "typical").moves)
    scribe.log(
        "The Three Little Pigs", seats(**{"Ann": 3, MARKUP: 9}), day="2019-02-03", place="Home"
    )
    scribe.overview()
    tails = ("", f"players/{scribe.player('Ann').uuid}/", f"games/{play.game.uuid}/")
    return [f"{scribe.url}stats/{tail}" for tail in tails] + [play.get_absolute_url() + "story/"]


def figures_on(page):
    return [html.unescape(text) for text in re.findall(r'data-figure="([^"]*)"', page)]


def test_every_chart_is_a_valid_plotly_figure_with_its_numbers_in_a_table(pages, addresses):
    for address in addresses:
        page = pages.get(address).text
        assert len(figures_on(page)) == page.count("The numbers") > 0
        for text in figures_on(page):
            assert Figure(json.loads(re.sub(r"var\(--[\w-]+\)", "red", text))).data


def test_a_name_stays_text_in_pages_and_in_charts(scribe, pages, addresses):
    for address in [*addresses[:3], scribe.url, scribe.url + "log/", scribe.url + "players/"]:
        page = pages.get(address).text
        assert MARKUP not in page + "".join(figures_on(page))
    assert "&lt;b&gt;A&amp;B" in "".join(figures_on(pages.get(addresses[0]).text))


def test_a_filter_narrows_the_figures_and_travels_with_the_links(scribe, pages, addresses):
    place = scribe.group.label_set.get(text="Home").uuid
    reply = pages.get(addresses[1], {"place": place, "until": "2020-01-01"})
    assert reply.context["figures"].plays == 1
    assert pages.get(reply.context["plays_url"]).context["page"].paginator.count == 1


def test_a_garbled_filter_is_named(scribe, pages, api, addresses):
    assert "The filter “From” was left out" in pages.get(addresses[0], {"since": "soon"}).text
    assert "First day" in api.get(scribe.api + "stats/", {"since": "soon"}).json()["detail"]


def test_an_empty_dashboard_says_what_to_do(scribe, pages):
    scribe.overview()
    assert "Statistics begin with the first finished play" in pages.get(scribe.url + "stats/").text


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_more_plays_cost_no_more_queries(scribe, pages, addresses):
    def queries():
        scribe.overview()
        with CaptureQueriesContext(connection) as captured:
            for address in [*addresses, scribe.url, scribe.url + "log/", scribe.api + "plays/"]:
                assert pages.get(address).status_code == 200
        return len(captured)

    def log(number):
        table = seats(**{"Ann": "1+1", f"Player {number}": 3})
        scribe.log(
            f"Game {number}", table, day=f"2020-01-{number:02}", place=f"P{number}", notes="n"
        )

    log(1)
    few = queries()
    for number in range(2, 12):
        log(number)
    assert queries() == few


def test_plotly_comes_from_this_server_compressed_and_cached(pages, addresses):
    address = re.search(r'data-plotly="([^"]+)"', pages.get(addresses[0]).text)[1]
    reply = pages.get(address, headers={"Accept-Encoding": "gzip"})
    assert (reply["Content-Encoding"], "immutable" in reply["Cache-Control"]) == ("gzip", True)


def test_a_game_that_is_level_with_another_is_not_called_the_most_played(pages, scribe):
    for game in ("Azul", "Catan") * 2:
        scribe.log(game, seats(Ann=1, Bo=2))
    scribe.overview()
    assert "is among your most played games, with 2 plays" in pages.get(f"{scribe.url}stats/").text
