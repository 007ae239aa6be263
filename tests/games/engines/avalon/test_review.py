"""The chances, and what the review finds in the record."""

from itertools import product

import pytest

from games.conformance.playing import played
from games.display.review_wording import ReviewWording
from games.engines.avalon import ENGINE
from games.engines.avalon.review import chances
from games.engines.avalon.review.suspicion import evil_sets
from games.review.making import review
from tests.games.engines.avalon.moves import (
    WENT,
    adjust,
    assassinate,
    propose,
    quest,
    quests,
    reveal,
    vote,
)
from tests.games.engines.playing import play_file

CAST = "evil evil merlin good good"


def reviewed(moves, **options):
    return review(played(ENGINE, 5, moves, **options))


def award(made, code):
    return next((each for each in made.awards if each.text.code == code), None)


def test_nothing_is_reviewed_before_the_reveal():
    made = reviewed(quests(5, 2, 1, 1))
    assert (made.chances, made.awards, made.turning_points) == (None, (), ())


def test_each_seat_has_the_chance_of_its_side():
    made = review(play_file("avalon", "typical").replay())
    for ann, bo, cy, di, ed in made.chances:
        assert ann == cy == di == pytest.approx(1 - bo)
        assert bo == ed
    assert made.chances[-1] == (1, 0, 1, 1, 0)


def test_a_turning_point_names_the_side_whose_chance_it_tells():
    told = ReviewWording(ENGINE, dict(enumerate("ABCDE"))).review(
        review(play_file("avalon", "typical").replay())
    )
    assert {turn.seat in (1, 4) for turn in told.turning_points} == {True, False}
    for turn in told.turning_points:
        side = "Evil" if turn.seat in (1, 4) else "Good"
        assert turn.text.startswith(f"The chance for {side} went from {round(100 * turn.before)}%")


def test_no_award_only_repeats_who_was_evil():
    made = reviewed([*quests(5, 1, 1, 1), reveal(CAST)])
    assert {each.text.code for each in made.awards} <= {"award.trusted", "award.left-home"}


def test_goods_chance_depends_on_no_later_move_and_on_no_role():
    shared = [*quests(5, 1, 0), propose(2, 0, 1), vote(0, 1, 4)]
    lost = reviewed([*shared, quest(1), adjust(1, 3), reveal(CAST)])
    won = reviewed(
        [*shared, quest(0), adjust(3, 1), assassinate(0), reveal("good evil good merlin evil")]
    )
    one, other = ([row[2] for row in made.chances[: len(shared) + 1]] for made in (lost, won))
    assert one == other
    assert len(set(one)) > len(shared) // 2


def test_fail_cards_rule_sets_out():
    state = played(ENGINE, 5, quests(5, 2)).state
    suspicion = chances.belief(chances.fitted(), 5, state.past) @ evil_sets(5)
    assert suspicion == pytest.approx([1, 1, 0, 0, 0], abs=1e-9)


def test_a_proved_clean_team_beats_a_proved_dirty_one():
    def chance(*team):
        state = played(ENGINE, 5, [*quests(5, 2, 1), propose(2, *team), WENT], merlin=False).state
        return chances.good_wins(chances.fitted(), state)

    assert chance(2, 3) > 0.5
    assert chance(0, 3) < 0.1


def test_the_ways_to_three_successes_agree_with_an_enumeration():
    now = chances.lull(chances.fitted(), played(ENGINE, 5, quests(5, 2)).state)
    ways, safe = [0, 0, 0], chances.SAFE  # both traitors are known, so every later team is safe
    for results in product((True, False), repeat=4):
        if sum(results) >= 3:
            failures = 1 if all(results[:3]) else 2
            ways[failures] += safe ** sum(results) * (1 - safe) ** (4 - sum(results))
    assert chances.ways_to_succeed(now) == pytest.approx(ways)


def test_it_tells_whom_the_fail_cards_had_proved_evil_and_who_went_all_the_same():
    told = award(reviewed([*quests(5, 2, 1, 1), reveal(CAST)]), "award.proved-and-sent")
    assert (told.seats, told.move, told.text.params["sent"]) == ((0, 1), 3, (0, 1))
    unproved = reviewed([*quests(5, 1, 1, 1), reveal(CAST)])
    assert not any("proved" in each.text.code for each in unproved.awards)


@pytest.mark.parametrize(("first", "move"), [("morgana", 2), ("mordred", None)])
def test_merlin_gives_himself_away_only_by_what_he_could_see(first, move):
    moves = [propose(0, 0, 3), vote(0, 1, 3, 4), quest(0), adjust(3, 0), assassinate(2)]
    told = award(
        reviewed([*moves, reveal(f"{first} evil merlin good good")]), "award.merlin-rejected"
    )
    assert (told and told.move) == move


def test_merlin_also_stands_out_by_backing_a_clean_team_that_he_is_not_on():
    moves = [propose(0, 3, 4), vote(2), adjust(3, 0), assassinate(2), reveal(CAST)]
    assert award(reviewed(moves), "award.merlin-approved").move == 2
