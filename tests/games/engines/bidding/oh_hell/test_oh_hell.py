import pytest

from games.conformance.playing import played, verdict
from tests.games.engines.bidding.table import OH_HELL, bid, rounds, totals


def deals(players, **options):
    return played(OH_HELL, players, [], **options).state.rulebook.deals


def test_the_hands_go_up_down_or_both():
    assert [deals(3, most_cards=3, rounds=way) for way in ("up", "down", "up-down", "down-up")] == [
        (1, 2, 3),
        (3, 2, 1),
        (1, 2, 3, 2, 1),
        (3, 2, 1, 2, 3),
    ]


def test_the_usual_largest_hand_leaves_a_card_for_trumps():
    assert [max(deals(players)) for players in range(3, 8)] == [10, 10, 10, 8, 7]


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ({}, (13, 5, 2)),
        ({"miss": "nothing"}, (13, 0, 0)),
        ({"miss": "tricks-off"}, (13, -3, -2)),
        ({"exact_points": 5, "trick_points": 2}, (11, 5, 2)),
    ],
)
def test_the_points_are_the_tables_own(options, points):
    assert totals(played(OH_HELL, 3, rounds("3/3 2/5 4/2"), **options)) == points


def test_the_bids_may_not_add_up_unless_the_table_says_so():
    def even(**options):
        return verdict(OH_HELL, 3, [bid(1, 0, 0), bid(1, 1, 0), bid(1, 2, 1)], **options)

    assert even(rounds="up") == ["even-bids"]
    assert even(rounds="up", even_bids="allowed") == []
    assert even(rounds="up", even_bids="with-one-card") == []
    two = [bid(1, 0, 1), bid(1, 1, 0), bid(1, 2, 1)]
    assert verdict(OH_HELL, 3, two, most_cards=2, even_bids="with-one-card") == ["even-bids"]
