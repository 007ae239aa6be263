"""The walk-forward benchmark: that it measures the real picker, and what it finds on real logs."""

import datetime as dt
from functools import cache
from random import Random

import pytest

from benchmarks.next_game import KINDS, PICKER, Log, Memory, Sat, hits, read_log, walk
from games.models import Game
from ledger.access.roles import membership_of
from ledger.models import Group, GroupGame
from ledger.nights.planning import habits
from ledger.nights.planning.habits import Table, read_past
from ledger.nights.planning.picking import picks_for
from ledger.people.players import player_named
from ledger.plays import nights
from ledger.plays.games import game_named
from ledger.store.directory import Directory
from tests import needs
from tests.commands import run


def test_before_each_play_the_benchmark_ranks_as_the_picker_does(scribe, owner, monkeypatch):
    for module in (habits.__name__, "benchmarks.next_game"):
        monkeypatch.setattr(f"{module}.LATELY", 6)
    group, chance, day = scribe.group, Random(1), dt.date(2025, 1, 1)
    players = [player_named(group, name) for name in ("Ann", "Bo", "Cy", "Di", "Ed")]
    games = [game_named(group, f"Game {n}", max_players=n or None) for n in range(7)]
    log, memory = Log({game.pk: game for game in games}, {}, []), Memory()
    member = membership_of(owner, group.uuid)
    for _ in range(16):
        day += dt.timedelta(chance.choice((0, 0, 1, 9)))
        game, table = chance.choice(games), chance.sample(players, chance.randint(1, 3))
        seats = [{"player": each.uuid} for each in table] + [{"kind": "stranger"}] * (day.day % 2)
        play = Sat(Table(game.pk, day, frozenset(each.pk for each in table)), len(seats))
        monkeypatch.setattr(nights, "evening_now", lambda group, day=day: day)
        asked = {"player": table, "players": len(seats)}
        real = picks_for(member, Directory(group), None, asked).results
        wanted = (play.table.players, play.seats)
        assert memory.past(*wanted) == read_past(group.play_set.all(), *wanted)
        assert [(p.rank, p.why) for p in memory.picks(log, play)] == [(p.rank, p.why) for p in real]
        scribe.log(game.name, seats, day=day)
        memory.take(play)
    assert len(real) > 3


def test_a_trial_sees_neither_its_own_play_nor_a_later_one():
    games = {key: GroupGame(pk=key, game=Game(name=f"Game {key}")) for key in range(1, 8)}
    for game in games.values():
        game.taken_in = []
    order = (1, 2, 3, 4, 5, 6, 7, 7, 1, 1, 1)
    days = (dt.date(2025, 1, 1) + dt.timedelta(n) for n in range(len(order)))
    plays = [Sat(Table(game, next(days), frozenset([1])), 1) for game in order]
    trials = list(walk(Log(games, {}, plays)))
    for name in (PICKER, "Most recent", "Most played"):
        assert [trial.hits[name] for trial in trials] == [False] * 7 + [True, False, True, True]


def path_of(name):
    return needs.samples() / "bgstats" / f"{name}.json"


@pytest.mark.slow
def test_a_real_log_gives_the_benchmark_what_its_import_gives_the_picker(db):
    assert run("import", path_of("e"), "--group", "E").code == 0
    group, log, memory = Group.objects.get(name="E"), read_log(path_of("e")), Memory()
    rows = list(group.play_set.order_by("played", "pk"))
    games = {play.table.game: row.game_id for play, row in zip(log.plays, rows, strict=True)}
    assert len(set(games.values())) == len(games)
    by_name = dict(group.player_set.values_list("name", "pk"))
    for number, (play, row) in enumerate(zip(log.plays, rows, strict=True)):
        present = frozenset(by_name[log.names[key]] for key in play.table.players)
        if number % 10 == 0:
            before = group.play_set.filter(pk__in=[each.pk for each in rows[:number]])
            assert memory.past(present, play.seats) == read_past(before, present, row.seat_count)
        memory.take(Sat(Table(games[play.table.game], play.table.day, present), play.seats))


@cache
def trials_of(name):
    return list(walk(read_log(path_of(name))))


@pytest.mark.slow
@pytest.mark.parametrize("name", "abcde")
@pytest.mark.parametrize("kind", KINDS)
def test_on_each_real_log_the_picker_beats_most_played_and_most_recent(name, kind):
    trials = list(filter(KINDS[kind], trials_of(name)))
    assert hits(trials, PICKER) > max(hits(trials, "Most played"), hits(trials, "Most recent"))
