"""The games that a group can log: the catalog's, and those it has typed or imported."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games.display.local_names import local_names
from games.engines.errors import Refusal
from games.models import BggRecord, Game
from games.plumbing.names import fold
from games.search.catalog import games_called, names_in_catalog
from games.search.matching import spell
from ledger.curation import own_merges
from ledger.models import Group, GroupGame
from ledger.store.labels import required_name
from ledger.store.lock import changing, locked
from ledger.store.merged_games import counts_as
from ledger.store.withdrawn_games import bring_back, games_in_use, keep_for_good, withdrawn_games


class NameTaken(Refusal):
    """Another of the group's games has the name, and the two could be merged."""

    code = "name-taken"


def as_known_to(group: Group, keys: list[int]) -> list[GroupGame]:
    """The group's row for each of these games; an unsaved one for a listed game that it lacks."""
    rows = group.groupgame_set.filter(game__in=keys).select_related("game").order_by()
    known = {own.game_id: own for own in rows}
    for game in Game.objects.filter(pk__in=set(keys) - known.keys(), listed=True).order_by():
        known[game.pk] = GroupGame(group=group, uuid=game.uuid, game=game)
    return [known[key] for key in keys if key in known]


def game_on_offer(group: Group, id: UUID) -> GroupGame | None:
    """What `game_by_id` would give, without saving anything."""
    known = group.groupgame_set.filter(uuid=id).first()
    game = known.game.survivor if known else _catalog_game(id)
    return next(iter(as_known_to(group, [game.pk])), None) if game else None


def game_by_id(group: Group, id: UUID) -> GroupGame:
    if known := group.groupgame_set.select_related("game").filter(uuid=id).first():
        bring_back([known.pk])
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


def own_game_named(group: Group, name: str, **facts: Any) -> GroupGame:
    """As `game_named`, for a game that only shares its name with one in the catalog."""
    with locked(group):
        return GamesByName(group, in_catalog=False).get(name, **facts)


def expansion_named(base: GroupGame, name: str) -> GroupGame:
    """Typed for 7 Wonders, "Cities" is not the game called Cities. "Wingspan Asia" is itself."""
    listed = listed_game_named(name)
    is_related = listed and (
        listed.is_expansion or spell(listed.name).split()[:1] == spell(base.game.name).split()[:1]
    )
    find = game_named if is_related else own_game_named
    return find(base.group, name, is_expansion=True)


class GamesByName:
    """`game_named` for many names: it reads the group's games once. Use it under the lock."""

    def __init__(self, group: Group, in_catalog: bool = True) -> None:
        self.group, self.in_catalog = group, in_catalog

    @cached_property
    def _withdrawn(self) -> set[int]:
        return set(withdrawn_games(self.group))

    @cached_property
    def _own(self) -> dict[str, GroupGame]:
        """A name that the group sees goes before one that a rename or a merge has hidden."""
        rows = list(reversed(self.group.groupgame_set.select_related("game")))
        rows.sort(key=lambda own: own.pk not in self._withdrawn)
        known = {fold(name): own for own in rows for name in (own.own_name, own.game.name) if name}
        seen = (own for own in rows if not own.game.merged_into_id)
        return known | {fold(own.own_name or own.game.name): own for own in seen}

    def get(self, name: str, **facts: Any) -> GroupGame:
        name = required_name(name)
        if known := self._own.get(fold(name)):
            bring_back(self._withdrawn & {known.pk})
            return counts_as(known)
        listed = _listed_games_named(name) if self.in_catalog else []
        listed = listed or [Game.objects.create(name=name, listed=False, **facts)]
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
    if not is_new:
        bring_back([own.pk])
    elif game.listed:
        BggRecord.objects.filter(game=game).update(wanted=True)
    return own


def rename_game(game: GroupGame, name: str, merge: bool = False) -> GroupGame:
    """Give the group its own name for a game; the catalog's stays. Gives the game of that name.

    Another game's name is refused, unless the two are to be merged.
    """
    with changing(game.group):
        name = required_name(name)
        if (merge or fold(name) != fold(game.name)) and (other := namesake_of(game, name)):
            if not merge:
                raise _taken(game, other)
            game = own_merges.merge(game, other)
            if game == other:
                return game
        game.own_name = "" if name == game.game.local_name else name
        game.save(update_fields=["own_name"])
        keep_for_good(game)
        return game


def namesake_of(game: GroupGame, name: str) -> GroupGame | None:
    """Another of the group's games that has this name, to this reader or in the catalog's words."""
    rows = games_in_use(game.group).filter(game__merged_into=None)
    others = rows.exclude(game=game.game_id).values_list("pk", "own_name", "game", "game__name")
    local, wanted = local_names(Game), fold(name)
    for key, own_name, box, its_name in others:
        if wanted in map(fold, {own_name or its_name, own_name or local.get(box, its_name)}):
            return rows.select_related("game").get(pk=key)
    return None


def listed_namesake(game: GroupGame) -> GroupGame | None:
    """For a game that is not in the catalog, the catalog's of its name. It may be unsaved."""
    listed = None if game.game.listed else listed_game_named(game.name)
    return as_known_to(game.group, [listed.pk])[0] if listed else None


def namesakes_on_offer(games: Iterable[GroupGame]) -> dict[int, GroupGame]:
    """By a private game's key, the catalog's game that the group should be asked about.

    It is not asked again once it has separated the game, nor where BoardGameGeek's ids differ.
    """
    private = [own for own in games if not own.game.listed]
    known = names_in_catalog(own.name for own in private)
    offers = {}
    for own in private:
        twin = listed_namesake(own) if own.name in known else None
        if not twin or len({own.game.bgg_id, twin.game.bgg_id} - {None}) > 1:
            continue
        if not own.game.merges.exists() and own_merges.can_merge(own, twin):
            offers[own.game_id] = twin
    return offers


def _taken(game: GroupGame, other: GroupGame) -> Refusal:
    if own_merges.can_merge(game, other):
        reason = _(
            "Your group has another game called %(name)s. If it is the same game, merge them; "
            "you can separate them again."
        )
        return NameTaken(reason % {"name": other})
    reason = _("Your group has another game called %(name)s.") % {"name": other}
    why = _("The catalog has these as two games, so only a curator can merge them.")
    return Refusal(f"{reason} {why}")
