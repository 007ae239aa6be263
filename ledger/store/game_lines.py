"""A line for each of a group's games: enough to sort and narrow them all without their rows."""

from typing import NamedTuple

from games.display.local_names import local_names
from games.models import Game
from ledger.models import Group


class GameLine(NamedTuple):
    key: int
    """Of the group's row."""
    game: int
    """The catalog's key."""
    name: str
    """As the reader sees it."""
    own_name: str
    catalog_name: str
    search_key: str
    """Of the catalog's name."""
    is_expansion: bool


def game_lines(group: Group) -> dict[int, GameLine]:
    """By the key of each of the group's rows, in their order. A merged game has its survivor's."""
    fields = ("name", "search_key", "is_expansion")
    rows = group.groupgame_set.values_list(
        "pk", "game", "game__merged_into", "own_name", *(f"game__{field}" for field in fields)
    )
    local, lines, survivors = local_names(Game), {}, {}
    for key, game, survivor, own_name, name, *rest in rows:
        lines[key] = GameLine(key, game, own_name or local.get(game, name), own_name, name, *rest)
        survivors[key] = survivor
    by_game = {line.game: line for line in reversed(lines.values())}
    return {key: by_game.get(survivors[key], line) for key, line in lines.items()}
