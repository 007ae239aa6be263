"""Projections follow the ledger, whatever becomes of the messages."""

import datetime as dt
from contextlib import suppress
from random import Random

import pytest
from django.db import connection

from analytics import tasks
from analytics.dashboards.counts.game import game_figures
from analytics.dashboards.counts.overview import overview
from analytics.dashboards.counts.player import player_figures
from analytics.models import PlayFact, SeatFact, Settled
from analytics.projection import refresh, settling
from analytics.projection.facts import project
from analytics.projection.rating_walk import Memory, SeatNotes, walk
from analytics.ratings.accuracy import track_record
from analytics.ratings.standings import player_ratings
from analytics.sums.scope import Scope
from benchmarks.club import Club
from games.engines.errors import Refusal
from games.engines.registry import ENGINES
from games.models import Game
from ledger.curation.merging import merge_games, undo_merge
from ledger.models import Play
from ledger.people import players
from ledger.plays.corrections import Change
from ledger.plays.nights import change_night
from ledger.store.directory import Directory
from ledger.store.purge import purge_play
from tests.games.engines.playing import play_file
from tests.scribe import NAMES, seats

POKER = play_file("cockroach-poker", "typical").moves


def test_a_dashboard_says_that_it_is_behind_until_the_sweep_has_run(scribe, pages, api):
    scribe.log("Catan", seats(Ann=10, Bo=7))
    assert "Catching up" in pages.get(scribe.url + "stats/").text
    assert pages.get(scribe.url + "stats/caught-up/").status_code == 204
    assert api.get(scribe.api + "stats/").json()["catching_up"]
    tasks.sweep()
    assert "Catching up" not in pages.get(scribe.url + "stats/").text
    assert pages.get(scribe.url + "stats/caught-up/")["HX-Refresh"] == "true"


def test_a_doubled_message_is_one_query_and_a_new_play_redoes_no_other(
    scribe, django_assert_num_queries
):
    scribe.log("Catan", seats(Ann=10, Bo=7))
    tasks.refresh(scribe.group.pk)
    with django_assert_num_queries(1):
        tasks.refresh(scribe.group.pk)
    second = scribe.log("Catan")
    assert list(refresh.stale_plays(scribe.group)) == [second]


def test_a_new_engine_revision_makes_only_its_plays_stale(scribe, monkeypatch):
    scribe.log("Catan")
    play = scribe.begin("cockroach-poker", 3, POKER)
    tasks.sweep()
    monkeypatch.setattr(ENGINES["cockroach-poker"], "revision", 2)
    assert refresh.is_catching_up(scribe.group)
    assert list(refresh.stale_plays(scribe.group)) == [play]
    tasks.sweep()
    assert not refresh.is_catching_up(scribe.group)


def test_a_slow_refresh_cannot_overwrite_a_faster_ones_newer_facts(scribe, monkeypatch):
    play = scribe.log("Catan", seats(Ann=10, Bo=7))

    def overtaken(*arguments):
        monkeypatch.undo()
        old = project(*arguments)
        scribe.revise(play, seats=seats(Ann=None, Bo=17))
        tasks.refresh(scribe.group.pk)
        return old

    monkeypatch.setattr(refresh, "project", overtaken)
    tasks.refresh(scribe.group.pk)
    assert not refresh.is_catching_up(scribe.group)
    assert SeatFact.objects.get(won=True).player.name == "Bo"


def test_an_engine_that_crashes_costs_only_its_move_statistics(scribe, monkeypatch):
    scribe.begin("cockroach-poker", 3, POKER)
    scribe.log("Catan", seats(Ann=10, Bo=7))
    monkeypatch.setattr(ENGINES["cockroach-poker"], "facts", lambda steps, winners: 1 / 0)
    assert scribe.figures_of("Ann").wins == 2
    assert PlayFact.objects.filter(replay_failed=True).count() == 1


@pytest.fixture
def short_tail(monkeypatch):
    """So that a handful of plays is enough to have some of them settled."""
    monkeypatch.setattr(settling, "TAIL", 2)
    monkeypatch.setattr(settling, "CHUNK", 3)


def everything(group):
    """All figures, and the notes on every seat, with nothing in them that a rebuild renumbers."""
    refresh.refresh(group.pk)
    scope, directory = Scope(group), Directory(group)
    seat_notes = SeatFact.objects.order_by("fact__played", "number").values_list(*SeatNotes._fields)
    return [
        overview(scope, directory),
        track_record(scope, directory),
        player_ratings(directory),
        *(game_figures(scope, game, directory) for game in directory.games.values()),
        *(player_figures(scope, player, directory) for player in players.people(group)[:4]),
        list(seat_notes),
    ]


@pytest.mark.slow
@pytest.mark.postgresql_too
@pytest.mark.parametrize("seed", range(2))
def test_after_any_run_of_changes_the_refreshed_figures_equal_a_rebuild(
    scribe, owner, short_tail, seed
):
    chance, group = Random(seed), scribe.group
    people = players.add_players(group, NAMES)
    plays, merges = [scribe.begin("cockroach-poker", 3, POKER)], []
    names = ["Catan", "Settlers", "Bluff"]

    def table():
        chosen = chance.sample(NAMES, chance.randint(2, 3))
        roles = (
            {"score": str(chance.randrange(5)), "roles": [chance.choice("XY")]} for _ in chosen
        )
        return seats(**dict(zip(chosen, roles, strict=True)))

    def log(day):
        plays.append(scribe.log(chance.choice(names), table(), day=day, place=chance.choice("PQ")))

    def merge_a_game():
        game = group.groupgame_set.filter(game__listed=False).first()
        merges.append(merge_games(game.game, Game.objects.get(slug="bluff"), None))

    def log_at_the_end():
        log(dt.date(2021, 1, 1) + dt.timedelta(len(plays)))

    def some_play():
        return chance.choice(chance.choice([plays, plays[-2:]]))

    changes = [
        *[log_at_the_end] * 5,
        lambda: log(dt.date(2020, 1, chance.randint(1, 9))),
        lambda: scribe.revise(some_play(), seats=table()),
        lambda: scribe.revise(some_play(), day=dt.date(2021, 1, chance.randint(1, 28))),
        lambda: scribe.record(some_play(), Change(chance.choice(["void", "restore", "reopen"]))),
        lambda: purge_play(plays.pop(chance.randrange(len(plays))), owner),
        lambda: change_night(Play.objects.get(pk=some_play().pk).night, place="R"),
        lambda: players.merge(*chance.sample(people, 2)),
        lambda: players.unmerge(chance.choice(people)),
        lambda: undo_merge(merges.pop(), None) if merges else merge_a_game(),
    ]
    for name in names * 2:
        plays.append(scribe.log(name, table(), day="2020-06-01"))
    for _ in range(2):
        for _ in range(16):
            with suppress(Refusal):
                chance.choice(changes)()
            if chance.random() < 0.7:
                refresh.refresh(group.pk)
        refreshed = everything(group)
        refresh.rebuild(group)
        assert everything(group) == refreshed
    assert Settled.objects.get().plays > 4


def merge_players(club):
    newcomer = players.create_player(club.group, "Newcomer")
    players.merge(club.players[0], newcomer)


def back_fill(club):
    club.logged = -10
    club.play(1)


@pytest.mark.slow
@pytest.mark.postgresql_too
@pytest.mark.parametrize(
    "change",
    [
        lambda club: club.play(7),
        back_fill,
        merge_players,
        lambda club: players.erase(club.players[0]),
        lambda club: purge_play(club.group.play_set.last(), None),
        lambda club: purge_play(club.group.play_set.first(), None),
    ],
)
def test_stored_sums_follow_each_kind_of_change(db, short_tail, monkeypatch, change):
    club = Club(0, players=4, games=2)
    club.play(12)
    refresh.refresh(club.group.pk)
    change(club)
    refreshed = everything(club.group)
    monkeypatch.setattr(settling, "TAIL", 100)
    refresh.rebuild(club.group)
    assert not Settled.objects.exists()
    assert everything(club.group) == refreshed


@pytest.fixture
def walked(monkeypatch):
    """The tables that the ratings have been shown."""
    tables, take = [], Memory.take
    monkeypatch.setattr(Memory, "take", lambda *given: tables.append(given[2]) or take(*given))
    return tables


def test_a_new_play_walks_only_the_tail_and_a_back_filled_one_everything(db, short_tail, walked):
    club = Club(0, players=4, games=2)
    club.play(30)
    refresh.refresh(club.group.pk)
    for change, plays in ((lambda club: club.play(1), 3), (back_fill, 32)):
        walked.clear()
        change(club)
        refresh.refresh(club.group.pk)
        assert len(walked) == plays


def test_statistics_wait_for_the_end_of_a_play_and_then_follow_every_correction(scribe):
    play = scribe.begin("cockroach-poker", 3)
    tasks.sweep()
    scribe.move(play, *POKER[:-1])
    assert not refresh.is_catching_up(scribe.group)
    scribe.move(play, POKER[-1])
    assert refresh.is_catching_up(scribe.group)
    assert scribe.overview().plays == 1
    first = scribe.visible(play).moves()[0].id
    scribe.record(play, Change("amend", POKER[0], first))
    assert refresh.is_catching_up(scribe.group)


def test_a_slow_walk_cannot_overwrite_a_faster_ones_newer_ratings(db, short_tail, monkeypatch):
    club = Club(0, players=4, games=2)
    club.play(12)

    def overtaken(*arguments):
        monkeypatch.setattr(settling, "walk", walk)
        old = walk(*arguments)
        back_fill(club)
        refresh.refresh(club.group.pk)
        return old

    monkeypatch.setattr(settling, "walk", overtaken)
    refreshed = everything(club.group)
    refresh.rebuild(club.group)
    assert everything(club.group) == refreshed


def test_a_first_long_refresh_does_not_read_every_fact_for_each_seat(committing):
    """PostgreSQL would, by the plans that it made while the tables of facts were small."""
    if connection.vendor != "postgresql":
        pytest.skip("only PostgreSQL keeps plans")
    club = Club(0, players=6, games=2)
    club.play(1200)

    def rows_read():
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_stat_force_next_flush()")
            cursor.execute(
                "SELECT seq_tup_read FROM pg_stat_user_tables WHERE relname = 'analytics_playfact'"
            )
            return cursor.fetchone()[0]

    connection.close()
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")
    before = rows_read()
    refresh.refresh(club.group.pk)
    assert rows_read() - before < 200 * SeatFact.objects.count()
