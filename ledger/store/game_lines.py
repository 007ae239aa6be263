"""A line for each of a group's games: enough to sort and narrow them all without their rows."""

from collections import defaultdict
from typing import NamedTuple

from games.display.local_names import local_names
from games.models import Game
from ledger.models import Group
from ledger.models.vocabulary import Figures

UNKNOWN = Figures()


class GameLine(NamedTuple):
    """What it shares with a `GroupGame` has the same name."""

    pk: int
    game_id: int
    name: str
    """As the reader sees it."""
    own_name: str
    catalog_name: str
    search_key: str
    """Of the catalog's name."""
    is_expansion: bool
    facts: Figures
    """`UNKNOWN`, unless they were asked for."""


def game_lines(group: Group, with_facts: bool = False) -> dict[int, GameLine]:
    """By the key of each of the group's rows, in their order. A merged game has its survivor's."""
    fields = ("name", "search_key", "is_expansion", *(Figures._fields if with_facts else ()))
    rows = group.groupgame_set.values_list(
        "pk", "game", "game__merged_into", "own_name", *(f"game__{field}" for field in fields)
    )
    local, lines, merged = local_names(Game), {}, {}
    for key, game, survivor, own_name, name, sorts_as, is_expansion, *figures in rows:
        shown, facts = own_name or local.get(game, name), Figures(*figures) if figures else UNKNOWN
        lines[key] = GameLine(key, game, shown, own_name, name, sorts_as, is_expansion, facts)
        if survivor:
            merged[key] = survivor
    first = {line.game_id: key for key, line in reversed(lines.items())}
    survivors = {key: first[game] for key, game in merged.items() if game in first}
    if with_facts:
        _fill_gaps(group, lines, survivors)
    return lines | {key: lines[survivor] for key, survivor in survivors.items()}


def _fill_gaps(group: Group, lines: dict[int, GameLine], survivors: dict[int, int]) -> None:
    """From merged games and from imports."""
    imported = group.groupgame_set.exclude(own_facts={})
    own, taken_in = dict(imported.order_by().values_list("pk", "own_facts")), defaultdict(list)
    for key in sorted(survivors, key=lambda key: lines[key].game_id):
        taken_in[survivors[key]].append(lines[key].facts)
    for key in lines.keys() & {*own, *taken_in}:
        facts = Figures.fullest([lines[key].facts, *taken_in[key]], own.get(key, {}))
        lines[key] = lines[key]._replace(facts=facts)
