"""Choosing one of a group's players, games or labels: all of a few, or the likeliest of many."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Exists, OuterRef, QuerySet, TextChoices
from django.urls import reverse
from django.utils.functional import cached_property

from games.plumbing.names import fold
from games.search.matching import Fit, Query, best_first, spell
from ledger.models import Copy, Group, GroupGame, Label, Play, Player, Sitting
from ledger.people.players import people
from ledger.plays.game_search import GameSearch
from ledger.store.directory import Directory
from ledger.store.lookups import SMALL
from ledger.store.withdrawn_games import games_in_use

LIKELIEST = 12
"""So many are offered, where there are more than `SMALL`."""
LONGEST_MENU = 12
"""A longer one is searched instead of scrolled."""
LATELY = 100
Options = dict[str, str]


class Among(TextChoices):
    PLAYERS = "players"
    ACTIVE_PLAYERS = "active-players"
    UNCLAIMED_PLAYERS = "unclaimed-players"
    OWNERS = "owners"
    GAMES = "games"
    PLAYED_GAMES = "played-games"
    PLAYED_EXPANSIONS = "played-expansions"
    PLACES = "places"
    TAGS = "tags"
    VARIANTS = "variants"


OF_GAMES = (Among.GAMES, Among.PLAYED_GAMES, Among.PLAYED_EXPANSIONS)
OF_LABELS: dict[str, str] = {
    Among.PLACES: Label.Kind.PLACE,
    Among.TAGS: Label.Kind.TAG,
    Among.VARIANTS: Label.Kind.VARIANT,
}


@dataclass(frozen=True)
class Offer:
    options: Options = field(default_factory=dict)
    """Names by id."""
    more: int = 0
    """How many are left out."""
    url: str = ""
    """Where to search for those."""


@dataclass(frozen=True)
class Menu:
    """What `ledger/_chooser.html` draws."""

    name: str
    label: str
    options: Options
    chosen: list[str]
    more: int = 0
    url: str = ""
    is_plain: bool = False
    """However long, it is a plain menu while none is left out."""

    @property
    def takes_several(self) -> bool:
        return self.name == "with_players"

    @property
    def is_searched(self) -> bool:
        is_long = len(self.options) > LONGEST_MENU and self.name != "year" and not self.is_plain
        return bool(self.more) or self.takes_several or is_long


def search_url(group: Group, among: Among) -> str:
    return f"{reverse('api-name-list', args=[group.uuid])}?among={among}"


class Choices:
    """For a member. Make one for a page: its offers share their queries."""

    def __init__(self, directory: Directory) -> None:
        self.directory, self.group = directory, directory.group

    def offer(self, among: Among, without: Iterable[Player | GroupGame] = ()) -> Offer:
        """The most played of late come first."""
        return self.offers(among, without=without)[0]

    def offers(self, *kinds: Among, without: Iterable[Player | GroupGame] = ()) -> list[Offer]:
        left_out = {row.pk for row in without}
        every = [[key for key in self._keys(among) if key not in left_out] for among in kinds]
        shown = [keys if len(keys) <= SMALL else keys[:LIKELIEST] for keys in every]
        for among, keys in zip(kinds, shown, strict=True):
            self._expect(among, keys)
        return [self._offer(*each) for each in zip(kinds, shown, map(len, every), strict=True)]

    def menu(
        self,
        among: Among,
        name: str,
        label: str,
        chosen: Player | GroupGame | None = None,
        without: Iterable[Player | GroupGame] = (),
    ) -> Menu:
        """For a form's field. A small group gets a plain menu, in order of name."""
        offer, own = self.offer(among, without), {str(chosen.uuid): str(chosen)} if chosen else {}
        options = offer.options | own
        if not offer.more:
            options = dict(sorted(options.items(), key=lambda option: spell(option[1])))
        return Menu(name, label, options, list(own), offer.more, offer.url, is_plain=True)

    def find(self, among: Among, text: str, limit: int = LIKELIEST) -> Offer:
        """The very spelling, then the best fits and, of those that fit alike, the likeliest."""
        keys, query = self._keys(among), Query(text)
        whole = []
        if query.key:
            fits = self._fits(among, query)
            keys = best_first({key: fits[key] for key in keys if key in fits})
            whole = [key for key in keys if fits[key] == Fit.EXACT]
        self._expect(among, keys[: max(limit, len(whole))])
        keys[: len(whole)] = sorted(
            whole, key=lambda k: fold(self._named(among, k)[1]) != fold(text)
        )
        return self._offer(among, keys[:limit], len(keys))

    def _offer(self, among: Among, keys: list[int], count: int) -> Offer:
        options = {str(id): name for id, name in (self._named(among, key) for key in keys)}
        return Offer(options, count - len(keys), search_url(self.group, among))

    def _expect(self, among: Among, keys: list[int]) -> None:
        if among in OF_GAMES:
            self.directory.expect(games=keys)
        elif among not in OF_LABELS:
            self.directory.expect(players=keys)

    def _named(self, among: Among, key: int) -> tuple[Any, str]:
        if among in OF_LABELS:
            return self._labels[key][1:]
        row = (self.directory.games_by_key if among in OF_GAMES else self.directory.players_by_key)[
            key
        ]
        return row.uuid, row.name

    def _keys(self, among: Among) -> list[int]:
        """Of them all, the likeliest first."""
        if among in OF_LABELS:
            return [key for key, (kind, *_) in self._labels.items() if kind == OF_LABELS[among]]
        if among in OF_GAMES:
            played = Counter(self._latest.values())
            return sorted(self._games(among).values_list("pk", flat=True), key=lambda k: -played[k])
        rows = self._players(among).values_list("pk", "retired")
        seats = self._seats
        return [key for key, _ in sorted(rows, key=lambda row: (row[1], -seats.get(row[0], 0)))]

    def _fits(self, among: Among, query: Query) -> dict[int, Fit]:
        if among in OF_LABELS:
            return query.fits((key, text) for key, (*_, text) in self._labels.items())
        if among in OF_GAMES:
            fits = GameSearch(self.group).fits(query)
            rows = self.group.groupgame_set.order_by().values_list("pk", "game")
            return {key: fits[game] for key, game in rows if game in fits}
        aliases = self.group.player_set.filter(erased=False).order_by()
        return query.fits(aliases.values_list("counts_as", "name"))

    def _players(self, among: Among) -> QuerySet[Player]:
        players = people(self.group)
        if among == Among.OWNERS:
            held = Copy.objects.filter(group=self.group, removed=False, owner__isnull=False)
            return players.filter(pk__in=held.values("owner__counts_as"))
        if among == Among.UNCLAIMED_PLAYERS:
            claims = self.group.membership_set.filter(player__counts_as__isnull=False)
            players = players.exclude(pk__in=claims.values("player__counts_as"))
        return players if among == Among.PLAYERS else players.filter(retired=False)

    def _games(self, among: Among) -> QuerySet[GroupGame]:
        games = games_in_use(self.group).filter(game__merged_into=None)
        if among == Among.PLAYED_GAMES:
            return games.filter(Exists(Play.objects.filter(game=OuterRef("pk"))))
        if among == Among.PLAYED_EXPANSIONS:
            added = Play.expansions.through.objects.filter(groupgame=OuterRef("pk"))
            return games.filter(Exists(added))
        return games

    @cached_property
    def _latest(self) -> dict[int, int]:
        """The game of each of the last plays. Nothing here may read the whole history."""
        return dict(self.group.play_set.order_by("-played").values_list("pk", "game")[:LATELY])

    @cached_property
    def _seats(self) -> Counter[int]:
        sat = Sitting.objects.filter(play__in=self._latest)
        return Counter(sat.values_list("player__counts_as", flat=True))

    @cached_property
    def _labels(self) -> dict[int, tuple[str, Any, str]]:
        labels = self.group.label_set.filter(kind__in=OF_LABELS.values())
        rows = labels.values_list("pk", "kind", "uuid", "text")
        return {key: (kind, id, text) for key, kind, id, text in rows}
