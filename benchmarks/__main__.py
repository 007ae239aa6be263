"""Measure on SQLite and, if DATABASE_URL is set, on PostgreSQL. Exits 1 if a limit is missed."""

import argparse
import os
import subprocess
import sys
import tempfile
from importlib import import_module

import django

USUAL = ("ledger", "dashboards", "cafe")
NAMES = (
    *USUAL,
    *("importing", "exporting", "search", "finding", "curating", "equals", "starting", "reviews"),
    "picking",
)


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    names = f"from {', '.join(NAMES)}; the first three by default"
    parser.add_argument("names", nargs="*", metavar="NAME", help=names)
    parser.add_argument("--scale", type=float, default=1, help="0.1 uses a tenth of the data")
    parser.add_argument("--only", choices=["sqlite", "postgresql"], help="one of the databases")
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
    return measure(arguments.only, arguments.names or USUAL, arguments.scale)


def measure(database: str, names: tuple[str, ...], scale: float) -> int:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TABLETALLY_HOME=home, DJANGO_SETTINGS_MODULE="config.settings")
        os.environ.pop("CELERY_BROKER_URL", None)  # no real worker may hear of these plays
        if database == "sqlite":
            os.environ.pop("DATABASE_URL", None)
        django.setup()
        missed = False
        for name in names:
            print(f"\n{name} on {database}", flush=True)
            for ratio in import_module(f"benchmarks.{name}").measure(scale):
                print(f"  {ratio}", flush=True)
                missed |= not ratio.holds
    return int(missed)


sys.exit(main())
