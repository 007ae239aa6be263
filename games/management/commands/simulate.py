from argparse import ArgumentParser
from random import Random
from typing import Any

from games.engines.contract import plain
from games.engines.errors import Refusal
from games.engines.json_file import read_json
from games.engines.play_file import FORMAT, PlayFile, write_play_file
from games.engines.registry import ENGINES, engine_for
from games.engines.replay import simulate
from games.management.base import PlainCommand


class Command(PlainCommand):
    help = "Print a whole, legal, random play as a play file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", metavar="GAME", help=", ".join(ENGINES))
        parser.add_argument("--players", type=int, metavar="N", help="default: the fewest")
        parser.add_argument("--seed", type=int, default=0, metavar="S")
        parser.add_argument("--options", default="{}", metavar="JSON", help="the game's options")

    def handle(self, *args: Any, **options: Any) -> None:
        engine = engine_for(options["game"])
        players = engine.seat_counts[0] if options["players"] is None else options["players"]
        try:
            chosen = read_json(options["options"].encode())
        except Refusal:
            raise Refusal('--options takes a JSON object, such as {"name": true}.') from None
        rules = plain(engine.read_options(chosen))
        moves = simulate(engine, range(players), rules, Random(options["seed"]))
        play = PlayFile(
            format=FORMAT,
            game=engine.slug,
            revision=engine.revision,
            options=rules,
            seats=[f"Player {seat + 1}" for seat in range(players)],
            moves=moves,
        )
        self.stdout.write(write_play_file(play), ending="")
