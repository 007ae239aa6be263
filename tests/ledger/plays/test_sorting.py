import pytest

from ledger.people import players
from tests.scribe import seats


@pytest.fixture
def four(scribe):
    scribe.log("Azul", seats(Ann=9, Bo=100), day="2024-01-02", minutes=30)
    scribe.log("Golf", seats(Ann=50, Bo=-2), day="2024-01-03", scoring="lowest")
    scribe.log("Jaipur", seats(Annie=20.5, Bo=3), day=None, minutes=120)
    scribe.log("Tsuro", seats(Ann=True, Bo=None), day="2024-01-01", minutes=30)


def listed(scribe, api, **query):
    reply = api.get(f"{scribe.api}plays/", query).json()
    return " ".join(play["game"]["name"] for play in reply["results"])


def test_plays_sort_by_each_figure_and_those_without_it_come_last(scribe, api, pages, four):
    for order, games in {
        "-date": "Golf Azul Tsuro Jaipur",
        "date": "Tsuro Azul Golf Jaipur",
        "day": "Tsuro Azul Golf Jaipur",
        "-length": "Jaipur Azul Tsuro Golf",
        "-minutes": "Jaipur Azul Tsuro Golf",
        "length": "Azul Tsuro Jaipur Golf",
        "-score": "Azul Jaipur Golf Tsuro",
        "score": "Golf Jaipur Azul Tsuro",
    }.items():
        assert listed(scribe, api, order=order) == games, order
        page = pages.get(scribe.url, {"order": order}).text.partition('id="history"')[2]
        assert sorted(games.split(), key=lambda game: page.index(f"<b>{game}</b>")) == games.split()


def test_one_players_plays_sort_by_their_own_score(scribe, api, four):
    players.merge(scribe.player("Annie"), scribe.player("Ann"))
    ann, bo = scribe.player("Ann").uuid, scribe.player("Bo").uuid
    assert listed(scribe, api, order="-score", player=ann) == "Golf Jaipur Azul Tsuro"
    assert listed(scribe, api, order="-score", with_players=ann) == "Golf Jaipur Azul Tsuro"
    both = f"{ann},{bo}"
    assert listed(scribe, api, order="-score", with_players=both) == "Azul Jaipur Golf Tsuro"


def test_a_sorted_list_is_filtered_and_paged(scribe, api, four):
    query = {"order": "-score", "year": 2024, "page_size": 2}
    assert listed(scribe, api, **query) == "Azul Golf"
    assert listed(scribe, api, **query, page=2) == "Tsuro"
    assert api.get(f"{scribe.api}plays/", query).json()["count"] == 3


def test_the_api_refuses_an_unknown_order(scribe, api):
    reply = api.get(f"{scribe.api}plays/", {"order": "fun"})
    assert reply.status_code == 400
    assert "order" in reply.json()["detail"]
