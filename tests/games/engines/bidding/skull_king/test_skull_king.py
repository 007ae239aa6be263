import pytest

from games.conformance.playing import played, verdict
from tests.games.engines.bidding.table import (
    FINISH,
    SKULL_KING,
    alliance,
    bid,
    bonus,
    cannonball,
    rounds,
    skip_to,
    totals,
)


def seventh(row, *more):
    return [*skip_to(7, *[0] * len(row.split())), *rounds(row, first=7), *more]


def points(row, *more, **options):
    return totals(played(SKULL_KING, len(row.split()), seventh(row, *more), **options))


def warnings(row, *more, **options):
    return verdict(SKULL_KING, len(row.split()), seventh(row, *more), **options)


def test_ten_rounds_and_eight_players_stop_at_eight_cards():
    deals = [played(SKULL_KING, players, []).state.rulebook.deals for players in (7, 8)]
    assert deals == [(1, 2, 3, 4, 5, 6, 7, 8, 9, 10), (1, 2, 3, 4, 5, 6, 7, 8, 8, 8)]


def test_bids_come_in_any_order_and_may_add_up():
    play = played(SKULL_KING, 3, [bid(1, 2, 0), bid(1, 0, 1), bid(1, 1, 0)])
    assert [step.warnings for step in play.steps] == [()] * 3


def test_twenty_a_trick_or_minus_ten_each_off_and_a_bid_of_none_ten_a_card():
    assert points("3/3 4/2 0/0 0/2") == (60, -20, 70, -70)


@pytest.mark.parametrize(
    ("card", "worth"),
    [("coloured-14", 10), ("black-14", 20), ("mermaid", 20), ("pirate", 30), ("skull-king", 40)],
)
def test_a_bonus_counts_only_with_an_exact_bid(card, worth):
    assert points("3/3 3/4 0/0", bonus(7, 0, card), bonus(7, 1, card)) == (60 + worth, -10, 70)


def test_a_bonus_needs_a_trick_and_a_card_that_is_still_in_the_deck():
    assert warnings("3/3 3/4 0/0", bonus(7, 2, "pirate")) == ["bonus-without-trick"]
    assert warnings("3/3 3/4 0/0", *[bonus(7, 0, "coloured-14")] * 3) == []
    assert warnings("3/3 3/4 0/0", *[bonus(7, 0, "coloured-14")] * 4) == ["bonus-used-up"]


def test_an_alliance_pays_both_only_if_both_are_exact():
    assert points("3/3 3/4 0/0", alliance(7, 0, 2), alliance(7, 0, 1)) == (80, -10, 90)
    assert warnings("3/3 3/4 0/0", alliance(7, 0, 0)) == ["own-ally"]
    assert warnings("3/3 3/4 0/0", *[alliance(7, 0, 1)] * 3) == ["bonus-used-up"]


def test_rascal_scoring_gives_all_half_or_nothing_and_bonuses_likewise():
    bonuses = (bonus(7, seat, "pirate") for seat in range(3))
    assert points("3/3 1/2 0/2", *bonuses, rascal=True) == (100, 50, 0)


def test_a_cannonball_is_fifteen_a_card_or_nothing():
    moves = cannonball(7, 0), cannonball(7, 1), bonus(7, 0, "black-14"), bonus(7, 1, "pirate")
    assert points("3/3 3/4 0/0", *moves, rascal=True) == (125, 0, 70)
    assert warnings("3/3 3/4 0/0", cannonball(7, 0)) == ["no-cannonballs"]


def test_the_kraken_may_take_one_trick_and_the_ghost_any_number():
    assert warnings("3/3 3/3 0/0") == ["wrong-sum"]
    assert warnings("3/3 3/3 0/0", kraken=True) == []
    assert warnings("3/3 3/2 0/0", kraken=True) == ["wrong-sum"]
    assert warnings("1/1 2/2") == []
    assert warnings("4/4 4/4") == ["wrong-sum"]


def test_a_bonus_in_the_last_round_can_still_change_the_winner():
    moves = [*skip_to(10, 0, 0, 0), *rounds("4/4 3/3 3/3", first=10)]
    assert played(SKULL_KING, 3, moves).outcome is None
    assert played(SKULL_KING, 3, [*moves, FINISH]).outcome.winners == (0,)
    assert played(SKULL_KING, 3, [*moves, bonus(10, 1, "pirate"), FINISH]).outcome.winners == (1,)
    assert verdict(SKULL_KING, 3, [*moves[:-1], FINISH]) == ["round-open"]
