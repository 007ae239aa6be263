import json
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from games.display.review_wording import ReviewWording, WordedReview
from games.engines.contract import Winners, plain
from games.engines.errors import Refusal
from games.engines.play_file import PlayFile
from games.engines.replay import Replay
from games.management.base import PlainCommand
from games.management.commands.replay import open_play_file
from games.review.making import review

MISTAKES = 5


class Command(PlainCommand):
    help = "Review play files without a database: awards, chances and what each choice cost."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help="print one JSON object a line")

    def handle(self, *args: Any, **options: Any) -> None:
        paths = options["files"]
        plays = [_replayed(path) for path in paths]  # so that a bad file is refused before any work
        for path, (play, replay) in zip(paths, plays, strict=True):
            words = ReviewWording(replay.engine, dict(enumerate(play.seats)))
            told = words.review(review(replay, _agreed(play)))
            failure = replay.failure and {
                "move": replay.failure.index + 1,
                **plain(words(replay.failure.reason)),
            }
            if failure:
                said = f"{path}: move {failure['move']} cannot be replayed. {failure['text']}"
                self.stderr.write(f"{said} The review stops before it.")
            if options["json"]:
                by_the_rules = list(replay.outcome.winners) if replay.outcome else []
                report = {"game": play.game, **plain(told), "winners": by_the_rules}
                report |= {"agreed_result": plain(play.result), "failure": failure}
                self.stdout.write(json.dumps(report, ensure_ascii=False))
            else:
                title = [f"== {path}"] if len(paths) > 1 else []
                self.stdout.write("\n".join([*title, *as_lines(told, play.seats)]))


def _replayed(path: Path) -> tuple[PlayFile, Replay]:
    try:
        play = open_play_file(path)
        return play, play.replay()
    except Refusal as refusal:
        raise Refusal(str(refusal) if str(path) in str(refusal) else f"{path}: {refusal}") from None


def _agreed(play: PlayFile) -> Winners:
    is_decided = play.result and play.result.ending not in ("unfinished", "unrecorded")
    return frozenset(play.result.winners) if play.result and is_decided else None


def as_lines(told: WordedReview, names: list[str]) -> Iterator[str]:
    scale, unit = (100, "points of chance") if told.unit == "chance" else (1, "points")
    mistakes = sorted((each for each in told.decisions if each.mistake), key=lambda d: -d.cost)
    sections = {
        "Awards": [each.text for each in told.awards],
        "Turning points": [
            f"{each.what}. {each.text}"
            if each.what == told.stages.get(each.move)
            else f"Move {each.move}. {each.what} {each.text}"
            for each in told.turning_points
        ],
        "Key moments": [f"Move {each.move}. {each.text}" for each in told.key_moments],
        "Costliest decisions": [
            f"Move {each.move}, {names[each.seat]}. {each.text}" for each in mistakes[:MISTAKES]
        ],
        f"Luck and play, in {unit}": [
            f"{names[seat]}: {round(scale * luck):+d} by luck, {-round(scale * cost):+d} by choices"
            for seat, luck in enumerate(told.luck or ())
            if luck is not None
            for cost in [sum(each.cost for each in told.decisions if each.seat == seat)]
        ],
        "Lies": [
            f"{names[each.liar]} to {names[each.hearer]}: {each.told}, {each.believed} believed"
            for each in told.lies
        ],
        "Notes": [*(each.text for each in told.gaps), *filter(None, [told.advice, told.assumes])],
    }
    yield from filter(None, [told.summary, told.headline.text])
    for title, lines in sections.items():
        if lines:
            yield from ("", title, *(f"  {line}" for line in lines))
