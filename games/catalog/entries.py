"""Give each engine its games in the catalog, from the entries that its package declares.

An entry whose game has the engine is left alone, and so is one that a curator has taken it off.
"""

import logging
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from games.engines.catalog_entry import CatalogEntry, RefereedEntry
from games.engines.registry import ENGINES, PACKAGES
from games.models import Category, Designer, Game, GameChange, Mechanic, Trait
from games.plumbing.migrating import pending_migrations
from games.plumbing.names import search_key

logger = logging.getLogger(__name__)
WAS_PUBLIC = (
    Q(listed=True) | Q(curated=True) | Q(changes__field="listed") | Q(merges__was_listed=True)
)
"""Not a game that only ever was a group's own."""


def declared_entries() -> dict[str, RefereedEntry]:
    """By the engine's slug, or a further game's own."""
    return {slug: entry for engine in ENGINES for slug, entry in _entries_of(engine).items()}


def _entries_of(engine: str) -> dict[str, RefereedEntry]:
    entry = PACKAGES[engine].entry if engine in PACKAGES else None
    return {engine: entry, **entry.also} if entry else {}


def engines_without_a_game() -> list[str]:
    named = set(Game.objects.filter(engine_slug__in=ENGINES).values_list("engine_slug", flat=True))
    return [slug for slug in ENGINES if slug not in named]


def pick_up_engines(before_the_library: bool = False) -> None:
    """A game that the library is about to bring waits for it, and so has one source of facts."""
    waits = before_the_library and settings.GAME_LIBRARY
    rows = Game.objects.filter(engine_slug__in=ENGINES).values_list("engine_slug", "uuid", "bgg_id")
    present = [_entry_for(*row) for row in rows]
    for engine in ENGINES:
        for slug, entry in _entries_of(engine).items():
            if entry not in present and not (waits and entry.library):
                _pick_up(engine, slug, entry)


def _entry_for(engine: str, uuid: UUID, bgg_id: int | None) -> RefereedEntry | None:
    """A game that has the engine, and is none of its further games, stands for its first."""
    entry = PACKAGES[engine].entry if engine in PACKAGES else None
    return entry and (entry.further(uuid, bgg_id) or entry)


def pick_up_after_migrating(**signal: Any) -> None:
    if not pending_migrations():
        pick_up_engines(before_the_library=True)


def remember_deletion(instance: Game, **signal: Any) -> None:
    """The history outlives the game, and so keeps its engine from bringing it back."""
    if instance.engine_slug and (instance.listed or instance.curated):
        name, slug = instance.name, instance.engine_slug
        GameChange.objects.create(game_name=name, field="engine_slug", old=slug)


def add_game(slug: str, entry: CatalogEntry, engine_slug: str = "") -> Game:
    facts = {field: getattr(entry, field) for field in CatalogEntry.__struct_fields__}
    own = {field: v for field, v in facts.items() if not isinstance(v, list | dict)}
    game = Game.objects.create(
        **own | {"uuid": entry.id(slug)},
        slug=None if Game.objects.filter(slug=slug).exists() else slug,
        curated=True,
        engine_slug=engine_slug,
    )
    game.categories.set(Category.objects.filter(slug__in=entry.categories))
    game.designers.set(Designer.objects.get_or_create(name=n)[0] for n in entry.designers)
    game.mechanics.set(Mechanic.objects.get_or_create(name=n)[0] for n in entry.mechanics)
    add_names(game, entry.other_names)
    add_traits_and_roles(game, entry)
    return game


def add_traits_and_roles(game: Game, entry: CatalogEntry) -> None:
    game.traits.set(Trait.objects.filter(slug__in=entry.traits))
    for role in entry.roles:
        game.roles.get_or_create(name=role)


def add_names(named: Game | Category | Trait, names: dict[str, list[str]]) -> None:
    for language, spellings in names.items():
        for name in spellings:
            named.other_names.create(language=language, name=name)


@transaction.atomic
def _pick_up(engine: str, slug: str, entry: RefereedEntry) -> None:
    same = _same_games(slug, entry)
    if _was_taken_off(engine, entry) or [game.engine_slug for game in same] == [engine]:
        return
    if len(same) == 1 and not same[0].engine_slug:
        Game.objects.filter(pk=same[0].pk).update(engine_slug=engine)
        same[0].changes.create(game_name=same[0].name, field="engine_slug", new=engine)
        _describe(same[0], entry)
    elif not same and was_deleted(entry):
        return
    elif doubtful := same or _namesakes(entry):
        logger.warning(
            "The engine “%s” has no game yet, because the catalog already has %s. "
            "In the admin, choose the engine on the right game, or add a game for it.",
            engine,
            " and ".join(f"“{game.name_and_year}”" for game in doubtful),
        )
    else:
        add_game(entry.library or slug, entry, engine_slug=engine)


def _was_taken_off(engine: str, entry: RefereedEntry) -> bool:
    """Off this one of its games. Of a deleted game, the history has only the name."""
    first, *further = _entries_of(engine).values()
    named = {each.name: each for each in further}
    changes = GameChange.objects.filter(field="engine_slug", old=engine)
    return any(
        entry == (_entry_for(engine, uuid, bgg_id) if uuid else named.get(name, first))
        for uuid, bgg_id, name in changes.values_list("game__uuid", "game__bgg_id", "game_name")
    )


def _describe(game: Game, entry: RefereedEntry) -> None:
    """The library has no summaries, weights or designers, so its game takes the engine's."""
    if not entry.library:
        return
    edited = set(game.changes.values_list("field", flat=True))
    lacking = (f for f in ("summary", "weight") if not getattr(game, f) and f not in edited)
    if gifts := {field: getattr(entry, field) for field in lacking}:
        Game.objects.filter(pk=game.pk).update(**gifts)
    if "designers" not in edited and not game.designers.exists():
        game.designers.set(Designer.objects.get_or_create(name=n)[0] for n in entry.designers)


def _same_games(slug: str, entry: CatalogEntry) -> list[Game]:
    """By our id or else by BoardGameGeek's, and as they count after merges."""
    found = Game.objects.filter(uuid=entry.id(slug))
    if not found and entry.bgg_id:
        found = Game.objects.filter(WAS_PUBLIC, bgg_id=entry.bgg_id)
    return list(dict.fromkeys(game.survivor for game in found))


def _namesakes(entry: CatalogEntry) -> list[Game]:
    """Games that may be this one. Another BoardGameGeek id shows that one is not."""
    found = Game.objects.filter(WAS_PUBLIC, search_key=search_key(entry.name))
    if entry.bgg_id:
        found = found.filter(bgg_id=None)
    return list(dict.fromkeys(game.survivor for game in found))


def was_deleted(entry: CatalogEntry) -> bool:
    """Of a game that had no engine then, or that 0.1.0 deleted, the history has only the names."""
    named = Q(field="id", game_name=entry.name) | Q(field="name", old=entry.name)
    return GameChange.objects.filter(named, game=None).exists()
