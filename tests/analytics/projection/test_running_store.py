"""A year, a season and a challenge come out the same from what is stored as from their plays."""

import datetime as dt

import pytest
from django.db import transaction

from analytics.models import SettledSums
from analytics.projection import running_store, settling
from analytics.projection.refresh import rebuild, refresh
from analytics.recaps.figures import year_review
from analytics.recaps.gist import Gathering
from analytics.seasons.attendance import Attending
from analytics.seasons.challenges import Counting, progress_of_all
from analytics.seasons.saving import challenges_of, count_night, save_challenge, save_season
from analytics.seasons.standings import standings
from analytics.sums.running import PREFIX
from analytics.sums.scope import Scope
from ledger.curation.merging import merge_games
from ledger.models import Challenge, Season
from ledger.people import players
from ledger.plays.corrections import Change
from ledger.store.directory import Directory
from ledger.store.purge import purge_play
from tests.scribe import seats

STORED = SettledSums.objects.filter(subject__startswith=PREFIX)
SINCE = dt.date(2023, 12, 1)
TABLES = [
    ("2023-12-30", "Catan", {"Ann": 50, "Bo": 49}),
    ("2024-01-02", "Catan", {"Ann": 9, "Bo": 5, "Cy": 1}),
    ("2024-01-02", "Settlers", {"Ann": 100, "Cy": 98}),
    ("2024-01-03", "Settlers", {"Bo": 3, "Di": 2}),
    ("2024-01-03", "Catan", {"Ann": 8, "Di": 2}),
    ("2024-01-03", "Catan", {"Ann": 7, "Bo": 3, "Cy": 3}),
]


@pytest.fixture
def plays(scribe, monkeypatch):
    """The first four are settled. The last brings the season its first half points."""
    monkeypatch.setattr(settling, "TAIL", 2)
    group, logged = scribe.group, [scribe.log(g, seats(**s), day=day) for day, g, s in TABLES]
    rules = {"name": "Winter", "since": SINCE, "until": dt.date(2024, 3, 1), "best_nights": 2}
    save_season(Season(group=group), rules)
    for whose in (None, player(scribe, "Ann").uuid):
        rules = {"since": SINCE, "game_count": 1, "play_count": 3, "player": whose}
        save_challenge(Challenge(group=group), rules)
    refresh(group.pk)
    return logged


def player(scribe, name):
    return scribe.group.player_set.get(name=name)


def season(scribe):
    return scribe.group.season_set.get()


def figures(group):
    scope, directory = Scope(group), Directory(group)
    return (
        year_review(2024, scope, directory),
        standings(group.season_set.get(), scope, directory),
        progress_of_all(list(challenges_of(group)), scope, directory),
    )


def from_the_plays(group):
    with transaction.atomic():
        STORED.delete()
        fresh = figures(group)
        transaction.set_rollback(True)
    return fresh


def test_a_page_takes_in_only_the_plays_since(scribe, plays, monkeypatch):
    fresh, taken = from_the_plays(scribe.group), set()

    def watching(add):
        return lambda own, state, facts: (
            taken.add((type(own), len(facts))) or add(own, state, facts)
        )

    for kind in (Gathering, Attending, Counting):
        monkeypatch.setattr(kind, "add", watching(kind.add))
    assert figures(scribe.group) == fresh
    assert taken == {(Gathering, 2), (Attending, 2), (Counting, 2)}
    assert [row.points for row in fresh[1].table] == [10, 5.5, 3.5, 2]

    taken.clear()
    scribe.log("Catan", seats(Bo=2, Cy=1), day="2024-01-04")
    refresh(scribe.group.pk)
    assert not taken


def log_more(scribe, plays):
    for day, game, scores in TABLES[1:4]:
        scribe.log(game, seats(**scores), day=day.replace("-01-", "-02-"))


AT_ONCE = {
    "more plays": log_more,
    "a merge": lambda s, plays: players.merge(
        player(s, "Ann"), players.create_player(s.group, "X")
    ),
    "an erasure": lambda s, plays: players.erase(player(s, "Ann")),
    "merged games": lambda s, plays: merge_games(plays[2].game.game, plays[0].game.game, None),
    "points": lambda s, plays: save_season(season(s), {"points": Season.Points.SHARE}),
    "dates": lambda s, plays: save_season(season(s), {"since": dt.date(2024, 1, 1)}),
    "games": lambda s, plays: save_season(season(s), {"games": [plays[0].game.uuid]}),
    "a skipped night": lambda s, plays: count_night(season(s), plays[1].night.uuid, False),
    "a goal": lambda s, plays: save_challenge(s.group.challenge_set.first(), {"play_count": 2}),
}
AFTER_THE_WORKER = {
    "a correction": lambda s, plays: s.revise(plays[1], seats=seats(Ann=1, Bo=5)),
    "a void": lambda s, plays: s.record(plays[2], Change("void")),
    "a purge": lambda s, plays: purge_play(plays[2], None),
    "another day": lambda s, plays: s.revise(plays[1], day=dt.date(2023, 6, 1)),
}


@pytest.mark.slow
@pytest.mark.postgresql_too
@pytest.mark.parametrize("change", AT_ONCE | AFTER_THE_WORKER)
def test_they_follow_each_kind_of_change(scribe, plays, change):
    group, before = scribe.group, figures(scribe.group)
    (AT_ONCE | AFTER_THE_WORKER)[change](scribe, plays)
    if change in AT_ONCE:
        assert figures(group) == from_the_plays(group)
    refresh(group.pk)
    assert before != figures(group) == from_the_plays(group)

    scribe.log("Catan", seats(Bo=2, Cy=1), day="2024-02-20")
    refresh(group.pk)
    fresh = from_the_plays(group)
    assert (STORED.count(), figures(group)) == (4, fresh)
    rebuild(group)
    assert (STORED.count(), figures(group)) == (4, fresh)


def test_nothing_is_stored_under_rules_that_changed_while_it_was_worked_out(
    scribe, plays, monkeypatch
):
    carried_on = running_store.carried_on

    def overtaken(*given):
        count_night(season(scribe), plays[1].night.uuid, False)
        return carried_on(*given)

    STORED.delete()
    monkeypatch.setattr(running_store, "carried_on", overtaken)
    running_store.keep_running(scribe.group)
    count_night(season(scribe), plays[1].night.uuid, True)
    assert standings(season(scribe), Scope(scribe.group), Directory(scribe.group)).plays == 6


def test_the_top_of_a_table_has_all_who_are_level_and_knows_the_total(scribe):
    scribe.log("Catan", seats(Ann=9, Di=5, Bo=5, Cy=1), day="2024-01-02")
    winter = save_season(Season(group=scribe.group), {"name": "Winter", "since": SINCE})
    refresh(scribe.group.pk)
    asked = winter, Scope(scribe.group), Directory(scribe.group)
    top, whole = standings(*asked, top=2).table, standings(*asked).table
    assert (top, top.total) == (whole[:3], 4)
