"""What the fail cards prove."""

from collections.abc import Iterable
from itertools import combinations

from games.engines.avalon.model import EVIL_PLAYERS, Proposal


def possible_evil(players: int, proposals: Iterable[Proposal]) -> list[frozenset[int]]:
    """Every set of seats that could have played the fail cards."""
    cards = [(each.team, each.fails) for each in proposals if each.team and each.fails]
    sets = map(frozenset, combinations(range(players), EVIL_PLAYERS[players]))
    return [evil for evil in sets if all(len(evil.intersection(t)) >= n for t, n in cards)]
