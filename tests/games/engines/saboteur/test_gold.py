import pytest

from games.engines.saboteur import ENGINE
from tests.games.engines.saboteur.moves import (
    DISCARD,
    HIDE,
    TUNNEL,
    after,
    breaks,
    end,
    offered,
    roles,
    take,
    total,
    turn_up,
    verdict,
)


def test_one_role_card_is_left_over():
    shown = [verdict(end("miners"), roles(*range(count)), players=7) for count in (1, 2, 3, 4)]
    assert shown == [["saboteur-count"], [], [], ["saboteur-count"]]
    assert verdict(end("miners"), roles(), players=4) == []


def test_miners_pick_counter_clockwise_from_the_finisher_until_no_card_is_left():
    # The seventh card is seat 1's.
    found = *TUNNEL, turn_up("middle", "gold"), roles(0, 3)
    assert after(*found).pickers == (1, 4, 2, 1, 4)
    assert ENGINE.standings(after(*found, *take(3, 2, 2, 1, 1))) == (0, 4, 2, 0, 3)


def test_if_a_saboteur_finishes_the_first_miner_counter_clockwise_begins():
    assert after(end("miners", seat=3), roles(2, 3)).pickers == (1, 0, 4, 1, 0)


def test_ten_players_draw_only_nine_cards():
    assert len(after(end("miners"), roles(1, 2, 3), players=10).pickers) == 9


def test_a_table_may_draw_one_card_for_each_miner():
    assert after(end("miners"), roles(1, 2), gold_card_per_miner=True).pickers == (0, 4, 3)


@pytest.mark.parametrize(
    ("players", "saboteurs", "pay"), [(4, 1, 4), (5, 2, 3), (7, 3, 3), (10, 4, 2), (3, 0, 0)]
)
def test_winning_saboteurs_are_paid_by_their_number(players, saboteurs, pay):
    state = after(end("saboteurs"), roles(*range(saboteurs)), players=players)
    assert ENGINE.standings(state) == (pay,) * saboteurs + (0,) * (players - saboteurs)


def test_the_next_round_starts_afresh_left_of_whoever_played_the_last_card():
    found = *TUNNEL[:6], breaks(0, "cart"), TUNNEL[6], turn_up("middle", "gold")
    now = after(*found, roles(0), HIDE).round
    assert (now.number, now.turn, now.maze.paths, any(now.broken)) == (2, 3, (), False)
    # The 67th card is seat 1's.
    assert after(*[DISCARD] * 67, roles(0)).round.turn == 2


def test_the_box_has_four_gold_cards_worth_three():
    four = end("miners"), roles(1), *take(3, 3, 3, 3)
    assert verdict(*four) == []
    assert verdict(*four, *take(1), end("miners"), roles(1), *take(3)) == ["no-such-gold"]
    assert [sets.get("nuggets") for sets in offered(after(*four))] == [1, 2, None]


def test_the_box_is_refilled_for_a_fourth_round():
    lost, won = (end("saboteurs"), roles(1)), (end("miners"), roles(1))
    assert verdict(*won, *take(3, 3, 3, 3, 1), *lost, *lost, *won, *take(3), rounds=4) == []


def test_the_most_gold_after_three_rounds_wins_and_a_tie_is_shared():
    two = end("saboteurs"), roles(0, 1), end("saboteurs"), roles(1, 2)
    assert ENGINE.outcome(after(*two)) is None
    outcome = ENGINE.outcome(after(*two, end("saboteurs"), roles(2, 3)))
    assert (outcome.winners, outcome.scores) == ((1, 2), (3, 6, 6, 3, 0))
    assert outcome.places == (3, 1, 1, 3, 5)


def test_an_unseen_card_stands_at_one_and_is_worth_up_to_three():
    hidden = end("miners"), roles(1, 2), HIDE
    assert ENGINE.standings(after(*hidden)) == (2, 0, 0, 1, 2)
    assert ENGINE.scores(after(*hidden)) is None
    assert [sets.get("gold") for sets in offered(after(*hidden, rounds=1))] == [2, 3, 4, 5, 6, None]
    assert verdict(*hidden, total(0, 7), rounds=1) == ["total-differs"]


def test_gold_that_was_hidden_once_is_not_asked_for_again():
    state = after(end("miners"), roles(1), HIDE, end("miners"), roles(1))
    assert (state.pickers, state.round.number) == ((), 3)


def test_playing_on_leaves_the_rest_of_the_gold_unseen():
    moves = end("miners"), roles(1, 2), *take(3), DISCARD | {"seat": 1}
    assert verdict(*moves) == []
    assert ENGINE.standings(after(*moves)) == (4, 0, 0, 1, 2)


def test_resuming_after_a_round_begins_the_next_with_its_roles_unknown():
    state = after(end("miners"), {"type": "resume", "seat": 4})
    assert (state.round.number, ENGINE.turn(state), ENGINE.scores(state)) == (2, 4, None)


def test_the_table_can_adjust_gold_before_or_after_a_total():
    adjust = {"type": "adjust", "seat": 0, "gold": 2}
    assert ENGINE.standings(after(adjust))[0] == 2
    shown = end("miners"), roles(1), HIDE, total(0, 3)
    assert ENGINE.standings(after(*shown, adjust, rounds=1))[0] == 5


def test_gold_moves_out_of_their_time_are_refused():
    assert verdict(*take(1)) == "impossible: no-gold-to-take"
    assert verdict(total(0, 1)) == "impossible: rounds-to-go"
    assert verdict(end("miners"), roles(1), roles(2)) == "impossible: roles-shown"
    assert verdict(end("miners"), roles(1), HIDE, DISCARD, rounds=1) == "impossible: no-more-rounds"
