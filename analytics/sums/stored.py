"""Sums over facts that cost the same however long the history is.

A filtered page sums its plays in SQL. An unfiltered one reads what the worker stored for the
settled plays, and adds the same SQL over the few plays since.
"""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import compress, count
from typing import Any, Generic, Literal, TypeVar

import msgspec
from django.db.models import (
    Aggregate,
    BigIntegerField,
    Expression,
    F,
    Max,
    Min,
    OuterRef,
    QuerySet,
    Subquery,
)
from django.db.models.functions import Coalesce
from django.db.models.lookups import Exact
from msgspec import Raw, Struct
from msgspec.structs import astuple

from analytics.models import PROJECTOR, Settled, SettledSums
from analytics.sums.fetching import fetch
from analytics.sums.scope import Scope
from ledger.models import GroupGame, Player

Page = Literal["group", "pairs", "player", "game"]
"""The group's pairs are stored apart, since a café has very many and few pages want them."""
Stored = dict[str, Raw]


class Row(Struct, frozen=True, array_like=True, gc=False):
    """A line of a `Summing`. Players, games, labels and nights are primary keys."""


R = TypeVar("R", bound=Row)


@dataclass(frozen=True, eq=False)
class Summing(Generic[R]):
    """A GROUP BY. The fields of `row` are the keys of `by`, and then those of `sums`."""

    row: type[R]
    facts: Callable[[Scope], QuerySet[Any]]
    by: dict[str, str | Expression]
    sums: dict[str, Aggregate]
    """Counts, sums, minima and maxima only: two stretches of history must add up."""
    pages: tuple[Page, ...]
    """Whose sums it is stored among. For a player's or a game's, `by` has a key of that name."""

    @property
    def name(self) -> str:
        return self.row.__name__

    def count(self, scope: Scope, **subject: int) -> list[R]:
        # Prefixed, because an annotation may not have the name of a field.
        keys = {f"_{name}": F(by) if isinstance(by, str) else by for name, by in self.by.items()}
        sums = {f"_{name}": each for name, each in self.sums.items()}
        facts = self.facts(scope).annotate(**keys)
        for name, key in subject.items():
            column = unindexed(f"_{name}") if scope.after else F(f"_{name}")
            facts = facts.filter(Exact(column, key))
        rows = facts.values(*keys).annotate(**sums).values_list(*keys, *sums)
        return fetch(self.row, rows)

    def add(self, stored: Stored, more: list[R]) -> list[R]:
        kind: Any = self.row
        raw = stored.get(self.name)
        rows: list[R] = msgspec.msgpack.decode(raw, type=list[kind]) if raw else []
        if not rows or not more:
            return rows or more
        key_of = operator.attrgetter(*self.by)
        adders = [{Min: min, Max: max}.get(type(s), operator.add) for s in self.sums.values()]
        later = dict(zip(map(key_of, more), more, strict=True))
        for index in compress(count(), map(later.__contains__, map(key_of, rows))):
            old, new = astuple(rows[index]), astuple(later.pop(key_of(rows[index])))
            pairs = zip(adders, old[len(self.by) :], new[len(self.by) :], strict=True)
            rows[index] = self.row(*old[: len(self.by)], *(_added(*each) for each in pairs))
        return [*rows, *later.values()]


def unindexed(key: str) -> Coalesce:
    """For a short stretch of plays, where SQLite would go through a player's every seat."""
    return Coalesce(key, 0, output_field=BigIntegerField())


def _added(add: Any, one: Any, other: Any) -> Any:
    return other if one is None else one if other is None else add(one, other)


class Sums:
    """Those of the group, or of one player or game. Each is worked out when first asked for."""

    def __init__(self, scope: Scope, of: Player | GroupGame | None = None) -> None:
        self.scope, self.subject, self._known = scope.of_one(of), of, dict[str, list[Any]]()
        self._subject = {"player" if isinstance(of, Player) else "game": of.pk} if of else {}
        self._read: dict[str, tuple[str, Stored]] = {}

    def __getitem__(self, summing: Summing[R]) -> list[R]:
        if summing.name not in self._known:
            own = "".join(_subject(*each) for each in self._subject.items())
            subject = "pairs" if "pairs" in summing.pages else own
            if subject not in self._read:
                self._read[subject] = self._settled(subject)
            line, stored = self._read[subject]
            more = summing.count(replace(self.scope, after=line), **self._subject)
            self._known[summing.name] = summing.add(stored, more)
        return self._known[summing.name]

    def _settled(self, subject: str) -> tuple[str, Stored]:
        if self.scope.only is not None:
            return "", {}
        # One query, so that the line and the sums cannot come from two refreshes.
        own = SettledSums.objects.filter(settled=OuterRef("pk"), subject=subject).values("sums")
        settled = Settled.objects.filter(group=self.scope.group, projector=PROJECTOR)
        line, sums = settled.values_list("line", Subquery(own)).first() or ("", None)
        return line, _opened(sums)


def added_to_stored(stretch: Scope, summings: Iterable[Summing[Any]]) -> dict[str, bytes]:
    """What to store for each subject that has a part in the plays that are being settled."""
    more: dict[str, dict[Summing[Any], list[Any]]] = defaultdict(lambda: defaultdict(list))
    for summing in summings:
        for row in summing.count(stretch):
            for page in summing.pages:
                if page in ("group", "pairs"):
                    more["" if page == "group" else page][summing].append(row)
                elif key := getattr(row, page):
                    more[_subject(page, key)][summing].append(row)
    rows = SettledSums.objects.filter(settled=stretch.group.pk, subject__in=more)
    before = dict(rows.values_list("subject", "sums")) if stretch.after else {}
    after = {}
    for subject, additions in more.items():
        stored = _opened(before.get(subject))
        added = {summing.name: summing.add(stored, rows) for summing, rows in additions.items()}
        after[subject] = msgspec.msgpack.encode(stored | added)
    return after


def _subject(page: str, key: int) -> str:
    return f"{page} {key}"


def _opened(sums: bytes | memoryview | None) -> Stored:
    return msgspec.msgpack.decode(sums, type=Stored) if sums else {}
