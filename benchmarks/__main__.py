"""Run benchmarks on SQLite or, with DATABASE_URL, on PostgreSQL. Exits 1 if a ratio is missed."""

import argparse
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import django

NAMES = sorted(
    {m.name for m in iter_modules([str(Path(__file__).parent)])} - {"__main__", "harness"}
)


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    parser.add_argument("--scale", type=float, default=1, help="0.1 uses a tenth of the data")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(NAMES):
        parser.error(f"there is no benchmark “{min(unknown)}”; choose from {', '.join(NAMES)}")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TABLETALLY_HOME=home, DJANGO_SETTINGS_MODULE="config.settings")
        os.environ.pop("CELERY_BROKER_URL", None)  # no real worker may hear of these plays
        django.setup()
        missed = 0
        for name in arguments.names or NAMES:
            for ratio in import_module(f"benchmarks.{name}").measure(arguments.scale):
                print(ratio, flush=True)
                missed += not ratio.holds
    return 1 if missed else 0


sys.exit(main())
