"""Giving ratings and marks, and who sees them."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from rest_framework.test import APIClient

from ledger.access.locked_nights import set_lock
from ledger.accounts.own_data import own_data
from ledger.curation.merging import merge_games, undo_merge
from ledger.nights.guests.passes import open_to_guests, token_of
from ledger.people.players import add_players, claim, erase, merge, unmerge
from ledger.plays.corrections import Change
from ledger.tastes.opinions import tastes_of
from tests.scribe import seats


def test_a_rating_and_a_mark_are_given_and_taken_back_apart(catan, say, tastes, group):
    for _retry in range(2):
        assert say(catan.game, rating=7.5).json()["rating"] == "7.5"
    say(catan.game, mark="want")
    assert tastes() == [("Ann", "Catan", "7.5", "want")]
    say(catan.game, rating=None)
    assert tastes() == [("Ann", "Catan", None, "want")]
    say(catan.game, mark=None)
    assert (tastes(), group.taste_set.count()) == ([], 1)


def test_bad_input_is_refused_and_changes_nothing(catan, say, tastes):
    say(catan.game, rating=10)
    bad = [{"rating": each} for each in (0, 10.5, "NaN", "good", "7.123456")]
    for said in (*bad, {"mark": "love"}, {"stars": 3}, {}):
        assert say(catan.game, **said).status_code == 400, said
    assert tastes() == [("Ann", "Catan", "10", "")]


def test_the_list_is_filtered(catan, scribe, say, tastes):
    golf = scribe.log("Golf", seats(Ann=1)).game
    say(catan.game, rating=6)
    say(golf, rating=9, mark="want")
    say(catan.game, "Bo", mark="not_again")
    assert tastes(min_rating=7) == tastes(mark="want") == [("Ann", "Golf", "9", "want")]
    assert tastes(player=scribe.player("Bo").uuid) == [("Bo", "Catan", None, "not_again")]
    assert [row[:2] for row in tastes(game=catan.game.uuid)] == [("Ann", "Catan"), ("Bo", "Catan")]


def test_a_mark_stays_when_the_game_is_played_again(catan, scribe, say, tastes):
    say(catan.game, mark="want")
    scribe.log("Catan", seats(Ann=1))
    assert tastes() == [("Ann", "Catan", None, "want")]


def test_a_viewer_answers_only_for_their_own_player(catan, scribe, say, viewer, api_as, pages_as):
    client = api_as(viewer)
    assert say(catan.game, client=client, rating=5).status_code == 403
    claim(viewer.memberships.get(), scribe.player("Bo"))
    assert say(catan.game, client=client, rating=5).json()["player_name"] == "Bo"
    assert say(catan.game, "Ann", client=client, rating=5).status_code == 403
    card = pages_as(viewer).get(f"{catan.get_absolute_url()}tastes/").text
    assert ("Bo<" in card, "Ann<" in card) == (True, False)


def test_a_guest_sees_and_gives_only_their_own(catan, scribe, say, tastes):
    elsewhere = scribe.log("Golf", seats(Ann=1), day="2020-01-01")
    say(catan.game, rating="3.25")
    guest = APIClient()
    guest.post("/api/v1/guests/", {"token": token_of(open_to_guests(catan.night)), "name": "Gil"})
    assert say(catan.game, client=guest, rating=8).status_code == 200
    assert say(catan.game, "Ann", client=guest, rating=8).status_code == 403
    assert say(elsewhere.game, client=guest, rating=8).status_code == 403
    assert tastes(guest) == [("Gil", "Catan", "8", "")]
    assert tastes(guest, player=scribe.player("Ann").uuid) == []
    card = guest.get(f"{catan.get_absolute_url()}tastes/").text
    assert ('data-rating="8"' in card, "3.25" in card) == (True, False)
    set_lock(catan.night, True)
    assert say(catan.game, client=guest, rating=2).status_code == 403


def test_merged_players_have_the_latest_of_each_and_part_again(catan, scribe, say, tastes):
    (annie,) = add_players(scribe.group, ["Annie"])
    say(catan.game, rating=5, mark="not_again")
    say(catan.game, "Annie", rating=9)
    merge(annie, scribe.player("Ann"))
    assert tastes() == tastes(player=annie.uuid) == [("Ann", "Catan", "9", "not_again")]
    say(catan.game, mark="want")
    unmerge(annie)
    assert tastes() == [("Annie", "Catan", "9", ""), ("Ann", "Catan", "5", "want")]


def test_taking_back_covers_a_merged_game(
    catan, scribe, say, tastes, owner, django_assert_num_queries
):
    settlers, ann = scribe.log("Settlers", seats(Ann=1)).game, scribe.player("Ann")
    say(settlers, rating=9)
    merged = merge_games(settlers.game, catan.game.game, owner.pk)
    with django_assert_num_queries(1):
        assert [(each.game, each.rating) for each in tastes_of([ann])] == [(catan.game.game_id, 9)]
    say(settlers, rating=None)
    assert tastes() == []
    undo_merge(merged, owner.pk)
    assert tastes() == [("Ann", "Settlers", "9", "")]


def test_they_are_in_ones_own_data_and_go_with_an_erased_player(catan, scribe, say, tastes, owner):
    say(catan.game, rating=4)
    say(catan.game, "Bo", rating=9)
    (mine,) = own_data(owner)["groups"][0]["player"]["tastes"]
    assert (mine["game"], mine["rating"]) == ("Catan", 4)
    erase(scribe.player("Ann"))
    assert (tastes(), scribe.group.taste_set.count()) == ([("Bo", "Catan", "9", "")], 1)


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_more_opinions_cost_no_more_queries(catan, scribe, say, pages):
    def counts():
        ann, found = scribe.player("Ann").uuid, []
        for page in (f"plays/{catan.uuid}", f"games/{catan.game.uuid}", f"players/{ann}"):
            with CaptureQueriesContext(connection) as queries:
                assert pages.get(f"{scribe.url}{page}/tastes/").status_code == 200
            found.append(len(queries))
        return found

    say(catan.game, rating=8)
    few = counts()
    for name in "CDEFGHIJKLMNOP":
        scribe.log("Catan", seats(**{name: 1}))
        say(catan.game, name, rating=5)
        say(scribe.log(f"Game {name}", seats(Ann=1)).game, mark="want")
    assert counts() == few
    card = pages.get(f"{scribe.url}games/{catan.game.uuid}/tastes/").text
    assert card.count("data-colour") == 1 + 12


@pytest.mark.slow
def test_the_pages_show_the_first_few_and_count_the_rest(catan, scribe, say, pages):
    for number, player in enumerate(add_players(scribe.group, list("CDEFGHIJKL")), 1):
        say(catan.game, player.name, rating=number, mark="want" if number > 7 else "")
    thinks = pages.get(f"{scribe.url}games/{catan.game.uuid}/tastes/").text
    for text in ("<b>5.5 / 10</b> from 10 players", "Want to play: <b>3</b>", "And 2 more"):
        assert text in thinks
    for name, likes in (("L", True), ("C", False)):
        page = pages.get(f"{scribe.url}stats/players/{scribe.player(name).uuid}/").text
        assert "All ratings and marks (1)" in page
        assert ("Likes" in page) == ("Wants to play" in page) == likes


def test_a_night_asks_about_ones_own_latest_finished_play(catan, scribe, member, pages_as):
    claim(member.memberships.get(), scribe.player("Bo"))
    scribe.log("Golf", seats(Cy=1))
    night, pages = f"{scribe.url}nights/{catan.night.uuid}/", pages_as(member)
    assert "Opinions of Catan" in pages.get(night).text
    scribe.record(catan, Change("void"))
    assert "Opinions of" not in pages.get(night).text


def test_the_cards_script_comes_only_with_the_card(catan, scribe, pages):
    going = pages.get(scribe.begin("qwixx").get_absolute_url()).text
    assert "/static/tastes/" not in going
    assert (
        "tastes/card.js"
        in pages.get(reverse("play-tastes", args=[scribe.group.uuid, catan.uuid])).text
    )
