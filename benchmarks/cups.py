"""A cup's deals against slicing by rank, over simulated evenings: `python -m benchmarks.cups`.

Each player has a skill, and a table finishes in the order of skill plus as much luck. All ways
of dealing get the same players, and the standings are by a new season's points.
"""

import os
import time
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random
from statistics import mean

import django

ROUNDS = 4
EVENINGS = {14: 40, 64: 10, 300: 3}
Tables = list[list[int]]
Dealer = Callable[[Sequence[int], Sequence[int], Tables, Random], Tables]


def sliced(ranked: Sequence[int], sizes: Sequence[int], earlier: Tables, chance: Random) -> Tables:
    order = iter(ranked)
    return [[next(order) for _ in range(size)] for size in sizes]


def by_lot(ranked: Sequence[int], sizes: Sequence[int], earlier: Tables, chance: Random) -> Tables:
    return sliced(chance.sample(ranked, len(ranked)), sizes, earlier, chance)


def matched(ranked: Sequence[int], sizes: Sequence[int], earlier: Tables, chance: Random) -> Tables:
    from analytics.cups.dealing import by_standings

    return by_standings(ranked, sizes, earlier, {}, chance)[0]


def evening(deal: Dealer, sizes: Sequence[int], seed: int) -> tuple[int, float, float, float]:
    """Repeats; the ranks and the points between a table's first and last; the slowest deal."""
    chance, people = Random(seed), range(sum(sizes))
    skill = [chance.gauss(0, 1) for _ in people]
    points, met = Counter[int](), Counter[tuple[int, int]]()
    earlier: Tables = []
    ranks_apart, points_apart, slowest = [], [], 0.0
    for round in range(ROUNDS):
        ranked = sorted(chance.sample(people, len(people)), key=lambda who: -points[who])
        began = time.process_time()
        tables = deal(ranked, sizes, earlier, chance)
        slowest = max(slowest, time.process_time() - began)
        for table in tables:
            if round:
                ranks = sorted(map(ranked.index, table))
                ranks_apart.append(ranks[-1] - ranks[0])
                points_apart.append(points[ranked[ranks[0]]] - points[ranked[ranks[-1]]])
            met.update(combinations(sorted(table), 2))
            finish = sorted(table, key=lambda who: skill[who] + chance.gauss(0, 1))
            points.update({who: worth for worth, who in enumerate(finish, start=1)})
        earlier += tables
    return met.total() - len(met), mean(ranks_apart), mean(points_apart), slowest


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from analytics.cups.dealing import cup_sizes

    matched([0, 1], [2], [], Random())  # the library's import is not the deal's time
    print("players  size  dealing  repeats  ranks apart  points apart  slowest deal")
    for people, count in EVENINGS.items():
        for size in (2, 4):
            for deal in (by_lot, sliced, matched):
                sizes = cup_sizes(people, size, None, None)
                runs = [evening(deal, sizes, seed) for seed in range(count)]
                repeats, ranks, points, seconds = zip(*runs, strict=True)
                print(
                    f"{people:7} {size:5}  {deal.__name__:7} {mean(repeats):8.1f} "
                    f"{mean(ranks):12.1f} {mean(points):13.2f} {max(seconds):11.3f} s"
                )


if __name__ == "__main__":
    main()
