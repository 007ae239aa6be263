"""A campaign's next play on the Rematch sheet and on the play form."""

import html
import json
import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from rest_framework.test import APIClient

from ledger.campaigns.keeping import start_campaign
from tests.scribe import seats


def form_at(pages, scribe, query=""):
    return pages.get(f"{scribe.url}log/?{query}").context["setting"]


def sheets_on(pages, play):
    page = pages.get(f"/g/{play.group.uuid}/nights/{play.night.uuid}/").text
    return [json.loads(html.unescape(each)) for each in re.findall('data-rematch="(.*?)"', page)]


@pytest.mark.parametrize(
    ("last", "won", "variants", "why"),
    [
        ("Mission 4", False, ["Mission 4"], "Again, after a loss."),
        ("Mission 4", True, ["Mission 5"], "The next, after beating Mission 4."),
        ("Black Barrow", True, [], "The last one was Black Barrow. Type the next."),
    ],
)
def test_the_rematch_of_any_of_its_plays_is_the_next_one(saga, pages, last, won, variants, why):
    first = saga.play("Mission 3", True)
    saga.play(last, won)
    [quick] = sheets_on(pages, first)
    form = form_at(pages, saga.scribe, f"rematch={first.uuid}")
    for entry in (quick["entry"], form["entry"]):
        assert (entry["campaign"], entry["variants"]) == (str(saga.campaign.uuid), variants)
        assert [seat["roles"] for seat in entry["seats"]] == [["Brute"], ["Tinkerer"]]
        assert "night" not in entry
    assert quick["campaign"]["why"] == form["campaigns"][0]["why"] == why
    assert "Play the next one" in pages.get(first.get_absolute_url()).text


@pytest.mark.parametrize("change", [{"status": "finished"}, {"removed": True}])
def test_a_campaign_that_is_over_takes_no_rematch_and_keeps_its_plays(saga, pages, change):
    play = saga.play("Mission 3", True)
    saga.change(**change)
    [quick] = sheets_on(pages, play)
    form = form_at(pages, saga.scribe, f"rematch={play.uuid}")
    assert ("campaign" in quick["entry"], "campaign" in form["entry"]) == (False, False)
    assert (quick["campaign"], form["campaigns"]) == (None, [])
    assert pages.get(f"{saga.scribe.url}log/?campaign={saga.campaign.uuid}").status_code == 400
    correction = pages.get(f"{play.get_absolute_url()}edit/").context["setting"]
    assert correction["entry"]["campaign"] == str(saga.campaign.uuid)


def test_the_form_takes_what_was_changed_on_the_sheet(saga, pages):
    saga.play(["Mission 3", "Hard"], True)
    query = f"campaign={saga.campaign.uuid}"
    changed = f"{query}&scenario=Side+quest&without={saga.scribe.player('Ann').uuid}"
    form = form_at(pages, saga.scribe, changed)
    assert form["entry"]["variants"] == ["Side quest", "Hard"]
    assert [seat["name"] for seat in form["entry"]["seats"]] == ["Bo"]
    assert form["origin"] != form_at(pages, saga.scribe, query)["origin"]


def test_only_a_going_campaign_is_offered_and_costs_the_form_its_script(saga, pages):
    assert [each["name"] for each in form_at(pages, saga.scribe, "offline")["campaigns"]] == [
        "The Wanderers"
    ]
    saga.change(status="paused")
    assert "campaign.js" not in pages.get(f"{saga.scribe.url}log/").text


def test_more_campaigns_cost_a_night_and_the_form_no_more_queries(scribe, pages):
    def queries_with_one_more(game):
        entry = {"game_name": game, "party": [{"name": "Ann"}, {"name": "Bo"}]}
        campaign = start_campaign(scribe.group, entry, scribe.actor)
        play = scribe.log(game, seats(Ann=1, Bo=2), campaign=campaign.uuid, variants=["1"])
        with CaptureQueriesContext(connection) as queries:
            assert all(each["campaign"] for each in sheets_on(pages, play))
            form_at(pages, scribe)
        return len(queries)

    queries_with_one_more("One")
    assert queries_with_one_more("Two") == queries_with_one_more("Three")


def test_a_guest_goes_on_with_it_and_learns_neither_its_name_nor_who_is_absent(saga, api):
    scribe = saga.scribe
    earlier = saga.play("Mission 3", True)
    table = seats(Ann={"won": True, "roles": ["Brute"]})
    entry = {"cooperative": True, "campaign": saga.campaign.uuid, "variants": ["Mission 4"]}
    play = scribe.log("Deep Halls", table, **entry)
    token = api.post(f"{scribe.api}nights/{play.night.uuid}/pass/").data["url"].split("/")[-2]
    guest = APIClient()
    guest.post("/api/v1/guests/", {"token": token, "name": "Gil"})
    secrets = ("Wanderers", "Tinkerer", "Mission 3", str(earlier.uuid))
    opened = f"campaign={saga.campaign.uuid}"
    for page in (f"nights/{play.night.uuid}/", f"log/?rematch={play.uuid}", f"log/?{opened}"):
        text = guest.get(scribe.url + page).text
        assert [each for each in secrets if each in text] == []
    [quick] = sheets_on(guest, play)
    assert guest.post(f"{scribe.api}plays/", quick["entry"], "json").status_code == 201
    assert (saga.read()["plays"], quick["entry"]["variants"]) == (3, ["Mission 5"])
