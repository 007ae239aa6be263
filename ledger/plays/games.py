"""The games that a group can log: the catalog's, and those it has typed or imported."""

from typing import Any
from uuid import UUID

from django.db.models import Max, Q
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from games.models import Game
from games.names import fold, search_key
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
