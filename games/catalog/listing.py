"""Every listed game as plain data, in four queries."""

from collections import defaultdict
from typing import Any

from games.engines.registry import ENGINES
from games.models import Game, GameRole, GameVariant, Sheet, counted_game

COLUMNS = (
    *("pk", "uuid", "name", "year", "bgg_id", "scoring", "cooperative", "uses_teams"),
    *("campaign", "is_expansion", "engine_slug"),
)


def every_listed_game() -> list[dict[str, Any]]:
    """In the order of their names."""
    names = defaultdict(list)
    for key, name in GameRole.objects.values_list("game", "name"):
        names[key, "role"].append(name)
    for key, kind, name in GameVariant.objects.values_list("game", "kind", "name"):
        names[key, kind].append(name)
    sheets = Sheet.objects.filter(published=True).order_by()
    with_sheet = set(sheets.values_list(counted_game("game"), flat=True))
    return [
        {
            "id": str(game.uuid),
            "name": game.name,
            "year": game.year,
            "bgg_id": game.bgg_id,
            "scoring": game.scoring,
            "cooperative": game.cooperative,
            "teams": game.uses_teams,
            "campaign": game.campaign,
            "expansion": game.is_expansion,
            "roles": names.get((game.pk, "role"), []),
            "boards": names.get((game.pk, GameVariant.Kind.BOARD), []),
            "scenarios": names.get((game.pk, GameVariant.Kind.SCENARIO), []),
            "sheet": game.pk in with_sheet,
            "engine": game.engine_slug if game.engine_slug in ENGINES else None,
        }
        for game in Game.objects.filter(listed=True).values_list(*COLUMNS, named=True)
    ]
