"""Version 0.1.0, to run beside this one. It uses the packages that are installed for this one."""

import resource
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.databases import ROOT
from benchmarks.harness import seconds

COMMIT = "2b98429"


class Finished(NamedTuple):
    output: bytes
    seconds: float
    processor_seconds: float
    """Without those of a database server."""


@contextmanager
def released_code() -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)


def run_in(code: Path, environment: Mapping[str, str], *arguments: object) -> Finished:
    """A command of the version in that folder, start-up included. Its first run compiles it."""
    command, output = [sys.executable, "manage.py", *map(str, arguments)], []
    own = {**environment, "PYTHONPATH": str(code), "PYTHONDONTWRITEBYTECODE": ""}
    before = _processor_seconds()
    taken = seconds(lambda: output.append(subprocess.check_output(command, cwd=code, env=own)))
    return Finished(output[0], taken, _processor_seconds() - before)


def _processor_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime
