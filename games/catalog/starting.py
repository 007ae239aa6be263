"""Stock a new installation's catalog from `starting.toml`, and from the engines' entries."""

import tomllib
from importlib.resources import files
from typing import Any
from uuid import uuid4

import msgspec
from django.db import transaction
from django.db.models import Q

from games.catalog import entries
from games.engines.catalog_entry import CatalogEntry
from games.models import Category, Game, Trait
from games.plumbing.migrating import pending_migrations


def starting_games() -> dict[str, CatalogEntry]:
    """By slug, those that have no engine."""
    return msgspec.convert(_starting_data()["games"], dict[str, CatalogEntry])


def is_unstocked() -> bool:
    """Whether it has no trace of the starting stock, which a curator's deletions would leave."""
    if Trait.objects.exists():
        return False
    return not (
        Category.objects.filter(slug__in=_starting_data()["categories"]).exists()
        or any(entries.was_deleted(entry) for entry in starting_games().values())
    )


@transaction.atomic
def stock_empty_catalog(**signal: Any) -> None:
    """Each part is stocked once, so a curator's edits and deletions last."""
    if pending_migrations() or Trait.objects.exists() or Game.objects.filter(curated=True).exists():
        return
    if Category.objects.exists() or Game.objects.exists():
        _stock_older_catalog()
    else:
        stock_catalog()


def stock_catalog() -> None:
    """Around whatever it holds already."""
    _stock(Category, "categories")
    _stock(Trait, "traits")
    for slug, entry in (*starting_games().items(), *entries.declared_entries().items()):
        for game in Game.objects.filter(uuid=entry.id(slug), curated=True):
            game.categories.add(*Category.objects.filter(slug__in=entry.categories))
            game.traits.add(*Trait.objects.filter(slug__in=entry.traits))
    for slug, entry in starting_games().items():
        same = Q(uuid=entry.id(slug)) | Q(bgg_id=entry.bgg_id, bgg_id__isnull=False)
        if not Game.objects.filter(entries.WAS_PUBLIC, same).exists():
            # An archive may have brought it as a private game. The group's row keeps the id.
            Game.objects.filter(uuid=entry.id(slug)).update(uuid=uuid4())
            entries.add_game(slug, entry)
    entries.pick_up_engines(before_the_library=True)


def _stock_older_catalog() -> None:
    """It is older than traits, so curators made all of its games."""
    Game.objects.filter(listed=True).update(curated=True)
    _stock(Trait, "traits")
    for slug, entry in (*starting_games().items(), *entries.declared_entries().items()):
        for game in Game.objects.filter(uuid=entry.id(slug)):
            entries.add_traits_and_roles(game, entry)


def _stock(model: type[Category | Trait], part: str) -> None:
    for slug, facts in _starting_data()[part].items():
        if not model.objects.filter(Q(slug=slug) | Q(name=facts["name"])).exists():
            made = model.objects.create(slug=slug, name=facts["name"])
            entries.add_names(made, facts["other_names"])


def _starting_data() -> dict[str, Any]:
    return tomllib.loads(files("games.catalog").joinpath("starting.toml").read_text("utf-8"))
