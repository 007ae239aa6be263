"""From a file of plays to its figures takes half as long as in version 0.1.0, or less."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks.databases import ROOT, unprepared_database
from benchmarks.harness import Ratio
from benchmarks.importing import write_bgstats
from benchmarks.released import released_code, run_in

PLAYS, TURNS = 5_000, 3


class Taken(NamedTuple):
    seconds: float
    processor_seconds: float
    figures: Any


def measure(scale: float) -> Iterator[Ratio]:
    plays = round(PLAYS * scale)
    with released_code() as released, TemporaryDirectory() as folder:
        write_bgstats(file := Path(folder) / "plays.json", plays)
        turns = [(to_figures(ROOT, file), to_figures(released, file)) for _ in range(TURNS)]
    assert all(now.figures["plays"] == plays for now, _then in turns)
    assert all(holds(now.figures, then.figures) for now, then in turns)
    sides = list(zip(*turns, strict=True))
    now, then = (median(each.seconds for each in side) for side in sides)
    yield Ratio(f"From {plays:,} plays to their figures, against 0.1.0", now, then, 0.5)
    now, then = (median(each.processor_seconds for each in side) for side in sides)
    yield Ratio("The same in the commands' processor time", now, then, None)


def to_figures(code: Path, file: Path) -> Taken:
    with unprepared_database() as database:
        run_in(code, database.environment, "verify")  # the first start is not part of it
        imported = run_in(code, database.environment, "import", file, "--group", "Club")
        shown = run_in(code, database.environment, "stats", "--group", "Club", "--json")
    processor_seconds = imported.processor_seconds + shown.processor_seconds
    return Taken(imported.seconds + shown.seconds, processor_seconds, json.loads(shown.output))


def holds(now: Any, then: Any) -> bool:
    """Whether today's figures say all that the released ones do."""
    if isinstance(then, dict):
        return all(holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return bool(abs(now - then) < 1e-9 if isinstance(then, float) else now == then)
