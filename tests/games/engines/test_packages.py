"""Packages beside ours, in real processes: sound ones are used, and faulty ones are named."""

import json
import os
import shutil
import sys

import pytest
from django.core.management import CommandError

from config.languages.catalogs import Catalog, text_of
from config.languages.extraction import texts_under
from config.languages.faults import faults_in
from tests.commands import run
from tests.installation import ROOT, Installation

EXAMPLE = ROOT / "examples" / "pig" / "tabletally_pig"
TABLE, MO = "templates/games/{}/table.html", "locale/cs/LC_MESSAGES/django.mo"
FAULTS = {
    "raises": ("__init__.py", "raise RuntimeError('no dice')", "RuntimeError: no dice"),
    "exits": ("__init__.py", "raise SystemExit('bye')", "SystemExit: bye"),
    "needy": ("__init__.py", "import not_installed", "No module named 'not_installed'"),
    "classy": ("__init__.py", "ENGINE = Pig", "must name an instance"),
    "endless": ("__init__.py", "del Pig.endings", "lacks endings"),
    "spaced": ("__init__.py", "Pig.slug = 'My Game'", "a slug is up to 50"),
    "unrevised": ("__init__.py", "Pig.revision = 0", "revisions count from 1"),
    "mute": ("__init__.py", "Pig.phrases = {}", "lack “option.target”"),
    "usurper": ("__init__.py", "Pig.slug = 'bluff'", "“bluff” is also that of a built-in"),
    "sheetlike": ("__init__.py", "Pig.slug = 'sheet'", "“sheet” is also that of a built-in"),
    "castor": ("__init__.py", "Pig.slug = 'twin'", "“twin” is also that of pollux-dist"),
    "pollux": ("__init__.py", "Pig.slug = 'twin'", "“twin” is also that of castor-dist"),
    "tableless": ("__init__.py", "Pig.slug = 'other'", "lacks templates/games/other/table.html"),
    "misspelt": ("catalog.toml", "yaer = 1945", "unknown field `yaer`"),
    "unclosed": (TABLE.format("unclosed"), "{% if view %}", "Unclosed tag"),
    "garbled": (MO, None, "Bad magic number"),
}
IMPORTS_US = """
from games.engines.play_file import PlayFile
from games.engines.registry import ENGINES
assert "bluff" in ENGINES
"""


def install(site, name, target=":ENGINE"):
    """A copy of the example under another name and slug, as pip would leave it."""
    folder = shutil.copytree(EXAMPLE, site / name, ignore=shutil.ignore_patterns("__pycache__"))
    for file in folder.glob("*.py"):
        code = file.read_text("utf-8").replace("tabletally_pig", name)
        file.write_text(code.replace('"pig"', repr(name)), "utf-8")
    (folder / "templates/games/pig").rename(folder / "templates/games" / name)
    (folder / "catalog.toml").write_text(f'name = "The {name} game"\n')
    (about := site / f"{name}_dist-1.0.dist-info").mkdir()
    (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}-dist\nVersion: 1.0\n")
    (about / "entry_points.txt").write_text(f"[tabletally.engines]\n{name} = {name}{target}\n")
    return folder


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    for name, (path, added, _said) in FAULTS.items():
        file = install(site, name) / path
        file.write_text(f"{file.read_text('utf-8')}\n{added}\n" if added else "garbage", "utf-8")
    sound = install(site, "sound", target="") / "__init__.py"
    sound.write_text(IMPORTS_US + sound.read_text("utf-8"), "utf-8")
    return site


def beside(site, tmp_path, *program):
    path = os.pathsep.join([str(ROOT), str(site)])
    return Installation(tmp_path / "home", *program, PYTHONPATH=path)


@pytest.mark.slow
def test_each_faulty_package_is_named_and_the_sound_one_still_plays(site, tmp_path):
    done = beside(site, tmp_path).run("simulate", "sound")
    assert (done.returncode, json.loads(done.stdout)["game"]) == (0, "sound")
    lines = done.stderr.splitlines()
    assert len(lines) == len(FAULTS), done.stderr
    for name, (*_, said) in FAULTS.items():
        [line] = (line for line in lines if f"package {name}-dist ({name}:ENGINE) is left" in line)
        assert said in line


@pytest.mark.slow
@pytest.mark.parametrize("first", ["sound", "games.engines.registry"])
def test_a_package_that_imports_the_registry_loads_whichever_comes_first(site, tmp_path, first):
    code = (
        f"import {first}, sys; from games.engines.registry import engine_for;"
        "print(engine_for('sound').slug, 'django' in sys.modules)"
    )
    done = beside(site, tmp_path, (sys.executable, "-c", code)).run()
    assert (done.stdout, done.stderr) == ("sound False\n", "")


@pytest.mark.slow
def test_a_familys_games_share_its_templates_styles_and_translations(tmp_path):
    family = tmp_path / "site" / "sty"
    family.mkdir(parents=True)
    (family / "__init__.py").write_text('FAMILY = "sty"')
    for name in ("boar", "sow"):
        folder = install(family.parent, name).rename(family / name)
        for file in folder.glob("*.py"):
            file.write_text(file.read_text("utf-8").replace(f"from {name}", f"from sty.{name}"))
        points = family.parent / f"{name}_dist-1.0.dist-info" / "entry_points.txt"
        points.write_text(f"[tabletally.engines]\n{name} = sty.{name}:ENGINE\n")
    for part in ("templates", "static", "locale"):
        (family / "boar" / part).rename(family / part)
    (family / "templates/games/boar").rename(family / "templates/games/sty")
    (family / "static/games/pig.css").rename(family / "static/games/sty.css")
    (family / "sow/static/games/pig.css").rename(family / "sow/static/games/sow.css")
    (family / "sow/templates/games/sow/table.html").unlink()
    shutil.rmtree(family / "sow/locale")
    code = """if True:
        import django, os, re
        os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
        django.setup()
        from django.utils import translation
        from games.display.engine_templates import own_template
        from games.templatetags.tables import game_assets
        for slug in ("boar", "sow"):
            print(own_template(slug, "table.html"), own_template(slug, "rules.html"))
            print(*re.findall(r"games/(\\w+)", game_assets(slug)))
        with translation.override("cs"):
            print(translation.gettext("{seat:seat} rolls a {face}.").startswith("{seat:seat} h"))
    """
    done = beside(family.parent, tmp_path, (sys.executable, "-c", code)).run()
    assert done.stdout.splitlines() == [
        *("games/sty/table.html games/sty/rules.html", "sty"),
        *("games/sty/table.html games/sow/rules.html", "sty sow"),
        "True",
    ], done.stderr


def test_the_examples_translation_is_whole_and_compiled():
    catalog = Catalog("cs", EXAMPLE)
    assert set(map(text_of, catalog.entries)) == texts_under(EXAMPLE).keys()
    assert list(faults_in(catalog)) == []
    assert catalog.compiled_path.read_bytes() == catalog.entries.to_binary()


def test_the_translations_command_keeps_a_packages_work_and_lists_what_is_new(tmp_path):
    folder = install(tmp_path, "grown")
    (folder / "more.py").write_text("gettext('Oink')")
    with pytest.raises(CommandError, match=r"^1 to put right:\ncs: 'Oink' is not translated$"):
        run("translations", "--package", folder, "--language", "cs")
    assert "V sázce".encode() in (folder / MO).read_bytes()
