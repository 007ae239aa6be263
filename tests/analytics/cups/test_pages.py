"""Who sees what of a cup."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from ledger.nights.guests.passes import open_to_guests, token_of


def guest_of(host, name):
    client, night = Client(), host.scribe.group.night_set.get()
    entry = {"token": token_of(open_to_guests(night)), "name": name}
    assert client.post("/api/v1/guests/", entry, "application/json").status_code == 201
    return client


def test_a_guest_sees_their_table_and_the_standings_and_nothing_of_the_hosts(host):
    guest = guest_of(host, "Gil")
    host.deal(4, 3, players=[host.scribe.player("Gil").uuid])
    assert host.page in guest.get(host.page.removesuffix("cup/")).text
    page = guest.get(host.page).text
    assert "You are at table 1." in page
    assert "Your rank: 1." in page
    assert "/cup/leave/" not in page
    assert 'id="deal"' not in page


def test_without_leaderboards_a_cup_has_tables_and_a_champion_but_no_ranks(host, group):
    group.shows_leaderboards = False
    group.save(update_fields=["shows_leaderboards"])
    guest = guest_of(host, "Gil")
    host.deal(3, 2, players=[host.scribe.player("Gil").uuid])
    host.finish(Gil=1)
    host.deal(2, stage="final")
    host.finish()
    page = guest.get(host.page).text
    assert host.cup["standings"] is None
    assert "<b>Ann</b>" in page
    assert "Your points: 1." in page
    assert 'class="rank"' not in page
    assert 'class="points"' not in page


def test_a_night_without_a_cup_has_one_way_in(host, pages):
    host.tries("", "delete")
    night = host.page.removesuffix("cup/")
    assert host.page not in pages.get(night).text
    assert pages.get(f"{night}tables/").text.count(host.page) == 1
    assert "Start the cup" in pages.get(host.page).text


@pytest.mark.slow
def test_more_players_and_rounds_take_no_more_queries(host, pages):
    def queries():
        pages.get(host.page)
        with CaptureQueriesContext(connection) as made:
            assert pages.get(host.page).status_code == 200
        return len(made)

    host.deal(2, 3)
    few = queries()
    for more in ("Di, Ed, Flo, Gus", "Hal, Ida, Jo, Kit"):
        host.finish()
        host.deal(2, names=more)
    assert queries() == few
