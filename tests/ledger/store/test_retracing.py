"""Going through the events once must give what folding and replaying each beginning would."""

from random import Random
from uuid import UUID, uuid4

import pytest

from ledger.events import schema as ev
from ledger.events.record import fold
from ledger.events.unfolding import Unfolding
from ledger.store.history import History, StoredEvent
from ledger.store.retracing import moments

GAME, COUNTERS = UUID(int=1), (UUID(int=2), UUID(int=3))
SEATS = tuple(ev.Seat(number=n) for n in range(3))
RESULT = ev.Result(scoring="highest", ending="unrecorded", seats=())


def options(rounds):
    return {"sheet": {"rows": [{"each_round": True, "entry": "counter"}], "rounds": rounds}}


def any_events(seed, count=60):
    """With changes that change nothing, undos of undos, and moves that cannot be replayed."""
    chance = Random(seed)
    start = ev.PlayStarted(ev.Details(game=GAME), SEATS, ev.Referee("sheet", options(3)))
    events = [StoredEvent(uuid4(), start, batch=uuid4())]
    while len(events) < count:
        record, n = fold(events), chance.randrange(1, 3)
        move = {"type": "count", "seat": 0, "row": 0, "round": chance.choice([1, 1, 1, 3]), "by": n}
        bodies = [
            *[ev.MoveMade(move, 2)] * 4,
            ev.DetailsChanged(ev.Details(game=GAME, minutes=n)),
            ev.SeatsChanged(SEATS[: n + 1]),
            ev.OptionsChanged(options(n + 1)),
            ev.CounterSet(chance.choice(COUNTERS), str(n - 1)),
            ev.RuleWaived(f"rule-{n}"),
            chance.choice([ev.ResultAgreed(RESULT), ev.Reopened(), ev.Voided(), ev.Restored()]),
            ev.ClockSet(True),
        ]
        if record.moves:
            target = chance.choice(record.moves).id
            bodies += [ev.MoveAmended(target, move, 2), ev.MoveInserted(target, move, 2)] * 2
        if standing := [event.id for event in events[1:] if event.id not in record.undone]:
            bodies += [ev.Undone(chance.choice(standing)), ev.Undone(standing[-1])] * 2
        events.append(StoredEvent(uuid4(), chance.choice(bodies), batch=uuid4()))
    return events


def what_counts(events):
    record = fold(events)
    return record.snapshot, record.moves, record.waived


@pytest.mark.parametrize("seed", range(15))
def test_each_moment_is_the_play_as_it_then_stood(seed):
    events = any_events(seed)
    for passed, moment in enumerate(moments(events, {event.id for event in events}), start=1):
        before, after = History(events[: max(passed - 1, 1)]), History(events[:passed])
        assert moment.before.record.snapshot == before.record.snapshot
        assert moment.after.record.snapshot == after.record.snapshot
        assert bool(moment.now) == isinstance(moment.event.body, ev.WithMove)
        for move, then in ((moment.was, before), (moment.now, after)):
            if move:
                assert move.counted == then.record.moves[move.index]
                assert move.step == dict(enumerate(then.replay.steps)).get(move.index)


@pytest.mark.parametrize("seed", range(15))
def test_an_event_is_overtaken_if_undoing_it_changes_nothing(seed):
    events = any_events(seed)
    unfolded = Unfolding.after(events)
    for event in events[1:]:
        undone = what_counts([*events, StoredEvent(uuid4(), ev.Undone(event.id))])
        assert unfolded.is_overtaken(event.id) == (undone == what_counts(events))


def test_a_move_inserted_before_an_undone_one_stays_where_it_was_put():
    start = StoredEvent(uuid4(), ev.PlayStarted(ev.Details(game=GAME), SEATS))
    a, b, c, d, e = (uuid4() for _ in range(5))
    bodies = {
        a: ev.MoveMade({}, 1),
        b: ev.MoveMade({}, 1),
        c: ev.MoveInserted(b, {}, 1),
        d: ev.MoveInserted(b, {}, 1),
        e: ev.MoveInserted(c, {}, 1),
        uuid4(): ev.Undone(b),
    }
    record = fold([start, *(StoredEvent(*each) for each in bodies.items())])
    assert [move.id for move in record.moves] == [a, e, c, d]
