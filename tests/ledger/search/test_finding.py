"""What a search finds, through the API, the page and the plays' filter."""

import datetime as dt
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from ledger.curation import own_merges
from ledger.nights.guests.passes import open_to_guests, token_of
from ledger.people import players
from ledger.plays.corrections import Change
from ledger.plays.nights import change_night
from tests.ledger.transfer.importing import exports
from tests.scribe import seats


@pytest.fixture
def search(api, scribe):
    def ask(text, **more):
        reply = api.get(f"{scribe.api}search/", {"q": text, **more})
        assert reply.status_code == 200, reply.text
        return reply.json()

    return ask


def ids(rows):
    return [row["id"] if isinstance(row, dict) else str(row.uuid) for row in rows]


def names(rows):
    return [row["name"] for row in rows]


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_each_word_narrows_the_plays_in_the_box_and_in_the_filter(scribe, search, api):
    imp = seats(Ann={"roles": ["Imp"]}, Bo={"roles": ["Monk"]})
    bot = [*seats(Žofie=3), {"kind": "bot", "name": "Automa"}]
    first = scribe.log("Qwinto", seats(Ann=9, Bo=7), day="2024-11-27", notes="Těsný závěr")
    second = scribe.log("Qwinto", bot, day="2024-11-28", place="Café Mír", tags=["Co-op"])
    third = scribe.log(
        "Clocktower", imp, day="2025-01-27", variants=["Trouble Brewing"], expansions=["Travellers"]
    )
    fourth = scribe.log("璀璨寶石", seats(小明=15), day="2025-02-02", notes="最後大逆轉")
    expected = {
        "qwinto": [second, first],
        "qwinto ann": [first],
        "Qwinot with Bo": [first],
        "TESNY": [first],
        "zofie cafe": [second],
        "coop automa": [second],
        "imp trouble travellers": [third],
        "27 Nov": [first],
        "listopad 2024": [second, first],
        "jan": [third],
        "小明璀璨寶石逆轉": [fourth],
        "qwinto imp": [],
        "%": [],
    }
    for text, plays in expected.items():
        assert ids(search(text)["plays"]) == ids(plays), text
        assert ids(api.get(f"{scribe.api}plays/", {"q": text}).json()["results"]) == ids(plays)


def test_things_come_as_the_api_gives_them_elsewhere_with_their_counts(scribe, search, api):
    for day in (1, 2, 3):
        scribe.log("Marrakech", seats(Marta=day), day=dt.date(2024, 6, day), place="Market")
    found = search("mar", limit=2)
    assert found["counts"] == {"games": 1, "players": 1, "nights": 3, "plays": 3}
    for kind in found["counts"]:
        assert found[kind] == api.get(f"{scribe.api}{kind}/").json()["results"][:2]
    assert set(search("")["counts"].values()) == {0}
    for bad in ({"q": "x" * 201}, {"q": "a\0"}, {"limit": 0}):
        assert api.get(f"{scribe.api}search/", bad).status_code == 400


def test_the_groups_games_go_by_any_name_and_the_catalogs_come_apart(scribe, search, pages):
    for name in ("Harbour Lights", "Harbour Masters"):
        Game.objects.create(name=name, listed=True)
    play = scribe.log("Harbour Masters", seats(Ann=1))
    play.game.game.other_names.create(name="Páni přístavu", language="cs")
    for text in ("harbour", "habrour"):
        found = search(text)
        assert names(found["games"]) == ["Harbour Masters"]
        assert names(found["catalog"]) == ["Harbour Lights"]
    found = search("pristav")
    assert (names(found["games"]), ids(found["plays"])) == (["Harbour Masters"], ids([play]))
    assert "Páni <mark>přístav</mark>u" in pages.get(f"{scribe.url}search/?q=pristav").text


def test_a_slip_is_forgiven_only_if_nothing_has_the_word(scribe, search):
    annes = scribe.log("Azul", seats(Anne=1))
    assert names(search("anna")["players"]) == ["Anne"]
    assert ids(search("anna")["plays"]) == ids([annes])
    annas = scribe.log("Azul", seats(Anna=1))
    assert names(search("anna")["players"]) == ["Anna"]
    assert ids(search("anna")["plays"]) == ids([annas])


def test_nights_are_found_by_place_notes_and_day(scribe, search):
    pub = scribe.log(seats=seats(Ann=1), day="2024-11-27", place="U Černého vola").night
    home = scribe.log(seats=seats(Ann=1), day="2023-11-27").night
    change_night(home, notes="Bo’s birthday")
    expected = {"cerneho": [pub], "birthday": [home], "11月27日": [pub, home], "vola 2023": []}
    assert {text: ids(search(text)["nights"]) for text in expected} == {
        text: ids(nights) for text, nights in expected.items()
    }


def test_plays_are_found_by_their_sides_and_by_who_ran_them(scribe, search, library, pages):
    library.take_in()
    table = seats(Ann={"roles": ["Wolf"], "team": 1}, Bo={"roles": ["Seer"], "team": 2})
    implied = scribe.log("Moonlight", table, run_by=[{"name": "Sam"}])
    named = scribe.log("Moonlight", table, sides=["Owls", "Larks"])
    for text, play, why in (
        ("wolf pack", implied, "Side</span> <mark>Pack</mark>"),
        ("wolf owls", named, "Side</span> <mark>Owls</mark>"),
        ("sam", implied, "Run by</span> <mark>Sam</mark>"),
    ):
        assert ids(search(text)["plays"]) == ids([play])
        assert why in pages.get(f"{scribe.url}search/", {"q": text}).text


def test_a_guest_can_list_their_nights_plays_but_not_search_them(scribe, client):
    token = token_of(open_to_guests(scribe.log(seats=seats(Ann=1)).night))
    client.post("/api/v1/guests/", {"token": token, "name": "Gil"}, "application/json")
    replies = [client.get(f"{scribe.api}plays/", {"q": text}) for text in ("", "ann")]
    assert [reply.status_code for reply in replies] == [200, 403]


def test_only_what_is_true_now_is_found(scribe, search):
    play = scribe.log("Azul", seats(Ann=2, Evelyn=1), notes="Sunny", tags=["league"])
    scribe.revise(play, notes="Rainy, said Evelyn", tags=[])
    scribe.record(scribe.log("Azul", seats(Ann=1), notes="Mistaken"), Change("void"))
    players.erase(scribe.player("Evelyn"))
    golf = exports.play("A", exports.seat(2), gameRefId=3, comments="Imported")
    exports.take_back(exports.bring_in(scribe.group, exports.export(golf)))
    assert ids(search("rainy")["plays"]) == ids([play])
    for text in ("sunny", "league", "mistaken", "evelyn", "imported", "golf", "bo", "2021"):
        assert set(search(text)["counts"].values()) == {0}, text


def test_merged_players_and_games_are_found_as_what_they_count_as(scribe, search):
    old = scribe.log("Osadníci", seats(Bobby=1), day="2024-01-01")
    new = scribe.log("Settlers", seats(Robert=1), day="2024-01-02")
    players.merge(scribe.player("Bobby"), scribe.player("Robert"))
    own_merges.merge(old.game, new.game)
    assert names(search("bobby")["players"]) == ["Robert"]
    assert names(search("osadnici")["games"]) == ["Settlers"]
    for text in ("bobby", "robert", "osadnici", "settlers"):
        assert ids(search(text)["plays"]) == ids([new, old])


def test_another_groups_texts_are_not_found(scribe, search, stranger):
    theirs = type(scribe)(stranger.memberships.get().group, stranger)
    theirs.log("Hush", seats(Hushpuppy=1), notes="Hush", place="Hush", tags=["hush"])
    scribe.log("Azul", seats(Ann=1))
    assert not any(rows for kind, rows in search("hush").items() if kind != "counts")


def test_the_page_says_why_and_leads_to_the_same_plays_in_the_history(scribe, pages):
    scribe.log("Azul", seats(Ann={"roles": ["Dragon"]}), notes="A <b>dragon</b> ate it")
    scribe.log("Hive", seats(Bo=1), tags=["Dragons"])
    scribe.log("Qwinto", seats(Bo=1))
    page = pages.get(f"{scribe.url}search/?q=drag").text
    assert "A &lt;b&gt;<mark>drag</mark>on&lt;/b&gt; ate it" in page
    assert "Ann</span> <mark>Drag</mark>on<" in page
    assert "Tag</span> <mark>Drag</mark>ons<" in page
    history = pages.get(re.search('href="([^"]+)">All 2 plays', page)[1])
    assert history.context["page"].paginator.count == 2
    assert "Search: drag" in history.text


def test_an_empty_box_suggests_and_a_miss_says_what_to_do(scribe, pages):
    here = f"{scribe.url}search/"
    assert "Nothing logged yet" in pages.get(here).text
    scribe.log("Azul", seats(Ann=1), day="2024-11-26", tags=["duel", "R&D"], place="Pub")
    scribe.log("Hive", seats(Bo=1), day="2024-11-27", tags=["R&D"])
    scribe.record(scribe.log("Azul", seats(Ann=1), tags=["gone"]), Change("void"))
    offered = re.findall(r'href="\?q=([^"]+)"', pages.get(here).text)
    assert offered == ["Hive%20Bo", "November%202024", "R%26D", "duel", "Pub"]
    assert "“xyzzy” is nowhere to be found" in pages.get(here, {"q": "azul xyzzy"}).text
    assert "Try fewer" in pages.get(here, {"q": "azul bo"}).text
    assert "at most 200 characters" in pages.get(here, {"q": "x" * 201}).text


def test_more_findings_take_no_more_queries_and_all_can_be_listed(scribe, pages, api):
    def log(n):
        table, word = seats(**{f"Owl {n}": {"roles": [f"Owl {n}"]}}), f"Owl {n}"
        scribe.log(word, table, day=dt.date(2024, 1, n), notes=word, place=word, tags=[word])

    def queries():
        with CaptureQueriesContext(connection) as made:
            pages.get(f"{scribe.url}search/?q=owl")
            api.get(f"{scribe.api}search/?q=owl")
        return len(made)

    log(1)
    queries()  # fills caches
    few = queries()
    for n in range(2, 6):
        log(n)
    assert queries() == few
    page = pages.get(f"{scribe.url}search/?q=owl").text
    for kind in ("games", "players", "nights"):
        assert f'only={kind}">All 5 {kind}' in page
        assert len(pages.get(f"{scribe.url}search/?q=owl&only={kind}").context[kind]) == 5
