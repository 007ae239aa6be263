import pytest

from games.engines.planet_steam import ENGINE
from tests.games.engines.planet_steam.table import (
    OPENING,
    after,
    at,
    gains,
    has,
    hire,
    judged,
    move,
)

HIRED = [*OPENING, hire(0, "venturer"), hire(1, "lady-steam")]


@pytest.mark.parametrize(("players", "rounds"), [(2, 7), (3, 6), (4, 5), (5, 4)])
def test_more_players_play_fewer_rounds_unless_the_table_says_otherwise(players, rounds):
    assert after([], players).rounds == rounds
    assert after([], players, rounds=3).rounds == 3


def test_a_specialist_costs_the_bid_and_brings_a_bonus_resource():
    assert gains(OPENING, hire(0, "engineer", bid=7, bonus="water")) == {"credits": -7, "water": 1}


def test_a_bid_is_at_least_one_and_at_most_what_the_bidder_has():
    assert judged([*OPENING, hire(0, "engineer", bid=0)]) == ["bid-too-low"]
    assert judged([*OPENING, hire(0, "engineer", bid=50)]) == []
    assert judged([*OPENING, hire(0, "engineer", bid=51)]) == ["cannot-pay"]
    assert judged([*HIRED, move("zone-auction", 0, bid=0)]) == ["bid-too-low"]


def test_a_player_with_no_credits_first_gets_two():
    broke = [*OPENING, has(0, "credits", 0)]
    assert gains(broke, hire(0, "engineer", bid=1)) == {"credits": 1, "ore": 1}
    assert judged([*broke, hire(0, "engineer", bid=3)]) == ["cannot-pay"]


def test_each_player_wins_one_card_and_each_card_is_won_once():
    first = [*OPENING, hire(0, "engineer")]
    assert judged([*first, hire(0, "venturer", bonus="water")]) == ["once-a-round"]
    assert judged([*first, hire(1, "engineer")]) == ["already-hired"]


def test_only_two_or_three_players_have_cards_with_two_specialists():
    double = [*OPENING, hire(0, "engineer", "venturer")]
    assert judged(double, players=3) == []
    assert judged(double, players=4) == ["double-card"]
    assert judged([*OPENING, hire(0, "engineer", "engineer")]) == "impossible: same-specialist"


def test_the_specialists_numbers_set_the_turn_order():
    cards = [hire(0, "engineer"), hire(1, "bank-agent", "lady-steam"), hire(2, "venturer")]
    assert after([*OPENING, *cards], players=3).turn_order == (1, 2, 0)
    early = move("claim", 0, result="credits")
    assert judged([*HIRED, move("zone-auction"), early]) == ["out-of-turn"]


def test_the_venturer_pays_half_for_the_zone_rounded_up():
    assert gains(HIRED, move("zone-auction", 0, bid=21)) == {"credits": -11, "zones": 1}
    assert gains(HIRED, move("zone-auction", 1, bid=21), seat=1) == {"credits": -21, "zones": 1}


def test_the_captain_has_seven_rows_to_choose_from():
    state = after([*OPENING, hire(0, "venturer"), hire(1, "airship-captain")])
    offered = [(choice.sets["seat"], choice.sets["row"]) for choice in ENGINE.prompt(state).choices]
    assert offered == [(1, row) for row in range(1, 8)]


@pytest.mark.parametrize(
    ("specialist", "takes", "gain"),
    [
        ("engineer", "licence", {"licences": 1}),
        ("engineer", "credits", {"credits": 15}),
        ("bank-agent", "carrier", {"carriers": 1}),
        ("bank-agent", "quartz", {"quartz": 1}),
    ],
)
def test_the_engineer_and_the_bank_agent_each_bring_one_of_two_things(specialist, takes, gain):
    hired = [*OPENING, hire(0, specialist), hire(1, "venturer")]
    assert gains(hired, move(specialist, 0, takes=takes)) == gain
    assert judged([*hired, move(specialist, 1, takes=takes)]) == ["out-of-turn"]


def test_a_claim_brings_a_zone_or_else_fifteen_credits():
    assert gains(at("claim"), move("claim", 0, result="chosen-zone")) == {"zones": 1}
    assert gains(at("claim"), move("claim", 0, result="nearest-zone")) == {"zones": 1}
    assert gains(at("claim"), move("claim", 0, result="credits")) == {"credits": 15}


def test_claiming_without_a_roll_takes_a_licence():
    claim = move("claim", 0, result="by-licence")
    assert gains([*at("claim"), has(0, "licences", 1)], claim) == {"zones": 1, "licences": -1}
    assert judged([*at("claim"), claim]) == ["cannot-pay"]


def test_a_forgotten_move_costs_one_warning():
    moves = [*HIRED, move("claim", 1, result="credits"), move("claim", 0, result="credits")]
    assert judged(moves[:-1]) == ["wrong-stage"]
    assert judged(moves) == []


def test_a_move_from_late_in_the_round_is_booked_without_skipping_to_there():
    state = after([*HIRED, move("certificate", 0, action="quarters")])
    assert (state.stage, state.players[0]["quarters"]) == ("zone-auction", 1)


def test_a_forgotten_certificate_action_does_not_hold_up_the_next_round():
    assert after([*at("certificate"), hire(0, "venturer")]).round == 2
