import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from games.display.wording import Wording
from games.engines.contract import plain
from games.engines.errors import Refusal
from games.engines.messages import say
from games.engines.play_file import PlayFile, read_play_file
from games.management.base import FOUND_PROBLEMS, PlainCommand, read_file

MAX_BYTES = 10_000_000


class Command(PlainCommand):
    help = "Replay a play file without a database: commentary, warnings and outcome."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        play = open_play_file(options["file"])
        report = examine(play)
        if options["json"]:
            self.stdout.write(json.dumps(report, ensure_ascii=False, indent=2))
        else:
            self.stdout.write("\n".join(as_lines(report, play.seats)))
        if report["warnings"] or report["failure"]:
            sys.exit(FOUND_PROBLEMS)


def open_play_file(path: Path) -> PlayFile:
    content = read_file(path, MAX_BYTES)
    if len(content) > MAX_BYTES:
        raise Refusal("A play file holds 10 MB at most.")
    return read_play_file(content)


def examine(play: PlayFile) -> dict[str, Any]:
    replay = play.replay()
    words = Wording(replay.engine, dict(enumerate(play.seats)))
    outcome, failure = replay.outcome, replay.failure
    return {
        "game": play.game,
        "finished": outcome is not None,
        "winners": list(outcome.winners) if outcome else [],
        "places": list(outcome.places) if outcome and outcome.places else None,
        "scores": list(outcome.scores) if outcome and outcome.scores else None,
        "ending": outcome and plain(words(say(f"ending.{outcome.ending}"))),
        "agreed_result": plain(play.result),
        "commentary": [plain(words(replay.engine.comment(step))) for step in replay.steps],
        "warnings": [
            {"move": number, **plain(words(warning))}
            for number, step in enumerate(replay.steps, start=1)
            for warning in step.warnings
            if warning.code not in play.house_rules
        ],
        "failure": failure and {"move": failure.index + 1, **plain(words(failure.reason))},
    }


def as_lines(report: dict[str, Any], names: list[str]) -> list[str]:
    def listed(seats: list[int]) -> str:
        return ", ".join(names[seat] for seat in seats) or "nobody"

    lines = []
    for number, comment in enumerate(report["commentary"], start=1):
        lines.append(f"{number:>4}. {comment['text']}")
        lines += [f"      Warning: {w['text']}" for w in report["warnings"] if w["move"] == number]
    if failure := report["failure"]:
        lines.append(f"Move {failure['move']} cannot be replayed. {failure['text']}")
    if report["finished"]:
        lines += [report["ending"]["text"], f"Winners: {listed(report['winners'])}"]
    else:
        lines.append("The game is not over.")
    if report["scores"]:
        scores = zip(names, report["scores"], strict=True)
        lines.append("Scores: " + ", ".join(f"{name} {n}" for name, n in scores if n is not None))
    if agreed := report["agreed_result"]:
        lines.append(f"The table agreed that the winners were: {listed(agreed['winners'])}")
    return lines
