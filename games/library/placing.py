"""Find or make the catalog's game for each of the library's entries."""

from collections.abc import Mapping
from typing import NamedTuple
from uuid import UUID, uuid4

from django.db.models import Max

from games.catalog.entries import WAS_PUBLIC, declared_entries
from games.catalog.starting import starting_games
from games.library.entry_files import COLUMNS, Facts, id_of
from games.models import Game
from games.plumbing.bulk import insert_rows
from games.plumbing.names import search_key

WRITTEN = (*COLUMNS, "fame", "is_expansion")


class Placed(NamedTuple):
    key: int
    uuid: UUID
    is_new: bool = False


def place(entries: Mapping[str, Facts], earlier: Mapping[str, UUID]) -> dict[str, Placed]:
    """An entry whose game a curator has deleted gets none. `earlier` is where each was placed."""
    public = Game.objects.filter(pk__in=Game.objects.filter(WAS_PUBLIC).values("pk"))
    by_uuid, by_bgg_id, by_box = {}, {}, {}
    # Of two with one id, the later replaces the earlier: so the listed and the oldest come last.
    rows = public.order_by("listed", "-pk").values_list(
        "pk", "uuid", "bgg_id", "search_key", "year"
    )
    for key, uuid, bgg_id, name, year in rows.iterator():
        by_uuid[uuid] = game = Placed(key, uuid)
        if bgg_id:
            by_bgg_id[bgg_id] = game
        elif year:
            by_box[name, year] = game
    placed = {entry: by_uuid[id] for entry, id in earlier.items() if id in by_uuid}
    taken, new = set(placed.values()), {}
    # These were in the catalog before the library came, unless a curator has deleted them.
    of_engines = (each for each in declared_entries().values() if not each.library)
    starting = {each.bgg_id for each in (*starting_games().values(), *of_engines)}
    for entry in (entry for entry in entries if entry not in earlier):
        facts = entries[entry]
        found = (
            by_uuid.get(id_of(entry))
            or by_bgg_id.get(facts.get("bgg_id", 0))
            or by_box.get((search_key(facts["name"]), facts.get("year", 0)))
        )
        if found and found not in taken:
            placed[entry] = found
            taken.add(found)
        elif not found and facts.get("bgg_id", 0) not in starting:
            new[entry] = facts
    return {entry: game for entry, game in placed.items() if entry in entries} | _add(new)


def _add(entries: Mapping[str, Facts]) -> dict[str, Placed]:
    ids, blank = {id_of(entry): entry for entry in entries}, Game()
    # An archive from a later library brought such a game as a private one. Its group's row keeps
    # the id that the events name.
    for key, uuid in Game.objects.filter(listed=False).values_list("pk", "uuid"):
        if uuid in ids:
            Game.objects.filter(pk=key).update(uuid=uuid4())
    slugs = set(Game.objects.exclude(slug=None).values_list("slug", flat=True))
    last = Game.objects.aggregate(last=Max("pk", default=0))["last"]
    unknown = {column: getattr(blank, column) for column in WRITTEN}
    rows = (
        (
            *(id.hex, None if entry in slugs else entry, search_key(entries[entry]["name"])),
            *(entries[entry].get(column, value) for column, value in unknown.items()),
        )
        for id, entry in ids.items()
    )
    insert_rows(Game, ("uuid", "slug", "search_key", *WRITTEN), rows)
    made = Game.objects.filter(pk__gt=last).order_by().values_list("pk", "uuid")
    return {ids[uuid]: Placed(key, uuid, is_new=True) for key, uuid in made if uuid in ids}
