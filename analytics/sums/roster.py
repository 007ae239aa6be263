"""The names of all a group's players and games, for figures that are about most of them.

A café has thousands, and reading their rows as models would take longer than summing their plays.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from uuid import UUID
from weakref import WeakKeyDictionary

from django.db.models import TextField
from django.db.models.functions import Cast
from msgspec import Struct

from analytics.sums.fetching import fetch
from analytics.sums.naming import G, P, Person
from games.display.local_names import local_names
from games.models import Game
from ledger.models import Group
from ledger.store.directory import Directory

ID = Cast("uuid", TextField())
"""msgspec makes UUIDs of texts many times as quickly as psycopg does."""


class Title(Struct, frozen=True, cache_hash=True):
    """A game as the group calls it."""

    key: int
    id: UUID
    name: str


class Roster:
    def __init__(self, group: Group) -> None:
        self.group = group

    @cached_property
    def people(self) -> dict[int | None, Person]:
        """By key, without anyone who has been erased or merged into another."""
        return {
            key: Person(id, name, colour)
            for key, counts_as, id, name, colour in self._players
            if key == counts_as
        }

    @cached_property
    def counted(self) -> dict[int | None, Person]:
        """Who each key counts as. An erased player's is missing."""
        people = self.people
        return {key: people[other] for key, other, *_ in self._players if other in people}

    @cached_property
    def games(self) -> dict[int, Title]:
        """A merged game's key gives the survivor."""
        columns = ("pk", ID, "own_name", "game", "game__name", "game__merged_into")
        found = self.group.groupgame_set.order_by("-pk").values_list(*columns)
        rows = fetch(tuple[int, UUID, str, int, str, int | None], found)
        local = local_names(Game)
        titles = {
            key: Title(key, id, own_name or local.get(game, name))
            for key, id, own_name, game, name, _merged_into in rows
        }
        of_game: dict[int | None, int] = {game: key for key, _id, _own_name, game, *_ in rows}
        return {key: titles[of_game.get(merged_into, key)] for key, *_, merged_into in rows}

    def by_player(self, rows: Iterable[P]) -> Iterator[tuple[Person, P]]:
        return ((who, row) for row in rows if (who := self.people.get(row.player)))

    def by_game(self, rows: Iterable[G]) -> Iterator[tuple[Title, G]]:
        """Nothing for a game that has been merged since the sums were stored."""
        named = ((self.games.get(row.game), row) for row in rows)
        return ((game, row) for game, row in named if game and game.key == row.game)

    @cached_property
    def _players(self) -> list[tuple[int, int | None, UUID, str, int]]:
        rows = self.group.player_set.order_by().values_list("pk", "counts_as", ID, "name", "colour")
        return fetch(tuple[int, int | None, UUID, str, int], rows)


_rosters: WeakKeyDictionary[Directory, Roster] = WeakKeyDictionary()


def roster(directory: Directory) -> Roster:
    """It lasts as long as the directory, so a request reads each table once."""
    return _rosters.setdefault(directory, Roster(directory.group))
