"""Give the catalog's games what the library says now and did not say before.

A field that a curator has edited is left alone. So is a value that came from anywhere else.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from games.bgg.links import rows_named
from games.bgg.three_way import SPANS
from games.library.entry_files import Facts
from games.library.placing import WRITTEN
from games.models import (
    Category,
    Game,
    GameChange,
    GameName,
    GameRole,
    GameVariant,
    Mechanic,
    Trait,
)
from games.plumbing.bulk import insert_rows, update_rows
from games.plumbing.names import fold, search_key

UNITS = (*SPANS, *((c,) for c in WRITTEN if not any(c in span for span in SPANS)))
"""The two ends of a range change together, since half of each may not fit."""
Row = Sequence[Any]


class News(NamedTuple):
    key: int
    is_new: bool
    before: Facts
    now: Facts


def follow(news: list[News], keys: Mapping[str, int]) -> None:
    """`keys` has the game of each entry, for expansions to name."""
    old = {each.key for each in news if not each.is_new}
    edited = set(GameChange.objects.filter(game__in=old).values_list("game", "field"))
    _columns([each for each in news if not each.is_new], edited)

    def rows(field: str, model: Any, columns: Sequence[str], row: Any, same: Any = tuple) -> None:
        changes = [
            (each.key, *([r for v in f.get(field, []) if (r := row(v))] for f in each[2:]))
            for each in news
            if (each.key, field) not in edited
        ]
        _rows(model, columns, changes, old, same)

    def link(field: str, columns: Sequence[str], known: Mapping[Any, int]) -> None:
        through = getattr(Game, field).through
        rows(field, through, columns, lambda slug: (known[slug],) if slug in known else None)

    rows(
        "other_names",
        GameName,
        ("game_id", "language", "name", "search_key"),
        lambda name: (*name, search_key(name[1])),
        lambda row: (row[0], fold(row[1])),
    )
    rows("roles", GameRole, ("game_id", "name", "is_side"), tuple, lambda row: fold(row[0]))
    _sides_of_roles([each for each in news if (each.key, "roles") not in edited])
    rows("variants", GameVariant, ("game_id", "kind", "name"), tuple, lambda row: fold(row[1]))
    link("categories", ("game_id", "category_id"), dict(Category.objects.values_list("slug", "pk")))
    link("traits", ("game_id", "trait_id"), dict(Trait.objects.values_list("slug", "pk")))
    mechanics = {name for each in news for f in each[2:] for name in f.get("mechanics", [])}
    link("mechanics", ("game_id", "mechanic_id"), rows_named(Mechanic, mechanics))
    link("expands", ("from_game_id", "to_game_id"), keys)


def _columns(news: list[News], edited: set[tuple[Any, str]]) -> None:
    games, blank = Game.objects.in_bulk([each.key for each in news]), Game()
    updates: dict[int, Facts] = defaultdict(dict)
    for each in news:
        for unit in UNITS:
            ours = [getattr(games[each.key], column) for column in unit]
            before, now = ([f.get(c, getattr(blank, c)) for c in unit] for f in each[2:])
            if ours == before != now and not any((each.key, c) in edited for c in unit):
                updates[each.key].update(zip(unit, now, strict=True))
    for values in updates.values():
        if "name" in values:
            values["search_key"] = search_key(values["name"])
    update_rows(Game, updates)


def _sides_of_roles(news: list[News]) -> None:
    """Also for a role that the game had from elsewhere, as long as that gave it no side."""
    said = {
        each.key: [{fold(r): side for r, side in f.get("role_sides", {}).items()} for f in each[2:]]
        for each in news
        if each.before.get("role_sides") != each.now.get("role_sides")
    }
    updates = {}
    for role in GameRole.objects.filter(game__in=said, is_side=False):
        before, now = (sides.get(fold(role.name), "") for sides in said[role.game_id])
        if role.side == before != now:
            updates[role.pk] = {"side": now}
    update_rows(GameRole, updates)


def _rows(
    model: Any,
    columns: Sequence[str],
    changes: Iterable[tuple[Any, ...]],
    old: set[int],
    same: Callable[[Row], Hashable],
) -> None:
    """A change is a game's key, its rows before and its rows now. The first column is the key's."""
    stored = defaultdict(list)
    of_old_games = model.objects.filter(**{f"{columns[0]}__in": old})
    for pk, key, *row in of_old_games.values_list("pk", *columns):
        stored[key].append((pk, tuple(row)))
    new, gone = [], []
    for key, before, now in changes:
        gone += [pk for pk, row in stored[key] if row in before and row not in now]
        kept = {same(row) for pk, row in stored[key] if row in now or row not in before}
        new += [(key, *row) for row in now if row not in before and same(row) not in kept]
    model.objects.filter(pk__in=gone).delete()
    insert_rows(model, columns, new)
