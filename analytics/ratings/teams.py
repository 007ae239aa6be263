"""The fairest split of a table into teams. Plain Python."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

Split = list[list[int]]
TRIED_IN_FULL = 12
"""Up to this many players, every split is tried: 15,400 at most."""


def fairest_split(strengths: Sequence[float], teams: int) -> Split:
    """The players' positions in teams of the most equal sizes, with the closest averages."""
    size, larger = divmod(len(strengths), teams)
    sizes = [size + 1] * larger + [size] * (teams - larger)
    if len(strengths) > TRIED_IN_FULL:
        return sorted(map(sorted, _by_swapping(strengths, sizes)))
    splits = _every_split(list(range(len(strengths))), sizes)
    return min(splits, key=lambda split: _unfairness(split, strengths))


def _unfairness(split: Split, strengths: Sequence[float]) -> float:
    averages = [sum(strengths[player] for player in team) / len(team) for team in split]
    return round(max(averages) - min(averages), 9)


def _every_split(players: list[int], sizes: list[int]) -> Iterator[Split]:
    if not players:
        yield []
    for size in sorted(set(sizes), reverse=True):
        other_sizes = sizes.copy()
        other_sizes.remove(size)
        for mates in combinations(players[1:], size - 1):
            rest = [player for player in players[1:] if player not in mates]
            for others in _every_split(rest, other_sizes):
                yield [[players[0], *mates], *others]


def _by_swapping(strengths: Sequence[float], sizes: list[int]) -> Split:
    """Deal the players out by strength, then swap pairs while that brings two teams closer."""
    order = sorted(range(len(strengths)), key=lambda player: -strengths[player])
    split = [order[team :: len(sizes)] for team in range(len(sizes))]
    improved = True
    while improved:
        improved = False
        for one, other in combinations(split, 2):
            for i, j in product(range(len(one)), range(len(other))):
                before = _scatter((one, other), strengths)
                one[i], other[j] = other[j], one[i]
                if _scatter((one, other), strengths) < before - 1e-9:
                    improved = True
                else:
                    one[i], other[j] = other[j], one[i]
    return split


def _scatter(teams: Sequence[list[int]], strengths: Sequence[float]) -> float:
    """Their part of the variance between all teams, which only falls, so that swapping ends."""
    return sum(sum(strengths[player] for player in team) ** 2 / len(team) for team in teams)
