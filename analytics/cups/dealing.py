"""Who sits with whom in a cup. People are given in the order of the standings, the best first."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import combinations, cycle, permutations
from random import Random
from typing import TypeVar

from ledger.nights.hosting.dealing import table_sizes

P = TypeVar("P", bound=Hashable)
REACH = 8
"""How far down the standings an opponent is looked for, beyond those whom one may have met."""
NEAR_TABLES = 4
REPEAT = 4**2
"""At larger tables, a repeat is as bad as seating two players who are four tables apart."""
SMALL_AGAIN = 2
"""On that scale, sitting at a smaller table again, where points by place give less to win."""
SMALL_AHEAD = 4
"""Sitting at one, for someone whose rank would give them a larger table that is worth more."""
PASSES_A_SEAT = 8


def cup_sizes(people: int, size: int, fewest: int | None, most: int | None) -> list[int]:
    """The tables that seat the most. Whoever is left over has a bye.

    Tables of two stay so. Larger ones grow past `size` only as far as the game is known to allow.
    """
    fewest = min(max(fewest or 2, 2), size)
    most = max(most or size, size) if size > 2 else size
    for seated in range(people, fewest - 1, -1):
        if min(sizes := table_sizes(seated, size, fewest, most)) >= fewest:
            return sizes
    return [people]


def by_standings(
    ranked: Sequence[P],
    sizes: Sequence[int],
    earlier: Sequence[Sequence[P]],
    byes_had: Mapping[P, float],
    chance: Random,
    larger_pays: bool = False,
) -> tuple[list[list[P]], list[P]]:
    """The tables, the top one first, and the byes: the lowest of those who have had the fewest.

    If a win at a larger table pays more, as many leaders as there are such tables sit at them.
    """
    rank = {who: index for index, who in enumerate(ranked)}
    met = Counter(
        (rank[one], rank[other])
        for table in earlier
        for one, other in permutations(table, 2)
        if one in rank and other in rank
    )
    due = sorted(rank.values(), key=lambda each: (byes_had.get(ranked[each], 0), -each))
    spare = len(ranked) - sum(sizes)
    if max(sizes) == 2:
        fewest = byes_had.get(ranked[due[0]], 0)
        may_rest = [each for each in due if spare and byes_had.get(ranked[each], 0) == fewest]
        tables = _pairs(len(ranked), met, may_rest)
    else:
        largest = max(map(len, earlier), default=0)
        small = Counter(rank[p] for t in earlier if len(t) < largest for p in t if p in rank)
        tables = _larger_tables(sorted(due[spare:]), sizes, met, small, chance, larger_pays)
    seated = {each for table in tables for each in table}
    return (
        [[ranked[each] for each in table] for table in sorted(map(sorted, tables))],
        [who for who in ranked if rank[who] not in seated],
    )


def by_seeds(
    seeded: Sequence[P], sizes: Sequence[int], byes_had: Mapping[P, float]
) -> tuple[list[list[P]], list[P]]:
    """The best meet the worst. Byes go to the best of those who have had the fewest."""
    byes = sorted(seeded, key=lambda who: byes_had.get(who, 0))[: len(seeded) - sum(sizes)]
    tables: list[list[P]] = [[] for _ in sizes]
    room = list(zip(tables, sorted(sizes), strict=True))
    there_and_back = cycle([*room, *reversed(room)])
    for who in seeded:
        if who not in byes:
            next(table for table, size in there_and_back if len(table) < size).append(who)
    return tables, byes


def _pairs(count: int, met: Counter[tuple[int, int]], may_rest: Sequence[int]) -> list[list[int]]:
    """The fewest repeats, and then the nearest opponents. One more node stands for the bye."""
    reach = REACH + max(Counter(one for one, _other in met).values(), default=0)
    repeat = 2 * count * reach**2  # more than all distances together
    costs = {
        (one, other): repeat * met[one, other] ** 2 + (other - one) ** 2
        for one in range(count)
        for other in range(one + 1, min(count, one + reach + 1))
    }
    costs |= {(who, count): turn * reach**2 for turn, who in enumerate(may_rest[:reach])}
    return [list(pair) for pair in _cheapest_matching(costs) if count not in pair]


def _larger_tables(
    people: Sequence[int],
    sizes: Sequence[int],
    met: Counter[tuple[int, int]],
    small: Counter[int],
    chance: Random,
    larger_pays: bool,
) -> list[list[int]]:
    """Slice by rank. Then, again and again, lift one from each table and match them to the gaps.

    Putting all back is one such matching, so no pass makes the deal worse.
    """
    order, size = iter(people), max(sizes)
    tables = [[next(order) for _ in range(each)] for each in sizes]
    larger = sizes.count(size) if larger_pays else 0
    at_a_small_one = dict.fromkeys(people[: larger * size], SMALL_AHEAD)
    at_a_small_one |= dict.fromkeys(people[:larger], 10**9)  # more than any pass can save

    def cost(who: int, number: int) -> int:
        others = [other for other in tables[number] if other != who]
        faults = REPEAT * sum(met[who, other] ** 2 for other in others)
        faults += (SMALL_AGAIN * small[who] + at_a_small_one.get(who, 0)) * (sizes[number] < size)
        return faults * size**2 + sum((who - other) ** 2 for other in others)

    for _ in range(min(PASSES_A_SEAT * size, 48) if met and len(tables) > 1 else 0):
        lifted = []
        for table in tables:
            again = [who for pair in combinations(table, 2) if met[pair] for who in pair]
            lifted.append(chance.choice([*table, *again, *again]))
            table.remove(lifted[-1])
        costs = {
            (who, ~to): cost(who, to)  # tables are the negative nodes
            for at, who in enumerate(lifted)
            for to in range(max(at - NEAR_TABLES, 0), min(at + NEAR_TABLES + 1, len(tables)))
        }
        for gap, who in _cheapest_matching(costs):
            tables[~gap].append(who)
    return tables


def _cheapest_matching(costs: Mapping[tuple[int, int], int]) -> Iterable[tuple[int, int]]:
    import networkx  # slow to import, and only a cup needs it

    graph: networkx.Graph[int] = networkx.Graph()
    ceiling = max(costs.values()) + 1
    graph.add_weighted_edges_from((*pair, ceiling - cost) for pair, cost in costs.items())
    pairs = networkx.max_weight_matching(graph, maxcardinality=True)
    return [(min(pair), max(pair)) for pair in pairs]
