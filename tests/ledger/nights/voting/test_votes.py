"""Suggesting games for a night, and voting for them."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game
from ledger.access.locked_nights import set_lock
from ledger.curation import own_merges
from ledger.models import Suggestion, Vote
from ledger.people.players import claim, create_player, erase, merge, player_named, unmerge
from ledger.plays import attendance
from ledger.plays.corrections import Change
from ledger.plays.games import game_named
from ledger.store.withdrawn_games import games_in_use
from tests.ledger.transfer.exporting.club import elsewhere, taken_out
from tests.ledger.transfer.importing.exports import bring_in, export, take_back
from tests.scribe import seats

slow = pytest.mark.slow


class Box:
    """One night's vote, through the API. Games are given by name."""

    def __init__(self, night, api):
        self.night, self.api, self.group = night, api, night.group
        self.url = f"/api/v1/groups/{night.group.uuid}/nights/{night.uuid}/"

    def id(self, game):
        return game_named(self.group, game).uuid

    def suggest(self, game, by=None, **body):
        return (by or self.api).post(f"{self.url}suggestions/", {"game": self.id(game), **body})

    def vote(self, game, by=None, **body):
        return (by or self.api).post(f"{self.url}votes/", {"game": self.id(game), **body})

    def withdraw(self, game, by=None, withdrawn=True):
        body = {"game": self.id(game), "withdrawn": withdrawn}
        return (by or self.api).patch(f"{self.url}suggestions/", body)

    def lines(self, by=None):
        return (by or self.api).get(f"{self.url}suggestions/").json()["results"]

    def counts(self):
        return [(line["name"], line["votes"]) for line in self.lines()]

    def leaders(self):
        return [line["name"] for line in self.lines() if line["leading"]]


@pytest.fixture
def box(planned, api):
    return Box(planned, api)


@pytest.fixture
def playing_as(group, api_as):
    def sign_in(account, name):
        claim(group.membership_set.get(account=account), create_player(group, name))
        return api_as(account)

    return sign_in


def stamp_of(pages, night):
    return re.search(r'data-stamp="(\w+)"', pages.get(night.get_absolute_url()).text)[1]


def test_suggesting_is_a_vote_and_nothing_sent_twice_counts_twice(box):
    for _ in range(2):
        box.suggest("Kites", name="Ann")
        box.suggest("Moles", name="Ann")
        box.suggest("Moles", name="Bo")
        box.vote("Moles", name="Cy")
    assert box.counts() == [("Kites", 1), ("Moles", 3)]
    assert box.leaders() == ["Moles"]
    for name in ("Bo", "Bo", "Cy"):
        assert box.vote("Moles", name=name, vote=False).status_code == 200
    assert box.leaders() == ["Kites", "Moles"]
    assert (Suggestion.objects.count(), Vote.objects.count()) == (2, 2)


def test_what_cannot_be_counted_is_refused_and_leaves_nothing(box, group):
    assert "which player" in box.suggest("Kites").json()["detail"]
    assert "Nobody has suggested" in box.vote("Kites", name="Ann").json()["detail"]
    assert "which game" in box.api.post(f"{box.url}suggestions/", {"name": "Ann"}).json()["detail"]
    assert not group.player_set.exists()
    assert box.lines() == []


def test_a_viewer_and_a_guest_vote_only_for_themselves_and_add_no_game(
    box, group, viewer, api_as, playing_as, guest_of
):
    box.suggest("Kites", name="Ann")
    assert box.vote("Kites", api_as(viewer)).status_code == 403
    for phone in (playing_as(viewer, "Vic"), guest_of(box.night)):
        assert box.vote("Kites", phone).status_code == 200
        assert box.suggest("Moles", phone).status_code == 200
        assert box.vote("Kites", phone, name="Ann", vote=False).status_code == 403
        assert phone.post(f"{box.url}suggestions/", {"game_name": "New"}).status_code == 403
    assert box.counts() == [("Kites", 3), ("Moles", 2)]
    assert not Game.objects.filter(name="New").exists()


def test_votes_of_someone_who_is_not_coming_wait_until_they_do(box, say):
    box.suggest("Kites", name="Ann")
    say(box.night, name="Ann", answer="no")
    assert (box.counts(), box.leaders()) == ([("Kites", 0)], [])
    say(box.night, name="Ann", answer="maybe")
    assert box.counts() == [("Kites", 1)]


def test_a_played_game_is_out_of_the_vote_unless_its_play_is_voided(tonight, api, scribe, pages):
    box = Box(tonight, api)
    for game, name in (("Kites", "Ann"), ("Kites", "Bo"), ("Moles", "Ann")):
        box.suggest(game, name=name)
    play = scribe.log("Kites", seats(Ann=1, Bo=2))
    assert box.leaders() == ["Moles"]
    assert "has been played" in box.vote("Kites", name="Cy").json()["detail"]
    link = f"log/?game={box.id('Moles')}&amp;night={tonight.uuid}"
    assert link in pages.get(tonight.get_absolute_url()).text
    scribe.record(play, Change("void"))
    assert box.leaders() == ["Kites"]


def test_once_others_have_voted_only_its_suggester_or_an_owner_withdraws_a_game(
    box, member, playing_as, guest_of
):
    mel, gil = playing_as(member, "Mel"), guest_of(box.night)
    box.suggest("Kites", gil)
    box.suggest("Moles", mel)
    assert box.withdraw("Moles", gil).status_code == 403
    assert box.withdraw("Kites", mel).status_code == 200
    assert "withdrawn" in box.vote("Kites", name="Ann").json()["detail"]
    box.withdraw("Kites", mel, withdrawn=False)
    box.vote("Kites", name="Ann")
    assert "Others have voted" in box.withdraw("Kites", mel).json()["detail"]
    for phone in (gil, box.api):
        box.withdraw("Kites", phone)
        assert box.counts() == [("Moles", 1)]
        box.withdraw("Kites", phone, withdrawn=False)
        assert box.counts() == [("Kites", 2), ("Moles", 1)]


def test_a_withdrawn_game_that_is_suggested_again_keeps_the_votes_if_others_gave_any(box):
    for game, name in (("Kites", "Ann"), ("Moles", "Ann"), ("Moles", "Bo")):
        box.suggest(game, name=name)
    for game in ("Kites", "Moles"):
        box.withdraw(game)
        box.suggest(game, name="Cy")
    assert box.counts() == [("Moles", 3), ("Kites", 1)]


@slow
def test_a_guest_learns_only_the_names_of_those_who_are_expected(box, scribe, say, guest_of):
    scribe.log("Old Secret", seats(Absent=1, Silent=2), day=box.night.day.replace(2020, day=1))
    for name in ("Absent", "Silent", "Keen"):
        box.suggest("Kites", name=name)
    say(box.night, name="Absent", answer="no")
    say(box.night, name="Keen", answer="yes")
    gil = guest_of(box.night)
    [line], keen = box.lines(gil), str(scribe.player("Keen").uuid)
    assert (line["votes"], line["voters"], line["away"], line["by"]) == (2, [keen], [], None)
    page = gil.get(box.night.get_absolute_url()).text
    hidden = ["Absent", "Silent", "Old Secret"]
    hidden += [str(scribe.player(name).uuid) for name in hidden[:2]]
    assert "Kites" in page
    assert [word for word in hidden if word in page] == []
    for text, found in (("Kites", ["Kites"]), ("Old Secret", [])):
        results = gil.get(f"{scribe.api}games/search/", {"q": text}).json()["results"]
        assert [game["name"] for game in results] == found


@slow
def test_merged_players_and_games_count_once_until_they_are_separated(box, scribe):
    for game, name in (("Kites", "Ann"), ("Kytes", "Annie"), ("Kytes", "Bo")):
        box.suggest(game, name=name)
    kites, kytes = (game_named(box.group, name) for name in ("Kites", "Kytes"))
    own_merges.merge(kytes, kites)
    assert box.counts() == [("Kites", 3)]
    annie = scribe.player("Annie")
    merge(annie, scribe.player("Ann"))
    assert box.counts() == [("Kites", 2)]
    unmerge(annie)
    own_merges.separate(box.group.groupgame_set.get(pk=kytes.pk))
    assert box.counts() == [("Kites", 1), ("Kytes", 2)]

    own_merges.merge(box.group.groupgame_set.get(pk=kytes.pk), kites)
    merge(annie, scribe.player("Ann"))
    box.vote("Kites", name="Ann", vote=False)
    assert box.counts() == [("Kites", 1)]
    box.withdraw("Kites")
    assert box.counts() == []


def test_an_erased_player_leaves_no_vote_and_their_suggestion_is_nobodys(box, scribe):
    box.suggest("Kites", name="Ann")
    box.vote("Kites", name="Bo")
    erase(scribe.player("Ann"))
    assert [(line["by"], line["votes"]) for line in box.lines()] == [(None, 1)]
    assert (Vote.objects.count(), Suggestion.objects.get().by) == (1, None)


@slow
def test_a_vote_moves_with_its_night_and_closes_when_that_is_locked_or_over(
    box, days_on, member, playing_as, pages, clock
):
    mel, page = playing_as(member, "Mel"), box.night.get_absolute_url()
    box.suggest("Kites", mel)
    box.api.patch(box.url, {"day": days_on(2)})
    assert "1 suggested game is lost" in pages.get(page).text
    set_lock(box.night, True)
    for refused in (box.vote("Kites", mel, vote=False), box.withdraw("Kites", mel)):
        assert "locked" in refused.json()["detail"]
    box.vote("Kites", name="Ann")
    assert box.counts() == [("Kites", 2)]
    assert 'id="vote"' in pages.get(page).text
    clock(str(days_on(3)))
    assert "over" in box.vote("Kites", name="Bo").json()["detail"]
    assert 'id="vote"' not in pages.get(page).text


@slow
@pytest.mark.postgresql_too
def test_a_game_says_when_more_are_coming_than_it_seats(box, pages):
    box.suggest("Kites", name="Ann")
    Game.objects.filter(name="Kites").update(max_players=2)
    for name, is_said in (("Ann", False), ("Bo", False), ("Cy", True)):
        attendance.answer(box.night, player_named(box.night.group, name), attendance.Answer.YES)
        assert ("For at most 2 players" in pages.get(box.night.get_absolute_url()).text) == is_said


def test_a_poll_notices_each_change_to_the_vote(box, pages):
    box.suggest("Kites", name="Ann")
    for change in (
        lambda: box.suggest("Moles", name="Bo"),
        lambda: box.vote("Kites", name="Bo"),
        lambda: (box.vote("Kites", name="Bo", vote=False), box.vote("Moles", name="Ann")),
        lambda: box.withdraw("Kites"),
        lambda: (box.withdraw("Moles"), box.withdraw("Kites", withdrawn=False)),
    ):
        seen = {"seen": stamp_of(pages, box.night)}
        assert pages.get(box.night.get_absolute_url(), seen).status_code == 204
        change()
        assert pages.get(box.night.get_absolute_url(), seen).status_code == 200


@slow
def test_the_page_makes_as_many_queries_for_many_votes_as_for_one(box, pages):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert pages.get(box.night.get_absolute_url()).status_code == 200
        return len(made)

    box.suggest("Kites", name="Ann")
    few = queries()
    for n in range(12):
        box.suggest(f"Game {n % 4}", name=f"Player {n}")
    assert queries() == few


@slow
def test_an_archive_carries_the_vote(box):
    for game, name in (("Kites", "Ann"), ("Moles", "Ann"), ("Moles", "Bo"), ("Owls", "Bo")):
        box.suggest(game, name=name)
    box.withdraw("Owls")
    there, job = elsewhere(taken_out(box.group))
    votes = there.vote_set.values_list(
        "suggestion__game__game__name", "player__name", "suggestion__withdrawn"
    )
    assert [*votes] == [
        ("Kites", "Ann", False),
        ("Moles", "Ann", False),
        ("Moles", "Bo", False),
        ("Owls", "Bo", True),
    ]
    take_back(job)
    assert not there.suggestion_set.exists()
    assert not there.night_set.exists()


@slow
def test_undoing_an_import_keeps_a_game_that_has_been_suggested(box):
    job = bring_in(box.group, export())
    game = box.group.play_set.get().game
    box.suggest(game.name, name="Zoe")
    take_back(job)
    assert game in games_in_use(box.group)
