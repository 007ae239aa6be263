"""The games that a group can log: the catalog's, and those it has typed or imported."""

from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Max, Q, QuerySet
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from games.models import Game, GameName
from games.names import fold, search_key
from games.search.catalog import find_hits
from games.search.matching import Fit, Query, spell
from ledger.models import Group, GroupGame, Play
from ledger.store.lock import changing, locked
from ledger.texts import required_name


def games_on_offer(group: Group) -> list[GroupGame]:
    """The most recently played first. Catalog games that it has not used yet are unsaved rows."""
    last_played = Max("plays__played", filter=~Q(plays__status=Play.Status.VOIDED), default="")
    own = group.groupgame_set.select_related("game").prefetch_related("game__other_names")
    games: list[GroupGame] = list(own.alias(last=last_played).order_by("-last", "game__search_key"))
    rest = Game.objects.filter(listed=True).exclude(pk__in=own.values("game"))
    return games + [
        GroupGame(group=group, uuid=game.uuid, game=game)
        for game in rest.prefetch_related("other_names")
    ]


class Found(NamedTuple):
    game: GroupGame
    """Unsaved, if it is a catalog game that the group has not used yet."""
    exact: bool
    """One of its names is the text, but for case, accents, spaces and punctuation."""


class GameSearch:
    """Finds the group's games, then the catalog's. Make one for many texts: it reads names once."""

    def __init__(self, group: Group) -> None:
        self.group = group
        self.names: dict[int, set[str]] = {}
        rows = _recent_first(group).values_list(
            "game", "game__merged_into", "own_name", "game__name"
        )
        for game, survivor, *names in rows:
            self.names.setdefault(survivor or game, set()).update(map(spell, filter(None, names)))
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
        hits = [hit for hit in find_hits(query, limit) if hit.game not in fits]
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


def _recent_first(group: Group) -> QuerySet[GroupGame]:
    last_played = Max("plays__played", filter=~Q(plays__status=Play.Status.VOIDED), default="")
    return group.groupgame_set.alias(last=last_played).order_by("-last", "game__search_key")


def as_known_to(group: Group, keys: list[int]) -> list[GroupGame]:
    """The group's row for each of these games; an unsaved one for a listed game that it lacks."""
    rows = group.groupgame_set.filter(game__in=keys).select_related("game").order_by()
    known = {own.game_id: own for own in rows}
    for game in Game.objects.filter(pk__in=set(keys) - known.keys(), listed=True).order_by():
        known[game.pk] = GroupGame(group=group, uuid=game.uuid, game=game)
    return [known[key] for key in keys if key in known]


def usual_games(group: Group, limit: int) -> list[GroupGame]:
    """What to offer before anything is typed: the last played, then the catalog's curated games."""
    own = _recent_first(group).filter(game__merged_into=None, game__is_expansion=False)
    curated = Game.objects.filter(listed=True, curated=True, is_expansion=False)
    keys = [
        *own.values_list("game", flat=True)[:limit],
        *curated.values_list("pk", flat=True)[:limit],
    ]
    return as_known_to(group, list(dict.fromkeys(keys))[:limit])


def game_by_id(group: Group, id: UUID) -> GroupGame:
    if known := group.groupgame_set.select_related("game").filter(uuid=id).first():
        return known
    if listed := Game.objects.filter(uuid=id, listed=True).first():
        return adopt(group, listed)
    raise Refusal(_("This group has no such game."))


def game_named(group: Group, name: str, **facts: Any) -> GroupGame:
    """The game with exactly this name, or a new one with these facts that only the group sees."""
    name = required_name(name)
    with locked(group):
        for known in group.groupgame_set.select_related("game"):
            if fold(name) in (fold(known.own_name), fold(known.game.name)):
                return known
        if listed := listed_game_named(name):
            return adopt(group, listed)
        return adopt(group, Game.objects.create(name=name, listed=False, **facts))


def listed_game_named(name: str) -> Game | None:
    key = search_key(name)
    alike = Game.objects.filter(Q(search_key=key) | Q(other_names__search_key=key), listed=True)
    for game in alike.prefetch_related("other_names"):
        if fold(name) in (fold(game.name), *(fold(other.name) for other in game.other_names.all())):
            return game
    return None


def adopt(group: Group, game: Game, own_name: str = "") -> GroupGame:
    return group.groupgame_set.get_or_create(
        uuid=game.uuid, defaults={"game": game, "own_name": own_name}
    )[0]


def rename_game(game: GroupGame, name: str) -> None:
    """Give the group its own name for a game; the catalog's stays."""
    with changing(game.group):
        name = required_name(name)
        game.own_name = "" if name == game.game.name else name
        game.save(update_fields=["own_name"])
