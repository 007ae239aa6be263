"""The games, players, places and tags that a file's plays and copies refer to."""

from collections import Counter
from typing import Any

from games.engines.contract import Scoring
from games.plumbing.names import fold, tidy
from ledger.transfer.formats.bgstats_codes import JOINER
from ledger.transfer.formats.loose_json import Fields
from ledger.transfer.formats.names import hashed
from ledger.transfer.formats.parsed import ParsedFile, ParsedGame, ParsedPlayer, ParsedSeat, uuid_in
from ledger.transfer.formats.refusals import BadFile

GAME_FACTS = {
    "min_players": "minPlayerCount",
    "max_players": "maxPlayerCount",
    "min_minutes": "minPlayTime",
    "max_minutes": "maxPlayTime",
    "min_age": "minAge",
}


class Records:
    """Each list by its ids in the file. Using a game or a player takes it into the import."""

    def __init__(self, document: dict[str, Any], file: ParsedFile) -> None:
        self.file, self.top = file, file.fields(document, "the file")
        self.games, self.players = self._by_id("games"), self._by_id("players")
        self.places, self.tags = self._by_id("locations"), self._by_id("tags")
        self.game_keys = _keys(self.games, "game")
        self.player_keys = _keys(self.players, "player")
        self._occupants: dict[str, ParsedSeat] = {}

    def occupant(self, id: str) -> ParsedSeat:
        if id not in self._occupants:
            self._occupants[id] = self._occupant(id)
        return self._occupants[id]

    def _occupant(self, id: str) -> ParsedSeat:
        player, key = self.players[id], self.player_keys[id]
        name = player.text("name", 100)
        if player.flag("isAnonymous") or not name:
            return ParsedSeat(kind="stranger")
        if player.embedded("metaData").flag("isNpc"):
            return ParsedSeat(kind="bot", bot_name=name)
        self.file.players[key] = ParsedPlayer(
            name, modified_at(player), uuid_in(player.text("uuid"))
        )
        return ParsedSeat(kind="player", player=key)

    def game(self, id: str) -> str:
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

    def _by_id(self, name: str) -> dict[str, Fields]:
        records: dict[str, Fields] = {}
        for number, record in enumerate(self.top.objects(name), start=1):
            id = record.text("id")
            if id in records and records[id].data != record.data:
                raise BadFile("repeated-id", name=name, id=id)
            if id:
                records[id] = self.file.fields(record.data, f"{name} entry {number}")
        return records


def modified_at(record: Fields) -> str:
    """When BG Stats last changed any of its records, in a form that sorts."""
    moment = record.moment("modificationDate")
    return f"{moment[0]} {moment[1] or ''}".strip() if moment else ""


def parts_of(record: Fields, name: str) -> tuple[str, ...]:
    """The roles or boards that one field joins."""
    if not (joined := record.paragraphs(name)):
        return ()
    parts = [part for each in joined.split(JOINER) if (part := tidy(each))]
    if any(len(part) > 200 for part in parts):
        record.unreadable(name)
    return tuple(part[:200] for part in parts)


def _keys(records: dict[str, Fields], kind: str) -> dict[str, str]:
    """A record's lasting identity: its uuid or, in a trimmed file, a hash of its name."""
    keys, namesakes = {}, Counter[str]()
    for id, record in records.items():
        if not (identity := record.text("uuid", 64).lower()):
            name = f"{fold(record.text('name'))} {record.text('bggId')}"
            namesakes[name] += 1
            identity = f"{hashed(name)}#{namesakes[name]}"
        keys[id] = f"bgstats:{kind}:{identity}"
    return keys
