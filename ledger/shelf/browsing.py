"""Search, narrow and sort the shelf. The page and the API ask with the same words."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.models import GameName
from games.plumbing.names import search_key
from games.search.matching import Fit, Query, spell
from ledger.models import Copy
from ledger.shelf.copies import THE_GROUP
from ledger.shelf.listing import Counted, Shelved, expect_people, person
from ledger.shelf.playing import logged_games, playing_of
from ledger.store.directory import Directory
from ledger.store.game_lines import GameLine, game_lines
from ledger.store.lookups import Deferred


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


@dataclass
class Browsed(Counted):
    """One of all the copies. Only those of a page are `Shelved`, with their games and people."""

    copy: Copy
    line: GameLine
    plays: int
    is_logged: bool


SHOWN: dict[str, Callable[[Counted], bool]] = {
    Show.OWNED: lambda entry: entry.is_owned,
    Show.UNPLAYED: lambda entry: entry.is_unplayed,
    Show.LENT: lambda entry: entry.copy.borrower_id is not None and entry.is_owned,
    Show.WISHED: lambda entry: entry.is_wished,
    Show.REMOVED: lambda entry: entry.copy.removed,
}
ORDERS: dict[str, Callable[[Counted], Any]] = {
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
    def everything(self) -> list[Browsed]:
        group = self.directory.group
        if not (copies := list(group.copy_set.all())):
            return []
        lines, playing = game_lines(group), playing_of(group)
        logged = logged_games(group)
        return [
            Browsed(copy, line, playing[line.pk].uses, line.pk in logged)
            for copy in copies
            for line in [lines[copy.game_id]]
        ]

    @cached_property
    def theirs(self) -> list[Browsed]:
        """The whole shelf of whoever `owner` names."""
        if not self.owner:
            return self.everything
        owners = self._owners()
        return [entry for entry in self.everything if entry.copy.owner_id in owners]

    @cached_property
    def found(self) -> list[Browsed]:
        entries = self.theirs
        if self.game:
            game = self.directory.games.get(self.game)
            entries = [entry for entry in entries if game and entry.line.pk == game.pk]
        return self._search(entries) if self.q.strip() else entries

    def count(self, show: str) -> int:
        return sum(map(SHOWN[show], self.found))

    def listed(self, show: str | None = None, order: str = Order.NAME) -> Sequence[Shelved]:
        """Without `show`, what is owned and what is wished for."""
        wanted = SHOWN[show] if show else lambda entry: not entry.copy.removed
        entries = [entry for entry in self.found if wanted(entry)]
        entries.sort(key=lambda e: (ORDERS[order](e), _name_key(e), e.copy.pk))
        if order == Order.COST:  # currencies do not compare, so the commonest comes first
            copies = Counter(e.copy.currency for e in entries if e.copy.price is not None)
            entries.sort(key=lambda e: (*ORDERS[order](e)[:2], -copies[e.copy.currency]))
        return Deferred(entries, self._shelved)

    def _shelved(self, entries: Sequence[Browsed]) -> list[Shelved]:
        directory = self.directory
        expect_people((entry.copy for entry in entries), directory)
        games = directory.games_at([entry.line.pk for entry in entries])
        return [
            Shelved(
                entry.copy,
                game,
                person(entry.copy.owner_id, directory),
                person(entry.copy.borrower_id, directory),
                entry.plays,
                entry.is_logged,
            )
            for entry, game in zip(entries, games, strict=True)
        ]

    def _owners(self) -> set[int | None]:
        if self.owner == THE_GROUP:
            return {None}
        try:
            id = UUID(self.owner)
        except ValueError:
            return set()
        players = self.directory.group.player_set.filter(Q(uuid=id) | Q(counts_as__uuid=id))
        return set(players.values_list("pk", flat=True))

    def _search(self, entries: list[Browsed]) -> list[Browsed]:
        """In any of the game's names, the copy's own texts or the borrower's name."""
        query, others = Query(self.q), defaultdict(list)
        in_group = self.directory.group.groupgame_set.values("game")
        for game, name in GameName.objects.filter(game__in=in_group).values_list("game", "name"):
            others[game].append(name)
        self.directory.expect(players=(entry.copy.borrower_id for entry in entries))
        right, slips = [], []
        for entry in entries:
            names = {entry.line.name, entry.line.catalog_name, *others[entry.line.game_id]}
            copy, borrower = entry.copy, person(entry.copy.borrower_id, self.directory)
            about = (copy.shelf_mark, copy.note, copy.edition, str(borrower or ""))
            fits = {query.fit(spell(name)) for name in names}
            fits |= {query.fit(spell(text)) for text in about if text} - {Fit.TYPO}
            if fits - {None, Fit.TYPO}:
                right.append(entry)
            elif Fit.TYPO in fits:
                slips.append(entry)
        return right or slips


def _name_key(entry: Browsed) -> str:
    own = entry.line.own_name
    return search_key(own) if own else entry.line.search_key


def _natural(mark: str) -> str:
    """A2 before A10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), mark.casefold())
