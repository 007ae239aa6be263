"""Properties of a cup's deals, over seeded evenings."""

import subprocess
import sys
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from analytics.cups.dealing import by_seeds, by_standings, cup_sizes


@pytest.mark.parametrize(
    ("people", "size", "fewest", "most", "sizes"),
    [
        (14, 4, None, None, [4, 4, 3, 3]),
        (7, 2, None, None, [2, 2, 2]),
        (7, 2, 2, 5, [2, 2, 2]),
        (14, 4, 4, 4, [4, 4, 4]),
        (5, 4, 3, 4, [4]),
        (5, 4, 3, 5, [5]),
        (5, 4, 3, None, [4]),
        (3, 4, 4, 4, [3]),
        (4, 3, 1, 4, [2, 2]),
    ],
)
def test_byes_are_only_for_those_whom_the_tables_cannot_hold(people, size, fewest, most, sizes):
    assert cup_sizes(people, size, fewest, most) == sizes


def repeats(tables, earlier):
    met = Counter(frozenset(pair) for table in earlier for pair in combinations(table, 2))
    return sum(met[frozenset(pair)] ** 2 for table in tables for pair in combinations(table, 2))


def sliced(ranked, sizes):
    order = iter(ranked)
    return [[next(order) for _ in range(size)] for size in sizes]


@pytest.mark.parametrize("seed", range(20))
def test_everyone_is_dealt_once_and_nobody_has_two_byes_before_all_have_had_one(seed):
    chance = Random(seed)
    size = chance.choice([2, 2, 3, 4])
    everyone, earlier, had = range(chance.randint(size + 1, 11)), [], Counter()
    for _round in range(5):
        ranked = chance.sample(everyone, len(everyone) - chance.randint(0, 1))
        sizes = cup_sizes(len(ranked), size, chance.choice([2, size]), size)
        tables, byes = by_standings(ranked, sizes, earlier, had, chance)
        seated = [who for table in tables for who in table]
        assert sorted(seated + byes) == sorted(ranked)
        assert sorted(map(len, tables)) == sorted(sizes)
        assert all(had[rests] <= had[plays] for rests in byes for plays in seated)
        earlier += tables
        had.update(byes)


def pairings(people):
    if not people:
        yield []
    for other in people[1:]:
        for rest in pairings([each for each in people[1:] if each != other]):
            yield [[people[0], other], *rest]


@pytest.mark.parametrize("seed", range(10))
def test_pairs_are_the_best_of_all_pairings_by_repeats_and_then_by_distance(seed):
    chance, people = Random(seed), list(range(8))
    earlier = [pair for _ in range(seed) for pair in sliced(chance.sample(people, 8), [2] * 4)]

    def faults(tables):
        return repeats(tables, earlier), sum((one - other) ** 2 for one, other in tables)

    tables, _byes = by_standings(people, [2] * 4, earlier, {}, chance)
    assert faults(tables) == min(map(faults, pairings(people)))


@pytest.mark.parametrize("seed", range(4))
def test_larger_tables_keep_to_the_standings_with_fewer_repeats_than_slicing(seed):
    chance, people, sizes = Random(seed), list(range(24)), [4] * 6
    earlier = sliced(people, sizes) + sliced(chance.sample(people, 24), sizes)
    tables, _byes = by_standings(people, sizes, earlier, {}, chance)
    assert repeats(tables, earlier) < repeats(sliced(people, sizes), earlier) / 5
    # Four of 24 who are drawn by lot are 15 ranks apart on average.
    assert sum(max(table) - min(table) for table in tables) / 6 < 14


@pytest.mark.parametrize(("sizes", "leaders"), [([4, 3, 3, 3], {0}), ([4, 4, 3, 3], {0, 1})])
def test_the_leaders_sit_at_the_larger_tables_where_those_pay_more(sizes, leaders):
    chance, people, earlier = Random(3), list(range(sum(sizes))), []
    for _round in range(6):
        tables, _byes = by_standings(people, sizes, earlier, {}, chance, larger_pays=True)
        assert leaders <= {who for table in tables if len(table) == 4 for who in table}
        earlier += tables


def test_where_nobody_has_met_the_tables_are_slices_and_the_last_has_the_bye():
    assert by_standings("abcdefg", [3, 3], [], {}, Random(1)) == ([[*"abc"], [*"def"]], ["g"])
    assert by_standings("abcde", [2, 2], [], {}, Random(1)) == ([[*"ab"], [*"cd"]], ["e"])
    assert by_standings("abcde", [2, 2], [], {"e": 1}, Random(1))[1] == ["d"]


def test_the_best_seeds_meet_the_worst_and_have_the_byes_in_turn():
    assert by_seeds(range(1, 9), [2] * 4, {}) == ([[1, 8], [2, 7], [3, 6], [4, 5]], [])
    assert by_seeds(range(1, 6), [2] * 2, {}) == ([[2, 5], [3, 4]], [1])
    assert by_seeds(range(1, 4), [2], {1: 1}) == ([[1, 3]], [2])
    assert by_seeds(range(1, 8), [4, 3], {}) == ([[1, 4, 5], [2, 3, 6, 7]], [])


@pytest.mark.slow
def test_starting_does_not_import_the_matching_library():
    code = "import django,sys; django.setup(); import config.urls; print('networkx' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
