"""What the review says of a play."""

from random import Random

import pytest

from games.conformance.reviews import checked_review
from games.display.review_wording import ReviewWording
from games.engines.contract import plain
from games.engines.replay import replay
from games.engines.three_little_pigs.review import REVIEWER, fitting, telling
from games.engines.three_little_pigs.review.estimate import fitted
from tests.games.engines.three_little_pigs.moves import PIGS, blow, build, nothing, roll
from tests.games.engines.three_little_pigs.tables import played, table

WORDS = ReviewWording(PIGS, {0: "Ann", 1: "Bo", 2: "Cy"})
NEEDS_A_ROOF = table(["wood door, wood window, brick window"], ["brick door, wood roof"])


def judged(start, *moves):
    return [
        (WORDS.text(each.chosen), WORDS.text(each.best), each.kind if each.cost > 0.01 else None)
        for each in REVIEWER.decisions(played(start, *moves))
    ]


def gaps(*moves):
    return [(gap.code, gap.params) for gap in REVIEWER.gaps(played(table([], []), *moves))]


def test_throwing_away_a_brick_roof_is_rolling_on_too_long():
    [(chosen, _, kind)] = judged(NEEDS_A_ROOF, roll("RRRRX"), roll("..DW."))
    assert (chosen, kind) == ("Kept 2 roofs and rolled again", "slip.rolling-on")


def test_settling_for_straw_at_once_is_stopping_too_soon():
    [(chosen, best, kind)] = judged(NEEDS_A_ROOF, roll("DDRRW"), build("straw door"))
    assert (chosen, kind) == ("Began a house with the straw door", "slip.stopping")
    assert best.endswith("and rolling for the wooden door or the wooden roof")


def test_the_better_roll_says_what_it_is_for():
    """With the roof and the last window at once, Ann would end the game ahead."""
    own, stacks = ["brick door, wood window"], (0, 4, 4, 1, 4, 4, 4, 4, 4)
    start = table(own, ["brick door, brick roof"], stacks=stacks)
    [(_, best, _)] = judged(start, roll("RRRDW"), build("wood roof", 0))
    assert best.startswith("keeping a mix (roof, roof,")
    assert best.endswith("window) and rolling for the straw window")


def test_without_dice_only_what_was_surely_open_is_compared():
    own, stacks = ["straw door", "wood door, brick window"], (0, 4, 4, 4, 4, 4, 1, 4, 4)
    start = table(own, ["wood door, wood roof"], stacks=stacks)
    assert judged(start, build("straw roof", 0)) == [
        (
            "Finished house 1 with the straw roof",
            "finishing house 2 with the straw roof",
            "slip.site",
        )
    ]


def test_a_forced_move_is_no_decision():
    assert judged(NEEDS_A_ROOF, roll("DWXXR"), blow("straw", 0, 1)) == []
    assert judged(NEEDS_A_ROOF, build("straw roof", 0), nothing(1)) == []


def test_two_tiles_are_one_decision_in_either_order():
    start, dice = table(["wood door"], []), roll("DDWWW", kind="last-roll")
    door, window = build("straw door"), build("wood window", 0)
    ways = [
        played(start, dice, first | {"more": True}, second)
        for first, second in ((door, window), (window, door))
    ]
    [one], [other] = map(REVIEWER.decisions, ways)
    assert one == other
    assert WORDS.text(one.chosen) == "Bought the straw door and the wooden window"
    assert judged(start, dice, door | {"more": True}) == []


def test_the_same_faces_on_other_dice_are_told_apart():
    white, black = (("roof", "roof"), ()), ((), ("roof", "roof"))
    assert telling.chosen(NEEDS_A_ROOF, white) == telling.chosen(NEEDS_A_ROOF, black)
    better = telling.better(NEEDS_A_ROOF, black, white)
    assert WORDS.text(better) == "keeping the same on black dice only"


def test_a_pot_is_luck_and_no_part_of_the_choice():
    bare, potted = (played(NEEDS_A_ROOF, build("brick roof", 0, pot=pot)) for pot in (False, True))
    assert REVIEWER.decisions(bare) == REVIEWER.decisions(potted) != []
    assert REVIEWER.luck(potted)[0] > REVIEWER.luck(bare)[0]


def test_a_move_against_the_rules_is_not_judged():
    play = played(NEEDS_A_ROOF, build("brick door", seat=1))
    assert (REVIEWER.decisions(play), REVIEWER.luck(play)) == ([], None)
    assert gaps(build("brick door", seat=1))[-1] == ("gap.broken-rules", {"count": 1})


def test_a_table_that_marks_no_die_as_kept_is_not_charged_for_it():
    moves = roll("RRRRD"), roll("RRRRW")
    assert judged(NEEDS_A_ROOF, *moves) == []
    assert gaps(*moves) == [("gap.keeps", {})]


def test_the_gaps_say_which_rolls_are_missing():
    every = roll("DDWRX"), roll("..DD."), build("brick door")
    last = roll("DDWRX", kind="last-roll"), build("straw door")
    assert gaps(*every) == []
    assert gaps(*last) == [("gap.last-roll", {})]
    assert gaps(build("wood door")) == [("gap.no-dice", {})]
    assert gaps(*every, nothing(1), *last) == [
        ("gap.some-no-dice", {"count": 1}),
        ("gap.some-last-roll", {"count": 1}),
    ]


def test_points_that_the_table_adds_count():
    prospects = REVIEWER.prospects(
        played(table([], []), {"type": "adjust", "seat": 1, "points": 999})
    )
    assert prospects.chances[1] > 0.97
    assert prospects.scores[1] > 999


@pytest.mark.slow
@pytest.mark.parametrize("seats", [2, 3, 5])
def test_a_made_up_play_is_legal_and_its_best_player_is_charged_nothing(seats):
    order, options = list(reversed(range(seats))), {"bonus_cards": seats == 3}
    start = replay(PIGS, order, options, []).start
    moves = REVIEWER.play(start, ["best", "usual", "sampler", "usual", "usual"], Random(seats))
    whole = replay(PIGS, order, options, plain(moves))
    made = checked_review(whole)
    assert whole.outcome
    assert not made.gaps
    assert len(made.awards) >= 3
    assert {each.cost for each in made.decisions if each.seat == 0} == {0}


@pytest.mark.slow
def test_fitting_learns_weights_of_the_shape_that_is_stored(monkeypatch):
    monkeypatch.setattr(fitting, "ROUNDS", (3,))
    layers = fitting.fit()
    assert [layer.shape for layer in layers] == [layer.shape for layer in fitted().layers]
    assert 0 < abs(layers[-1]).max() < 1
