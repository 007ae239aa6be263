"""Who sees what of a cup."""

import datetime as dt
import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.models import Game
from ledger.nights.guests.passes import open_to_guests, token_of
from ledger.people import players
from ledger.plays.corrections import Change
from tests.analytics.cups.host import NAMES, names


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
    assert "Your rank" not in page
    assert "0.00" not in page
    assert "/cup/leave/" not in page
    assert 'id="deal"' not in page
    host.finish(Gil=200)
    assert "Your rank: 1." in guest.get(host.page).text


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


def test_a_night_without_a_cup_has_a_way_in_from_its_menu_and_from_its_tables(host, pages):
    host.tries("", "delete")
    night = host.page.removesuffix("cup/")
    assert pages.get(night).text.count(host.page) == 1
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


def form_of(page):
    """Who is ticked, and what is in the box of names."""
    typed = re.search(r'name="names"[^>]*>([^<]*)<', page)[1]
    return re.findall(r'name="player" value="[^"]+" checked>([^<]+)', page), typed.split()


@pytest.mark.slow
def test_an_undone_deal_leaves_its_people_in_the_form(host, scribe, pages):
    vole, mole = (players.create_player(scribe.group, name).uuid for name in ("Vole", "Mole"))
    host.deal(2, 2, players=[mole])
    host.undo()
    ticked, typed = form_of(pages.get(host.page).text)
    assert (ticked, sorted(typed)) == (["Mole"], ["Ann", "Bo"])
    host.deal(3, 2, players=[mole])
    host.finish(Mole=1)
    host.deal(2, names="Zed", players=[vole])
    assert form_of(pages.get(host.page).text) == ([], [])
    host.undo()
    assert form_of(pages.get(host.page).text) == (["Vole"], ["Zed"])


@pytest.mark.slow
def test_so_does_one_of_plain_tables(host, scribe, pages):
    host.tries("", "delete")
    vole = players.create_player(scribe.group, "Vole").uuid
    for listed in ("Ann", "Bo, Cy"):
        deal = {"round": 1, "game_name": "Snap", "size": 2, "names": listed, "players": [vole]}
        assert host.api.post(f"{host.night}tables/", deal, "json").status_code == 201
        host.api.delete(f"{host.night}tables/")
    page = pages.get(host.page.replace("cup/", "tables/")).text
    assert form_of(page) == (["Vole"], ["Bo", "Cy"])
    assert 'autocomplete="off" value="Snap"' in page
    assert 'name="timed">' in page


@pytest.mark.slow
def test_by_default_every_win_is_worth_the_same_and_unequal_points_are_pointed_out(host):
    host.tries("", "delete")
    host.send("")
    winners = [min(table, key=NAMES.index) for table in host.deal(4, 7)]
    host.finish()
    assert ([host.column("points")[name] for name in winners], host.notices()) == ([10, 10], {})
    host.send("", "patch", points="places")
    assert "worth from 3 to 4" in host.notices()["unequal"]


@pytest.mark.slow
def test_a_drop_out_names_the_table_and_warns_if_it_is_too_small(host, scribe, pages):
    host.deal(3, 3)
    Game.objects.filter(pk=scribe.group.groupgame_set.get().game_id).update(min_players=3)
    assert host.notices() == {}
    host.about("leave/", "Bo")
    assert "down to 2 players, and Dominoes needs at least 3" in host.notices()["too-few"]
    assert "worth from 2 to 3" in host.notices()["unequal"]
    assert "Table 1 has changed: Bo is out of it." in pages.get(host.page).text


@pytest.mark.slow
def test_a_guest_is_offered_to_correct_only_their_own_result(host):
    guest = guest_of(host, "Gil")
    host.deal(2, 3, players=[host.scribe.player("Gil").uuid])
    own = host.play_of("Gil")
    seats = [{"number": number, "score": str(number)} for number in range(2)]
    result = {"finished": True, "seats": seats}
    address = f"{host.scribe.api}plays/{own.uuid}/"
    assert guest.patch(address, result, "application/json").status_code == 200
    host.enter(host.scribe.group.play_set.exclude(pk=own.pk).get(), {"Ann": 1, "Bo": 2, "Cy": 3})
    for page in (host.page, host.page.replace("cup/", "tables/")):
        cards = guest.get(page).text.split('<form id="table-')[1:]
        assert [card[:36] for card in cards if "data-correct" in card] == [str(own.uuid)]


@pytest.mark.slow
@pytest.mark.parametrize(("days", "can_deal"), [(0, True), (7, False)])
def test_a_cup_is_set_up_ahead_and_dealt_on_its_day(
    host, group, pages, monkeypatch, days, can_deal
):
    now = group.now().replace(hour=5)
    monkeypatch.setattr(type(group), "now", lambda _group: now)
    host.tries("", "delete")
    group.night_set.update(day=now.date() + dt.timedelta(days))
    night = pages.get(host.page.removesuffix("cup/")).text
    assert host.page in night
    assert host.page.replace("cup/", "tables/") in night
    host.send("")
    page = pages.get(host.page).text
    assert ('id="deal"' in page, "on the night’s own day" in page) == (can_deal, not can_deal)
    if can_deal:
        assert len(host.deal(2, 4)) == 2


@pytest.mark.slow
def test_a_knock_out_is_named_marked_and_leads_the_night_and_its_recap(host, scribe, pages, league):
    night = host.page.removesuffix("cup/")
    host.deal(9, 9)
    host.finish()
    for more in ({"stage": "knockout", "places": 8}, {}, {}):
        host.deal(2, **more)
        host.finish()
    titles = ["Round 1", "The quarter-final", "The semi-final", "The final"]
    assert [each["title"] for each in host.cup["rounds"]] == titles
    host.finish(Ann=5, Bo=5)
    stamp = re.search(r'data-stamp="(\w+)"', pages.get(night).text)[1]
    host.about("settle/", "Bo", round=4)
    assert [host.column("rounds")[name][-1]["place"] for name in ("Bo", "Ann")] == [1, 2]
    page = re.sub("(?s)<template>.*?</template>", "", pages.get(host.page).text)
    assert page.split('id="cup-now"')[1].split("</section>")[0].count("🏆") == 1
    assert re.findall(r'fate">([^<]+)', page) == [
        *["finalist"] * 2,
        *["out: The semi-final"] * 2,
        *["out: The quarter-final"] * 4,
        "out",
    ]
    page = pages.get(f"{night}?seen={stamp}").text
    assert "Bo won the cup." in page
    assert "The semi-final · Table 2" in page
    recap = f"nights/{host.night_id}/recap/"
    assert league.get(recap)["headline"] == "Bo won the cup."
    assert "cup" not in league.get(f"{recap}players/{scribe.player('Ann').uuid}/")["headline"]


@pytest.mark.slow
def test_an_ended_cup_names_no_champion_while_a_result_is_missing(host, scribe, pages, league):
    def said():
        night = pages.get(host.page.removesuffix("cup/")).text
        recap = league.get(f"nights/{host.night_id}/recap/")["headline"]
        page = pages.get(host.page).text
        assert ("has no champion until" in page) != ("card champion" in page)
        return {"the cup." in night, "the cup." in recap, "card champion" in page}

    (a, b), (c, d) = host.deal(2, 4)
    host.enter(host.play_of(a), {a: 2, b: 1})
    question = host.tries("", "patch", ended=True).json()
    assert (question["code"], host.cup["ended"]) == ("no-result", False)
    assert "table 2 of round 1" in question["detail"]
    assert host.send("", "patch", ended=True, **question["ways"][0]["send"])["champions"] == []
    assert said() == {False}
    host.enter(host.play_of(c), {c: 9, d: 1})
    assert (names(host.cup["champions"]), said()) == ([c], {True})
    scribe.record(host.play_of(c), Change("reopen"))
    assert said() == {False}
    scribe.record(host.play_of(c), Change("void"))
    assert (names(host.cup["champions"]), said()) == ([a], {True})


@pytest.mark.slow
def test_the_first_deal_offers_the_votes_only_leader(host, pages):
    def offered():
        return re.search(r'name="game_name"[^>]* value="([^"]*)"', pages.get(host.page).text)[1]

    def suggest(game, name):
        body = {"game_name": game, "player": players.create_player(host.scribe.group, name).uuid}
        assert host.api.post(f"{host.night}suggestions/", body, "json").status_code < 300

    suggest("Snap", "Vole")
    assert offered() == "Snap"
    suggest("Darts", "Mole")
    assert offered() == ""
    suggest("Darts", "Toad")
    assert offered() == "Darts"
