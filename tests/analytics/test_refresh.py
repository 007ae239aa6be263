"""Projections follow the ledger, whatever becomes of the messages."""

from contextlib import suppress
from random import Random

from analytics import refresh, tasks
from analytics.models import PlayFact, SeatFact
from analytics.projecting import project
from games.engines.errors import Refusal
from games.engines.registry import ENGINES
from ledger.people import players
from ledger.plays.corrections import Change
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


def test_after_any_run_of_changes_the_refreshed_figures_equal_a_rebuild(scribe):
    chance, group = Random(11), scribe.group
    people = players.add_players(group, NAMES)
    plays = [scribe.begin("cockroach-poker", 3, POKER)]

    def table():
        return seats(**{name: chance.randrange(5) for name in chance.sample(NAMES, 2)})

    changes = [
        lambda: plays.append(scribe.log("Catan", table(), day=f"2020-01-0{chance.randint(1, 9)}")),
        lambda: plays.append(scribe.log("Catan", table())),
        lambda: scribe.revise(chance.choice(plays), seats=table()),
        lambda: scribe.record(
            chance.choice(plays), Change(chance.choice(["void", "restore", "reopen"]))
        ),
        lambda: players.merge(*chance.sample(people, 2)),
        lambda: players.unmerge(chance.choice(people)),
        lambda: tasks.refresh(group.pk),
    ]
    for _ in range(80):
        with suppress(Refusal):
            chance.choice(changes)()

    def everything():
        return scribe.overview(), scribe.game_figures(), scribe.game_figures("Cockroach Poker")

    refreshed = everything()
    refresh.rebuild(group)
    assert everything() == refreshed
    assert refreshed[0].plays > 5
