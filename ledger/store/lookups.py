"""A group's rows by id or key, read as they are wanted: a page names few of a café's thousands."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar, overload
from uuid import UUID

from django.db.models import Exists, F, IntegerField, Q, QuerySet
from django.db.models.functions import Coalesce

from games.models import counted_game
from ledger.models import GroupGame, Player
from ledger.models.groups import GroupRow
from ledger.store.merged_games import CountedGames

SMALL = 100
"""A table of no more rows comes whole with the first query."""
MOST_READS, MOST_NAMED = 4, 900
"""Beyond so many queries, or so many rows in one, the whole table is read."""
Name = UUID | int | None
"""A row's id, or its primary key."""
Row = TypeVar("Row", bound=GroupRow)
Key = TypeVar("Key")
Value = TypeVar("Value")


class Rows(Generic[Row]):
    """A row that is missing is fetched with all that are expected. So say first what a list will
    name: a loop that does not say costs the whole table, though never a query for each row."""

    KIN: ClassVar[F | Coalesce] = F("pk")
    """Rows that have the same are read together."""

    def __init__(self, table: QuerySet[Row]) -> None:
        self._table = table
        self._found: dict[Name, Row] = {}
        self._expected: set[Name] = set()
        self._asked: set[Name] = {None, 0, UUID(int=0)}
        self._reads = 0
        self._all: list[Row] | None = None

    def expect(self, names: Iterable[Name]) -> None:
        """It makes no query."""
        self._expected.update(names)

    def __getitem__(self, name: Name) -> Row:
        if self._all is None and name not in self._found and name not in self._asked:
            self._read({name, *self._expected}.difference(self._found, self._asked))
        return self._found[name]

    def all(self) -> list[Row]:
        if self._all is None:
            self._all = self._keep(list(self._table))
        return self._all

    def _read(self, names: set[Name]) -> None:
        self._reads += 1
        if self._reads > MOST_READS or len(names) > MOST_NAMED:
            self.all()
            return
        ids, keys = ([name for name in names if isinstance(name, kind)] for kind in (UUID, int))
        table = self._table.order_by()
        named = table.filter(Q(uuid__in=ids) | Q(pk__in=keys)).values(kin=self.KIN)
        rows = self._table.alias(kin=self.KIN).annotate(is_small=~Exists(table[SMALL:]))
        found: list[Any] = list(rows.filter(Q(kin__in=named) | Q(is_small=True)))
        kept = self._keep(found)
        self._asked |= names
        if found and found[0].is_small:
            self._all = kept

    def _keep(self, rows: list[Row]) -> list[Row]:
        """A row that was handed out before stays the one."""
        kept = [self._found.setdefault(row.pk, row) for row in rows]
        self._found.update((row.uuid, row) for row in kept)
        return kept


class PlayerRows(Rows[Player]):
    KIN = Coalesce("counts_as", "pk", output_field=IntegerField())

    def counted(self, name: Name) -> Player | None:
        key = self[name].counts_as_id
        return self[key] if key else None


class GameRows(Rows[GroupGame]):
    KIN = counted_game("game")

    def __init__(self, table: QuerySet[GroupGame]) -> None:
        super().__init__(table.select_related("game"))
        self._counted: dict[UUID, GroupGame] = {}

    def counted(self, name: Name) -> GroupGame:
        return self._counted[self[name].uuid]

    def unmerged(self) -> Iterator[GroupGame]:
        return (own for own in self.all() if self._counted[own.uuid] is own)

    def _keep(self, rows: list[GroupGame]) -> list[GroupGame]:
        kept = super()._keep(rows)
        counted = CountedGames(kept)
        self._counted.update((own.uuid, counted[own.uuid]) for own in kept)
        return kept


class Lookup(Mapping[Key, Value]):
    """Some `Rows` as a mapping. Going through it, or asking its length, reads them all."""

    def __init__(self, find: Callable[[Any], Value], keys: Callable[[], list[Key]]) -> None:
        self._find, self._keys = find, keys

    def __getitem__(self, key: Key) -> Value:
        return self._find(key)

    def __iter__(self) -> Iterator[Key]:
        return iter(self._keys())

    def __len__(self) -> int:
        return len(self._keys())


class Deferred(Sequence[Value]):
    """For a paginator: `fetch` gets only the keys of the page that it asks for."""

    def __init__(self, keys: Sequence[Key], fetch: Callable[[Sequence[Key]], list[Value]]) -> None:
        self._keys: Sequence[Any] = keys
        self._fetch: Callable[[Any], list[Value]] = fetch

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[Value]:
        return iter(self[:])

    @overload
    def __getitem__(self, at: int) -> Value: ...
    @overload
    def __getitem__(self, at: slice) -> list[Value]: ...
    def __getitem__(self, at: int | slice) -> Value | list[Value]:
        if isinstance(at, int):
            return self._fetch([self._keys[at]])[0]
        return self._fetch(self._keys[at])
