"""A Python program written against a release still imports and calls what it did."""

import ast
import re
import subprocess
import sys
from importlib import import_module
from pkgutil import resolve_name

import pytest

from games.plumbing.aliases import MODULES, NAMES
from tests.installation import ROOT
from tests.releases import kept
from tests.releases.python_names import breaks, source_files

OLD = {*MODULES, *(f"{module}.{name}" for module in NAMES for name in NAMES[module])}


@pytest.mark.parametrize("file", kept.of_each_release("python.json.gz"), ids=kept.release_of)
def test_every_module_has_what_it_had(file):
    assert list(breaks(kept.read(file))) == []


def takes(*names):
    return {"takes": [[name, "POSITIONAL_OR_KEYWORD", True] for name in names]}


@pytest.mark.parametrize(
    ("released", "said"),
    [
        ({"ledger.pages.nowhere": {}}, "ledger.pages.nowhere is gone"),
        ({"analytics.story": {"nothing": {}}}, "analytics.story.nothing is gone"),
        ({"ledger.marks": {"Mark": takes("value") | {"has": {"lost": {}}}}}, "Mark.lost is gone"),
        ({"ledger.exporters.formats": {"file_name": takes("title")}}, "required argument"),
        ({"ledger.exporters.formats": {"file_name": takes("title", "suffix", "x")}}, "too many"),
        ({"ledger.exporters.formats": {"file_name": takes("suffix", "title")}}, "has moved"),
        ({"ledger.exporters.formats": {"FORMATS": takes()}}, "can no longer be called"),
    ],
)
def test_a_break_is_noticed(released, said):
    (line,) = breaks(released)
    assert said in line


def test_an_old_path_gives_the_very_module_that_took_its_place():
    assert [
        old for old, new in MODULES.items() if import_module(old) is not import_module(new)
    ] == []


def test_a_name_that_left_a_module_is_the_very_thing_in_its_new_place():
    for module, names in NAMES.items():
        for name, place in names.items():
            assert getattr(import_module(module), name) is resolve_name(place)
            assert name in dir(import_module(module))


def test_a_module_that_became_a_package_gives_its_names_to_a_star():
    names = {}
    exec("from analytics.story import *", names)
    assert names["story_of"] is import_module("analytics.story.moments").story_of


def test_a_plain_program_needs_no_django_for_an_old_path():
    program = (
        "import sys, ledger.importers.spreadsheets.dates; from ledger.importers import bgg_plays;"
        "print(ledger.importers.spreadsheets.dates.__name__, bgg_plays.__name__,"
        " 'django' in sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert said.split() == [
        "ledger.transfer.formats.dates",
        "ledger.transfer.formats.bgg_plays",
        "False",
    ]


def test_no_file_lies_at_an_old_path():
    assert MODULES.keys() & source_files(ROOT).keys() == set()


def dotted_names(source):
    """Those that it imports, and those in its strings, such as the settings'."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)
        elif isinstance(node, ast.Constant) and re.fullmatch(r"[\w.]+", str(node.value)):
            yield str(node.value)


def old_paths_in(source):
    for dotted in dotted_names(source):
        parts = dotted.split(".")
        yield from OLD & {".".join(parts[:end]) for end in range(2, len(parts) + 1)}


@pytest.mark.slow
def test_our_own_code_uses_no_old_path():
    ours = [*source_files(ROOT).values(), *ROOT.glob("benchmarks/*.py")]
    ours += [file for file in ROOT.glob("tests/**/*.py") if not file.samefile(__file__)]
    used = {path for file in ours for path in old_paths_in(file.read_bytes())}
    assert used == {"analytics.refresh"}  # the name of a Celery task, which queued messages hold


@pytest.mark.parametrize(
    "source",
    [
        "import ledger.pages.plays",
        "from ledger.pages import plays",
        "from ledger.pages.plays import play",
        "from analytics.story import Story",
        "ENGINE = 'ledger.accounts.sessions'",
    ],
)
def test_the_use_of_an_old_path_is_noticed(source):
    assert list(old_paths_in(source))
