import json
from argparse import ArgumentParser
from collections.abc import Iterable
from itertools import islice
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from analytics.dashboards import plain_text
from analytics.dashboards.counts.game import game_figures
from analytics.dashboards.counts.overview import overview
from analytics.dashboards.counts.player import player_figures
from analytics.projection.refresh import refresh
from analytics.sums.scope import Scope
from games.engines.contract import plain
from games.engines.errors import Refusal
from games.plumbing.names import fold
from ledger.management.base import DatabaseCommand, existing_group
from ledger.people.players import people
from ledger.store.directory import Directory

T = TypeVar("T")
PIECES = 10_000
LOCAL = ("id", "play", "colour")
"""Keys that would differ between two installations with the same history."""


class Command(DatabaseCommand):
    help = "Bring a group's statistics up to date and print them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--group", required=True, metavar="NAME")
        parser.add_argument("--json", action="store_true", help="print one JSON object")
        subject = parser.add_mutually_exclusive_group()
        subject.add_argument("--player", metavar="NAME", help="print this player's figures")
        subject.add_argument("--game", metavar="NAME", help="print this game's figures")

    def handle(self, *args: Any, **options: Any) -> None:
        group = existing_group(options["group"])
        refresh(group.pk, running=False)  # it prints no year, season or challenge
        scope, directory = Scope(group), Directory(group)
        figures: Any
        if name := options["player"]:
            figures = player_figures(scope, the_one(people(group), name, "player"), directory)
            lines = plain_text.player(figures)
        elif name := options["game"]:
            figures = game_figures(
                scope, the_one(directory.games.values(), name, "game"), directory
            )
            lines = plain_text.game(figures)
        else:
            figures = overview(
                scope, directory, None if options["json"] else 0
            )  # text has no pairs
            lines = plain_text.group(group, figures)
        if options["json"]:
            pieces = json.JSONEncoder(ensure_ascii=False, indent=2, default=_unfolded).iterencode(
                figures
            )
            while text := "".join(islice(pieces, PIECES)):
                self.stdout.write(text, ending="")
            lines = [""]
        self.stdout.write("\n".join(lines))


def _unfolded(value: Any) -> Any:
    """One row at a time, so that a café's pairs are never all in memory as dicts."""
    if not isinstance(value, Struct):
        return plain(value)
    return {
        key: inner if isinstance(inner, list) else portable(plain(inner))
        for key, inner in asdict(value).items()
        if key not in LOCAL
    }


def the_one(rows: Iterable[T], name: str, kind: str) -> T:
    found = [row for row in rows if fold(str(row)) == fold(name)]
    if len(found) != 1:
        how_many = "more than one" if found else "no"
        raise Refusal(f"The group has {how_many} {kind} called “{name}”.")
    return found[0]


def portable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: portable(inner) for key, inner in value.items() if key not in LOCAL}
    return [portable(inner) for inner in value] if isinstance(value, list) else value
