from itertools import permutations

import pytest

from games.review.making import prospects_after, review
from tests.games.engines.sheet.table import FINISH, ROUNDS, played, rounds, rows, write

HANDS = [(0, 3, 7), (1, 1, 8), (10, 0, 0), (2, 5, 3)]
DUELS = [(5, 1), (0, 6), (4, 2), (1, 8)]


def earlier(*scores, then=(FINISH,), **sheet):
    return played([*rounds(*scores), *then], len(scores[0]), **sheet).state


def prospects(play, *precedents):
    return prospects_after(play, len(play.steps), precedents)


def gaps(play, *precedents):
    return [each.code for each in review(play, None, precedents).gaps]


def enumerated(scores, pool, is_over, **sheet):
    """The chances and the expected totals, by playing every deal of every round on the engine."""
    outcome = played([*rounds(*scores), FINISH], len(pool[0]), **sheet).outcome
    if is_over(len(scores), outcome.scores):
        wins = [seat in outcome.winners for seat in range(len(pool[0]))]
        return [*wins, *map(float, outcome.scores)]
    deals = [deal for each in pool for deal in permutations(each)]
    futures = [enumerated([*scores, deal], pool, is_over, **sheet) for deal in deals]
    return [sum(column) / len(deals) for column in zip(*futures, strict=True)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scores", "sheet", "is_over"),
    [
        (HANDS, {"rounds": 6, "scoring": "lowest"}, lambda count, totals: count == 6),
        (DUELS, {"target": 22}, lambda count, totals: max(totals) >= 22),
        (DUELS, {"target": 22, "rounds": 6}, lambda n, totals: n == 6 or max(totals) >= 22),
        ([(-a, -b) for a, b in DUELS], {"target": -22}, lambda count, totals: min(totals) <= -22),
    ],
    ids=["a number of rounds", "a target", "whichever comes first", "counted down"],
)
def test_chances_are_those_of_an_enumeration(scores, sheet, is_over):
    found, seats = prospects(played(rounds(*scores), len(scores[0]), **sheet)), len(scores[0])
    exact = enumerated(scores, scores, is_over, **sheet)
    assert found.chances == pytest.approx(exact[:seats], abs=0.02)
    assert found.scores == pytest.approx(exact[seats:], abs=0.25)


def test_the_length_comes_from_earlier_plays_where_the_sheet_has_none():
    """Two of them had two rounds, and this one may be a round longer."""
    first, second, own = DUELS[:2], DUELS[2:], [(5, 1)]
    found = prospects(played(rounds(*own)), earlier(*first), earlier(*second))
    two, three = (enumerated(own, DUELS + own, lambda n, _, k=k: n == k) for k in (2, 3))
    assert found.chances == pytest.approx([(2 * two[s] + three[s]) / 3 for s in (0, 1)], abs=0.02)


def test_no_length_is_taken_from_this_play_an_unfinished_one_or_another_table_size():
    play = played([*rounds(*DUELS, *DUELS), FINISH])
    useless = [earlier(*DUELS, then=()), earlier(*DUELS, then=()), earlier(*HANDS), earlier(*HANDS)]
    assert review(play, None, useless).chances is None
    assert gaps(play, *useless) == ["gap.no-length"]


def test_chances_stay_level_while_a_round_is_written_in_any_order():
    last = rounds((9, 0, 1), first=5)
    for order in permutations(last):
        made = review(played([*rounds(*HANDS), *order], 3, rounds=7))
        assert made.chances[11] is None
        assert made.chances[12] == made.chances[13] == made.chances[14] != made.chances[15]
        assert {at: stage.params["round"] for at, stage in made.stages.items()} == {12: 4, 15: 5}


def test_a_prefix_has_the_chances_of_the_whole_play():
    moves, precedents = rounds(*DUELS, (3, 3)), [earlier(*DUELS)]
    whole = review(played(moves, target=30), None, precedents).chances
    for count in range(len(moves)):
        assert (
            review(played(moves[:count], target=30), None, precedents).chances == whole[: count + 1]
        )
    assert whole[0][0] == whole[0][1]


def test_a_table_that_writes_no_zeros_closes_a_round_by_beginning_the_next():
    scores = [(20, None), (None, 30), (40, None), (None, 10), (25, None)]
    made = review(played(rounds(*scores), target=100))
    zeros = [(a or 0, b or 0) for a, b in scores[:4]]
    assert made.chances[5] == prospects(played(rounds(*zeros), target=100)).chances
    assert made.stages[5].params == {"round": 4}


def test_a_sheet_that_is_copied_column_by_column_does_not_favour_the_first():
    moves = sorted(rounds(*DUELS), key=lambda move: move["seat"])
    made = review(played(moves, rounds=6), None, [earlier(*DUELS, *DUELS[:2])])
    assert len(set(made.chances[:5])) == 1
    assert list(made.stages) == [5, 6, 7, 8]


def test_a_correction_moves_the_chances_and_says_so():
    made = review(played([*rounds(*DUELS), write(0, 15, round=1)], rounds=6))
    assert made.chances[9][0] > made.chances[8][0]
    assert made.stages[9].code == "stage.corrected"


def test_seats_get_their_own_side_s_chances_in_any_turn_order():
    plain = prospects(played(rounds(*DUELS), rounds=6)).chances
    teams = played(rounds(*DUELS), order=[1, 0, 3, 2], options={"teams": [1, 2, 1, 2]}, rounds=6)
    assert prospects(teams).chances == pytest.approx(plain * 2, abs=0.03)


def test_a_single_scorer_stays_single_at_a_larger_table():
    precedent = earlier(*[(10, 0), (0, 10)] * 2)
    assert sum(prospects(played([], 5, rounds=3), precedent).scores) == pytest.approx(30)


def test_plays_that_were_scored_the_other_way_are_left_out():
    assert prospects(played([], rounds=3), earlier(*DUELS))
    assert not prospects(played([], rounds=3), earlier(*DUELS, scoring="lowest"))


def test_rounds_that_grow_go_on_growing():
    play = played(rounds(*[(10 * n, 0) for n in range(1, 6)]), rounds=7)
    assert sum(prospects(play).scores) == pytest.approx(150 + 60 + 70)


@pytest.mark.parametrize(("bonuses", "chance"), [([(9, 0), (0, 9)], 0.5), ([(0, 9), (0, 9)], 0)])
def test_rows_below_the_rounds_come_from_earlier_plays(bonuses, chance):
    """Seat 1 leads by 7 in each. Only a bonus that always went to the leader does so again."""
    sheet = {"rows": [*ROUNDS, {"name": "Bonus"}], "rounds": 4}
    precedents = [earlier(*DUELS, then=[*rows(each, first=1), FINISH], **sheet) for each in bonuses]
    play = played(rounds(*DUELS), **sheet)
    assert prospects(play, *precedents).chances[0] == pytest.approx(chance, abs=0.02)
    assert gaps(play, precedents[0]) == ["gap.few-closings"]


@pytest.mark.parametrize(
    ("scores", "sheet", "code"),
    [
        (DUELS[:3], {"target": 50}, "few-rounds"),
        (DUELS, {"rounds": 10}, "few-rounds"),
        (DUELS, {"rounds": 6}, "late"),
        (DUELS * 2, {"target": 15}, "played-on"),
        (DUELS, {"target": 10**6}, "far-target"),
        (DUELS, {"rows": [{"each_round": True, "out_at": 50}]}, "other-ending"),
    ],
)
def test_it_says_why_chances_are_missing(scores, sheet, code):
    assert gaps(played(rounds(*scores), **sheet)) == [f"gap.{code}"]


def test_chances_stop_where_a_play_outlasts_all_earlier_ones():
    play, precedents = played(rounds(*DUELS)), [earlier(*DUELS[:3])] * 2
    assert review(play, None, precedents).chances[-1] is None
    assert gaps(play, *precedents) == ["gap.longest"]


def test_a_goal_in_the_only_row_is_a_target():
    by_goal = played(rounds(*DUELS), rows=[{"each_round": True, "goal": 22}])
    assert prospects(by_goal) == prospects(played(rounds(*DUELS), target=22))
