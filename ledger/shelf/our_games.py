"""Narrow and sort a group's games. The page and the API ask with the same words."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db import models
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext_lazy as _

from games.plumbing.names import search_key
from games.search.matching import Fit, Query
from ledger.models import Copy, Group, GroupGame
from ledger.plays.game_search import GameSearch
from ledger.shelf.playing import Playing, has_a_play, playing_of
from ledger.store.merged_games import CountedGames
from ledger.store.withdrawn_games import games_in_use


class Show(models.TextChoices):
    OURS = "ours", _("All")
    OWNED = "owned", _("Owned")
    UNPLAYED = "unplayed", _("Never played")


class Kind(models.TextChoices):
    GAMES = "games"
    EXPANSIONS = "expansions"


@dataclass(frozen=True)
class OurGame:
    game: GroupGame
    playing: Playing
    is_owned: bool
    is_logged: bool
    """It is the game of a play that is not voided, even one that is still going or not counted."""

    @property
    def is_unplayed(self) -> bool:
        return not (self.is_logged or self.playing.plays_as_expansion)

    @property
    def kind(self) -> Kind:
        """An expansion that is logged as a play's game stands among the games."""
        is_added = self.game.game.is_expansion or self.playing.plays_as_expansion
        return Kind.EXPANSIONS if is_added and not self.is_logged else Kind.GAMES

    def seats(self, players: int) -> bool:
        """By its box. A game whose box is not known fits no number."""
        box = self.game.facts
        least, most = box.min_players or 0, box.max_players or 0
        return bool(least or most) and least <= players <= (most or players)


SHOWN: dict[str, Callable[[OurGame], bool]] = {
    Show.OURS: lambda each: each.is_owned or not each.is_unplayed,
    Show.OWNED: lambda each: each.is_owned,
    Show.UNPLAYED: lambda each: each.is_owned and each.is_unplayed,
}
SORTED_BY: dict[str, Callable[[OurGame], Any]] = {
    "plays": lambda each: (each.playing.plays, each.playing.plays_as_expansion),
    "last_played": lambda each: each.playing.last_played,
    "name": lambda each: search_key(each.game.name),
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
) -> list[OurGame]:
    """The same few queries for any number of games.

    Without `show`, also those that are only wished for, or were added and never used. Without
    `order`, by their names in the catalog.
    """
    found = [
        each
        for each in _in_use(group)
        if (not show or SHOWN[show](each))
        and (not kind or each.kind == kind)
        and (not players or each.seats(players))
    ]
    if q.strip():
        found = _named(found, group, q)
    return _sorted(found, order) if order else found


def _in_use(group: Group) -> list[OurGame]:
    copies = group.copy_set.filter(status=Copy.Status.OWNED, removed=False)
    rows = list(
        games_in_use(group)
        .select_related("game")
        .annotate(has_copy=Exists(copies.filter(game=OuterRef("pk"))), is_logged=has_a_play())
    )
    counted, playing = CountedGames(rows), playing_of(group)
    owned = {counted[own.uuid].pk for own in rows if own.has_copy}
    return [
        OurGame(own, playing[own.pk], own.pk in owned, own.is_logged)
        for own in rows
        if not own.game.merged_into_id
    ]


def _named(games: list[OurGame], group: Group, text: str) -> list[OurGame]:
    """By any of its names. Slips count only where nothing else is found."""
    query, names = Query(text), GameSearch(group).names
    fits = [(each, set(map(query.fit, names.get(each.game.game_id, ())))) for each in games]
    right = [each for each, found in fits if found - {None, Fit.TYPO}]
    return right or [each for each, found in fits if Fit.TYPO in found]


def _sorted(games: list[OurGame], order: str) -> list[OurGame]:
    """Ties go by name, and games without a last day come last either way."""
    key, by_name = SORTED_BY[order.removeprefix("-")], sorted(games, key=SORTED_BY["name"])
    known = [each for each in by_name if key(each) is not None]
    known.sort(key=key, reverse=order.startswith("-"))
    return known + [each for each in by_name if key(each) is None]
