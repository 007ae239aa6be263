from random import Random

from games.engines.ranking import places


def test_a_place_is_one_more_than_the_keys_that_are_lower():
    chance = Random(0)
    for size in range(30):
        keys = [(chance.randrange(4), chance.randrange(3)) for _ in range(size)]
        assert places(keys) == tuple(1 + sum(other < key for other in keys) for key in keys)


def test_it_does_not_compare_every_pair():
    compared = []

    class Key(int):
        def __lt__(self, other):
            compared.append(self)
            return int(self) < int(other)

    places([Key(n * 37 % 500) for n in range(500)])
    assert len(compared) < 500 * 20
