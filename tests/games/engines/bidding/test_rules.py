"""What the three games share, mostly at a table of Wizard."""

from games.conformance.playing import played, summed_facts, verdict
from games.engines.bidding.view import table_view
from games.engines.contract import TABLE
from games.engines.messages import say
from tests.games.engines.bidding.table import (
    EXAMPLE,
    WIZARD,
    adjust,
    bid,
    nobody_else,
    resume,
    rounds,
    skip_to,
    took,
    totals,
)

SECOND_BIDS = EXAMPLE[:9]


def view(moves):
    return WIZARD.view(played(WIZARD, 3, moves).state, TABLE)


def test_the_deal_passes_left_and_bidding_starts_left_of_the_dealer():
    assert [view(EXAMPLE[:count]).now.dealer for count in (0, 6, 12, 18)] == [2, 0, 1, 2]
    assert verdict(WIZARD, 3, [*EXAMPLE[:6], bid(2, 0, 1)]) == ["out-of-turn"]


def test_another_dealer_changes_the_order_and_keeps_the_totals():
    moves = [*EXAMPLE[:6], resume(2, 0)]
    assert verdict(WIZARD, 3, [*moves, bid(2, 0, 1)]) == []
    assert totals(played(WIZARD, 3, moves)) == (20, -10, 30)


def test_a_bid_cannot_be_higher_than_the_cards():
    assert verdict(WIZARD, 3, [bid(1, 0, 2)]) == ["bid-too-high"]


def test_the_table_shows_whether_a_round_is_over_or_underbid():
    assert [view(EXAMPLE[:count]).now.overbid for count in (2, 3, 9)] == [None, 1, 0]
    assert view([bid(1, seat, 0) for seat in range(3)]).now.overbid == -1


def test_tricks_come_after_all_the_bids_and_in_any_order():
    assert verdict(WIZARD, 3, [bid(1, 0, 0), took(1, 0, 0)]) == ["bid-missing"]
    assert verdict(WIZARD, 3, [*SECOND_BIDS, took(2, 0, 1)]) == []


def test_tricks_must_add_up_to_the_cards():
    one = [*SECOND_BIDS, took(2, 1, 1)]
    assert verdict(WIZARD, 3, [*one, took(2, 2, 2)]) == ["wrong-sum"]
    assert verdict(WIZARD, 3, [*one, took(2, 2, 0), took(2, 0, 0)]) == ["wrong-sum"]
    assert verdict(WIZARD, 3, [*one, nobody_else(2)]) == ["wrong-sum"]
    assert verdict(WIZARD, 3, [*one, took(2, 2, 1), nobody_else(2)]) == []


def test_correcting_an_earlier_players_tricks_warns_and_moves_no_trick_to_the_last():
    moves = [*SECOND_BIDS, took(2, 1, 0), took(2, 2, 0), took(2, 0, 1)]  # Cy's 1 became 0
    assert verdict(WIZARD, 3, moves) == ["wrong-sum"]
    row = view(moves).earlier[0]
    assert (row.is_wrong, [cell.took for cell in row.cells]) == (True, [1, 0, 0])


def test_a_number_that_is_written_over_is_scored_anew():
    moves = [*EXAMPLE, took(2, 2, 0), took(2, 0, 2)]
    assert totals(played(WIZARD, 3, moves)) == (50, 50, 40)
    assert not any(row.is_wrong for row in view(moves).earlier)


def test_a_move_that_is_taken_out_leaves_a_gap_that_the_pad_asks_for():
    play = played(WIZARD, 3, [move for move in EXAMPLE if move != took(2, 0, 1)])
    assert [each.code for step in play.steps for each in step.warnings] == ["round-open"]
    assert WIZARD.prompt(play.state).text == say("ask.left", seat=0, took=1)


def test_skipping_to_the_result_offers_the_finished_rounds_only():
    assert totals(played(WIZARD, 3, EXAMPLE[:-2])) == (10, 10, 20)


def test_after_missed_rounds_no_total_is_known_until_the_table_gives_it():
    moves = [*EXAMPLE[:7], resume(20, 1), adjust(0, 300)]
    assert totals(played(WIZARD, 3, moves)) == (300, None, None)
    assert verdict(WIZARD, 3, [*moves, bid(2, 2, 0)]) == ["round-missed"]
    moves += rounds("5/5 5/5 9/10", first=20)
    assert played(WIZARD, 3, moves).outcome is None
    assert played(WIZARD, 3, [*moves, adjust(1, 400), adjust(2, 0)]).outcome.winners == (1,)


def test_a_correction_that_an_agreed_total_may_have_made_up_for_gets_a_warning():
    moves = [*EXAMPLE[:6], adjust(0, 5)]
    assert verdict(WIZARD, 3, [*moves, bid(1, 0, 1)]) == ["total-agreed"]
    assert verdict(WIZARD, 3, [*moves, bid(1, 1, 0)]) == []
    assert verdict(WIZARD, 3, [*moves, *EXAMPLE[6:12], bid(2, 0, 1)]) == []
    assert [each.agreed for each in table_view(played(WIZARD, 3, moves).state).totals] == [
        -15,
        0,
        0,
    ]


def test_the_highest_total_wins_and_a_tie_is_shared():
    moves = [*skip_to(20, 100, 100, 170), *rounds("5/5 5/5 9/10", first=20)]
    outcome = played(WIZARD, 3, moves).outcome
    assert (outcome.scores, outcome.winners, outcome.places) == ((170, 170, 160), (0, 1), (1, 1, 3))


def test_there_is_no_round_after_the_last():
    assert verdict(WIZARD, 6, [bid(11, 0, 0)]) == "impossible: no-such-round"


def test_the_insights_count_the_example():
    def facts(insight, seat=None):
        summed = summed_facts(played(WIZARD, 3, EXAMPLE), insight)
        return {label: sums for (whose, label), sums in summed.items() if whose == seat}

    assert facts("exact", 1) == {"": (2, 3)}
    assert facts("exact-by-round") == {"1": (2, 3), "2": (1, 3), "3": (1, 3)}
    assert facts("exact-by-position", 0) == {"first": (1, 1), "dealer": (0, 1), "between": (0, 1)}
    assert facts("misses", 1) == {"too-high": (1, 3), "too-low": (0, 3)}
    assert facts("none", 0) == {"none-bid": (2, 3), "none-made": (1, 2)}
    assert facts("extremes", 1) == {"best-round": (40, 1), "worst-round": (-10, 1)}
