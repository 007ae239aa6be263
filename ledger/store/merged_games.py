"""From the game that an event or a row names to the game that it counts as today."""

from collections.abc import Iterable, Iterator, Mapping
from uuid import UUID, uuid4

from django.db.models import Q
from rapidfuzz import fuzz

from games.models import Game
from games.plumbing.names import search_key
from ledger.models import GroupGame, StandIn

MISSPELT = 80
"""How alike, of 100, a typed name must be to the catalog's to be taken for a slip."""


def counts_as(own: GroupGame) -> GroupGame:
    """Itself or, if its game was merged, the group's row for the survivor, made if need be."""
    if (survivor := own.game.merged_into) is None:
        return own
    rows = GroupGame.objects.filter(group=own.group_id)
    if found := rows.filter(game=survivor).order_by("pk").first():
        return found
    # An archive restored beside its group has a copy of each private game, under the same id.
    id = uuid4() if rows.filter(uuid=survivor.uuid).exists() else survivor.uuid
    name = _name_to_keep(own, survivor)
    found = rows.create(group_id=own.group_id, uuid=id, game=survivor, own_name=name)
    StandIn.objects.create(game=found, own_name=name)
    return found


def _name_to_keep(own: GroupGame, survivor: Game) -> str:
    """A group goes on calling a game what it chose to call it, unless that was a slip."""
    if own.own_name:
        return "" if own.own_name == survivor.name else own.own_name
    was_typed = own.game.merges.filter(undone_at=None, was_listed=False).exists()
    is_slip = fuzz.ratio(search_key(own.name), search_key(survivor.name)) >= MISSPELT
    return own.name if was_typed and not is_slip else ""


def as_first_named(game: GroupGame, earlier: Iterable[UUID | None]) -> UUID:
    """The id that a new event should give for `game`: an earlier one, if it counts as this game.

    So correcting a play during a merge does not move it to the survivor for good.
    """
    for id in filter(None, earlier):
        merged = GroupGame.objects.filter(group=game.group_id, game__merged_into=game.game_id)
        if id == game.uuid or merged.filter(uuid=id).exists():
            return id
    return game.uuid


class CountedGames(Mapping[UUID, GroupGame]):
    """A group's games by id. A merged game's id gives the survivor, and is not among the keys."""

    def __init__(self, rows: Iterable[GroupGame]) -> None:
        rows = list(rows)
        by_game: dict[int | None, GroupGame] = {own.game_id: own for own in reversed(rows)}
        self._counted = {own.uuid: by_game.get(own.game.merged_into_id, own) for own in rows}
        self._ids = [id for id, own in self._counted.items() if own.uuid == id]
        for own in rows:
            own.taken_in = []
        for own in rows:
            if survivor := by_game.get(own.game.merged_into_id):
                survivor.taken_in.append(own.game)

    def __getitem__(self, id: UUID) -> GroupGame:
        return self._counted[id]

    def __iter__(self) -> Iterator[UUID]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)


def about_game(key: int) -> Q:
    """For rows with a group's `game`: it is this game of the catalog, or was merged into it."""
    return Q(game__game=key) | Q(game__game__merged_into=key)
