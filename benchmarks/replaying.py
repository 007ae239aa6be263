"""The `replay` command is no slower than in version 0.1.0, start-up included."""

import os
from collections.abc import Iterator
from statistics import median

from benchmarks.databases import ROOT
from benchmarks.harness import Ratio
from benchmarks.released import released_code, run_in

FILE, TURNS = "tests/fixtures/plays/cockroach-poker/five-for-two.json", 15


def measure(scale: float) -> Iterator[Ratio]:
    with released_code() as released:
        _compiling, *turns = (
            [run_in(code, os.environ, "replay", released / FILE) for code in (ROOT, released)]
            for _ in range(1 + max(3, round(TURNS * scale)))
        )
    assert all(now.output == then.output for now, then in turns)
    sides = list(zip(*turns, strict=True))
    now, then = (median(each.seconds for each in side) for side in sides)
    yield Ratio("`replay` of one file, against 0.1.0", now, then, 1)
    now, then = (median(each.processor_seconds for each in side) for side in sides)
    yield Ratio("The same in processor time", now, then, None)
