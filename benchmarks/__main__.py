"""Measure on SQLite and, if DATABASE_URL is set, on PostgreSQL. Exits 1 if a limit is missed."""

import argparse
import os
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import django

USUAL = ("ledger", "dashboards", "cafe")
NAMES = (
    *USUAL,
    *("importing", "exporting", "search", "finding", "curating", "equals", "starting", "reviews"),
    *("picking", "pages", "saving"),
    *("long_plays", "first_figures", "replaying"),
)


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    names = f"from {', '.join(NAMES)}; the first three by default"
    parser.add_argument("names", nargs="*", metavar="NAME", help=names)
    parser.add_argument("--scale", type=float, default=1, help="0.1 uses a tenth of the data")
    parser.add_argument("--only", choices=["sqlite", "postgresql"], help="one of the databases")
    parser.add_argument("--pages", default="", metavar="REGEX", help="pages: only these")
    kept = "pages, saving: build the cafés once, in PATH-small and PATH-large"
    parser.add_argument("--keep", type=Path, metavar="PATH", help=kept)
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(NAMES):
        parser.error(f"there is no benchmark “{min(unknown)}”; choose from {', '.join(NAMES)}")
    if not os.environ.get("DATABASE_URL"):
        if arguments.only == "postgresql":
            parser.error("set DATABASE_URL to a server on which it may create databases")
        arguments.only = "sqlite"
    if not arguments.only:  # a process has one kind of database
        command = [sys.executable, "-m", "benchmarks", *sys.argv[1:], "--only"]
        return max([subprocess.call([*command, each]) != 0 for each in ("sqlite", "postgresql")])
    options = {"pages": {"pages": arguments.pages, "keep": arguments.keep}}
    options["saving"] = {"keep": arguments.keep}
    return measure(arguments.only, arguments.names or USUAL, arguments.scale, options)


def measure(
    database: str, names: tuple[str, ...], scale: float, options: dict[str, dict[str, object]]
) -> int:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TABLETALLY_HOME=home, DJANGO_SETTINGS_MODULE="config.settings")
        os.environ.pop("CELERY_BROKER_URL", None)  # no real worker may hear of these plays
        if database == "sqlite":
            os.environ.pop("DATABASE_URL", None)
        django.setup()
        missed = False
        for name in names:
            print(f"\n{name} on {database}", flush=True)
            benchmark = import_module(f"benchmarks.{name}")
            for ratio in benchmark.measure(scale, **options.get(name, {})):
                print(f"  {ratio}", flush=True)
                missed |= not ratio.holds
    return int(missed)


sys.exit(main())
