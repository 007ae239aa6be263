"""Which reviews are stored, and when they are made again."""

import datetime as dt
from random import Random

import pytest
from django.utils import timezone

from analytics.models import MistakeSum, PlayReview, SeatReview
from analytics.reviews import stale
from analytics.reviews.job import do
from analytics.reviews.projecting import keep_review, keep_reviews, rebuild_reviews
from analytics.reviews.stale import agenda, unsurveyed_groups
from analytics.reviews.stored import review_of
from games.engines.registry import ENGINES
from ledger.curation import own_merges
from ledger.models import Play
from ledger.people import players
from ledger.plays.corrections import Change
from ledger.store.purge import purge_group, purge_play
from tests.analytics.reviews import puppet
from tests.analytics.reviews.puppet import MOVES, OFFER, RAISES, SLUG
from tests.commands import run
from tests.scribe import NAMES, seats

DAY = dt.date(2024, 3, 1)


@pytest.fixture(autouse=True)
def with_the_puppet(monkeypatch):
    puppet.in_this_process(monkeypatch)


@pytest.fixture
def played(scribe):
    def play(day=0, count=3, moves=MOVES):
        named = [{"name": name} for name in NAMES[:count]]
        play = scribe.log("Cockroach Poker", named, log_moves=True, day=DAY + dt.timedelta(day))
        scribe.move(play, *moves, anyway=True)
        return play

    return play


def stored(play):
    return review_of(Play.objects.get(pk=play.pk))


def all_rows():
    return [
        list(PlayReview.objects.order_by("pk").values_list()),
        sorted(SeatReview.objects.values_list("review", "number", "player", "cost", "comeback")),
        sorted(MistakeSum.objects.values_list("seat__review", "seat__number", "kind", "cost")),
    ]


def test_each_seat_gets_its_sums_and_those_who_came_back_their_lowest_chance(played, group):
    play = played()
    assert stored(play).status == "coming"
    keep_reviews(group)
    assert (stored(play).review.winners, play.review.comeback) == ((0, 1), 0.1)
    columns = ("player__name", "decisions", "cost", "mistakes", "luck", "comeback", "fact")
    assert list(play.review.seats.order_by("number").values_list(*columns)) == [
        ("Ann", 3, 0.375, 2, 0.5, 0.1, play.pk),
        ("Bo", 1, 0.5, 1, 0.25, 0.1, play.pk),
        ("Cy", 0, 0, 0, -0.75, None, play.pk),
    ]
    kinds = MistakeSum.objects.values_list("seat__number", "kind", "count", "cost")
    assert sorted(kinds) == [(0, "rash", 2, 0.375), (1, "timid", 1, 0.5)]


def test_a_voided_or_reopened_play_loses_its_rows(played, scribe, group):
    voided, stopped = played(), played(moves=[OFFER])
    scribe.revise(stopped, seats=seats(Ann=False, Bo=False, Cy=True), finished=True)
    scribe.log("Catan", seats(Ann=1))
    keep_reviews(group)
    review = stored(stopped).review
    assert (review.moves, review.finished, review.winners) == (1, False, (2,))
    scribe.record(voided, Change("void"))
    scribe.record(stopped, Change("reopen"))
    keep_review(voided)
    assert PlayReview.objects.get().play == stopped
    keep_reviews(group)
    assert all_rows() == [[], [], []]


def test_a_reviewer_that_fails_blocks_nothing_and_waits_for_its_next_revision(
    played, group, caplog, monkeypatch, pages_as, stranger
):
    good, bad = played(0), played(1, RAISES)
    assert "waiting for a review: 2" in pages_as(stranger).get("/admin/status/").text
    keep_reviews(group)
    keep_reviews(group)
    assert (stored(good).status, stored(bad).status) == ("ready", "failed")
    assert caplog.messages == [f"Play {bad.uuid} could not be reviewed."]
    page = pages_as(stranger).get("/admin/status/").text
    assert all(each in page for each in ("a review: 0", "Failed reviews: 1", str(bad.uuid)))
    monkeypatch.setattr(puppet.REVIEWER, "revision", 2)
    assert stored(good).status == "coming"
    assert [play for play, _ in agenda(9)] == [bad, good]


def test_a_reviewer_that_cannot_be_imported_fails_its_plays(played, group, monkeypatch):
    play = played()
    monkeypatch.setattr(type(ENGINES[SLUG]), "reviewed_by", "no.such.module")
    keep_reviews(group)
    assert (stored(play).status, agenda(9)) == ("failed", [])


@pytest.mark.parametrize("change", ["correct", "purge", "void the earlier", "purge the group"])
def test_nothing_is_stored_if_its_source_changes_meanwhile(played, scribe, owner, change):
    earlier, play = played(0), played(1)

    def overtaken(job):
        {
            "correct": lambda: scribe.revise(play, notes="Close"),
            "purge": lambda: purge_play(play, owner),
            "void the earlier": lambda: scribe.record(earlier, Change("void")),
            "purge the group": lambda: purge_group(scribe.group, owner),
        }[change]()
        return do(job)

    keep_review(play, overtaken)
    assert not PlayReview.objects.exists()


def test_a_change_outdates_just_the_reviews_that_drew_on_that_play(played, scribe, group, owner):
    def waiting():
        found = {play.pk for play, _ in agenda(9)}
        keep_reviews(group)
        return [n for n, play in enumerate(plays) if play.pk in found]

    def drew_on(play):
        return stored(play).review.expected_scores[0][0]

    plays = [played(2 * day) for day in range(4)]
    assert waiting() == [0, 1, 2, 3]
    assert [drew_on(play) for play in plays] == [0, 3, 33, 33]
    plays.append(played(1, RAISES))
    assert (waiting(), drew_on(plays[1]), drew_on(plays[2])) == ([1, 2, 4], 34, 43)
    scribe.revise(plays[4], excluded=True)
    assert (waiting(), drew_on(plays[1])) == ([1, 2, 4], 3)
    purge_play(plays[0], owner)
    assert (waiting(), drew_on(plays[2])) == ([1, 2, 4], 3)


@pytest.mark.slow
@pytest.mark.postgresql_too
def test_after_any_changes_the_reviews_are_those_of_a_rebuild(played, scribe, group, owner):
    chance, plays = Random(1), [played(day) for day in range(5)]

    def void_or_restore(play):
        scribe.record(play, Change("restore" if play.snapshot.voided else "void"))

    def purge(play):
        plays.remove(play)
        purge_play(play, owner)

    changes = [
        lambda play: plays.append(played(chance.randrange(5), chance.choice([3, RAISES]))),
        lambda play: scribe.revise(play, day=DAY + dt.timedelta(chance.randrange(5))),
        lambda play: scribe.revise(play, excluded=not play.snapshot.details.excluded),
        void_or_restore,
        purge,
    ]
    for change in 2 * changes:
        play = chance.choice(plays)
        play.refresh_from_db()
        (void_or_restore if play.snapshot.voided else change)(play)
        for waiting, _ in agenda(99):
            keep_review(waiting)
        step_by_step = all_rows()
        rebuild_reviews(group)
        assert all_rows() == step_by_step
    PlayReview.objects.update(body="")
    assert run("rebuild").code == 0
    assert all_rows() == step_by_step


def test_merging_a_game_asks_for_a_survey(scribe, group):
    one, other = (scribe.log(name, seats(Ann=1)).game for name in ("Werewolf", "Werewolves"))
    keep_reviews(group)
    assert not unsurveyed_groups()
    own_merges.merge(other, one)
    assert list(unsurveyed_groups()) == [group]


@pytest.mark.slow
def test_reviews_outlast_merged_and_erased_players_but_not_their_group(
    played, scribe, group, owner
):
    played()
    keep_reviews(group)
    before = all_rows()
    players.merge(scribe.player("Bo"), players.create_player(group, "Bob"))
    players.erase(scribe.player("Ann"))
    assert (agenda(9), all_rows()) == ([], before)
    assert "Ann" not in str(before)
    purge_group(group, owner)
    assert all_rows() == [[], [], []]


def test_what_has_just_ended_comes_first_and_then_the_last_played(played, scribe, monkeypatch):
    first, last, between = played(0), played(9), played(5)
    monkeypatch.setattr(stale, "JUST_NOW", dt.timedelta(0))
    assert agenda(9) == [(last, False), (between, False), (first, False)]
    later = timezone.now() + dt.timedelta(hours=1)
    with monkeypatch.context() as clock:
        clock.setattr(timezone, "now", lambda: later)
        scribe.revise(first, notes="Close")
    assert agenda(2) == [(first, True), (last, False)]


def test_with_nothing_to_do_no_play_is_read(played, group, django_assert_num_queries):
    keep_review(played())
    assert agenda(9) == []
    played(moves=[OFFER])
    agenda(9)
    with django_assert_num_queries(3) as asked:
        assert agenda(9) == []
    assert not any("ledger_play" in each["sql"] for each in asked.captured_queries)
