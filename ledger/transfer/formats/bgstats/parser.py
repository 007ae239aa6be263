"""Parse a BG Stats export (`.json`) or play file (`.bgsplay`)."""

import re
from codecs import BOM_UTF8
from collections import Counter
from typing import Any

import msgspec

from games.engines.json_file import read_json
from ledger.transfer.formats.bgstats.census import Census
from ledger.transfer.formats.bgstats.challenges import read_challenges
from ledger.transfer.formats.bgstats.copies import count_unheld, read_copies
from ledger.transfer.formats.bgstats.covers import read_covers
from ledger.transfer.formats.bgstats.game_details import read_details
from ledger.transfer.formats.bgstats.plays import PlayReader
from ledger.transfer.formats.bgstats.records import Records, modified_at
from ledger.transfer.formats.bgstats.tastes import read_tastes
from ledger.transfer.formats.parsed import ParsedFile
from ledger.transfer.formats.parsed_copies import COPIES
from ledger.transfer.formats.parsed_extras import CHALLENGES, COVER_ADDRESSES, GAME_DETAILS
from ledger.transfer.formats.parsed_tastes import TASTES
from ledger.transfer.formats.played_order import oldest_first
from ledger.transfer.formats.refusals import BadFile
from ledger.transfer.formats.upload import Upload

REVISION = 2


def recognises(upload: Upload) -> bool:
    """Any JSON that no other format has claimed, so that a refusal can say what it lacks."""
    return bool(re.match(r'\{|\[\s*(?:[\[\]{"\d]|$)', upload.opening))


def parse(content: bytes) -> ParsedFile:
    """Raises `Malformed` for the wrong kind of file. A fault in one play is only reported."""
    document = _document(content)
    if not isinstance(document, dict):
        raise BadFile("not-an-object")
    for name in ("games", "players", "plays"):
        if not isinstance(document.get(name), list):
            raise BadFile("no-list", name=name)
    return _read(Records(document, ParsedFile(revision=REVISION)))


def _document(content: bytes) -> Any:
    """Its plays stay text until each is read: all at once, they would take far more memory."""
    try:
        parts = msgspec.json.decode(content.removeprefix(BOM_UTF8), type=dict[str, msgspec.Raw])
        plays = msgspec.json.decode(parts.pop("plays"), type=list[msgspec.Raw])
    except (ValueError, KeyError, RecursionError):
        return read_json(content)  # which takes other encodings, and names a fault
    return {name: read_json(bytes(part)) for name, part in parts.items()} | {"plays": plays}


def _read(records: Records) -> ParsedFile:
    file, reader = records.file, PlayReader(records)
    file.plays = oldest_first(list(reader.read()))
    _take_the_rest(reader.census, records)
    reader.census.refuse_a_likeness()
    _refuse_loose_ends(records)
    present = {play.key for play in file.plays}
    for gone in records.top.objects("deletedObjects"):
        key = "bgstats:" + gone.text("uuid", 64).lower()
        if gone.text("objectType") == "Play" and key not in present:
            file.deleted[key] = modified_at(gone)
    extras: dict[str, list[Any]] = {COPIES: read_copies(records)}
    challenges, in_use = list(read_challenges(records)), set(file.games)
    extras[TASTES] = read_tastes(records, extras[COPIES])
    file.only_rated = file.games.keys() - in_use
    extras[CHALLENGES] = challenges
    extras[GAME_DETAILS] = list(read_details(records))
    extras[COVER_ADDRESSES] = list(read_covers(records))
    file.extras = {code: items for code, items in extras.items() if items}
    # File order decides which of two records of one game gives it its name.
    file.games = {key: file.games[key] for key in records.game_keys.values() if key in file.games}
    file.left_behind = dict(reader.left + reader.census.lost + _without_a_place_here(records))
    file.remarks = list(dict.fromkeys(file.remarks + reader.census.remarks()))
    return file


def _take_the_rest(census: Census, records: Records) -> None:
    """All but the plays, which are taken as they are read."""
    census.take("file", records.top)
    census.take("userInfo", records.top.embedded("userInfo"))
    for kind in ("games", "players", "locations"):
        for record in records.top.objects(kind):
            census.take(kind, record)
    for game in records.games.values():
        for copy in game.objects("copies"):
            census.take("copies", copy)


def _refuse_loose_ends(records: Records) -> None:
    """One play that leads nowhere is reported. A file in which they all do is something else."""
    file = records.file
    codes = {remark.code for remark in file.skipped}
    if not file.plays and codes and codes <= {"no-game", "not-a-play"}:
        raise BadFile("loose-ends", name="games", field="gameRefId")
    seats = sum(len(play.content.seats) for play in file.plays)
    if seats and seats == sum(remark.code == "no-player" for remark in file.remarks):
        raise BadFile("loose-ends", name="players", field="playerRefId")


def _without_a_place_here(records: Records) -> Counter[str]:
    games, players = records.games.values(), records.players.values()
    named = [p for p in players if not p.flag("isAnonymous")]
    people = [p for p in named if not p.embedded("metaData").flag("isNpc")]
    plays = [play.content for play in records.file.plays]
    places, tags = {play.place for play in plays}, {tag for play in plays for tag in play.tags}
    challenges = records.file.extras.get(CHALLENGES, [])
    counts = {
        "unplayed-games": len(games) - len(records.file.games),
        "idle-players": len(people) - len(records.file.players),
        "other-copies": count_unheld(records.games),
        "idle-places": sum(each.text("name") not in places for each in records.places.values()),
        "idle-tags": sum(each.text("name") not in tags for each in records.tags.values()),
        "challenges": len(records.top.objects("challenges")) - len(challenges),
        "filters": len(records.top.objects("groups")),
    }
    return Counter(counts)
