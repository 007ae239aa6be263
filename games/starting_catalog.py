"""Stock a new installation's catalog from `starting_catalog.toml`."""

import tomllib
from importlib.resources import files
from typing import Any

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from games.models import Category, Designer, Game, Mechanic, Trait


def pending_migrations() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


@transaction.atomic
def stock_empty_catalog(**signal: Any) -> None:
    """Only an empty catalog is touched, so a curator's edits and deletions last."""
    if pending_migrations() or Category.objects.exists() or Game.objects.exists():
        return
    catalog = tomllib.loads(files("games").joinpath("starting_catalog.toml").read_text("utf-8"))
    for slug, facts in catalog["categories"].items():
        _add_names(Category.objects.create(slug=slug, name=facts["name"]), facts["other_names"])
    for slug, facts in catalog["traits"].items():
        _add_names(Trait.objects.create(slug=slug, name=facts["name"]), facts["other_names"])
    for slug, facts in catalog["games"].items():
        names, categories = facts.pop("other_names", {}), facts.pop("categories")
        designers, mechanics = facts.pop("designers"), facts.pop("mechanics")
        traits, roles = facts.pop("traits", []), facts.pop("roles", [])
        game = Game.objects.create(slug=slug, curated=True, **facts)
        game.traits.set(Trait.objects.filter(slug__in=traits))
        game.categories.set(Category.objects.filter(slug__in=categories))
        game.designers.set(Designer.objects.get_or_create(name=name)[0] for name in designers)
        game.mechanics.set(Mechanic.objects.get_or_create(name=name)[0] for name in mechanics)
        _add_names(game, names)
        for role in roles:
            game.roles.create(name=role)


def _add_names(named: Game | Category | Trait, names: dict[str, list[str]]) -> None:
    for language, spellings in names.items():
        for name in spellings:
            named.other_names.create(language=language, name=name)
