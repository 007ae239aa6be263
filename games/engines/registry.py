"""The engines that this installation has.

Importing this module finds the built-in ones. Those of other packages wait for `load_installed`,
which the settings call, because such a package may itself be halfway through importing us.
"""

from collections import ChainMap
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from games.engines import packages
from games.engines.contract import Engine
from games.engines.errors import Refusal

AnyEngine = Engine[Any, Any, Any]

SHEET = "sheet"
PACKAGES = {package.engine.slug: package for package in packages.built_in()}
ENGINES: dict[str, AnyEngine] = {slug: package.engine for slug, package in PACKAGES.items()}
"""Those that know the rules of one game."""
REFEREES = ChainMap(ENGINES, {SHEET: ENGINES.pop(SHEET)})
"""Whatever can replay a play: those, and the one for score sheets."""
PROBLEMS: list[str] = []
"""A sentence for each installed package that is left out."""
_is_loaded = False


def load_installed() -> None:
    """Only the first call does anything, even if a package calls it again as it is imported."""
    global _is_loaded
    if _is_loaded:
        return
    _is_loaded = True
    usable, problems = packages.installed(taken=REFEREES)
    PROBLEMS.extend(problems)
    for package in usable:
        PACKAGES[package.engine.slug], ENGINES[package.engine.slug] = package, package.engine


def any_installed() -> bool:
    """Whether another package brings a game, usable or not."""
    return bool(entry_points(group=packages.GROUP))


def leave_out(slug: str, error: Exception) -> None:
    """For an installed package whose fault shows only once Django has started."""
    del ENGINES[slug]
    PROBLEMS.append(packages.left_out(PACKAGES.pop(slug).source, error))


def folders(name: str) -> list[Path]:
    """Every game's and family's `templates`, `static` or `locale`, where it has one."""
    load_installed()
    found = (folder / name for each in PACKAGES.values() for folder in each.folders)
    return [folder for folder in dict.fromkeys(found) if folder.is_dir()]


def file_names(slug: str) -> list[str]:
    """What a game's templates and static files are named after: itself, and then its family."""
    family = PACKAGES[slug].family if slug in PACKAGES else None
    return [slug, family.name] if family else [slug]


def engine_for(slug: str) -> AnyEngine:
    if slug not in REFEREES:
        load_installed()
    if slug not in REFEREES:
        raise Refusal(f"There is no engine for “{slug}”; choose from {', '.join(ENGINES)}.")
    return REFEREES[slug]
