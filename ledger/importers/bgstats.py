"""Parse a BG Stats export (`.json`) or play file (`.bgsplay`)."""

import datetime as dt
import hashlib
import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator
from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from games.engines.contract import Scoring
from games.engines.json_file import read_json
from games.names import fold, tidy
from ledger.events.schema import MAX_SEATS
from ledger.events.scores import read_score
from ledger.importers.loose_json import Fields
from ledger.importers.refusals import BadFile
from ledger.importers.source import (
    ParsedFile,
    ParsedGame,
    ParsedPlay,
    ParsedPlayer,
    ParsedSeat,
    PlayContent,
    Remark,
    uuid_in,
)
from ledger.importers.upload import Upload
from ledger.sheets.bgstats import read_sheet
from ledger.shelf.bgstats import count_unheld, modified_at, read_copies
from ledger.shelf.source import COPIES

REVISION = 2
JOINER = "／"
SCORINGS: tuple[Scoring, ...] = ("highest", "lowest", "no_points")
NO_RESULT = 8
"""`scoringSetting` is 0 for the game's own, 1 to 3 for SCORINGS, 4 to 6 for the same played
cooperatively, and seems to have this added when there was no result."""

GAME_FACTS = {
    "min_players": "minPlayerCount",
    "max_players": "maxPlayerCount",
    "min_minutes": "minPlayTime",
    "max_minutes": "maxPlayTime",
    "min_age": "minAge",
}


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
    return _Export(document).read()


def _document(content: bytes) -> Any:
    """Its plays stay text until each is read: all at once, they would take far more memory."""
    try:
        parts = msgspec.json.decode(content.removeprefix(BOM_UTF8), type=dict[str, msgspec.Raw])
        plays = msgspec.json.decode(parts.pop("plays"), type=list[msgspec.Raw])
    except (ValueError, KeyError, RecursionError):
        return read_json(content)  # which takes other encodings, and names a fault
    return {name: read_json(bytes(part)) for name, part in parts.items()} | {"plays": plays}


class _Export:
    def __init__(self, document: dict[str, Any]) -> None:
        self.file = ParsedFile(revision=REVISION)
        self.top = self._fields(document, "the file")
        self.left: Counter[str] = Counter()
        self.games, self.players = self._by_id("games"), self._by_id("players")
        self.places, self.tags = self._by_id("locations"), self._by_id("tags")
        self.game_keys = _keys(self.games, "game")
        self.player_keys = _keys(self.players, "player")

    def read(self) -> ParsedFile:
        self.file.plays = sorted(self._plays(), key=_played_order)
        present = {play.key for play in self.file.plays}
        for gone in self.top.objects("deletedObjects"):
            key = "bgstats:" + gone.text("uuid", 64).lower()
            if gone.text("objectType") == "Play" and key not in present:
                self.file.deleted[key] = modified_at(gone)
        if copies := read_copies(self.top, self.games, self._game, self._account_holder):
            self.file.extras[COPIES] = copies
        # File order decides which of two records of one game gives it its name.
        used, keys = self.file.games, self.game_keys.values()
        self.file.games = {key: used[key] for key in keys if key in used}
        self._count_what_has_no_place_here()
        self.file.remarks = list(dict.fromkeys(self.file.remarks))
        return self.file

    def _plays(self) -> Iterator[ParsedPlay]:
        seen: Counter[str] = Counter()
        for number, data in enumerate(self.top.data["plays"], start=1):
            where = f"play {number}"
            data = read_json(bytes(data)) if isinstance(data, msgspec.Raw) else data
            if not isinstance(data, dict):
                self.file.skipped.append(Remark("not-a-play", where))
                continue
            quiet = Fields(data, lambda name: None)
            if quiet.text("gameRefId") not in self.games:
                self.file.skipped.append(Remark("no-game", where))
                continue
            game = self._game(quiet.text("gameRefId"))
            where += f" ({self.file.games[game].name}, {quiet.text('playDate')[:10] or '?'})"
            play = self._fields(data, where)
            if len(play.objects("playerScores")) > MAX_SEATS:
                self.file.skipped.append(Remark("too-many-seats", where))
                continue
            content = self._content(play, game, where)
            # Real plays repeat each other exactly, so content is the identity only as a last
            # resort, and then with a count of the repeats.
            id = play.text("uuid", 64).lower()
            seen[id or content.digest] += 1
            if seen[id] > 1:
                self.file.skipped.append(Remark("repeated-id", where))
                continue
            yield ParsedPlay(
                key="bgstats:" + (id or f"{content.digest}#{seen[content.digest]}"),
                where=where,
                content=content,
                bgg_id=play.number("bggId", most=10**12),
                modified=modified_at(play),
                id=uuid_in(id),
            )

    def _content(self, play: Fields, game: str, where: str) -> PlayContent:
        day, time = play.moment("playDate") or play.moment("playDateYmd") or (None, None)
        setting = play.number("scoringSetting", most=15) or 0
        scoring, cooperative = self.file.games[game].scoring, self.file.games[game].cooperative
        if 1 <= (own := setting % NO_RESULT) <= 6:
            scoring, cooperative = SCORINGS[(own - 1) % 3], own > 3
        rows = _in_turn_order(play)
        seats = self._seats(play, rows, where)
        can_be_lost = (cooperative or len(seats) == 1) and setting < NO_RESULT
        self.left["photos"] += play.has("playImages")
        self.left["play-ratings"] += play.has("rating")
        expansions = self._known(play.objects("expansionPlays"), "gameRefId", self.games)
        tags = self._known(play.objects("tags"), "tagRefId", self.tags)
        places = self._known([play] * play.has("locationRefId"), "locationRefId", self.places)
        content = PlayContent(
            game=game,
            day=day,
            time=time,
            place=self.places[places[0]].text("name") if places else "",
            minutes=play.number("durationMin", most=1_000_000),
            rounds=play.number("rounds"),
            expansions=tuple(map(self._game, expansions)),
            variants=_parts(play, "board"),
            tags=tuple(self.tags[tag].text("name") for tag in tags),
            notes=play.paragraphs("comments"),
            excluded=play.flag("ignored"),
            scoring=scoring,
            cooperative=cooperative,
            ending=None if can_be_lost or any(seat.won for seat in seats) else "unrecorded",
            seats=seats,
            sheet=read_sheet(play, rows, scoring),
        )
        return _as_exported(content, play.embedded("metaData").embedded("tabletally"))

    def _seats(self, play: Fields, rows: list[Fields], where: str) -> tuple[ParsedSeat, ...]:
        uses_teams = play.flag("usesTeams")  # without it, `team` is left over from other plays
        teams = sorted({row.text("team") for row in rows} - {""}) if uses_teams else []
        seats = []
        for row in rows:
            score, team = row.text("score", 1000), row.text("team")
            if score and read_score(score) is None:
                self.file.remarks.append(Remark("score-in-words", where))
            seat = replace(
                self._occupant(row, where),
                roles=_parts(row, "role") + _parts(row, "teamRole"),
                team=teams.index(team) + 1 if team in teams else None,
                starts=row.flag("startPlayer"),
                first_play=row.flag("newPlayer"),
                score=score,
                won=row.flag("winner"),
                place=row.number("rank"),
            )
            seats.append(seat)
        return tuple(seats)

    def _occupant(self, row: Fields, where: str) -> ParsedSeat:
        id = row.text("playerRefId")
        if id not in self.players:
            self.file.remarks.append(Remark("no-player", where))
            return ParsedSeat(kind="stranger")
        player, key = self.players[id], self.player_keys[id]
        name = player.text("name", 100)
        if player.flag("isAnonymous") or not name:
            self.left["guest-names"] += row.has("anonymousName")
            return ParsedSeat(kind="stranger")
        if player.embedded("metaData").flag("isNpc"):
            return ParsedSeat(kind="bot", bot_name=name)
        self.file.players[key] = ParsedPlayer(
            name, modified_at(player), uuid_in(player.text("uuid"))
        )
        return ParsedSeat(kind="player", player=key)

    def _account_holder(self, id: str) -> str | None:
        seat = self._fields({"playerRefId": id}, "the file")
        return self._occupant(seat, "the file").player if id in self.players else None

    def _game(self, id: str) -> str:
        game, key = self.games[id], self.game_keys[id]
        if key not in self.file.games:
            by_score: Scoring = "highest" if game.flag("highestWins", default=True) else "lowest"
            self.file.games[key] = ParsedGame(
                name=game.text("name") or game.text("bggName") or f"Game {id}",
                bgg_id=game.number("bggId", most=2**31 - 1),
                scoring="no_points" if game.flag("noPoints") else by_score,
                cooperative=game.flag("cooperative"),
                facts={
                    **{field: game.number(name) for field, name in GAME_FACTS.items()},
                    # Ancient games have a year below zero, which is no fault of the file.
                    "year": Fields(game.data, lambda name: None).number("bggYear"),
                    "uses_teams": game.flag("usesTeams"),
                    "is_expansion": game.flag("isExpansion") and not game.flag("isBaseGame"),
                },
                modified=modified_at(game),
                id=uuid_in(game.text("uuid")),
            )
        return key

    def _count_what_has_no_place_here(self) -> None:
        games, players = self.games.values(), self.players.values()
        named = [p for p in players if not p.flag("isAnonymous")]
        people = [p for p in named if not p.embedded("metaData").flag("isNpc")]
        self.left += {
            "unplayed-games": len(games) - len(self.file.games),
            "idle-players": len(people) - len(self.file.players),
            "other-copies": count_unheld(self.games),
            "game-ratings": sum(game.has("rating") for game in games),
            "earlier-plays": sum(game.has("previouslyPlayedAmount") for game in games),
            "other-tags": sum(row.has("tags") for row in (*games, *players, *self.places.values())),
            "challenges": len(self.top.objects("challenges")),
            "filters": len(self.top.objects("groups")),
        }
        self.file.left_behind = dict(self.left)

    def _by_id(self, name: str) -> dict[str, Fields]:
        records: dict[str, Fields] = {}
        for number, record in enumerate(self.top.objects(name), start=1):
            id = record.text("id")
            if id in records and records[id].data != record.data:
                raise BadFile("repeated-id", name=name, id=id)
            if id:
                records[id] = self._fields(record.data, f"{name} entry {number}")
        return records

    def _known(self, rows: list[Fields], name: str, records: dict[str, Fields]) -> list[str]:
        for row in rows:
            if row.text(name) not in records:
                row.unreadable(name)
        return [row.text(name) for row in rows if row.text(name) in records]

    def _fields(self, data: dict[str, Any], where: str) -> Fields:
        remarks = self.file.remarks
        return Fields(data, lambda name: remarks.append(Remark("unreadable", f"{where}: {name}")))


def _as_exported(play: PlayContent, ours: Fields) -> PlayContent:
    """Our own export adds what BG Stats has no field for. An edit made there since stands."""
    scoring, ending = ours.text("scoring"), ours.text("ending")
    if play.scoring == "no_points" and scoring in get_args(Scoring):
        play = replace(play, scoring=scoring)
    if not any(seat.won for seat in play.seats):
        if ending in ("drawn", "unfinished"):
            play = replace(play, ending=ending)
        elif ending == "going":
            play = replace(play, going=True, excluded=ours.flag("excluded"))
    if play.time == dt.time() and not ours.flag("hasTime", default=True):
        play = replace(play, time=None)
    return replace(play, no_win_stats=ours.flag("noWinStats"))


def _in_turn_order(play: Fields) -> list[Fields]:
    rows = play.objects("playerScores")
    for name in ("seatOrder", "startPosition"):
        positions = [Fields(row.data, lambda name: None).number(name) for row in rows]
        if all(positions):
            pairs = zip(positions, rows, strict=True)
            rows = [row for _, row in sorted(pairs, key=lambda pair: pair[0] or 0)]
    return rows


def _keys(records: dict[str, Fields], kind: str) -> dict[str, str]:
    """A record's lasting identity: its uuid or, in a trimmed file, a hash of its name."""
    keys, namesakes = {}, Counter[str]()
    for id, record in records.items():
        if not (identity := record.text("uuid", 64).lower()):
            name = f"{fold(record.text('name'))} {record.text('bggId')}"
            namesakes[name] += 1
            identity = f"{hashlib.sha256(name.encode()).hexdigest()[:32]}#{namesakes[name]}"
        keys[id] = f"bgstats:{kind}:{identity}"
    return keys


def _parts(record: Fields, name: str) -> tuple[str, ...]:
    parts = [part for each in record.paragraphs(name).split(JOINER) if (part := tidy(each))]
    if any(len(part) > 200 for part in parts):
        record.unreadable(name)
    return tuple(part[:200] for part in parts)


def _played_order(play: ParsedPlay) -> str:
    return f"{play.content.day or ''} {play.content.time or ''}"
