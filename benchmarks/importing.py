"""An import takes time in proportion to its file, and little memory."""

import csv
import datetime as dt
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple
from uuid import UUID

import openpyxl

from benchmarks.databases import MEGABYTES, fresh_database
from benchmarks.harness import Ratio
from ledger.models import Group

PLAYS, PLAYERS, GAMES, PLAYS_A_NIGHT = 20_000, 60, 300, 6


class Play(NamedTuple):
    number: int
    day: dt.date
    game: int
    scores: dict[int, int]

    def won(self, player: int) -> int:
        return int(self.scores[player] == max(self.scores.values()))


def history(count: int) -> Iterator[Play]:
    chance = Random(7)
    for number in range(1, count + 1):
        seated = chance.sample(range(1, PLAYERS + 1), chance.randint(2, 6))
        day = dt.date(2010, 1, 1) + dt.timedelta(number // PLAYS_A_NIGHT)
        scores = {player: chance.randint(10, 150) for player in seated}
        yield Play(number, day, chance.randint(1, GAMES), scores)


def write_bgstats(path: Path, count: int) -> None:
    """With the keys that the app writes though they say nothing: they are most of a real file."""

    def named(kind: str, most: int) -> list[dict[str, object]]:
        return [{"id": n, "uuid": f"{kind}-{n}", "name": f"{kind} {n}"} for n in range(1, most + 1)]

    idle = {"newPlayer": False, "startPlayer": False, "rank": 0, "seatOrder": 0, "role": ""}
    plays = [
        {
            "uuid": str(UUID(int=play.number)),
            "gameRefId": play.game,
            "locationRefId": 1,
            **dict.fromkeys(("playDate", "entryDate", "modificationDate"), f"{play.day} 20:00:00"),
            **dict.fromkeys(("usesTeams", "ignored", "manualWinner"), False),
            **dict.fromkeys(("rounds", "bggId", "rating", "scoringSetting", "importPlayId"), 0),
            "durationMin": 45,
            "expansionPlays": [],
            "playerScores": [
                {
                    "playerRefId": player,
                    "score": str(score),
                    "winner": bool(play.won(player)),
                    "metaData": json.dumps({"scoreUuid": str(UUID(int=play.number * player))}),
                    **idle,
                }
                for player, score in play.scores.items()
            ],
        }
        for play in history(count)
    ]
    lists = {"games": named("Game", GAMES), "players": named("Player", PLAYERS)}
    path.write_text(json.dumps({**lists, "locations": named("Hall", 1), "plays": plays}))


def write_bgg(path: Path, count: int) -> None:
    with path.open("w") as file:
        file.write("<plays>")
        for play in history(count):
            seats = "".join(
                f'<player username="" userid="0" name="Player {player}" startposition="" color="" '
                f'score="{score}" new="0" rating="0" win="{play.won(player)}"/>\n'
                for player, score in play.scores.items()
            )
            file.write(
                f'<play id="{play.number}" date="{play.day}" quantity="1" length="45" '
                f'location="Hall"><item name="Game {play.game}" objectid="{10**7 + play.game}"/>'
                f"<players>{seats}</players></play>\n"
            )
        file.write("</plays>")


def rows(count: int) -> Iterator[list[object]]:
    yield ["Play ID", "Date", "Game", "Player", "Score", "Winner"]
    for play in history(count):
        start = [play.number, play.day, f"Game {play.game}"]
        for player, score in play.scores.items():
            yield [*start, f"Player {player}", score, play.won(player)]


def write_csv(path: Path, count: int) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(rows(count))


def write_xlsx(path: Path, count: int) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows(count):
        sheet.append(row)
    book.save(path)


WRITERS = {"BG Stats": write_bgstats, "BGG": write_bgg, "CSV": write_csv, "XLSX": write_xlsx}


def measure(scale: float) -> Iterator[Ratio]:
    many = round(PLAYS * scale)
    for name, write in WRITERS.items():
        (small, _), (large, peak) = (import_once(write, count) for count in (many // 10, many))
        yield Ratio(f"{name}: {many:,} plays against {many // 10:,}", large, small, 12)
        yield Ratio(f"{name}: peak memory at {many:,} plays", peak, MEGABYTES, 1, "MB")


def import_once(write: Callable[[Path, int], None], count: int) -> tuple[float, float]:
    with fresh_database() as database:
        write(path := database.home / "plays", count)
        figures = database.run("import", path, "--group", "Club")
        assert Group.objects.get().play_set.count() == count
        return figures
