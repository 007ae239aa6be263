from functools import cache
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from games.conformance.random_play import RandomPlay
from games.conformance.reviews import checked_review
from games.engines.reviewing import Played
from games.engines.woolfy import ENGINE, offers, rules
from games.engines.woolfy.model import DIE, PIGS, HouseRoll, Walk, WolfRoll
from games.engines.woolfy.review import REVIEWER
from games.engines.woolfy.review.chances import after_face, by_die, chance_in
from games.engines.woolfy.review.habits import dice_weights, place_weights
from games.engines.woolfy.review.solving import Solution
from games.review.made_up import made_up_moves
from tests.games.engines.woolfy.moves import RESUME, WHOLE, house, played, put, walk, wolf
from tests.games.engines.woolfy.test_random_boards import Map

SMALL = {
    "spaces": 12,
    "wolf_spaces": [1, 7],
    "wolf_start": 1,
    "straw_house": 3,
    "wooden_house": 6,
    "brick_house": 10,
    "exits": [4, 11],
    "pig_starts": [2, 2, 2],
}


def outcomes(state, pig):
    """Every move that a die can come to for the usual family, with its probability."""
    [caught] = offers.after_wolf(state)
    yield 2 / 6, WolfRoll(pig=pig, caught=caught)
    for face in (1, 2, 3, "house"):
        weights = place_weights(state, pig, face)
        for to, weight in weights.items():
            move = (
                HouseRoll(pig=pig, to=to) if face == "house" else Walk(pig=pig, steps=face, to=to)
            )
            yield weight / sum(weights.values()) / 6, move


def facing(state, pig):
    """The pigs are alike, so call this one Hat, and list the others by place."""
    rest = sorted((state.place(other) for other in PIGS if other != pig), key=str)
    return replace(state, turn=0, last_die="hat", places=(state.place(pig), *rest))


def enumerated(first):
    """The chance in every position that the engine's rules can reach from this one."""

    @cache
    def rolled(state):
        ends = outcomes(state, "hat")
        return [(share, facing(ENGINE.apply(state, move), "hat")) for share, move in ends]

    states, numbers, arrows = [first], {first: 0}, []
    for number, state in enumerate(states):
        dice = {} if ENGINE.outcome(state) else dice_weights(state)
        for pig, weight in dice.items():
            for share, after in rolled(facing(state, pig)):
                if (end := numbers.setdefault(after, len(states))) == len(states):
                    states.append(after)
                arrows.append((number, end, share * weight / sum(dice.values())))
    origins, ends, shares = map(np.array, zip(*arrows, strict=True))
    chances = won = np.array([state.places == ("brick-house",) * 3 for state in states], float)
    for _ in range(300):
        chances = won + np.bincount(origins, shares * chances[ends], len(states))
    return dict(zip(states, chances, strict=True))


@pytest.mark.slow
def test_chances_and_costs_are_those_of_an_enumeration():
    board = SMALL | {"pig_starts": [2, 5, 12], "starts_on_track": True}
    before = [*put(hat=9, bow=8, specs="wooden-house"), {"type": "adjust", "parts_left": 1}]
    before.append(house("specs", None))
    state = played(*before, board=board).state
    truth = enumerated(state)
    assert len(truth) > 3000
    for each in Random(1).sample(list(truth), 1000):
        assert chance_in(each) == pytest.approx(truth[each], abs=1e-3)

    def after(to):
        parts_left = 0 if to == 10 else 1
        places = (to, 8, "wooden-house")
        return truth[replace(state, turn=0, last_die="hat", places=places, parts_left=parts_left)]

    decision = checked_review(played(*before, walk("hat", 1, 8), board=board)).decisions[-1]
    assert decision.best.code == "better.build"
    assert decision.cost == pytest.approx(after(10) - after(8), abs=1e-3)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_on_any_board_a_dies_chance_is_the_mean_of_what_it_can_come_to(seed):
    chance = Random(seed)
    table = next(each for each in iter(lambda: Map(chance), None) if each.board["spaces"] < 20)
    state = played(*table.moves, board=table.board).state
    for pig, stated in by_die(state).items():
        moves = list(outcomes(state, pig))
        assert not any(list(ENGINE.check(state, move)) for _, move in moves)
        mean = sum(share * chance_in(ENGINE.apply(state, move)) for share, move in moves)
        assert stated == pytest.approx(mean, abs=1e-3)


def test_a_chance_does_not_depend_on_what_was_asked_before():
    start = played(board=SMALL).start
    used, strayed = Solution(start.board), replace(start, wolf=5, parts_left=0)
    used.rolling(replace(start, parts_left=1), "hat")
    assert used.rolling(strayed, "bow") == Solution(start.board).rolling(strayed, "bow")


def test_luck_is_the_rollers_and_comes_to_nothing_over_a_fair_die():
    before = [WHOLE, *put(hat=3, bow=9, specs=10)]
    state = played(*before, board=SMALL).state
    faces = [after_face(state, "hat", face) for face in DIE]
    assert sum(faces) / 6 == pytest.approx(by_die(state)["hat"], abs=1e-3)
    made = checked_review(played(*before, wolf("hat", "hat") | {"seat": 2}, board=SMALL))
    assert made.luck[:2] == (0, 0)
    assert made.luck[2] == pytest.approx(made.chances[-1][0] - by_die(state)["hat"], abs=1e-3)


def test_a_choice_of_die_costs_the_same_however_it_falls():
    before = [WHOLE, *put(hat="brick-house", bow=3, specs=10)]
    rolls = [wolf("hat", "bow"), walk("hat", 1, 10)]
    [unlucky], [lucky] = (checked_review(played(*before, r, board=SMALL)).decisions for r in rolls)
    assert unlucky == lucky
    assert lucky.cost > 0.02


def test_a_forced_turn_and_one_against_the_rules_are_not_judged():
    alone = put(hat="cauldron", bow="cauldron", specs=9)
    assert not checked_review(played(*alone, wolf("specs"), board=SMALL)).decisions
    made = checked_review(played(walk("hat", 1, 9), board=SMALL))
    assert (made.decisions, made.luck) == ((), None)


def test_without_a_board_there_are_awards_and_a_word_on_what_one_would_add():
    made = checked_review(
        played(walk("hat", 1, "track"), RESUME, wolf("bow", "hat", "bow", "specs"))
    )
    assert (made.chances, made.decisions, made.luck) == (None, (), None)
    assert [gap.code for gap in made.gaps] == ["gap.board", "gap.missed"]
    assert len(made.awards) >= 3


def test_no_chance_is_given_while_a_pigs_space_is_unknown():
    made = checked_review(played(walk("hat", 2, "track"), wolf("bow"), *put(hat=3), board=SMALL))
    assert [bool(row) for row in made.chances] == [True, False, False, True]
    assert [(gap.code, gap.params) for gap in made.gaps] == [("gap.spaces", {"count": 2})]


def awards(*moves):
    play = played(*moves)
    given = REVIEWER.awards(Played(play.start, play.steps))
    return {award.text.code.removeprefix("award."): award.text.params for award in given}


def test_awards_count_what_happened_and_a_tie_gets_none():
    rescue = [wolf("hat", "hat"), walk("bow", 2, "exit"), house("hat", "straw-house")]
    again = [house("specs", "brick-space"), walk("hat", 1, "track"), wolf("bow", "hat")]
    given = awards(*rescue, *again, house("specs", "brick-space"))
    assert given["favourite"] == {"pig": "hat", "count": 2}
    assert given["one-rescue"] == {"seat": 2, "pig": "hat"}
    assert given["builder"] == {"seat": 0, "count": 2}
    assert "never-caught" not in given
    assert "builder" not in awards(house("hat", "brick-space"), house("bow", "brick-space"))
    assert awards() == {}


def test_wolves_on_either_side_of_missed_rolls_are_not_in_a_row():
    assert awards(wolf("hat"), wolf("bow"), wolf("hat"))["streak"] == {"count": 3}
    assert "streak" not in awards(wolf("hat"), wolf("bow"), RESUME, wolf("hat"))


@pytest.mark.parametrize("seed", range(4))
def test_made_up_plays_are_legal_and_the_best_player_is_charged_nothing(seed):
    moves = made_up_moves(ENGINE, ["best", "usual", "sampler"], {"board": SMALL}, Random(seed))
    play = played(*moves, board=SMALL)
    assert rules.outcome(play.state)
    assert not any(step.warnings for step in play.steps)
    made = checked_review(play)
    assert {each.cost for each in made.decisions if each.seat == 0} == {0}
    assert len(made.awards) >= 3


@pytest.mark.slow
def test_a_table_that_taps_anything_on_a_board_is_reviewed():
    for seed in range(5):
        play = RandomPlay(ENGINE, 3, {"board": SMALL}, seed).tapped_at_random(25)
        assert checked_review(play).chances[0]
