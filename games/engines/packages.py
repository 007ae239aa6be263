"""Find the games' packages: those in this folder, and those that name an entry point.

A package that sets `FAMILY` to a name holds several games, a sub-package each, and what they share.
"""

import gettext
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from inspect import get_annotations, getfile
from pathlib import Path
from pkgutil import iter_modules
from types import ModuleType
from typing import Any

import msgspec

import games.engines
from games.engines.catalog_entry import PackageEntry
from games.engines.contract import Engine
from games.engines.errors import Refusal
from games.engines.insights import Insight

GROUP = "tabletally.engines"
SLUG = re.compile(r"[a-z0-9][a-z0-9-]{0,49}")


@dataclass(frozen=True)
class Family:
    name: str
    """It stands in for a slug, in the names of the templates and static files that are shared."""
    folder: Path
    """It may hold `templates/`, `static/` and `locale/`."""


@dataclass(frozen=True)
class Package:
    engine: Engine[Any, Any, Any]
    folder: Path
    """It may hold `catalog.toml`, `templates/`, `static/` and `locale/`."""
    source: str = ""
    """What it was installed as, and its entry point. Empty for a built-in game."""
    family: Family | None = None

    @property
    def folders(self) -> list[Path]:
        return [self.folder, self.family.folder] if self.family else [self.folder]

    @cached_property
    def entry(self) -> PackageEntry | None:
        if not (file := self.folder / "catalog.toml").exists():
            return None
        try:
            return msgspec.toml.decode(file.read_bytes(), type=PackageEntry)
        except msgspec.DecodeError as error:
            raise Refusal(f"its catalog.toml is wrong: {error}") from None


def built_in() -> list[Package]:
    modules = []
    for module in _sub_packages(games.engines):
        if hasattr(module, "FAMILY"):
            modules += [each for each in _sub_packages(module) if hasattr(each, "ENGINE")]
        else:
            modules.append(module)
    return [Package(each.ENGINE, _folder(each), family=_family(each)) for each in modules]


def installed(taken: Collection[str]) -> tuple[list[Package], list[str]]:
    """The packages that can be used, and a sentence for each of the others.

    Two that want one slug are both left out, since either might misread the other's plays.
    """
    by_slug, problems = defaultdict(list), []
    for point in sorted(entry_points(group=GROUP), key=_source):
        try:
            package = _load(point)
        except (Exception, SystemExit) as error:
            problems.append(left_out(_source(point), error))
        else:
            by_slug[package.engine.slug].append(package)
    usable = []
    for slug, rivals in by_slug.items():
        for package in rivals:
            others = [each.source for each in rivals if each is not package]
            if others := ["a built-in engine"] if slug in taken else others:
                clash = Refusal(f"its slug “{slug}” is also that of {' and '.join(others)}")
                problems.append(left_out(package.source, clash))
            else:
                usable.append(package)
    return usable, problems


def left_out(source: str, error: BaseException) -> str:
    cause = str(error) if isinstance(error, Refusal) else f"{type(error).__name__}: {error}"
    return f"The game package {source} is left out: {' '.join(cause.split()).rstrip('.')}."


def _sub_packages(parent: ModuleType) -> Iterator[ModuleType]:
    found = iter_modules(parent.__path__, f"{parent.__name__}.")
    return (import_module(each.name) for each in found if each.ispkg)


def _folder(module: ModuleType) -> Path:
    return Path(getfile(module)).parent


def _family(module: ModuleType) -> Family | None:
    if not (above := (module.__package__ or "").rpartition(".")[0]):
        return None
    if (name := getattr(parent := import_module(above), "FAMILY", None)) is None:
        return None
    if not (isinstance(name, str) and SLUG.fullmatch(name)):
        raise Refusal("its FAMILY must be a name of up to 50 small letters, digits and hyphens")
    return Family(name, _folder(parent))


def _source(point: EntryPoint) -> str:
    return f"{point.dist.name if point.dist else point.name} ({point.value})"


def _load(point: EntryPoint) -> Package:
    """Reads all that every page depends on, so that a fault in it stops this one game only."""
    found, module = point.load(), import_module(point.module)
    engine = module.ENGINE if found is module else found
    _check(engine)
    package = Package(engine, _folder(module), _source(point), _family(module))
    package.entry  # noqa: B018
    for folder in package.folders:
        for path in folder.glob("locale/*/LC_MESSAGES/django.mo"):
            with path.open("rb") as compiled:
                gettext.GNUTranslations(compiled)
    return package


def _check(engine: object) -> None:
    if not isinstance(engine, Engine):
        raise Refusal("its entry point must name an instance of games.engines.contract.Engine")
    if lacking := [name for name in get_annotations(Engine) if not hasattr(engine, name)]:
        raise Refusal(f"its engine lacks {', '.join(lacking)}")
    if not SLUG.fullmatch(engine.slug):
        raise Refusal("a slug is up to 50 small letters, digits and hyphens")
    if engine.revision < 1:
        raise Refusal("revisions count from 1")
    if not engine.seat_counts:
        raise Refusal("its seat_counts are empty")
    if not all(isinstance(each, Insight) for each in engine.insights):
        raise Refusal("its insights must be a tuple of games.engines.insights.Insight")
    msgspec.json.schema_components([engine.move_type, engine.options_type])
