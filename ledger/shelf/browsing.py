"""Search, narrow and sort the shelf. The page and the API ask with the same words."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.models import GameName
from games.plumbing.names import search_key
from games.search.matching import Fit, Query, spell
from ledger.shelf.copies import THE_GROUP
from ledger.shelf.listing import Shelved, shelved
from ledger.store.directory import Directory


class Show(models.TextChoices):
    OWNED = "owned", _("All")
    UNPLAYED = "unplayed", _("Never played")
    LENT = "lent", _("On loan")
    WISHED = "wished", _("Wish lists")
    REMOVED = "removed", _("Removed")


class Order(models.TextChoices):
    NAME = "name", _("By name")
    NEWEST = "newest", _("Newest first")
    PLAYS = "plays", _("Most played")
    COST = "cost", _("By cost per play")
    MARK = "mark", _("By shelf mark")


SHOWN: dict[str, Callable[[Shelved], bool]] = {
    Show.OWNED: lambda entry: entry.is_owned,
    Show.UNPLAYED: lambda entry: entry.is_unplayed,
    Show.LENT: lambda entry: entry.is_owned and entry.borrower is not None,
    Show.WISHED: lambda entry: entry.is_wished,
    Show.REMOVED: lambda entry: entry.copy.removed,
}
ORDERS: dict[str, Callable[[Shelved], Any]] = {
    Order.NAME: lambda entry: 0,
    Order.NEWEST: lambda entry: -entry.copy.pk,
    Order.PLAYS: lambda entry: -entry.plays,
    Order.COST: lambda entry: (
        entry.cost_per_play is None,
        entry.copy.price is None,
        entry.copy.currency,
        entry.cost_per_play or entry.copy.price or 0,
    ),
    Order.MARK: lambda entry: (not entry.copy.shelf_mark, _natural(entry.copy.shelf_mark)),
}
"""Each breaks its ties by name."""


@dataclass(frozen=True)
class Browsing:
    directory: Directory
    q: str = ""
    owner: str = ""
    """A player's id, `THE_GROUP`, or empty for everyone's."""
    game: UUID | None = None

    @cached_property
    def everything(self) -> list[Shelved]:
        return shelved(self.directory.group.copy_set.all(), self.directory)

    @cached_property
    def theirs(self) -> list[Shelved]:
        """The whole shelf of whoever `owner` names."""
        return [entry for entry in self.everything if not self.owner or self._is_theirs(entry)]

    @cached_property
    def found(self) -> list[Shelved]:
        entries = self.theirs
        if self.game:
            game = self.directory.games.get(self.game)
            entries = [entry for entry in entries if entry.game == game]
        return self._search(entries) if self.q.strip() else entries

    def count(self, show: str) -> int:
        return sum(map(SHOWN[show], self.found))

    def listed(self, show: str | None = None, order: str = Order.NAME) -> list[Shelved]:
        """Without `show`, what is owned and what is wished for."""
        wanted = SHOWN[show] if show else lambda entry: not entry.copy.removed
        entries = [entry for entry in self.found if wanted(entry)]
        entries.sort(key=lambda e: (ORDERS[order](e), _name_key(e), e.copy.pk))
        if order == Order.COST:  # currencies do not compare, so the commonest comes first
            copies = Counter(e.copy.currency for e in entries if e.copy.price is not None)
            entries.sort(key=lambda e: (*ORDERS[order](e)[:2], -copies[e.copy.currency]))
        return entries

    def _is_theirs(self, entry: Shelved) -> bool:
        if entry.owner is None:
            return self.owner == THE_GROUP
        named = self.directory.players_by_key[entry.copy.owner_id or 0]
        return self.owner in (str(entry.owner.uuid), str(named.uuid))

    def _search(self, entries: list[Shelved]) -> list[Shelved]:
        """In any of the game's names, the copy's own texts or the borrower's name."""
        query, others = Query(self.q), defaultdict(list)
        in_group = self.directory.group.groupgame_set.values("game")
        for game, name in GameName.objects.filter(game__in=in_group).values_list("game", "name"):
            others[game].append(name)
        right, slips = [], []
        for entry in entries:
            names = {entry.game.name, entry.game.game.name, *others[entry.game.game_id]}
            copy = entry.copy
            about = (copy.shelf_mark, copy.note, copy.edition, str(entry.borrower or ""))
            fits = {query.fit(spell(name)) for name in names}
            fits |= {query.fit(spell(text)) for text in about if text} - {Fit.TYPO}
            if fits - {None, Fit.TYPO}:
                right.append(entry)
            elif Fit.TYPO in fits:
                slips.append(entry)
        return right or slips


def _name_key(entry: Shelved) -> str:
    own = entry.game.own_name
    return search_key(own) if own else entry.game.game.search_key


def _natural(mark: str) -> str:
    """A2 before A10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), mark.casefold())
