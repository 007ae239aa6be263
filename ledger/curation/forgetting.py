"""A deleted group's private games go with it."""

from collections.abc import Iterable

from games.models import Game, GameChange, GameMerge
from ledger.models import GroupGame


def forget_private_games(keys: Iterable[int]) -> None:
    """Games that another group uses stay, and so do those that are unlisted only by a merge."""
    standing = GameMerge.objects.filter(undone_at=None)
    games = (
        Game.objects.filter(pk__in=keys, listed=False)
        .exclude(pk__in=GroupGame.objects.values("game"))
        .exclude(pk__in=standing.filter(was_listed=True).values("game"))
        .exclude(pk__in=standing.values("into"))
    )
    GameChange.objects.filter(game__in=games).delete()
    games.delete()
