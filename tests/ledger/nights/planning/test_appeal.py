"""The picker ranks by those present: their habits, tastes, campaigns and votes."""

import datetime as dt
import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from ledger.curation import own_merges
from ledger.models import Campaign, Player
from ledger.nights.planning.appeal import some_names
from ledger.people import players
from ledger.people.players import player_named
from ledger.plays.games import game_named
from tests.scribe import seats


class Club:
    def __init__(self, scribe, api, days_on):
        self.scribe, self.group, self.api, self.days_on = scribe, scribe.group, api, days_on

    def played(self, game, names, *days_ago, **entry):
        table = seats(**dict.fromkeys(names.split()))
        for days in days_ago:
            play = self.scribe.log(game, table, day=self.days_on(-days), **entry)
        return play

    def thinks(self, name, game, **said):
        player, game = player_named(self.group, name), game_named(self.group, game)
        self.group.taste_set.create(player=player, game=game, **said)

    def campaign(self, game, names="", **fields):
        game = game_named(self.group, game)
        campaign = self.group.campaign_set.create(name="Winter", game=game, **fields)
        for name in names.split():
            campaign.members.create(group=self.group, player=player_named(self.group, name))
        return campaign

    def votes(self, night, game, names):
        suggestion = night.suggestions.create(group=self.group, game=game_named(self.group, game))
        for name in names.split():
            suggestion.votes.create(group=self.group, player=player_named(self.group, name))

    def ids(self, names):
        return [str(player_named(self.group, name).uuid) for name in names.split()]

    def picks(self, names="", by=None, **asked):
        answer = (by or self.api).get(
            self.scribe.api + "picks/", {"player": self.ids(names), **asked}
        )
        return {each["name"]: each for each in answer.data["results"]}

    def order(self, names="", **asked):
        return list(self.picks(names, **asked))

    def reasons(self, names="", **asked):
        return [(game, pick["reasons"]) for game, pick in self.picks(names, **asked).items()]


@pytest.fixture
def club(scribe, api, days_on):
    return Club(scribe, api, days_on)


def test_each_table_gets_what_it_keeps_coming_back_to(club):
    club.played("Usual", "Ann Bo", 2, 9, 16)
    club.played("Filler", "Ann Bo", 3, 3, 3, 3)
    club.played("Theirs", "Ann Cy Di", 1)
    club.played("Elsewhere", "Cy Di", 1)
    assert club.reasons("Ann Bo") == [
        ("Usual", ["You keep coming back to it"]),
        ("Filler", []),
        ("Theirs", ["1 of 2 knows it"]),
    ]
    assert club.order("Ann Cy Di")[:2] == ["Theirs", "Elsewhere"]


def test_what_those_present_have_said_moves_a_game(club, shelve):
    for game in ("Dull", "Liked", "Other", "Wanted"):
        shelve(game, (2, 4))
    shelve("Doubtful")
    shelve("Solo", (1, 1))
    club.played("Usual", "Ann Bo", 1)
    club.thinks("Ann", "Wanted", mark="want")
    club.thinks("Bo", "Wanted", mark="want", rating=7)
    club.thinks("Ann", "Solo", mark="want")
    club.thinks("Bo", "Liked", rating=9)
    club.thinks("Ann", "Dull", rating=3)
    club.thinks("Cy", "Usual", mark="not_again")
    assert club.reasons("Ann Bo") == [
        ("Wanted", ["Ann and Bo want to play it", "Bo likes it"]),
        ("Usual", []),
        ("Liked", ["Bo likes it"]),
        ("Other", []),
        ("Dull", ["Ann does not like it"]),
        ("Doubtful", []),
        ("Solo", []),
    ]
    assert club.reasons("Bo Cy")[-2:] == [
        ("Usual", ["Cy said not again", "1 of 2 knows it"]),
        ("Solo", []),
    ]


def test_a_want_outweighs_a_gap_in_the_catalog_but_not_the_clock(club, shelve):
    shelve("Sure", (2, 4), (30, 30))
    shelve("Tight", (2, 4), (45, 90))
    shelve("Unknown")
    for game in ("Tight", "Unknown"):
        club.thinks("Ann", game, mark="want")
    found = club.picks("Ann Bo", minutes=60)
    assert [(game, pick["fit"]) for game, pick in found.items()] == [
        ("Unknown", "unsure"),
        ("Sure", "yes"),
        ("Tight", "unsure"),
    ]


def test_without_anyone_present_the_regulars_are_heard_but_not_who_stays_away(club, tonight, say):
    club.played("Aye", "Ann Bo", 1)
    club.played("Bee", "Ann Bo", 5)
    club.thinks("Cy", "Aye", mark="not_again")
    assert club.reasons() == [("Bee", []), ("Aye", ["Cy said not again"])]
    say(tonight, name="Cy", answer="no")
    assert club.order() == ["Aye", "Bee"]
    say(tonight, name="Cy", answer="yes")
    say(tonight, name="Bo", answer="yes")
    assert club.order() == ["Bee", "Aye"]


def test_a_going_campaign_leads_when_its_whole_party_is_there(club, pages):
    club.played("Usual", "Ann Bo", 1)
    club.thinks("Ann", "Usual", mark="want")
    club.campaign("Paused", "Ann Bo", status=Campaign.Status.PAUSED)
    club.campaign("Removed", "Ann Bo", removed=True)
    club.campaign("Empty")
    saga = club.campaign("Saga", "Ann Bo Cy Di")
    saga.members.filter(player__name="Di").update(has_left=True)
    assert club.order("Ann Bo") == ["Usual"]
    assert club.reasons("Ann Bo Cy")[0] == ("Saga", ["Your campaign: everyone is here"])
    assert [pick["campaign"] for pick in club.picks().values()] == [str(saga.uuid), None]
    link = re.search(r'class="entry" href="(.*?)"', pages.get(club.scribe.url + "pick/").text)[1]
    assert pages.get(unescape(link)).context["setting"]["entry"]["campaign"] == str(saga.uuid)
    players.change_player(club.scribe.player("Cy"), retired=True)
    assert club.order("Ann Bo") == ["Saga", "Usual"]


def test_a_party_that_nobody_has_named_is_the_last_line_up(club):
    saga = club.campaign("Saga")
    club.played("Saga", "Ann Cy", 9, campaign=saga.uuid)
    club.played("Saga", "Ann Bo", 2, campaign=saga.uuid)
    assert club.picks("Ann Bo")["Saga"]["campaign"] == str(saga.uuid)
    assert club.picks("Ann Cy")["Saga"]["campaign"] is None


def test_the_most_votes_lead_what_fits_until_that_game_is_played(club, shelve, tonight):
    shelve("Solo", (1, 1))
    shelve("Sure", (2, 4))
    club.campaign("Saga", "Ann Bo")
    club.thinks("Bo", "Voted", mark="not_again")
    for game, names in (("Solo", "Ann Bo Cy"), ("Voted", "Ann Cy"), ("Second", "Bo")):
        club.votes(tonight, game, names)
    assert club.reasons("Ann Bo") == [
        ("Voted", ["2 votes", "Bo said not again"]),
        ("Saga", ["Your campaign: everyone is here"]),
        ("Second", ["1 vote"]),
        ("Sure", []),
        ("Solo", ["3 votes"]),
    ]
    club.played("Voted", "Ann Bo", 0, night=tonight.uuid)
    assert club.order("Ann Bo") == ["Second", "Saga", "Sure", "Voted", "Solo"]


def test_a_played_game_is_offered_unless_its_copy_is_known_to_be_away(club, shelve, tonight):
    shelve("Here")
    shelve("Lent", borrower_name="Zed")
    shelve("Sold", removed=True)
    shelve("Zed’s", owner="Zed")
    shelve("Wished", status="wished")
    for days, game in enumerate(("Wished", "Friend’s", "Lent", "Sold", "Zed’s", "Add-on"), 1):
        club.played(game, "Ann Bo", days)
    Game.objects.filter(name="Add-on").update(is_expansion=True)
    found = club.picks("Ann Bo")
    assert [(game, pick["on_shelf"]) for game, pick in found.items()] == [
        ("Wished", False),
        ("Friend’s", False),
        ("Here", True),
    ]
    assert found["Friend’s"]["why"] == "Played 2 days ago · Not on the shelf"
    assert club.order("Ann Bo", on_shelf=True) == ["Here"]
    club.votes(tonight, "Lent", "Ann")
    *_, last = club.picks("Ann Bo").values()
    assert (last["fit"], last["why"]) == ("no", "1 vote · On loan to Zed")


def test_long_unplayed_and_unplayed_games_can_come_first(club, shelve):
    shelve("Shrink-wrapped")
    for game, days in (("Usual", 1), ("Ancient", 900), ("Loved", 200), ("Resting", 50)):
        club.played(game, "Ann Bo", days)
    club.thinks("Ann", "Loved", rating=8)
    assert club.order(order="rested") == ["Loved", "Ancient", "Resting", "Usual", "Shrink-wrapped"]
    assert club.order(order="new")[:2] == ["Shrink-wrapped", "Usual"]


def test_merges_and_erasure_are_followed(club):
    club.played("Typo", "Annie Bo", 1)
    club.played("Other", "Ann Bo", 2)
    club.thinks("Annie", "Typo", mark="want")
    club.campaign("Typo", "Annie Bo Cy")
    players.merge(club.scribe.player("Annie"), club.scribe.player("Ann"))
    players.erase(club.scribe.player("Cy"))
    own_merges.merge(game_named(club.group, "Typo"), game_named(club.group, "Proper"))
    asked = {"player": [club.scribe.player(name).uuid for name in ("Annie", "Ann", "Bo")]}
    assert club.reasons(**asked)[0] == (
        "Proper",
        ["Your campaign: everyone is here", "Ann wants to play it"],
    )
    assert club.order(**asked) == ["Proper", "Other"]


def test_a_guest_and_the_public_learn_only_the_votes(club, shelve, tonight, say, guest_of, client):
    for game in ("Aye", "Bee", "Cee"):
        shelve(game)
    say(tonight, name="Ann", answer="here")
    guest = guest_of(tonight)
    link = club.api.post(
        club.scribe.api + "links/", {"page": "shelf", "subject": {}}, format="json"
    )
    public = f"/api/v1/shared/{link.data['url'].split('/')[-2]}/shelf/"

    def seen():
        queries = ({}, {"order": "rested"}, {"order": "new"}, {"player": club.ids("Zed")})
        page = guest.get(club.scribe.url + "pick/", {"who": "Zed"}).text
        assert not re.findall("Zed|Winter|Private", page)
        guests = [list(club.picks(by=guest, **asked).values()) for asked in queries]
        return guests, client.get(public, {"players": 2}).data

    before = seen()
    club.played("Cee", "Ann Gil", 2, 3, 4)
    club.played("Private", "Ann Zed", 2)
    club.thinks("Ann", "Bee", mark="want", rating=10)
    club.thinks("Gil", "Aye", mark="not_again")
    club.campaign("Cee", "Ann Gil")
    assert club.order() == ["Cee", "Bee", "Private", "Aye"]
    assert seen() == before
    club.votes(tonight, "Bee", "Ann")
    assert club.reasons(by=guest) == [("Bee", ["1 vote"]), ("Aye", []), ("Cee", [])]
    assert seen()[1] == before[1]


def test_a_player_or_an_order_that_is_not_known_is_named(club, pages):
    club.played("Aye", "Ann", 1)
    for name, value in (("player", club.group.uuid), ("player", "Ann"), ("order", "worst")):
        answer = club.api.get(club.scribe.api + "picks/", {name: value})
        assert answer.status_code == 400
        assert any(field.startswith(name) for field in answer.data["invalid"])
        page = pages.get(club.scribe.url + "pick/", {name: value}).text
        assert f"“{name}” cannot be read" in page.lower()
        assert "Aye" in page


def test_a_crowd_is_offered_by_the_dozen_and_found_by_name(club, pages):
    club.played("Aye", "Zed Yorick", 1)
    players.add_players(club.group, ["Quentin", *(f"Visitor {n}" for n in range(14))])

    def offered(**asked):
        return [str(p) for p in pages.get(club.scribe.url + "pick/", asked).context["people"]]

    assert (len(offered()), offered()[-2:]) == (12, ["Yorick", "Zed"])
    assert offered(who="quen") == ["Quentin", *offered()]
    assert offered(player=club.ids("Quentin")) == [*offered(), "Quentin"]
    assert some_names([Player(name=name) for name in "ABCDE"]) == "A, B and 3 others"


def test_those_present_beyond_the_longest_list_are_counted(club, pages, tonight, say, monkeypatch):
    monkeypatch.setattr("ledger.nights.planning.company.SMALL", 2)
    for name in ("Ann", "Bo", "Cy", "Di"):
        say(tonight, name=name, answer="yes")
    assert "2 more are present." in pages.get(club.scribe.url + "pick/").text


def test_the_play_form_seats_those_who_were_ticked_but_not_for_a_guest(
    club, pages, tonight, guest_of
):
    club.played("Aye", "Ann Bo", 0)
    asked = {"player": [*club.ids("Zed Ann"), "nobody"]}

    def seated(by):
        entry = by.get(club.scribe.url + "log/", asked).context["setting"]["entry"]
        return [seat["name"] for seat in entry["seats"]]

    assert (seated(pages), seated(guest_of(tonight))) == (["Ann", "Zed"], ["Ann", "Bo"])


def test_the_queries_do_not_grow_with_what_people_have_said(club, pages, tonight):
    def queries_with(game, names):
        club.played(game, names, 1)
        club.campaign(game, names)
        club.votes(tonight, game, names)
        club.thinks(names.split()[0], game, mark="want")
        asked = {"player": club.ids(names)}
        with CaptureQueriesContext(connection) as queries:
            assert game in pages.get(club.scribe.url + "pick/", asked).text
        return len(queries)

    few = queries_with("Aye", "Ann Bo")
    assert [queries_with(game, "Ann Bo Cy Di") for game in ("Bee", "Cee")] == [few, few]


def test_a_game_that_may_run_over_says_what_keeps_it_at_the_top(club, shelve, tonight):
    for game in ("Plain", "Saga", "Voted"):
        shelve(game, (2, 4), (60, 120))
    club.campaign("Saga", "Ann Bo")
    club.votes(tonight, "Voted", "Ann")
    found = club.picks("Ann Bo", minutes=90)
    assert [pick["why"].split(" · ")[-2] for pick in found.values()] == [
        "May run over (60–120 min), but it has votes",
        "May run over (60–120 min), but it is your campaign",
        "May run over: 60–120 min",
    ]


def test_of_tastes_that_merges_bring_together_the_latest_counts(club):
    early, late = (dt.datetime(year, 1, 1, tzinfo=dt.UTC) for year in (2024, 2025))
    for game in ("Typo", "Proper", "Other"):
        club.played(game, "Ann Bo", 300)
    club.thinks("Ann", "Typo", rating=9, rated_at=late, mark="not_again", marked_at=early)
    club.thinks("Ann", "Proper", rating=2, rated_at=early, marked_at=late)
    club.thinks("Annie", "Other", rated_at=late)
    club.thinks("Ann", "Other", rating=10, rated_at=early)
    club.thinks("Bo", "Other", mark="not_again")
    players.merge(club.scribe.player("Annie"), club.scribe.player("Ann"))
    own_merges.merge(game_named(club.group, "Typo"), game_named(club.group, "Proper"))
    assert club.reasons("Ann Bo") == [
        ("Proper", ["Ann likes it"]),
        ("Other", ["Bo said not again"]),
    ]


def test_the_ballot_the_picker_and_the_host_agree_on_who_leads_the_vote(club, tonight, say, pages):
    def leading():
        lines = club.api.get(f"{club.scribe.api}nights/{tonight.uuid}/suggestions/").data["results"]
        picks = pages.get(f"{club.scribe.url}pick/", {"player": club.ids("Ann Bo")}).context["page"]
        games = [line["name"] for line in lines if line["leading"]]
        assert {p.box.game.name for p in picks if p.box.appeal.leads_the_vote} == set(games)
        to_deal = pages.get(f"{tonight.get_absolute_url()}tables/").context["game"]
        return games, to_deal and to_deal.name

    club.votes(tonight, "Unwanted", "")
    assert leading() == ([], None)
    club.votes(tonight, "Aye", "Ann Bo")
    club.votes(tonight, "Bee", "Ann Cy")
    club.thinks("Bo", "Bee", mark="not_again")
    assert leading() == (["Aye", "Bee"], None)
    assert club.order("Ann Bo") == ["Aye", "Bee", "Unwanted"]
    say(tonight, name="Cy", answer="no")
    assert leading() == (["Aye"], "Aye")
    assert club.order("Ann Bo") == ["Aye", "Unwanted", "Bee"]
    club.played("Aye", "Ann Bo", 0, night=tonight.uuid)
    assert leading() == (["Bee"], "Bee")
