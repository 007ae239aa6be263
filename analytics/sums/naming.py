"""Today's names for the keys in sums. Stored sums hold no names."""

from collections.abc import Iterable, Iterator
from typing import Protocol, TypeVar
from uuid import UUID

from msgspec import Struct

from ledger.models import GroupGame, Player
from ledger.store.directory import Directory


class Person(Struct, frozen=True, cache_hash=True):
    id: UUID
    name: str
    colour: int

    @classmethod
    def of(cls, player: Player) -> "Person":
        return cls(player.uuid, player.name, player.colour)


class OfPlayer(Protocol):
    @property
    def player(self) -> int | None: ...


class OfGame(Protocol):
    @property
    def game(self) -> int: ...


P = TypeVar("P", bound=OfPlayer)
G = TypeVar("G", bound=OfGame)


def player_with(key: int | None, directory: Directory) -> Player | None:
    """Nobody for an anonymous seat, nor for one erased or merged since the sums were stored."""
    player = directory.players_by_key.get(key or 0)
    return player if player and player.counts_as_id == key else None


def by_player(rows: Iterable[P], directory: Directory) -> Iterator[tuple[Player, P]]:
    rows = list(rows)
    directory.expect(players=(row.player for row in rows))
    return ((who, row) for row in rows if (who := player_with(row.player, directory)))


def by_game(rows: Iterable[G], directory: Directory) -> Iterator[tuple[GroupGame, G]]:
    rows = list(rows)
    directory.expect(games=(row.game for row in rows))
    named = ((directory.games_by_key.get(row.game), row) for row in rows)
    return ((game, row) for game, row in named if game and game.pk == row.game)
