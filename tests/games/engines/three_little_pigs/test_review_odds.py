"""The review's figures, against brute force where the next tile ends the game."""

from functools import cache
from random import Random

import pytest

from games.engines.replay import first_state
from games.engines.three_little_pigs.review import REVIEWER
from games.engines.three_little_pigs.review.board import board_of
from games.engines.three_little_pigs.review.tallies import result
from tests.games.engines.three_little_pigs.enumeration import Enumeration, in_order, mean
from tests.games.engines.three_little_pigs.moves import PIGS, blow, build, roll
from tests.games.engines.three_little_pigs.tables import played, table

LAST_TILES = (1, 1, 0, 1, 1, 1, 1, 1, 1)
WOLFISH = ["wolf", "wolf", "door", "roof", "roof", "window"]
TABLES = {
    "plain": table(["wood door"], ["straw door, straw roof"], stacks=LAST_TILES),
    "two targets": table(
        ["straw door"], ["straw door, straw roof", "brick window"], stacks=LAST_TILES
    ),
    "bonus cards": table(
        ["wood door, wood window"],
        ["straw door*, straw roof"],
        stacks=LAST_TILES,
        bonus_cards=True,
        four_buy_straw_and_wood=False,
    ),
    "own dice and three stacks": table(
        ["brick door"],
        ["wood window, wood roof"],
        stacks=(1, 0, 0, 1, 1, 1, 1, 1, 1),
        order=(1, 0),
        at_least_three_stacks=True,
        white_dice=["door", "door", "door", "window", "window", "roof"],
        black_die_1=WOLFISH,
        black_die_2=WOLFISH,
        black_die_3=WOLFISH,
    ),
}
NAMES = ["plain", *(pytest.param(name, marks=pytest.mark.slow) for name in list(TABLES)[1:])]


@cache
def enumerated(name):
    return Enumeration(TABLES[name])


def near(expected):
    return pytest.approx(expected, abs=0.001)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_the_last_turns_have_exact_chances(name):
    start = TABLES[name]
    assert REVIEWER.prospects(played(start)).chances == near(enumerated(name).values[start][:2])


@pytest.mark.parametrize("name", NAMES)
def test_a_keep_has_its_exact_cost_whatever_is_rolled(name):
    start = TABLES[name]
    seat, (rolling, rolled) = start.turn.seat, enumerated(name).turn(start)
    before = rolled(in_order(("door", "roof", "door", "roof", "wolf")), 2)[seat]
    kept = rolling(in_order(("door", None, "door", None, "wolf")), 1)[seat]
    assert before - kept > 0.005
    for faces in (".R.R.", ".W.X."):
        play = played(start, roll("DRDRX", seat), roll(faces, seat))
        [decision] = REVIEWER.decisions(play)
        after = rolled(in_order(play.state.turn.dice), 1)[seat]
        first_roll = before - enumerated(name).values[start][seat]
        assert (decision.cost, decision.noise) == near((before - kept, 0))
        assert REVIEWER.prospects(play).chances[seat] == near(after)
        assert REVIEWER.luck(play)[seat] == near(first_roll + after - kept)


def test_ending_the_game_from_behind_costs_all_the_chance_there_was():
    _, rolled = enumerated("plain").turn(TABLES["plain"])
    [decision] = REVIEWER.decisions(played(TABLES["plain"], roll("DDWRR"), build("straw door")))
    assert decision.cost == near(rolled(in_order(("door", "door", "window", "roof", "roof")), 2)[0])


@pytest.mark.slow
def test_a_blow_has_its_exact_cost_and_the_spinner_is_luck():
    start, values = TABLES["two targets"], enumerated("two targets").values
    spinner = {"straw": 1 / 2, "wood": 1 / 3, "brick": 1 / 6}

    def at(house, material):
        return played(start, roll("DWXXR"), blow(material, 0, 1, house))

    good, poor = (mean((p, values[at(n, m).state]) for m, p in spinner.items())[0] for n in (0, 1))
    [decision] = REVIEWER.decisions(at(1, "brick"))
    assert decision.cost == near(good - poor)
    assert decision.kind == "slip.target"
    spins = [REVIEWER.luck(at(0, material))[0] for material in ("straw", "wood")]
    hit, miss = (values[at(0, material).state][0] for material in ("straw", "wood"))
    assert spins[0] - spins[1] == near(hit - miss)


@pytest.mark.parametrize("bonus_cards", [False, True])
def test_a_game_that_is_over_is_scored_as_the_engine_scores_it(bonus_cards):
    for seed in range(8):
        seats, chance = 2 + seed % 4, Random(seed)
        state = first_state(PIGS, range(seats), {"bonus_cards": bonus_cards})
        while not (outcome := PIGS.outcome(state)):
            state = PIGS.apply(state, PIGS.sample(state, chance))
        won = [seat in outcome.winners for seat in range(seats)]
        assert result(board_of(state)).tolist() == [*won, *outcome.scores]
