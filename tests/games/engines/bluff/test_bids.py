"""The odds and the order of bids, against plain enumeration."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from games.engines.bluff.bids import beats, chance, percent, raises
from games.engines.bluff.model import Bid, Round

NUMBERS = ["one", "two", "three", "four", "five"]
SIDES = [*NUMBERS, "star"]


def share_of_all_rolls(count, face, total, seen):
    rolls = [(*seen, *rest) for rest in product(SIDES, repeat=total - len(seen))]
    true = 0
    for roll in rolls:
        found = roll.count("star") + (0 if face == "star" else roll.count(face))
        true += found >= count
    return Fraction(true, len(rolls))


def every_bid_in_order():
    """Walk up the counts, and put the next bid of stars after each odd one."""
    ladder, stars = [], 0
    for count in range(1, 61):
        ladder += [(count, face) for face in NUMBERS]
        if count % 2:
            stars += 1
            ladder.append((stars, "star"))
    return [(count, face) for count, face in ladder if count <= 30]


@pytest.mark.parametrize("total", range(1, 6))
def test_the_tables_chance_of_every_bid_is_its_share_of_all_rolls(total):
    for count, face in product(range(1, total + 2), SIDES):
        assert chance(Bid(0, count, face), total) == share_of_all_rolls(count, face, total, ())


@pytest.mark.parametrize("seed", range(4))
def test_the_bidders_chance_is_its_share_of_all_rolls_of_the_other_dice(seed):
    random = Random(seed)
    for _ in range(40):
        own = random.choices(SIDES, k=random.randint(1, 5))
        total = len(own) + random.randint(1, 5)
        count, face = random.randint(1, total), random.choice(SIDES)
        expected = share_of_all_rolls(count, face, total, own)
        assert chance(Bid(0, count, face), total, own) == expected, (count, face, total, own)


@pytest.mark.parametrize(("face", "hits"), [("three", 2), ("star", 1)])
def test_the_chances_at_a_full_table_match_a_tally_made_die_by_die(face, hits):
    rolls_finding = [1]
    for total in range(1, 31):
        missed, hit = [*rolls_finding, 0], [0, *rolls_finding]
        rolls_finding = [m * (6 - hits) + h * hits for m, h in zip(missed, hit, strict=True)]
        for count in range(1, total + 1):
            expected = Fraction(sum(rolls_finding[count:]), 6**total)
            assert chance(Bid(0, count, face), total) == expected


def test_a_bid_beats_exactly_those_before_it_on_the_ladder():
    ladder = list(enumerate(every_bid_in_order()))
    for (here, bid), (there, other) in product(ladder, ladder):
        assert beats(Bid(0, *bid), Bid(1, *other)) == (here > there), (bid, other)


@pytest.mark.parametrize("dice", [(1, 1), (5, 2, 4), (5,) * 6])
def test_the_raises_are_the_rest_of_the_ladder_as_far_as_the_dice_go(dice):
    ladder = every_bid_in_order()
    for position, standing in enumerate(ladder):
        round = Round(dice, 0, (Bid(0, *standing),))
        found = {(count, face) for face in SIDES for count in raises(round, face)}
        assert found == {bid for bid in ladder[position + 1 :] if bid[0] <= sum(dice)}


def test_only_a_certainty_reads_as_0_or_100_percent():
    shares = [Fraction(n, 1000) for n in (0, 1, 333, 999, 1000)]
    assert list(map(percent, shares)) == ["0%", "<1%", "33%", ">99%", "100%"]
