"""Plays are stored many at a time, which must give what one at a time would."""

import datetime as dt
import json
from itertools import count
from types import SimpleNamespace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from analytics.projection.refresh import refresh
from games.engines.errors import Refusal
from ledger.marks import Mark
from ledger.models import Group
from ledger.plays.verify import damage_in
from ledger.transfer import import_jobs
from ledger.transfer.importing import loads, saving
from tests.ledger.transfer.importing.exports import bring_in


def file(*plays):
    """Of plays with an id, a time, a place and Ann's score."""
    named = {"games": ["Ra"], "players": ["Ann", "Bo"], "locations": ["Pub", "Home"]}
    lists = {
        kind: [{"id": id, "name": name} for id, name in enumerate(names, start=1)]
        for kind, names in named.items()
    }
    lists["plays"] = [
        {
            "uuid": id,
            "gameRefId": 1,
            "playDate": when,
            "locationRefId": place,
            "playerScores": [
                {"playerRefId": 1, "score": score, "winner": score > 10, "role": "Pharaoh"},
                {"playerRefId": 2, "score": 10, "winner": score <= 10},
            ],
        }
        for id, when, place, score in plays
    ]
    return json.dumps(lists).encode()


def many(count):
    """Two plays a day, in two places, and every third in the small hours."""
    days = [dt.date(2021, 1, 1) + dt.timedelta(n // 2) for n in range(count)]
    times = [f"{day} {'20:00' if n % 3 else '01:30'}:00" for n, day in enumerate(days)]
    return file(*((f"play-{n}", when, 1 if n % 5 else 2, n) for n, when in enumerate(times)))


def stored(group):
    refresh(group.pk)
    plays = group.play_set.order_by("pk")
    columns = ("played", "night__day", "night__place__text", "fact__winners_chance")
    seats = ("fact__seats__player__name", "fact__seats__score", "fact__seats__roles__role__text")
    sittings = plays.order_by("pk", "sittings__player__name")
    return (
        list(plays.order_by("pk", seats[0]).values_list(*columns, *seats)),
        list(sittings.values_list("sources__key", "sittings__player__name")),
        group.night_set.count(),
    )


def test_many_at_a_time_give_what_one_at_a_time_would(group, monkeypatch):
    monkeypatch.setattr(loads, "CHUNK_SECONDS", 60)
    bring_in(group, many(30))
    monkeypatch.setattr(loads, "CHUNK_SECONDS", 0)
    monkeypatch.setattr(import_jobs, "SQLITE_PAUSE", 0)
    bring_in(other := Group.objects.create(name="Other"), many(30))
    assert stored(group) == stored(other)
    assert len(stored(group)[0]) == 60
    assert not [fault for play in group.play_set.all() for fault in damage_in(play)]


def test_more_plays_and_nights_in_a_batch_take_no_more_queries(db, monkeypatch):
    monkeypatch.setattr(loads, "CHUNK_SECONDS", 60)

    def queries(plays):
        group = Group.objects.create(name=f"Club {plays}")
        with CaptureQueriesContext(connection) as made:
            bring_in(group, many(plays))
        return len(made)

    assert queries(50) == queries(25)


def test_a_refused_change_takes_only_its_own_new_night_and_place_with_it(group, monkeypatch):
    def plays(*plays):
        return file(*((id, f"2021-01-0{day}", place, 5) for id, day, place in plays))

    def refuse(*arguments):
        raise Refusal("no")

    bring_in(group, plays(("old", 1, 1)))
    monkeypatch.setattr(loads, "CHUNK_SECONDS", 60)
    monkeypatch.setattr(saving.Saver, "_bring_in", refuse)
    bring_in(group, plays(("before", 2, 1), ("old", 3, 2), ("after", 4, 2)))
    nights = [(1, "Pub"), (2, "Pub"), (4, "Home")]
    assert sorted(group.night_set.values_list("day__day", "place__text")) == nights
    assert sorted(group.play_set.values_list("night__day__day", "night__place__text")) == nights


@pytest.mark.parametrize(
    ("is_live", "stretch", "pauses"),
    [(True, 60, [0.05] * 2), (False, 60, []), (False, 0, [0.1] * 2)],
)
def test_on_sqlite_it_lets_a_live_table_in_after_every_chunk_and_others_now_and_then(
    group, monkeypatch, settings, tmp_path, is_live, stretch, pauses
):
    settings.HOME, slept = tmp_path, []
    monkeypatch.setattr(loads, "CHUNK_SECONDS", 0)
    monkeypatch.setattr(import_jobs, "QUIET_STRETCH", stretch)
    monkeypatch.setattr(import_jobs.time, "sleep", slept.append)
    if is_live:
        Mark.CHANGE.set()
    bring_in(group, many(3))
    assert slept == (pauses if connection.vendor == "sqlite" else [])


@pytest.mark.parametrize(("change_at", "length"), [(0, 10), (25, 30), (None, 60)])
def test_a_chunk_is_longer_until_somebody_sends_a_change(
    monkeypatch, settings, tmp_path, change_at, length
):
    settings.HOME, taken = tmp_path, []
    monkeypatch.setattr(loads, "CHUNK_SECONDS", 10)
    monkeypatch.setattr(loads, "time", SimpleNamespace(monotonic=lambda: len(taken)))
    for item in loads.for_one_chunk(count()):
        taken.append(item)
        if item == change_at:
            Mark.CHANGE.set()
    assert len(taken) == length
