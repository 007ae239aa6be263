"""Long work takes the lock in pieces, and between any two of them the figures are whole."""

import datetime as dt
from contextlib import contextmanager, suppress
from itertools import count

import pytest
from django.db import connection
from django.utils import timezone

from analytics.models import Feat, PlayFact, Rating, SeatFact, Settled
from analytics.projection import feats_store, rating_walk, refresh, settling, writing
from analytics.sums.definitions import SUMMINGS
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from benchmarks.club import Club
from ledger.marks import Mark
from ledger.models import Play
from ledger.people import players
from ledger.store import lock, pieces, rebuilding

pytestmark = pytest.mark.postgresql_too
PLAYS = 12


class Killed(BaseException):
    pass


@pytest.fixture
def club(db, monkeypatch):
    """With pieces so small that a dozen plays take many."""
    for module, name, size in [
        (pieces, "WHEN_QUIET", 1),
        (pieces, "REST_SECONDS", 0),
        (refresh, "PLAYS", 4),
        (rebuilding, "PLAYS", 4),
        (rating_walk, "PLAYS", 4),
        (settling, "TAIL", 2),
        (settling, "SUBJECTS", 3),
        (writing, "ROWS", 6),
        (writing, "IN_PLACE", 2),
    ]:
        monkeypatch.setattr(module, name, size)
    club = Club(0, players=4, games=2)
    club.play(PLAYS)
    refresh.refresh(club.group.pk)
    return club


@contextmanager
def before_each_piece(look):
    depth, raise_counter = len(connection.atomic_blocks), lock.raise_counter

    def taking_the_lock(*arguments):
        if len(connection.atomic_blocks) == depth + 1:
            look()
        return raise_counter(*arguments)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lock, "raise_counter", taking_the_lock)
        yield


def ratings():
    rows = Rating.objects.values_list("player", "game", "mean", "variance", "plays")
    return sorted(rows, key=repr)


def feats():
    return sorted(Feat.objects.values_list(*feats_store.COLUMNS), key=repr)


def notes():
    seats = SeatFact.objects.order_by("fact__played", "number")
    return list(seats.values_list("fact__winners_chance", *rating_walk.SeatNotes._fields))


def sums(club):
    """Of the group and of a player, as pages read them."""
    of_group, of_one = Sums(Scope(club.group)), Sums(Scope(club.group), club.players[1])
    found = [of_group[each] for each in SUMMINGS if "group" in each.pages]
    found += [of_one[each] for each in SUMMINGS if "player" in each.pages]
    return [len(rows) for rows in found]


def merge(club):
    players.merge(club.players[0], players.create_player(club.group, "Newcomer"))


def test_a_rebuild_never_shows_less_than_all(club):
    before, seen = (ratings(), feats(), notes(), PLAYS), []
    with before_each_piece(
        lambda: seen.append((ratings(), feats(), notes(), PlayFact.objects.count()))
    ):
        refresh.rebuild(club.group)
    assert len(seen) > 10
    assert all(each == before for each in seen)


def test_a_rebuild_mends_what_it_keeps_on_show(club):
    before = ratings(), feats(), notes()
    Rating.objects.update(mean=9)
    Feat.objects.update(value=-1)
    SeatFact.objects.update(rating_after=1, won=False)
    refresh.rebuild(club.group)
    assert (ratings(), feats(), notes()) == before


@pytest.mark.slow
def test_sums_are_out_of_use_until_all_are_written(club):
    before, seen = sums(club), []
    with before_each_piece(lambda: seen.append(sums(club))):
        refresh.rebuild(club.group)
    assert all(each == before for each in seen)
    assert Settled.objects.get().plays == PLAYS - 2


def test_after_a_merge_ratings_and_feats_each_change_at_one_moment(club):
    merge(club)
    before, seen = (ratings(), feats()), []
    with before_each_piece(lambda: seen.append((ratings(), feats(), Rating.all_printings.count()))):
        refresh.refresh(club.group.pk)
    for table, (old, new) in enumerate(zip(before, (ratings(), feats()), strict=True)):
        assert old != new
        assert all(each[table] in (old, new) for each in seen)
    assert len({written for *_, written in seen}) > 4
    assert Rating.all_printings.count() == len(ratings())


def test_many_new_plays_keep_the_earlier_feats(club, monkeypatch):
    monkeypatch.setattr(feats_store, "TRAIL", 1)
    refresh.rebuild(club.group)
    club.play(PLAYS)
    refresh.refresh(club.group.pk)
    refreshed = feats()
    refresh.rebuild(club.group)
    assert feats() == refreshed


@pytest.mark.slow
def test_a_re_rating_that_is_killed_before_any_piece_is_finished_by_the_next(club):
    def everything():
        hidden = Rating.all_printings.count() - Rating.objects.count()
        return ratings(), feats(), notes(), Settled.objects.get().plays, hidden

    newcomer = players.create_player(club.group, "Newcomer")
    expected = {False: everything()}
    players.merge(club.players[0], newcomer)
    refresh.refresh(club.group.pk)
    expected[True] = everything()
    for fatal in count():
        if is_merged := bool(fatal % 2):
            players.merge(club.players[0], newcomer)
        else:
            players.unmerge(club.players[0])
        taken = count()

        def kill(taken=taken, fatal=fatal):
            if next(taken) == fatal:
                raise Killed

        with before_each_piece(kill), suppress(Killed):
            refresh.refresh(club.group.pk)
            break
        assert refresh.is_catching_up(club.group)
        refresh.refresh(club.group.pk)
        assert everything() == expected[is_merged]
    assert fatal > 15


def test_a_play_that_is_logged_during_a_long_walk_does_not_undo_its_feats(club):
    merge(club)
    before = feats()
    with before_each_piece(lambda: club.logged < PLAYS + 1 and club.play(1)):
        refresh.refresh(club.group.pk)
    assert feats() != before


def test_a_play_that_is_corrected_while_rows_are_rebuilt_keeps_the_correction(scribe, monkeypatch):
    play = scribe.log("Catan", day="2020-01-01")

    def correcting(items, size):
        scribe.revise(play, day=dt.date(2021, 2, 3))
        return [items]

    monkeypatch.setattr(rebuilding, "in_pieces", correcting)
    assert rebuilding.rebuild_rows(scribe.group) == {}
    assert Play.objects.get().day == dt.date(2021, 2, 3)


@pytest.mark.parametrize(("minutes_ago", "sizes"), [(1, [2] * 11), (3, [20, 2])])
def test_pieces_are_small_while_people_are_logging(minutes_ago, sizes):
    Mark.CHANGE.set(timezone.now() - dt.timedelta(minutes=minutes_ago))
    assert [len(each) for each in pieces.in_pieces(range(22), 2)] == sizes
