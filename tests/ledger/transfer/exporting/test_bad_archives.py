"""An archive is taken whole or refused whole."""

import datetime as dt
import io
import json
import zipfile
from codecs import BOM_UTF8
from uuid import UUID

import pytest
from django.db import transaction
from hypothesis import given
from hypothesis import strategies as st

from games.engines.errors import Refusal
from ledger.events.codec import event_hash
from ledger.models import Group
from ledger.transfer.archive import unpacking
from ledger.transfer.archive.reading import Archive
from ledger.transfer.archive.tables import TABLES
from tests.commands import run
from tests.ledger.transfer.exporting.club import (
    elsewhere,
    figures,
    lines_of,
    packed,
    records_in,
    sample,
    taken_out,
    told,
)
from tests.ledger.transfer.exporting.mangling import mangled, seeded
from tests.ledger.transfer.importing.exports import take_back

FILES = sample(1)
MANIFEST, PLAYS = "tabletally-archive.json", "plays.jsonl"


def edited(name, edit):
    records = records_in(FILES, name)
    edit(records)
    return packed(FILES | {name: lines_of(records)})


def replaced(name, old, new):
    assert old in FILES[name]
    return packed(FILES | {name: FILES[name].replace(old, new)})


def rehashed(play):
    """As someone would who edits an archive on purpose."""
    play["head"] = ""
    for number, event in enumerate(play["events"], start=1):
        play["head"] = event["hash"] = event_hash(
            previous=play["head"],
            play=UUID(play["id"]),
            number=number,
            actor=event["author"],
            recorded_at=dt.datetime.fromisoformat(event["recorded_at"]),
            device_time=None,
            **{name: event[name] for name in ("id", "batch", "kind", "schema", "body")},
        )


def with_event(**changes):
    def edit(plays):
        plays[0]["events"][-1].update(changes)
        rehashed(plays[0])

    return edited(PLAYS, edit)


def flipped():
    content = packed(FILES, zipfile.ZIP_STORED)
    return content.replace(b"Spring", b"Sprung")


BAD = {
    "cut off or damaged": lambda: packed(FILES)[:-200],
    "(seasons.jsonl): it cannot be unpacked": flipped,
    "its version is 99": lambda: replaced(MANIFEST, b'"version": 1', b'"version": 99'),
    "a new kind of event": lambda: with_event(kind="play.applauded"),
    "line 1): event 2 does not match its hash": lambda: replaced(PLAYS, rb"\"10\"", rb"\"11\""),
    "last event is missing": lambda: edited(PLAYS, lambda plays: plays[1]["events"].pop()),
    "not the number of records": lambda: edited(PLAYS, list.pop),
    "not canonical JSON": lambda: with_event(body='{"result": 1.5}'),
    "names a player that is not": lambda: edited(
        "players.jsonl", lambda players: players[0].update(id=str(UUID(int=1)))
    ),
    "names a label that is not": lambda: edited(
        "labels.jsonl",
        lambda labels: labels[0].update(id=str(UUID(int=1))),  # a sheet’s row
    ),
    "colour: Expected `int`": lambda: replaced("players.jsonl", b'"colour":0', b'"colour":99'),
    "players.jsonl, line 3": lambda: packed(FILES | {"players.jsonl": b"\n\n[]\n"}),
    "the file is missing": lambda: packed({n: d for n, d in FILES.items() if ".jpg" not in n}),
    "packed in an unusual way": lambda: packed(FILES, zipfile.ZIP_BZIP2),
    "over the limit of 16 MB": lambda: packed(FILES | {PLAYS: b" " * 16_000_001}),
    "limit of 200000 records": lambda: replaced(
        "contents.json", b'"plays.jsonl": 6', b'"plays.jsonl": 200001'
    ),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_archive_is_refused_before_anything_changes(db, tmp_path, cause):
    (file := tmp_path / "club.zip").write_bytes(BAD[cause]())
    run("import", file, "--group", "New").assert_refused(cause)
    assert not Group.objects.exists()


@pytest.mark.parametrize("limit", ["MAX_ARCHIVE_BYTES", "MAX_GROWTH"])
def test_one_that_is_too_large_packed_or_unpacked_is_refused(db, monkeypatch, limit):
    monkeypatch.setattr(unpacking, limit, 1000)
    with pytest.raises(Refusal, match="than the limit of"):
        elsewhere(packed(FILES))


def test_one_that_was_edited_and_packed_again_on_windows_reads_the_same():
    def read(files):
        archive = Archive(io.BytesIO(packed(files)))
        return [*archive.plays(2), *(list(archive.records(table)) for table in TABLES.values())]

    def saved(name, content):
        return content if ".jpg" in name else BOM_UTF8 + content.replace(b"\n", b"\r\n\r\n")

    again = {f"club/{name}".replace("/", "\\"): saved(name, data) for name, data in FILES.items()}
    assert read(again) == read(FILES)
    assert len(read(FILES)) == 4 + len(TABLES)


def is_taken_or_refused(content):
    """What is taken can be counted, shown, exported and undone."""
    with transaction.atomic():
        try:
            group, job = elsewhere(content)
        except Refusal as refusal:
            assert "\n" not in str(refusal)  # noqa: PT017
        else:
            assert figures(group)["plays"] <= len(told(group))
            taken_out(group)
            take_back(job)
            assert told(group) == []
        transaction.set_rollback(True)


@pytest.mark.slow
@seeded(25)
@given(st.data())
def test_mangled_records_give_a_result_or_a_refusal(db, data):
    name = data.draw(st.sampled_from(sorted(name for name in FILES if ".json" in name)))
    if name.endswith(".jsonl"):
        content = lines_of(mangled(data, records_in(FILES, name) or [{}]))
    else:
        content = json.dumps(mangled(data, json.loads(FILES[name]))).encode()
    is_taken_or_refused(packed(FILES | {name: content}))


@pytest.mark.slow
@seeded(10)
@given(st.data())
def test_mangled_events_with_good_hashes_give_a_result_or_a_refusal(db, data):
    def edit(plays):
        play = data.draw(st.sampled_from(plays))
        event = play["events"][data.draw(st.sampled_from([0, 1, -1]))]
        body = mangled(data, json.loads(event["body"]))
        event["body"] = json.dumps(body, sort_keys=True, separators=(",", ":"))
        rehashed(play)

    is_taken_or_refused(edited(PLAYS, edit))


@seeded(15)
@given(st.randoms(use_true_random=False))
def test_mangled_bytes_give_a_result_or_a_refusal(db, chance):
    content = bytearray(packed(FILES))
    for _ in range(6):
        content[chance.randrange(len(content))] = chance.randrange(256)
    is_taken_or_refused(bytes(content))
