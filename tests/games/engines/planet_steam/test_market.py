import pytest

from games.engines.planet_steam import ENGINE
from tests.games.engines.planet_steam.table import (
    OPENING,
    RESOURCES,
    after,
    at,
    gains,
    has,
    judged,
    move,
)
from tests.games.engines.playing import play_file

ORE = at("trade-ore")
LAST_ACTION = move("certificate", 1, action="pass")


def trade(kind, amount, seat=0, new_price=5):
    return move(kind, seat, resource="ore", amount=amount, new_price=new_price)


def round_ended(ore, energy, tanks, **options):
    readings = [
        move("market", resource="ore", price=5, supply=ore),
        move("market", resource="energy", price=5, supply=energy),
        move("tank-market", tanks=tanks),
    ]
    state = after([*at("certificate", seat=1), *readings, LAST_ACTION], **options)
    markers = [state.markers(r) for r in ("ore", "energy")]
    return state.tanks_on_sale, [each.supply for each in markers], [each.price for each in markers]


def test_quartz_ore_water_and_energy_are_traded_in_that_order():
    moves = at("trade-quartz")
    for resource in ("quartz", "ore", "water", "energy"):
        for seat in (0, 1):
            moves.append(move("pass", seat, resource=resource, new_price=5))
            assert judged(moves) == []
    assert after(moves).stage == "certificate"
    assert judged([*at("trade-quartz"), trade("buy", 1)]) == ["wrong-stage"]


def test_a_whole_lot_goes_at_one_price_and_the_next_player_gets_the_new_one():
    first = trade("buy", 3, new_price=7)
    assert gains(ORE, first) == {"credits": -15, "ore": 3}
    assert gains([*ORE, first], trade("sell", 4, seat=1), seat=1) == {"credits": 28, "ore": -4}


def test_the_supply_moves_by_the_amount_and_limits_buying():
    assert after([*ORE, trade("buy", 3)]).markers("ore").supply == 5
    assert after([*ORE, trade("sell", 3)]).markers("ore").supply == 11
    assert judged([*ORE, trade("buy", 8)]) == []
    assert judged([*ORE, trade("buy", 9)]) == ["short-supply"]


def test_nobody_sells_what_they_lack_and_the_books_never_go_below_nothing():
    assert judged([*ORE, trade("sell", 6)]) == ["cannot-pay"]
    assert after([*ORE, trade("sell", 6)]).players[0]["ore"] == 0
    assert judged([trade("sell", 1)]) == "impossible: no-price"


def test_a_licence_sells_for_fifteen():
    sale = move("certificate", 0, action="sell-licence")
    holder = [*at("certificate"), has(0, "licences", 1)]
    assert gains(holder, sale) == {"credits": 15, "licences": -1}


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        ((8, 9, 10), (14, [4, 5], [5, 5])),
        ((2, 9, 10), (12, [0, 7], [5, 5])),
        ((0, 9, 10), (10, [0, 9], [9, 5])),
        ((0, 0, 10), (10, [0, 0], [9, 9])),
    ],
)
def test_the_market_makes_up_to_fourteen_tanks_or_raises_what_it_lacks_by_four(before, expected):
    assert round_ended(*before) == expected


def test_a_table_can_leave_the_market_alone_after_the_last_round():
    assert round_ended(0, 9, 10, rounds=1)[2] == [9, 5]
    assert round_ended(0, 9, 10, rounds=1, last_round_makes_tanks=False)[2] == [5, 5]


def test_the_rulebooks_example_comes_to_550_whatever_else_the_player_owns():
    example = {"zones": 10, "tanks": 6, "superchargers": 1, "quarters": 1, "credits": 20}
    example |= {"water": 3, "energy": 2, "ore": 0, "quartz": 0}
    worthless = {"licences": 2, "carriers": 3, "ore-converters": 2}
    moves = [
        *at("certificate", seat=1),
        *(has(0, holding, count) for holding, count in (example | worthless).items()),
        move("market", resource="water", price=8, supply=5),
        move("market", resource="energy", price=3, supply=5),
        LAST_ACTION,
    ]
    assert ENGINE.outcome(after(moves, rounds=1)).scores[0] == 550


def test_a_tie_is_shared():
    outcome = play_file("planet-steam", "round-by-round").replay().outcome
    assert (outcome.winners, outcome.places) == ((0, 1), (1, 1, 3))


def test_standings_wait_for_every_tally_of_a_round():
    whole = play_file("planet-steam", "round-by-round").replay()
    standings = [ENGINE.standings(step.after) for step in whole.steps[2:7]]
    assert standings == [(0, 0, 0), *[(197, 273, 190)] * 4]


def test_a_table_can_skip_to_the_end_of_a_round_and_then_reads_the_market_again():
    skip = ENGINE.repairs(after(OPENING))[-1].sets
    counts = dict.fromkeys((*RESOURCES, "zones", "tanks", "superchargers", "quarters"), 1)
    tallies = [move("tally", seat, credits=seat, **counts) for seat in (1, 0)]
    moves = [*OPENING, skip, move("prices", **dict.fromkeys(RESOURCES, 2)), *tallies]
    state = after(moves)
    assert judged(moves) == []
    assert (state.round, state.stage, ENGINE.standings(state)) == (2, "hire", (158, 159))
    assert ENGINE.prompt(state).choices[0].sets["type"] == "market"


def test_a_play_cannot_resume_after_its_last_round():
    assert judged([move("resume", 0, round=8, stage="hire")]) == "impossible: no-such-round"


def test_printed_values_are_offered_in_the_next_play_and_never_guessed():
    def offered(moves, players=2, **options):
        return ENGINE.prompt(after(moves, players, **options)).choices[0].amount.start

    learned = ENGINE.learned(after(OPENING))
    assert (offered([], **learned), offered(OPENING[:1], **learned)) == (50, 5)
    assert (offered([]), offered(OPENING[:1]), offered([], 3, **learned)) == (None, None, None)


def test_a_price_change_is_offered_again_at_the_same_supply():
    state = after([*ORE, move("pass", 0, resource="ore", new_price=7)])
    [new_price] = ENGINE.prompt(state).choices[-1].then
    assert new_price.choices[0].amount.start == 9


def test_the_last_move_of_a_round_says_how_many_tanks_to_put_out():
    steps = play_file("planet-steam", "typical").replay().steps
    said = [ENGINE.comment(step) for step in steps]
    assert [each.params["count"] for each in said if each.code == "said.round-ends"] == [6, 0]
