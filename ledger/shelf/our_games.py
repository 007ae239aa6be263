"""Narrow and sort a group's games. The page and the API ask with the same words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.plumbing.names import search_key
from games.search.matching import Fit, Query
from ledger.models import Copy, Group, GroupGame
from ledger.plays.game_search import GameSearch
from ledger.shelf.playing import Playing, logged_games, playing_of
from ledger.store.directory import Directory
from ledger.store.game_lines import GameLine, game_lines
from ledger.store.lookups import Deferred
from ledger.store.withdrawn_games import games_in_use


class Show(models.TextChoices):
    OURS = "ours", _("All")
    OWNED = "owned", _("Owned")
    UNPLAYED = "unplayed", _("Never played")


class Kind(models.TextChoices):
    GAMES = "games"
    EXPANSIONS = "expansions"


class Played(ABC):
    """What a group has done with a game."""

    playing: Playing
    is_logged: bool
    """It is the game of a play that is not voided, even one that is still going or not counted."""

    @property
    @abstractmethod
    def is_expansion(self) -> bool:
        """By the catalog."""

    @property
    def is_unplayed(self) -> bool:
        return not (self.is_logged or self.playing.plays_as_expansion)

    @property
    def kind(self) -> Kind:
        """An expansion that is logged as a play's game stands among the games."""
        is_added = self.is_expansion or self.playing.plays_as_expansion
        return Kind.EXPANSIONS if is_added and not self.is_logged else Kind.GAMES


@dataclass(frozen=True)
class OurGame(Played):
    game: GroupGame
    playing: Playing
    is_owned: bool
    is_logged: bool

    @property
    def is_expansion(self) -> bool:
        return self.game.game.is_expansion

    def seats(self, players: int) -> bool:
        return _allows(players, self.game.facts.min_players, self.game.facts.max_players)


@dataclass
class Browsed(Played):
    """One of all the games. Only those of a page get their rows, as `OurGame`."""

    line: GameLine
    playing: Playing
    is_owned: bool
    is_logged: bool

    @property
    def is_expansion(self) -> bool:
        return self.line.is_expansion


SHOWN: dict[str, Callable[[Browsed], bool]] = {
    Show.OURS: lambda each: each.is_owned or not each.is_unplayed,
    Show.OWNED: lambda each: each.is_owned,
    Show.UNPLAYED: lambda each: each.is_owned and each.is_unplayed,
}
SORTED_BY: dict[str, Callable[[Browsed], Any]] = {
    "plays": lambda each: (each.playing.plays, each.playing.plays_as_expansion),
    "last_played": lambda each: each.playing.last_played,
    "name": lambda each: search_key(each.line.name),
    "minutes": lambda each: each.playing.minutes,
}
ORDERS = [sign + name for name in SORTED_BY for sign in ("", "-")]


def our_games(
    group: Group,
    q: str = "",
    show: str | None = None,
    players: int | None = None,
    kind: str | None = None,
    order: str | None = None,
) -> Sequence[OurGame]:
    return with_rows(group, browse(group, q, show, players, kind, order))


def with_rows(group: Group, games: list[Browsed]) -> Sequence[OurGame]:
    """Each slice takes one query."""
    directory = Directory(group)

    def fetch(some: Sequence[Browsed]) -> list[OurGame]:
        rows = directory.games_at([each.line.key for each in some])
        return [
            OurGame(own, each.playing, each.is_owned, each.is_logged)
            for own, each in zip(rows, some, strict=True)
        ]

    return Deferred(games, fetch)


def browse(
    group: Group,
    q: str = "",
    show: str | None = None,
    players: int | None = None,
    kind: str | None = None,
    order: str | None = None,
) -> list[Browsed]:
    """The same few queries for any number of games.

    Without `show`, also those that are only wished for, or were added and never used. Without
    `order`, by their names in the catalog.
    """
    found = [
        each
        for each in _in_use(group)
        if (not show or SHOWN[show](each)) and (not kind or each.kind == kind)
    ]
    if players:
        found = _seating(found, group, players)
    if q.strip():
        found = _named(found, group, q)
    return _sorted(found, order) if order else found


def _seating(games: list[Browsed], group: Group, players: int) -> list[Browsed]:
    """The catalog's figures settle it, unless a merged game or an import may fill a gap in them."""
    rows = group.groupgame_set.order_by()
    boxes = rows.values_list("pk", "game__min_players", "game__max_players")
    fits = {key: _allows(players, least, most) for key, least, most in boxes}
    has_more = ~Q(own_facts={}) | Q(game__in=rows.values("game__merged_into"))
    is_whole = Q(game__min_players__gt=0, game__max_players__gt=0)
    gaps = set(rows.filter(has_more).exclude(is_whole).values_list("pk", flat=True))
    for each in with_rows(group, [each for each in games if each.line.key in gaps]):
        fits[each.game.pk] = each.seats(players)
    return [each for each in games if fits[each.line.key]]


def _allows(players: int, least: int | None, most: int | None) -> bool:
    """A game whose box is not known fits no number."""
    return bool(least or most) and (least or 0) <= players <= (most or players)


def _in_use(group: Group) -> list[Browsed]:
    copies = group.copy_set.filter(status=Copy.Status.OWNED, removed=False).order_by()
    lines, playing = game_lines(group), playing_of(group)
    owned = {lines[key].key for key in copies.values_list("game", flat=True)}
    unmerged = games_in_use(group).filter(game__merged_into=None).order_by()
    in_use, logged = set(unmerged.values_list("pk", flat=True)), logged_games(group)
    return [
        Browsed(line, playing[key], key in owned, key in logged)
        for key, line in lines.items()
        if key in in_use
    ]


def _named(games: list[Browsed], group: Group, text: str) -> list[Browsed]:
    """By any of its names. Slips count only where nothing else is found."""
    query, names = Query(text), GameSearch(group).names
    fits = [(each, set(map(query.fit, names.get(each.line.game, ())))) for each in games]
    right = [each for each, found in fits if found - {None, Fit.TYPO}]
    return right or [each for each, found in fits if Fit.TYPO in found]


def _sorted(games: list[Browsed], order: str) -> list[Browsed]:
    """Ties go by name, and games without a last day come last either way."""
    key, by_name = SORTED_BY[order.removeprefix("-")], sorted(games, key=SORTED_BY["name"])
    known = [each for each in by_name if key(each) is not None]
    known.sort(key=key, reverse=order.startswith("-"))
    return known + [each for each in by_name if key(each) is None]
