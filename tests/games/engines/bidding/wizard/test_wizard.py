import pytest

from games.conformance.playing import played, verdict
from tests.games.engines.bidding.table import EXAMPLE, WIZARD, bid, rounds, skip_to, totals


def test_the_rulebooks_three_rounds_come_to_0_50_and_10():
    play = played(WIZARD, 3, EXAMPLE)
    assert not any(step.warnings for step in play.steps)
    assert totals(play) == (0, 50, 10)


def test_a_miss_costs_ten_for_each_trick_off():
    moves = [*skip_to(7, 0, 0, 0), *rounds("4/1 0/2 4/4", first=7)]
    assert totals(played(WIZARD, 3, moves)) == (-30, -20, 60)


@pytest.mark.parametrize(("players", "last"), [(3, 20), (4, 15), (5, 12), (6, 10)])
def test_the_hands_grow_until_all_sixty_cards_are_dealt(players, last):
    assert played(WIZARD, players, []).state.rulebook.deals == tuple(range(1, last + 1))


@pytest.mark.parametrize(
    ("rule", "scores", "bids", "is_barred"),
    [
        ("allowed", (0, 0, 50), (1, 1, 2), False),
        ("never", (50, 0, 0), (1, 1, 2), True),
        ("never", (50, 0, 0), (2, 2, 0), True),
        ("never", (50, 0, 0), (1, 1, 1), False),
        ("not-by-leader", (0, 0, 50), (1, 1, 2), True),
        ("not-by-leader", (0, 0, 50), (2, 2, 0), False),
        ("not-by-leader", (50, 0, 50), (1, 1, 2), False),
        ("not-by-leader", (50, 0, 0), (1, 1, 2), False),
    ],
)
def test_whether_the_dealer_may_make_the_bids_even(rule, scores, bids, is_barred):
    moves = [*skip_to(4, *scores), *(bid(4, seat, own) for seat, own in enumerate(bids))]
    assert verdict(WIZARD, 3, moves, even_bids=rule) == ["even-bids"] * is_barred
