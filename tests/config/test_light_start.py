"""A command that needs only the engines does not wait for the rest to be imported."""

import subprocess
import sys

import pytest

from tests.commands import run
from tests.installation import ROOT, Installation

FILE = ROOT / "tests/fixtures/plays/cockroach-poker/five-for-two.json"
SHOWING_MODULES = "import sys, config.cli; config.cli.main(); print(*sys.modules, file=sys.stderr)"
OURS = ("analytics", "ledger", "games.models", "games.review", "games.search")
HEAVY = ("numpy", "plotly", "PIL", "openpyxl", "httpx", "psycopg", "rest_framework")


@pytest.mark.parametrize("arguments", [("replay", str(FILE)), ("simulate", "oh-hell")])
def test_it_loads_no_models_and_no_heavy_library_and_prints_the_same(arguments):
    command = [sys.executable, "-c", SHOWING_MODULES, *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    loaded = set(done.stderr.split())
    assert "games.engines.registry" in loaded
    assert not loaded & {*OURS, *HEAVY}
    assert done.stdout == run(*arguments).out


@pytest.mark.slow
def test_a_command_with_a_database_loads_nothing_that_only_the_site_needs(tmp_path):
    installation = Installation(
        tmp_path / "home", (sys.executable, "-c", SHOWING_MODULES), PYTHONPATH=str(ROOT)
    )
    installation.run("verify")  # the first start stocks the catalog
    loaded = set(installation.run("import", FILE, "--group", "Club").stderr.split())
    assert "ledger.transfer.import_jobs" in loaded
    assert not loaded & {"httpx", "openpyxl", "rest_framework.fields"}
