"""Figures that no GROUP BY gives, because they follow played order or a season's rules.

They are kept like the sums in `stored`: the worker stores how they stood after the settled plays,
and a page takes in the few since. With a filter, or with nothing stored, it takes in all.
"""

from abc import ABC, abstractmethod
from dataclasses import replace
from hashlib import sha256
from typing import Any, Generic, TypeVar

import msgspec
from django.db.models import Exists, F, OuterRef, QuerySet
from msgspec import Raw, Struct

from analytics.models import PROJECTOR, PlayFact, SettledSums
from analytics.sums.scope import Scope
from ledger.models import Group, Play

PREFIX = "running "
S = TypeVar("S", bound=Struct)


class Running(ABC, Generic[S]):
    """Raise `models.PROJECTOR` with any change to the state of one, or to how it adds."""

    state: type[S]
    """It starts from its defaults, and holds keys and no names."""

    @abstractmethod
    def rules(self) -> object:
        """All that the state depends on besides facts and merges, as something that JSON holds."""

    @abstractmethod
    def plays(self) -> QuerySet[Play]:
        """Those that it is about."""

    @abstractmethod
    def add(self, state: S, facts: QuerySet[PlayFact]) -> None:
        """Take in these of its plays, which come after all that the state has."""


class Kept(Struct, array_like=True):
    """In JSON, whose whole numbers have no limit."""

    line: str
    state: Raw


def so_far(running: Running[S], scope: Scope) -> S:
    kept = None
    if scope == Scope(scope.group):
        name = subject_of(running, merges_in(scope.group))
        kept = in_use(scope.group).filter(subject=name).values_list("sums", flat=True).first()
    return carried_on(running, kept, scope)


def carried_on(running: Running[S], kept: bytes | memoryview | None, scope: Scope) -> S:
    if kept:
        before = msgspec.json.decode(kept, type=Kept)
        state = msgspec.json.decode(before.state, type=running.state)
        # So that the database starts from the few later plays.
        is_own = Exists(running.plays().filter(pk=OuterRef("pk")))
        facts = replace(scope, after=before.line).plays.filter(is_own)
    else:
        state, facts = running.state(), scope.narrowed(pk__in=running.plays().values("pk")).plays
    running.add(state, facts)
    return state


def in_use(group: Group) -> QuerySet[SettledSums]:
    """A change to a settled play puts them out of use, and settling anew deletes them."""
    return SettledSums.objects.filter(settled=group.pk, settled__projector=PROJECTOR)


def subject_of(running: Running[Any], merges: object) -> str:
    """Other rules, a merge or an erasure make another name, so no page waits for the worker."""
    basis = msgspec.json.encode([running.state.__name__, running.rules(), merges])
    return PREFIX + sha256(basis).hexdigest()[:24]


def merges_in(group: Group) -> object:
    players = group.player_set.exclude(counts_as=F("pk")).values_list("pk", "counts_as")
    games = group.groupgame_set.exclude(game__merged_into=None)
    return list(players.order_by("pk")), sorted(games.values_list("pk", "game__merged_into"))
