"""Walks forward through BG Stats logs: was the game that was played among the picker's top five?

Run it as `python -m benchmarks.next_game LOG.json ...`. It prints Markdown tables.

Of a file it reads the plays, and each game's number of players and whether it is an expansion.
Ratings, marks and copies are as of the day of the export, so they would tell of the future.
"""

import datetime as dt
import os
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import django

if __name__ == "__main__":  # the ranking's types are Django's models; no database is opened
    home = tempfile.TemporaryDirectory()
    os.environ.update(TABLETALLY_HOME=home.name, DJANGO_SETTINGS_MODULE="config.settings")
    django.setup()

from games.models import Game
from games.plumbing.names import search_key
from ledger.models import GroupGame
from ledger.nights.planning.habits import LATELY, Past, Table
from ledger.nights.planning.ranking import FULLY_RESTED, Box, Pick, Wishes, note_past, ranked
from ledger.transfer.formats.bgstats.parser import parse
from ledger.transfer.formats.parsed_extras import GAME_DETAILS

TOP = 5
PICKER = "The picker"


class Sat(NamedTuple):
    table: Table
    seats: int


@dataclass
class Log:
    games: dict[int, GroupGame]
    names: dict[int, str]
    """Of the players."""
    plays: list[Sat]
    """Oldest first."""


def read_log(path: Path) -> Log:
    file = parse(path.read_bytes())
    game_keys = {id: key for key, id in enumerate(file.games, 1)}
    player_keys = {id: key for key, id in enumerate(file.players, 1)}
    figures = {each.game: each.figures for each in file.extras.get(GAME_DETAILS, [])}
    games = {}
    for id, key in game_keys.items():
        parsed = file.games[id]
        game = Game(name=parsed.name, **parsed.facts)
        games[key] = GroupGame(pk=key, game=game, own_facts=figures.get(id, {}))
        games[key].taken_in = []
    plays = []
    for play in (each.content for each in file.plays):
        if play.day:
            players = frozenset(player_keys[seat.player] for seat in play.seats if seat.player)
            plays.append(Sat(Table(game_keys[play.game], play.day, players), len(play.seats)))
    return Log(games, {key: file.players[id].name for id, key in player_keys.items()}, plays)


@dataclass
class Memory:
    """The plays so far. Nothing that is ranked can see further."""

    tables: list[Table] = field(default_factory=list)
    knows: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    seated: dict[int, set[int]] = field(default_factory=lambda: defaultdict(set))
    last_played: dict[int, dt.date | None] = field(default_factory=dict)

    def take(self, play: Sat) -> None:
        game, day, players = play.table
        self.tables.append(play.table)
        self.seated[play.seats].add(game)
        self.last_played[game] = day
        for player in players:
            self.knows[player].add(game)

    def past(self, present: frozenset[int], seats: int) -> Past:
        """What `read_past` gives of a database with these plays."""
        theirs = (table for table in reversed(self.tables) if table.players & present)
        known_by = Counter(game for player in present for game in self.knows[player])
        lately = list(islice(theirs, LATELY))
        return Past(present, lately, known_by, dict(self.last_played), set(self.seated[seats]))

    def picks(self, log: Log, play: Sat) -> list[Pick]:
        """As for a group without a shelf, which has said who is there and for how many."""
        past = self.past(play.table.players, play.seats)
        games = (log.games[key] for key in past.games)
        boxes = [Box(game) for game in games if not game.game.is_expansion]
        note_past(boxes, past, play.table.day)
        return ranked(boxes, Wishes(players=play.seats))

    def baselines(self, present: frozenset[int]) -> dict[str, Callable[[Box], Any]]:
        """Sorting keys. Between games with as many plays, the more recent comes first."""
        exactly = [table for table in self.tables if table.players == present]
        theirs = [table for table in self.tables if table.players & present]
        most, recent = _most_and_recent(self.tables)
        their_most, their_recent = _most_and_recent(theirs)
        own_most, own_recent = _most_and_recent(exactly)
        return {
            "Most played": lambda box: (most(box), recent(box)),
            "Most recent": recent,
            "Most played by anyone present": lambda box: (their_most(box), their_recent(box)),
            "Most recent of anyone present": their_recent,
            "Most played by this very line-up": lambda box: (own_most(box), their_recent(box)),
            "Most recent of this very line-up": lambda box: (own_recent(box), their_recent(box)),
            "Longest unplayed, as in 0.1.0": lambda box: (
                -min(box.rested or 0, FULLY_RESTED),
                search_key(box.game.name),
            ),
        }


def _most_and_recent(tables: list[Table]) -> tuple[Callable[[Box], int], Callable[[Box], int]]:
    plays = Counter(table.game for table in tables)
    last = {table.game: number for number, table in enumerate(tables, 1)}
    return lambda box: -plays[box.game.pk], lambda box: -last.get(box.game.pk, 0)


class Trial(NamedTuple):
    hits: dict[str, bool]
    """By ranking."""
    is_on_offer: bool
    opens_the_day: bool
    changes_the_game: bool


def walk(log: Log) -> Iterator[Trial]:
    """Every play with a named player is a trial. A game that is new to them is a miss for all."""
    memory = Memory()
    for play in log.plays:
        game, day, present = play.table
        if present:
            picks = memory.picks(log, play)
            orders = {PICKER: picks}
            for name, key in memory.baselines(present).items():
                orders[name] = _sorted(picks, key)
            last = memory.tables[-1] if memory.tables else None
            yield Trial(
                {name: game in _games(order[:TOP]) for name, order in orders.items()},
                game in _games(picks),
                opens_the_day=not last or last.day != day,
                changes_the_game=not last or (last.game, last.day) != (game, day),
            )
        memory.take(play)


def _sorted(picks: list[Pick], key: Callable[[Box], Any]) -> list[Pick]:
    """With the picker's own filter: games that suit the number of players come first."""
    return sorted(picks, key=lambda pick: (pick.part, key(pick.box)))


def _games(picks: Iterable[Pick]) -> set[int]:
    return {pick.box.game.pk for pick in picks}


KINDS: dict[str, Callable[[Trial], bool]] = {
    "Every play": lambda trial: True,
    "Without rematches": lambda trial: trial.changes_the_game,
    "The first play of a day": lambda trial: trial.opens_the_day,
}


def hits(trials: Iterable[Trial], name: str) -> int:
    return sum(trial.hits[name] for trial in trials)


def report(logs: dict[str, list[Trial]]) -> Iterator[str]:
    """In percent. The last column counts the plays that one of two rankings had and one had not."""
    for kind, counts in KINDS.items():
        columns = [list(filter(counts, trials)) for trials in logs.values()]
        columns.append(pooled := [trial for column in columns for trial in column])
        yield f"\n| {kind} | {' | '.join(logs)} | All | Only the picker : only this |"
        yield "|---|" + "---:|" * (len(columns) + 1)
        yield f"| Plays | {' | '.join(str(len(column)) for column in columns)} | |"
        offered = (_share(sum(t.is_on_offer for t in column), column) for column in columns)
        yield f"| On offer at all | {' | '.join(offered)} | |"
        for name in pooled[0].hits if pooled else ():
            ours = sum(trial.hits[PICKER] > trial.hits[name] for trial in pooled)
            its = sum(trial.hits[PICKER] < trial.hits[name] for trial in pooled)
            apart = "" if name == PICKER else f"{ours} : {its}"
            shares = (_share(hits(column, name), column) for column in columns)
            yield f"| {name} | {' | '.join(shares)} | {apart} |"


def _share(count: int, trials: list[Trial]) -> str:
    return f"{100 * count / len(trials):.1f}" if trials else ""


if __name__ == "__main__":
    if not (paths := [Path(each) for each in sys.argv[1:]]):
        sys.exit("Give one or more BG Stats exports.")
    print(*report({path.stem: list(walk(read_log(path))) for path in paths}), sep="\n")
