"""Find a game for a group: its own first, the last played before the rest."""

from typing import Any, NamedTuple

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce

from games.models import Game, GameName
from games.search.catalog import find_hits
from games.search.matching import Fit, Query, spell
from ledger.models import Group, GroupGame, Play
from ledger.plays.games import as_known_to

USUAL = 6
EXPANSIONS_OFFERED = 12


class Found(NamedTuple):
    game: GroupGame
    """Unsaved, if it is a catalog game that the group has not used yet."""
    exact: bool
    """One of its names is the text, but for case, accents, spaces and punctuation."""
    alike: bool = False
    """One of its names is the text, but for a leading article or a plural."""


class GameSearch:
    """Finds the group's games, then the catalog's. Make one for many texts: it reads names once."""

    def __init__(self, group: Group, among: QuerySet[GroupGame] | None = None) -> None:
        """`among` narrows the group's games, as for a guest."""
        self.group = group
        self.names: dict[int, set[str]] = {}
        rows = _recent_first(group, among).values_list(
            "game", "game__merged_into", "own_name", "game__name"
        )
        for game, survivor, *names in rows:
            self.names.setdefault(survivor or game, set()).update(map(spell, filter(None, names)))
        # A private game stands for the catalog's with its id, until a curator links the two.
        private = group.groupgame_set.filter(game__listed=False, game__merged_into=None)
        twins = Game.objects.filter(bgg_id__in=private.values("game__bgg_id"), listed=True)
        self.hidden = set(twins.order_by().values_list("pk", flat=True))
        others = GameName.objects.filter(game__in=group.groupgame_set.values("game")).order_by()
        for game, name in others.values_list("game", "name"):
            if game in self.names:
                self.names[game].add(spell(name))

    def find(self, text: str, limit: int = 8) -> list[Found]:
        query = Query(text)
        if not query.key:
            return []
        fits = {
            game: min(found)
            for game, names in self.names.items()
            if (found := [fit for fit in map(query.fit, names) if fit is not None])
        }
        own = sorted(fits, key=fits.__getitem__)
        spelt_right = [game for game in own if fits[game] != Fit.TYPO]
        passed_over = self.hidden | fits.keys()
        hits = [hit for hit in find_hits(query, 2 * limit) if hit.game not in passed_over]
        named = [hit.game for hit in hits if hit.fit <= Fit.ALIKE]
        others = [hit for hit in hits if hit.fit > Fit.ALIKE]
        if spelt_right:  # however many of the group's games fit, the very name must be on offer
            order = spelt_right[: max(limit - len(named[:1]), 1)] + named
            order += [hit.game for hit in others if hit.fit != Fit.TYPO]
        else:
            order = named + own + [hit.game for hit in others]
        fits |= {hit.game: hit.fit for hit in hits}
        return [
            Found(each, fits[each.game_id] == Fit.EXACT, fits[each.game_id] == Fit.ALIKE)
            for each in as_known_to(self.group, order[:limit])
        ]


def _recent_first(group: Group, among: QuerySet[GroupGame] | None = None) -> QuerySet[GroupGame]:
    plays = Play.objects.filter(game=OuterRef("pk")).exclude(status=Play.Status.VOIDED)
    last_played = Coalesce(Subquery(plays.order_by("-played").values("played")[:1]), Value(""))
    games = group.groupgame_set.all() if among is None else among
    return games.alias(last=last_played).order_by("-last", "game__search_key")


def usual_games(
    group: Group, limit: int = USUAL, among: QuerySet[GroupGame] | None = None
) -> list[GroupGame]:
    """What to offer before anything is typed: the last played, then the catalog's curated games."""
    own = _recent_first(group, among).filter(game__merged_into=None, game__is_expansion=False)
    curated = Game.objects.filter(listed=True, curated=True, is_expansion=False).order_by("pk")
    keys = [
        *own.values_list("game", flat=True)[:limit],
        *curated.values_list("pk", flat=True)[:limit],
    ]
    return as_known_to(group, list(dict.fromkeys(keys))[:limit])


def expansion_names(group: Group, keys: list[int]) -> dict[int, list[str]]:
    """For each of these games, the expansions that the group has used, then the best known."""
    own = group.groupgame_set.filter(game=OuterRef("from_game"))
    every_link: QuerySet[Any] = Game.expands.through.objects.all()
    links = (
        every_link.annotate(
            own_name=Subquery(own.order_by().values("own_name")[:1]), used=Exists(own)
        )
        .filter(Q(from_game__listed=True) | Q(used=True), from_game__merged_into=None)
        .filter(to_game__in=keys)
        .order_by("-used", F("from_game__bgg_rank").asc(nulls_last=True), "from_game")
    )
    names: dict[int, list[str]] = {}
    for base, own_name, name in links.values_list("to_game", "own_name", "from_game__name"):
        names.setdefault(base, []).append(own_name or name)
    return {base: each[:EXPANSIONS_OFFERED] for base, each in names.items()}
