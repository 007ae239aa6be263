"""The market's pad, and passing for everyone who is left."""

from random import Random

import pytest

from games.conformance.playing import played
from games.conformance.tapping import tap_count, taps_for
from games.display.wording import Wording
from games.engines.planet_steam import ENGINE
from games.engines.replay import simulate
from tests.games.engines.planet_steam.table import after, at, judged, move

ORE = at("trade-ore")
"""The price is 5, and the supply 8."""


def trade(kind, seat, price, **fields):
    return move(kind, seat, resource="ore", new_price=price, **fields)


def rest_pass(price, resource="ore"):
    return move("rest-pass", resource=resource, new_price=price)


def taps(state, wanted):
    return tap_count(taps_for(ENGINE, ENGINE.prompt(state), wanted))


def trading_taps(seed, players=4, **options):
    """For each turn at the market in a play, and the play's last state."""
    moves = simulate(ENGINE, range(players), options, Random(seed))
    whole, total, entered = played(ENGINE, players, moves, **options), 0, 0
    for number, step in enumerate(whole.steps):
        if number < entered or not step.before.traded:
            continue
        rest = moves[number : number + len(step.before.waiting)]
        all_pass = all(each["type"] == "pass" for each in rest)
        entered = number + (len(rest) if all_pass else 1)
        together = rest_pass(rest[-1]["new_price"], step.before.traded)
        total += taps(step.before, together if all_pass and len(rest) > 1 else rest[0])
    return total / sum(bool(step.before.traded) for step in whole.steps), whole.state


def test_a_turn_at_the_market_takes_little_more_than_a_tap():
    first, state = trading_taps(1)
    second, _ = trading_taps(2, **ENGINE.learned(state))
    assert first < 1.5
    assert second < 1.2


def test_a_pass_takes_one_tap_for_one_player_or_for_all():
    state = after(ORE, 4)
    assert [taps(state, each) for each in (trade("pass", 0, 5), rest_pass(5))] == [1, 1]
    assert [taps(state, each) for each in (trade("pass", 0, 6), rest_pass(8))] == [2, 2]


def test_a_price_is_offered_once_the_table_has_given_it_for_that_supply():
    assert taps(after(ORE, 4), trade("buy", 0, 5, amount=2)) == 2
    state = after([*ORE, trade("pass", 0, 6), trade("sell", 1, 6, amount=2)], 4)
    assert taps(state, trade("buy", 2, 7, amount=2)) == 1
    assert taps(state, trade("buy", 2, 6, amount=2)) == 3
    assert taps(after([*ORE, trade("pass", 0, 6)], 4), rest_pass(9)) == 1


def prices_of_lots(moves, kind):
    choices = ENGINE.prompt(after(moves, 4)).choices
    return [c.sets.get("new_price") for c in choices if c.sets["type"] == kind][:3]


def test_a_price_goes_by_the_supply_after_the_trade_and_is_asked_where_entries_disagree():
    bought = [*ORE, trade("buy", 0, 6, amount=3)]
    agreeing = [*bought, trade("sell", 1, 6, amount=2)]
    assert prices_of_lots(agreeing, "buy") == [None, 7, None]
    disagreeing = [*bought, trade("sell", 1, 10, amount=2)]
    assert prices_of_lots(disagreeing, "buy") == [None, None, None]
    assert taps(after(disagreeing, 4), trade("buy", 2, 11, amount=2)) == 2


def test_the_pad_says_where_its_prices_come_from_and_claims_none_that_it_was_not_given():
    fresh = ENGINE.prompt(after(ORE, 4))
    assert fresh.note is None
    assert [c.picture["remembered"] for c in fresh.choices if "price" in c.picture] == [False] * 2
    assert ENGINE.prompt(after([*ORE, trade("pass", 0, 5)], 4)).note.code == "ask.trade-note"


def test_nothing_is_learned_from_one_trade_that_hit_bottom():
    assert after([*ORE, trade("pass", 0, 1)], 4).recall("price-change", 8, "ore") is None


def test_a_button_logs_a_price_only_if_it_shows_it():
    choices = ENGINE.prompt(after([*ORE, trade("sell", 0, 4, amount=1)], 4)).choices
    assert {c.sets.get("new_price") for c in choices} == {None, 1, 3}
    assert all(c.sets.get("new_price") == c.picture.get("price") for c in choices)


@pytest.mark.parametrize("prices", [(5, 5, 5), (7, 9, 11), (4, 3, 2)])
def test_the_rest_passing_leaves_the_books_as_their_single_passes_do(prices):
    first = [*ORE, trade("buy", 0, 5, amount=1)]
    singly = [trade("pass", seat, price) for seat, price in enumerate(prices, 1)]
    assert after([*first, rest_pass(prices[-1])], 4) == after([*first, *singly], 4)


@pytest.mark.parametrize("price", [1, 6])
def test_nothing_is_learned_from_a_price_that_hit_bottom_or_moved_unevenly(price):
    state = after([*ORE, rest_pass(price)], 4)
    assert state.markers("ore").price == price
    assert state.recall("price-change", 8, "ore") is None


def test_passing_on_another_resource_is_a_warning_and_ends_no_turn():
    moves = [*ORE, rest_pass(9, "energy")]
    assert judged(moves) == judged([*ORE, move("pass", 0, resource="energy", new_price=9)])
    assert (after(moves).stage, after(moves).waiting) == ("trade-ore", (0, 1))


def test_the_commentary_names_those_who_passed():
    last = played(ENGINE, 3, [*ORE, trade("pass", 0, 5), rest_pass(5)]).steps[-1]
    said = Wording(ENGINE, dict(enumerate(["Ann", "Bo", "Cy"]))).text(ENGINE.comment(last))
    assert said == "Passing on ore: Bo, Cy. It is now at 5."
