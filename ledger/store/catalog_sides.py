"""What the catalog says of the sides of many games, in one query."""

from collections import defaultdict
from collections.abc import Iterable

from django.db.models import Q

from games.models import GameRole
from games.plumbing.names import fold
from ledger.events.sides import GameSides


def catalog_sides(games: Iterable[int]) -> dict[int, GameSides]:
    """By the key of each catalog game; one that has no sides gives an empty `GameSides`."""
    names, of_roles = defaultdict(list), defaultdict[int, dict[str, str]](dict)
    rows = GameRole.objects.filter(Q(is_side=True) | ~Q(side=""), game__in=games)
    for game, name, is_side, side in rows.values_list("game", "name", "is_side", "side"):
        if is_side:
            names[game].append(name)
        else:
            of_roles[game][fold(name)] = side
    return defaultdict(
        GameSides, {game: GameSides(names[game], of_roles[game]) for game in {*names, *of_roles}}
    )
