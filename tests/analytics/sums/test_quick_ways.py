"""The quick ways to sum give what the plain ones give."""

import datetime as dt
from random import Random

import pytest
from django.db.models import DateField, Value

from analytics.models import Contest, PlayFact, SeatFact
from analytics.projection.refresh import refresh
from analytics.sums.dates import Month, Weekday, Year
from analytics.sums.definitions import SUMMINGS
from analytics.sums.definitions.couples import COUPLES
from analytics.sums.definitions.seats import PAIRS, PLAYERS, TALLIES
from analytics.sums.keys import Keys
from analytics.sums.scope import Scope
from benchmarks.club import Club
from ledger.models import Group, Play
from tests.scribe import seats


def in_order(rows):
    def rounded(value):
        return round(value, 6) if isinstance(value, float) else value

    return sorted(([rounded(getattr(r, f)) for f in r.__struct_fields__] for r in rows), key=str)


@pytest.fixture
def club(db):
    club = Club(2, players=7, games=2)
    club.play(60)
    refresh(club.group.pk)
    return club


def test_couples_are_the_pairs_of_sql_at_tables_of_every_kind(club):
    chance, facts, rows = Random(1), list(PlayFact.objects.all()), list(SeatFact.objects.all())
    for fact in facts:
        fact.contest = chance.choice([*Contest, Contest.COMPETITIVE])
        fact.has_winner = chance.random() < 0.7
    for seat in rows:
        seat.won, seat.expected = chance.random() < 0.5, chance.random()
        seat.place, seat.team = chance.choice([None, 1, 2]), chance.choice([None, 0, 1, 1])
        seat.player_id = seat.player_id if chance.random() < 0.9 else None
    PlayFact.objects.bulk_update(facts, ["contest", "has_winner"])
    SeatFact.objects.bulk_update(rows, ["won", "expected", "place", "team", "player"])
    kept, merged, erased = club.players[:3]
    club.group.player_set.filter(pk=merged.pk).update(counts_as=kept)
    club.group.player_set.filter(pk=erased.pk).update(counts_as=None)

    whole, line = Scope(club.group), sorted(fact.played for fact in facts)[20]
    some = whole.narrowed(game=club.games[0]).listed()
    for scope in (whole, some, Scope(club.group, after=line)):
        plain = [r for r in PAIRS.count(scope) if r.player and r.other and r.player < r.other]
        assert in_order(COUPLES.count(scope)) == in_order(plain)
    assert all(map(any, zip(*in_order(COUPLES.count(whole)), strict=True)))


def test_listed_plays_have_the_sums_of_their_filter(club):
    scope = Scope(club.group).narrowed(seat_count__gt=3)
    listed = scope.listed()
    assert 0 < listed.plays.count() < 60
    for summing in SUMMINGS:
        assert in_order(summing.count(listed)) == in_order(summing.count(scope))
    assert in_order(TALLIES.count(listed)) == [row[:8] for row in in_order(PLAYERS.count(scope))]


def test_a_listed_play_that_does_not_count_adds_nothing(scribe):
    scribe.log(seats=seats(Ann=2, Bo=1))
    scribe.log(seats=seats(Ann=2, Bo=1, Cy=0), excluded=True)
    refresh(scribe.group.pk)
    listed = Scope(scribe.group, scribe.group.play_set.all()).listed()
    assert (listed.only.count(), listed.plays.count(), listed.seats.count()) == (2, 1, 2)


def test_keys_may_be_none_or_more_than_a_query_has_parameters(scribe):
    play = scribe.log(seats=seats(Ann=2, Bo=1))
    assert not Play.objects.filter(pk__in=Keys.of([]))
    assert Play.objects.get(pk__in=Keys.of(range(play.pk, play.pk + 70_000))) == play


def test_the_parts_of_a_day_are_the_calendars(group):
    week = (dt.date(2023, 12, 28) + dt.timedelta(n) for n in range(7))
    for day in (dt.date.min, dt.date(2024, 2, 29), dt.date.max, *week):
        parts = (part(Value(day, DateField())) for part in (Year, Month, Weekday))
        found = Group.objects.values_list(*parts).get(pk=group.pk)
        assert found == (day.year, day.replace(day=1), day.isoweekday())
