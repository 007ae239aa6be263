"""Narrow and sort a group's games. The page and the API ask with the same words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.plumbing.names import search_key
from games.search.matching import Fit, Query
from ledger.models import Copy, Group, GroupGame
from ledger.plays.game_search import names_of_games
from ledger.shelf.playing import Playing, logged_games, playing_of
from ledger.store.directory import Directory
from ledger.store.game_lines import GameLine, game_lines
from ledger.store.lookups import Deferred
from ledger.store.withdrawn_games import withdrawn_games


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
        rows = directory.games_at([each.line.pk for each in some])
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
        for each in _in_use(group, with_facts=bool(players))
        if (not show or SHOWN[show](each))
        and (not kind or each.kind == kind)
        and (not players or _seats(each.line, players))
    ]
    if q.strip():
        found = _named(found, group, q)
    return _sorted(found, order) if order else found


def _seats(line: GameLine, players: int) -> bool:
    """A game whose box is not known fits no number."""
    least, most = line.facts.min_players, line.facts.max_players
    return bool(least or most) and (least or 0) <= players <= (most or players)


def _in_use(group: Group, with_facts: bool) -> list[Browsed]:
    copies = group.copy_set.filter(status=Copy.Status.OWNED, removed=False).order_by()
    lines, playing = game_lines(group, with_facts), playing_of(group)
    owned = {lines[key].pk for key in copies.values_list("game", flat=True)}
    withdrawn, logged = set(withdrawn_games(group)), logged_games(group)
    return [
        Browsed(line, playing[key], key in owned, key in logged)
        for key, line in lines.items()
        if key == line.pk and key not in withdrawn
    ]


def _named(games: list[Browsed], group: Group, text: str) -> list[Browsed]:
    """By any of its names. Slips count only where nothing else is found."""
    query, names = Query(text), names_of_games(group)
    fits = [(each, set(map(query.fit, names.get(each.line.game_id, ())))) for each in games]
    right = [each for each, found in fits if found - {None, Fit.TYPO}]
    return right or [each for each, found in fits if Fit.TYPO in found]


def _sorted(games: list[Browsed], order: str) -> list[Browsed]:
    """Ties go by name, and games without a last day come last either way."""
    key, by_name = SORTED_BY[order.removeprefix("-")], sorted(games, key=SORTED_BY["name"])
    known = [each for each in by_name if key(each) is not None]
    known.sort(key=key, reverse=order.startswith("-"))
    return known + [each for each in by_name if key(each) is None]
