"""The games that a group can log: the catalog's, and those it has typed or imported."""

from functools import cached_property
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet, Subquery, Value
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from games.models import BggRecord, Game, GameName
from games.names import fold
from games.search.catalog import find_hits, games_called
from games.search.matching import Fit, Query, spell
from ledger.curation.following import counts_as
from ledger.models import Group, GroupGame, Play
from ledger.store.lock import changing, locked
from ledger.texts import required_name

USUAL = 6
EXPANSIONS_OFFERED = 12


class Found(NamedTuple):
    game: GroupGame
    """Unsaved, if it is a catalog game that the group has not used yet."""
    exact: bool
    """One of its names is the text, but for case, accents, spaces and punctuation."""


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
        exact = [hit.game for hit in hits if not hit.inexact]
        if spelt_right:  # however many of the group's games fit, the very name must be on offer
            order = spelt_right[: max(limit - len(exact[:1]), 1)] + exact
            order += [hit.game for hit in hits if hit.inexact and hit.fit != Fit.TYPO]
        else:
            order = exact + own + [hit.game for hit in hits if hit.inexact]
        return [
            Found(each, each.game_id in exact or fits.get(each.game_id) == Fit.EXACT)
            for each in as_known_to(self.group, order[:limit])
        ]


def _recent_first(group: Group, among: QuerySet[GroupGame] | None = None) -> QuerySet[GroupGame]:
    plays = Play.objects.filter(game=OuterRef("pk")).exclude(status=Play.Status.VOIDED)
    last_played = Coalesce(Subquery(plays.order_by("-played").values("played")[:1]), Value(""))
    games = group.groupgame_set.all() if among is None else among
    return games.alias(last=last_played).order_by("-last", "game__search_key")


def as_known_to(group: Group, keys: list[int]) -> list[GroupGame]:
    """The group's row for each of these games; an unsaved one for a listed game that it lacks."""
    rows = group.groupgame_set.filter(game__in=keys).select_related("game").order_by()
    known = {own.game_id: own for own in rows}
    for game in Game.objects.filter(pk__in=set(keys) - known.keys(), listed=True).order_by():
        known[game.pk] = GroupGame(group=group, uuid=game.uuid, game=game)
    return [known[key] for key in keys if key in known]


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


def game_on_offer(group: Group, id: UUID) -> GroupGame | None:
    """What `game_by_id` would give, without saving anything."""
    known = group.groupgame_set.filter(uuid=id).first()
    game = known.game.survivor if known else _catalog_game(id)
    return next(iter(as_known_to(group, [game.pk])), None) if game else None


def game_by_id(group: Group, id: UUID) -> GroupGame:
    if known := group.groupgame_set.select_related("game").filter(uuid=id).first():
        return counts_as(known)
    if listed := _catalog_game(id):
        return adopt(group, listed)
    raise Refusal(_("This group has no such game."))


def _catalog_game(id: UUID) -> Game | None:
    """A listed game, also by the id of one that was merged into it."""
    games = Game.objects.filter(Q(listed=True) | Q(merged_into__listed=True), uuid=id)
    return game.survivor if (game := games.first()) else None


def game_named(group: Group, name: str, **facts: Any) -> GroupGame:
    """The game with exactly this name, or a new one with these facts that only the group sees."""
    with locked(group):
        return GamesByName(group).get(name, **facts)


class GamesByName:
    """`game_named` for many names: it reads the group's games once. Use it under the lock."""

    def __init__(self, group: Group) -> None:
        self.group = group

    @cached_property
    def _own(self) -> dict[str, GroupGame]:
        rows = reversed(self.group.groupgame_set.select_related("game"))
        return {fold(name): own for own in rows for name in (own.own_name, own.game.name) if name}

    def get(self, name: str, **facts: Any) -> GroupGame:
        name = required_name(name)
        if known := self._own.get(fold(name)):
            return counts_as(known)
        listed = _listed_games_named(name) or [
            Game.objects.create(name=name, listed=False, **facts)
        ]
        used = set(self.group.groupgame_set.filter(game__in=listed).values_list("game", flat=True))
        own = adopt(self.group, next((game for game in listed if game.pk in used), listed[0]))
        self._own[fold(name)] = own
        return own


def listed_game_named(name: str) -> Game | None:
    return next(iter(_listed_games_named(name)), None)


def _listed_games_named(name: str) -> list[Game]:
    """Those whose main name it is, then those that have it as another; the best known first."""
    games = games_called(name)
    return [game for game in games if fold(game.name) == fold(name)] + [
        game for game in games if fold(name) in (fold(each.name) for each in game.other_names.all())
    ]


def adopt(group: Group, game: Game, own_name: str = "") -> GroupGame:
    game = game.survivor
    own, is_new = group.groupgame_set.get_or_create(
        game=game, defaults={"uuid": game.uuid, "own_name": own_name}
    )
    if is_new and game.listed:
        BggRecord.objects.filter(game=game).update(wanted=True)
    return own


def rename_game(game: GroupGame, name: str) -> None:
    """Give the group its own name for a game; the catalog's stays."""
    with changing(game.group):
        name = required_name(name)
        game.own_name = "" if name == game.game.local_name else name
        game.save(update_fields=["own_name"])
