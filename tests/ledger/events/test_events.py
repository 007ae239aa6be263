"""The stored form of events, and the fold over them."""

import datetime as dt
import hashlib
import json
from uuid import UUID

import pytest

from ledger.events import codec
from ledger.events import schema as ev
from ledger.events.record import fold
from ledger.store.history import StoredEvent

ONE, TWO = UUID(int=1), UUID(int=2)
DETAILS = f'{{"day":"2024-02-29","excluded":false,"expansions":[],"game":"{ONE}","minutes":null,"night":null,"no_win_stats":false,"notes":null,"order":0,"rounds":null,"tags":[],"time":"19:30:00","variants":[]}}'  # noqa: E501
SEAT = f'{{"bot":null,"first_play":false,"number":0,"player":"{TWO}","roles":[],"starts":true,"team":null}}'  # noqa: E501
RESULT = '{"cooperative":false,"ending":"decided","how":null,"revision":null,"scoring":"highest","seats":[{"place":1,"score":"21.7","score_note":null,"seat":0,"team":null,"tie_break":null,"won":true}],"source":"table"}'  # noqa: E501
MOVE = '"move":{"seat":0,"type":"resume"},"revision":1'
FIRST_SCHEMA = {
    "play.started": f'{{"details":{DETAILS},"referee":{{"engine":"x","options":{{}}}},"seats":[{SEAT}],"waived":[]}}',  # noqa: E501
    "details.changed": f'{{"details":{DETAILS}}}',
    "seats.changed": f'{{"seats":[{SEAT}]}}',
    "referee.named": '{"referee":{"engine":"sheet","options":{"version":1}}}',
    "clock.set": '{"running":true}',
    "counter.set": f'{{"change":"-2.5","counter":"{ONE}"}}',
    "options.changed": '{"options":{"deal_all":true}}',
    "move.made": f"{{{MOVE}}}",
    "move.inserted": f'{{"before":"{ONE}",{MOVE}}}',
    "move.amended": f'{{{MOVE},"target":"{ONE}"}}',
    "event.undone": f'{{"target":"{ONE}"}}',
    "rule.waived": '{"code":"out-of-turn"}',
    "warnings.accepted": f'{{"warnings":[{{"code":"out-of-turn","move":"{ONE}"}}]}}',
    "result.agreed": f'{{"result":{RESULT}}}',
    "play.reopened": '{"source":"engine"}',
    "play.revealed": "{}",
    "play.voided": "{}",
    "play.restored": "{}",
}


def test_every_kind_opens_from_its_first_stored_form_with_nothing_lost():
    assert FIRST_SCHEMA.keys() == codec.KINDS.keys()
    for kind, text in FIRST_SCHEMA.items():
        assert codec.canonical(codec.decode(kind, 1, text)) == text


def test_the_hash_is_the_documented_one():
    noon = dt.datetime(2024, 2, 29, 13, tzinfo=dt.timezone(dt.timedelta(hours=1)))
    lines = [
        "ab",
        ONE,
        2,
        TWO,
        TWO,
        "play.voided",
        1,
        ONE,
        "2024-02-29T12:00:00.000000+00:00",
        "",
        "{}",
    ]
    assert hashlib.sha256("\n".join(map(str, lines)).encode()).hexdigest() == codec.event_hash(
        previous="ab",
        play=ONE,
        number=2,
        id=TWO,
        batch=TWO,
        kind="play.voided",
        schema=1,
        body="{}",
        actor=ONE,
        recorded_at=noon,
        device_time=None,
    )


def test_a_float_is_never_stored():
    with pytest.raises(TypeError, match="float"):
        codec.canonical(ev.MoveMade({"odds": 0.5}, 1))


def test_an_old_schema_is_upgraded_on_reading_and_a_later_one_is_named(monkeypatch):
    with pytest.raises(codec.Unreadable, match="schema 2"):
        codec.decode("rule.waived", 2, "{}")
    monkeypatch.setattr(ev.RuleWaived, "schema", 2)
    monkeypatch.setitem(codec.UPGRADES, ("rule.waived", 1), lambda old: {"code": old["rule"]})
    assert codec.decode("rule.waived", 1, '{"rule":"a"}') == ev.RuleWaived("a")


def counting(*bodies):
    """The moves that count. Event n has the id UUID(int=n), from 1."""
    started = ev.PlayStarted(ev.Details(game=ONE), ())
    events = [StoredEvent(UUID(int=n), body) for n, body in enumerate([started, *bodies])]
    return "".join(each.move["is"] for each in fold(events).moves)


def made(letter):
    return ev.MoveMade({"is": letter}, 1)


def undo(number):
    return ev.Undone(UUID(int=number))


def amend(number, letter):
    return ev.MoveAmended(UUID(int=number), {"is": letter}, 1)


def insert(number, letter):
    return ev.MoveInserted(UUID(int=number), {"is": letter}, 1)


@pytest.mark.parametrize(
    ("corrections", "moves"),
    [
        ([undo(2)], "ac"),
        ([undo(2), undo(4)], "abc"),
        ([undo(2), undo(4), undo(5)], "ac"),
        ([amend(1, "x"), amend(1, "y")], "ybc"),
        ([amend(1, "x"), amend(1, "y"), undo(5)], "xbc"),
        ([insert(2, "x"), insert(4, "y"), insert(2, "z")], "ayxzbc"),
        ([insert(2, "x"), undo(2)], "axc"),
        ([insert(2, "x"), amend(4, "y"), undo(4)], "abc"),
    ],
)
def test_corrections_give_the_moves_that_count(corrections, moves):
    assert counting(made("a"), made("b"), made("c"), *corrections) == moves


def test_the_stored_text_is_spelled_as_pythons_json_spells_it():
    letters = [*map(chr, range(0x180)), "\u2028", "局", "\uffff", "🎲"]
    numbers = [0, -1, 2**63, -(2**63) - 1, 10**30, True, None]
    for value in [*({letter: letter, "m": [{"b": {}, "a": []}]} for letter in letters), numbers]:
        assert codec.canonical(value) == json.dumps(value, sort_keys=True, separators=(",", ":"))
