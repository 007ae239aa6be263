"""Export ten years of a busy club in every format, and import its archive again.

Each command is a process of its own on SQLite, so that its peak memory is its own. Unix only.
"""

import datetime as dt
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.harness import Ratio
from ledger.exporters.formats import FORMATS

PLAYS, MEGABYTES = 20_000, 400
MANAGE = Path(__file__).parents[1] / "manage.py"


def measure(scale: float) -> Iterator[Ratio]:
    many = int(PLAYS * scale)
    with tempfile.TemporaryDirectory() as name:
        folder, taken = Path(name), []
        _run(folder, "verify")  # makes the database
        for plays in (many // 10, many):
            (log := folder / "log.json").write_text(_log(plays))
            _run(folder, "import", log, "--group", plays)
            for format in FORMATS if plays == many else ["archive"]:
                output = ["--format", format, "--output", folder / format]
                seconds, peak = _run(folder, "export", "--group", plays, *output)
                yield _memory(f"exporting {plays} plays as {format} in {seconds:.0f} s", peak)
            seconds, peak = _run(folder, "import", folder / "archive", "--group", f"{plays} again")
            yield _memory(f"importing an archive of {plays} plays", peak)
            taken.append(seconds)
        yield Ratio(f"importing an archive of {many} plays, and of a tenth", taken[1], taken[0], 12)


def _memory(name: str, peak: float) -> Ratio:
    return Ratio(name, peak, MEGABYTES, 1, "MB")


def _run(home: Path, *arguments: object) -> tuple[float, float]:
    """A command's seconds, and its peak memory in megabytes."""
    environment = os.environ | {"TABLETALLY_HOME": str(home), "DATABASE_URL": ""}
    command = [sys.executable, str(MANAGE), *map(str, arguments)]
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    unit = 1 if sys.platform == "darwin" else 1024
    return time.perf_counter() - began, usage.ru_maxrss * unit / 1e6


def _log(plays: int) -> str:
    """A made-up BG Stats export: 60 players, 300 games, four seats a play, six plays a day."""
    chance, first = Random(1), dt.date(2015, 1, 1)

    def play(number: int) -> str:
        seats = [
            {"playerRefId": player, "score": str(90 - 9 * place), "winner": place == 0}
            for place, player in enumerate(chance.sample(range(1, 61), 4))
        ]
        day = first + dt.timedelta(days=number // 6)
        about = {"gameRefId": chance.randint(1, 300), "comments": f"The note of play {number}."}
        return json.dumps({"uuid": number, "playDate": str(day), "playerScores": seats} | about)

    def named(kind: str, count: int) -> str:
        return json.dumps([{"id": id, "name": f"{kind} {id}"} for id in range(1, count + 1)])

    lists = (named("Game", 300), named("Player", 60), ",".join(map(play, range(1, plays + 1))))
    return '{{"games": {}, "players": {}, "plays": [{}]}}'.format(*lists)
