"""The plays in a BG Stats file. A fault in one is only reported."""

import datetime as dt
from collections import Counter
from collections.abc import Iterator
from typing import get_args

import msgspec
from msgspec.structs import replace

from games.engines.contract import Scoring
from games.engines.json_file import read_json
from ledger.events.schema import MAX_SEATS
from ledger.events.scores import read_score
from ledger.transfer.formats.bgstats.census import Census
from ledger.transfer.formats.bgstats.records import Records, modified_at, parts_of
from ledger.transfer.formats.bgstats.sheets import read_sheet
from ledger.transfer.formats.bgstats.teams import Teams
from ledger.transfer.formats.bgstats_codes import NO_RESULT, SCORINGS
from ledger.transfer.formats.loose_json import Fields
from ledger.transfer.formats.parsed import ParsedPlay, ParsedSeat, PlayContent, Remark, uuid_in


class PlayReader:
    def __init__(self, records: Records) -> None:
        self.records, self.file = records, records.file
        self.left: Counter[str] = Counter()
        """What the plays hold that has no place here."""
        self.census = Census()

    def read(self) -> Iterator[ParsedPlay]:
        seen: Counter[str] = Counter()
        for number, data in enumerate(self.records.top.data["plays"], start=1):
            where = f"play {number}"
            data = read_json(bytes(data)) if isinstance(data, msgspec.Raw) else data
            if not isinstance(data, dict):
                self.file.skipped.append(Remark("not-a-play", where))
                continue
            quiet = Fields(data, lambda name: None)
            self.census.take("plays", quiet)
            if quiet.text("gameRefId") not in self.records.games:
                self.file.skipped.append(Remark("no-game", where))
                continue
            game = self.records.game(quiet.text("gameRefId"))
            where += f" ({self.file.games[game].name}, {quiet.text('playDate')[:10] or '?'})"
            play = self.file.fields(data, where)
            if len(play.objects("playerScores")) > MAX_SEATS:
                self.file.skipped.append(Remark("too-many-seats", where))
                continue
            content = self._content(play, game, where)
            # Real plays repeat each other exactly, so content is the identity only as a last
            # resort, and then with a count of the repeats.
            id = play.text("uuid", 64).lower()
            # Such plays were first known by a digest without these two, and must stay the same.
            digest = "" if id else replace(content, sides=(), run_by=()).digest
            seen[id or digest] += 1
            if seen[id] > 1:
                self.file.skipped.append(Remark("repeated-id", where))
                continue
            yield ParsedPlay(
                key="bgstats:" + (id or f"{digest}#{seen[digest]}"),
                where=where,
                content=content,
                bgg_id=play.number("bggId", most=10**12),
                modified=modified_at(play),
                entered=quiet.text("entryDate", 32),
                id=uuid_in(id),
            )

    def _content(self, play: Fields, game: str, where: str) -> PlayContent:
        day, time = play.moment("playDate") or play.moment("playDateYmd") or (None, None)
        setting = play.number("scoringSetting", most=15) or 0
        scoring, cooperative = self.file.games[game].scoring, self.file.games[game].cooperative
        if 1 <= (own := setting % NO_RESULT) <= 6:
            scoring, cooperative = SCORINGS[(own - 1) % 3], own > 3
        rows, onlookers = self._rows(play)
        ours = play.embedded("metaData").embedded("tabletally")
        teams = Teams(play, rows, ours)
        seats = self._seats(rows, teams, where)
        can_be_lost = (cooperative or len(seats) == 1) and setting < NO_RESULT
        expansions = _known(play.objects("expansionPlays"), "gameRefId", self.records.games)
        tags = _known(play.objects("tags"), "tagRefId", self.records.tags)
        places = _known([play] * play.has("locationRefId"), "locationRefId", self.records.places)
        content = PlayContent(
            game=game,
            day=day,
            time=time,
            place=self.records.places[places[0]].text("name") if places else "",
            minutes=play.number("durationMin", most=1_000_000),
            rounds=play.number("rounds"),
            expansions=tuple(map(self.records.game, expansions)),
            variants=parts_of(play, "board"),
            tags=tuple(self.records.tags[tag].text("name") for tag in tags),
            notes=play.paragraphs("comments"),
            excluded=play.flag("ignored"),
            scoring=scoring,
            cooperative=cooperative,
            ending=None if can_be_lost or any(seat.won for seat in seats) else "unrecorded",
            seats=seats,
            sheet=read_sheet(play, rows, scoring, onlookers),
            sides=teams.names,
            run_by=self._runners(onlookers, where),
        )
        return _as_exported(content, ours)

    def _rows(self, play: Fields) -> tuple[list[Fields], list[Fields]]:
        """Those who played, in turn order, and those who only taught or ran the game."""
        rows: list[Fields] = []
        onlookers: list[Fields] = []
        for row in play.objects("playerScores"):
            self.census.take("playerScores", row)
            is_npc = row.embedded("metaData").flag("isNpc")
            player = self.records.players.get(row.text("playerRefId")) if is_npc else None
            is_bot = player and player.embedded("metaData").flag("isNpc")
            (onlookers if is_npc and not is_bot else rows).append(row)
        starts = [_position(row, "startPosition") for row in rows if row.has("startPosition")]
        self.left["start-positions"] += bool(starts) and sum(map(bool, starts)) < len(rows)
        return _in_turn_order(rows), onlookers

    def _runners(self, onlookers: list[Fields], where: str) -> tuple[str, ...]:
        ids = (row.text("playerRefId") for row in onlookers)
        keys = [self.records.occupant(id).player for id in ids if id in self.records.players]
        if len(named := tuple(filter(None, keys))) < len(onlookers):
            self.file.remarks.append(Remark("non-player", where))
        return named

    def _seats(self, rows: list[Fields], teams: Teams, where: str) -> tuple[ParsedSeat, ...]:
        seats = []
        for row in rows:
            score = row.text("score", 1000)
            if score and read_score(score) is None:
                self.file.remarks.append(Remark("score-in-words", where))
            seat = replace(
                self._occupant(row, where),
                roles=teams.roles_of(row),
                team=teams.of(row),
                starts=row.flag("startPlayer"),
                first_play=row.flag("newPlayer"),
                score=score,
                won=row.flag("winner"),
                place=row.number("rank"),
            )
            seats.append(seat)
        return tuple(seats)

    def _occupant(self, row: Fields, where: str) -> ParsedSeat:
        if (id := row.text("playerRefId")) not in self.records.players:
            self.file.remarks.append(Remark("no-player", where))
            return ParsedSeat(kind="stranger")
        seat = self.records.occupant(id)
        if seat.kind == "stranger":
            self.left["guest-names"] += row.has("anonymousName")
        return seat


def _known(rows: list[Fields], name: str, records: dict[str, Fields]) -> list[str]:
    for row in rows:
        if row.text(name) not in records:
            row.unreadable(name)
    return [row.text(name) for row in rows if row.text(name) in records]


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


def _in_turn_order(rows: list[Fields]) -> list[Fields]:
    for name in ("seatOrder", "startPosition"):
        positions = [_position(row, name) for row in rows]
        if all(positions):
            pairs = zip(positions, rows, strict=True)
            rows = [row for _, row in sorted(pairs, key=lambda pair: pair[0] or 0)]
    return rows


def _position(row: Fields, name: str) -> int | None:
    return Fields(row.data, lambda name: None).number(name)
