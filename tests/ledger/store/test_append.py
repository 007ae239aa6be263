"""Retries, conflicts, batches and concurrent writers."""

import datetime as dt
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from random import Random
from uuid import uuid4

import pytest
from django.db import connection, transaction
from django.utils import timezone

from games.engines.errors import Refusal
from games.engines.registry import ENGINES
from ledger.errors import CannotFollow, Conflict
from ledger.events import schema as ev
from ledger.models import Event
from ledger.plays.corrections import Change, record
from ledger.plays.verify import damage_in
from ledger.store.append import Draft, append
from ledger.store.history import history_of, keep, read_history
from tests.scribe import seats


def plus(points, seat=0):
    return {"type": "adjust", "seat": seat, "points": points}


@pytest.fixture
def play(scribe):
    return scribe.begin("three-little-pigs")


@pytest.fixture
def send(api, scribe, play):
    return lambda **body: api.post(f"{scribe.api}plays/{play.uuid}/moves/", body)


def test_a_retry_after_a_lost_reply_makes_one_event_and_gets_the_first_receipt(scribe, play, send):
    body = {"id": uuid4(), "move": plus(8), "expected_version": 1}
    first = send(**body)
    send(move=plus(1, seat=1), expected_version=2)
    scribe.group.refresh_from_db()
    counter, again = scribe.group.counter, send(**body)
    scribe.group.refresh_from_db()
    assert (first.status_code, again.status_code) == (201, 200)
    assert again.json() == first.json()
    assert scribe.visible(play).table().standings == (8, 1, 0)
    assert scribe.group.counter == counter


def test_the_same_id_with_other_content_is_a_conflict(play, send):
    id = uuid4()
    send(id=id, move=plus(8), expected_version=1)
    assert send(id=id, move=plus(9), expected_version=2).status_code == 409
    assert play.events.count() == 2


def test_of_two_scribes_the_second_is_told_the_new_version(play, send):
    first, second = (send(id=uuid4(), move=plus(8), expected_version=1) for _ in range(2))
    assert (first.status_code, second.status_code) == (201, 409)
    assert (second.json()["code"], second.json()["version"]) == ("conflict", 2)
    assert play.events.count() == 2


def test_a_result_sent_again_after_midnight_is_still_one_play(api, scribe, monkeypatch):
    entry = {"id": uuid4(), "game_name": "Hearts", "notes": "Fun", "seats": seats(Ann="1+2", Bo=7)}
    first = api.post(scribe.api + "plays/", entry)
    tomorrow = timezone.now() + dt.timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    again = api.post(scribe.api + "plays/", entry)
    assert (first.status_code, again.status_code) == (201, 200)
    assert again.json() == first.json()
    assert api.post(scribe.api + "plays/", entry | {"notes": "Dull"}).status_code == 409
    group = scribe.group
    counts = [rows.count() for rows in (group.play_set, group.night_set, group.player_set)]
    assert counts == [1, 1, 2]


def test_a_batch_is_all_or_nothing(scribe, play):
    with pytest.raises(CannotFollow):
        scribe.move(play, plus(1), plus(1, seat=7))
    assert play.events.count() == 1


def test_a_refused_play_leaves_no_game_player_or_night_behind(scribe):
    with pytest.raises(Refusal, match="Ann would have two seats"):
        scribe.log("Hearts", [{"name": "Ann"}, {"name": " ann "}])
    group = scribe.group
    assert not any(
        rows.exists() for rows in (group.groupgame_set, group.player_set, group.night_set)
    )


def test_a_slow_clock_changes_no_order(scribe, play):
    now = timezone.now()
    for points, clock in ((1, now), (2, now - dt.timedelta(hours=21)), (3, now)):
        scribe.record(play, Change("move", plus(points), device_time=clock))
    assert [each.move["points"] for each in scribe.visible(play).moves()] == [1, 2, 3]
    times = list(play.events.values_list("recorded_at", flat=True))
    assert times == sorted(times)
    assert list(damage_in(play)) == []


def test_events_hold_no_personal_text(scribe):
    seat = {"name": "Zelda", "score": "about Zelda", "roles": ["Zelda's elves"]}
    texts = {"notes": "Zelda", "place": "Zelda's", "tags": ["Zelda"], "variants": ["Zelda"]}
    play = scribe.log("Zelda's game", [seat, {"kind": "bot", "name": "Zelda II"}], **texts)
    assert "Zelda" not in "".join([play.snapshot_json, *play.events.values_list("body", flat=True)])


def test_an_event_cannot_name_another_groups_player(scribe, play, stranger):
    theirs = stranger.memberships.get().group.player_set.create(name="Theirs")
    seating = ev.SeatsChanged((ev.Seat(number=0, player=theirs.uuid), *play.snapshot.seats[1:]))
    with pytest.raises(Refusal, match="no such player"):
        append(scribe.group, play.uuid, [Draft(seating)], scribe.actor, expected_version=1)


def test_an_append_replays_only_its_own_move(scribe, play, monkeypatch):
    scribe.move(play, *[plus(1)] * 50)
    engine, applied = ENGINES[play.engine], []
    monkeypatch.setattr(
        engine, "apply", lambda *a, real=engine.apply: applied.append(a) or real(*a)
    )
    scribe.move(play, plus(1))
    assert len(applied) == 1
    assert scribe.visible(play).table().standings == (51, 0, 0)


def test_a_process_catches_up_with_another_by_replaying_only_what_it_missed(
    scribe, play, monkeypatch
):
    scribe.move(play, *[plus(1)] * 50)
    ours = history_of(play)
    scribe.move(play, plus(2), plus(3))
    keep(play, ours)
    engine, applied = ENGINES[play.engine], []
    monkeypatch.setattr(
        engine, "apply", lambda *a, real=engine.apply: applied.append(a) or real(*a)
    )
    assert scribe.visible(play).table().standings == (55, 0, 0)
    assert len(applied) == 2


def test_what_a_process_kept_of_an_append_that_was_rolled_back_is_not_used(scribe, play):
    with transaction.atomic():
        scribe.move(play, plus(9))
        lost = history_of(play)
        transaction.set_rollback(True)
    scribe.move(play, plus(1), plus(2))
    keep(play, lost)
    assert scribe.visible(play).table().standings == (3, 0, 0)


@pytest.mark.parametrize("seed", range(3))
def test_after_any_corrections_the_kept_history_is_the_one_that_is_stored(scribe, play, seed):
    chance = Random(seed)
    scribe.move(play, plus(1))
    for _ in range(25):
        target, move = chance.choice(history_of(play).events).id, plus(chance.randint(1, 9))
        action = chance.choice(["move", "move", "amend", "insert", "undo", "reopen", "result"])
        with suppress(Refusal):
            if action == "result":
                scribe.revise(play, seats=seats(Ann=1, Bo=2, Cy=3), finished=True)
            else:
                scribe.record(play, Change(action, move, target))
        play.refresh_from_db()
        kept, stored = history_of(play), read_history(play)
        assert (kept.events, kept.record, kept.replay) == (
            stored.events,
            stored.record,
            stored.replay,
        )
    assert play.version > 10


def test_a_full_play_takes_no_more_moves_and_can_still_be_ended(scribe, play, send, monkeypatch):
    monkeypatch.setattr(ev, "MAX_EVENTS", 4)
    scribe.move(play, *[plus(1)] * 3)
    refusal = send(move=plus(1), expected_version=4)
    assert (refusal.status_code, play.events.count()) == (400, 4)
    assert refusal.json()["detail"] == "A play takes 4 entries at most. End it with its result."
    scribe.revise(play, seats=seats(Ann=3, Bo=0, Cy=0), finished=True)
    assert scribe.winners(play) == ["Ann"]


def test_eight_writers_lose_nothing_and_a_follower_misses_nothing(committing, scribe, play):
    def write(_):
        try:
            for _ in range(5):
                while True:
                    mine = scribe.group.play_set.get(pk=play.pk)
                    try:
                        record(mine, [Change("move", plus(1))], scribe.actor, mine.version)
                        break
                    except Conflict:
                        continue
                scribe.log("Catan")
        finally:
            connection.close()

    seen, position = set(), 0
    with ThreadPoolExecutor(8) as pool:
        writers = [pool.submit(write, number) for number in range(8)]
        finished = False
        while not finished:
            finished = not wait(writers, timeout=0.005).not_done  # spinning would starve them
            news = list(Event.objects.filter(position__gt=position).values_list("pk", "position"))
            seen |= {key for key, _ in news}
            position = max([position, *(each for _, each in news)])
        for writer in writers:
            writer.result()
    assert scribe.visible(play).table().standings == (40, 0, 0)
    assert len(seen) == 1 + 40 + 2 * 40
    assert list(damage_in(play)) == []
    assert scribe.group.night_set.count() == 1
