"""What the pad offers, and how many taps it takes."""

from random import Random

import pytest

from games.conformance.playing import played
from games.conformance.tapping import taps_for
from games.engines.replay import simulate
from tests.games.engines.franks_zoo.table import (
    SKIP,
    ZOO,
    bonus,
    first_hand,
    follow,
    holds,
    lead,
    out,
    resume,
    state,
)


def taps(moves, move, **options):
    found = taps_for(ZOO, ZOO.prompt(state(4, moves, **options)), move)
    return found and len(found)


def roles(moves):
    return {c.sets["seat"]: c.picture["role"] for c in ZOO.prompt(state(4, moves)).choices}


def buttons(first):
    questions, pending = {}, [first]
    while pending:
        question = pending.pop()
        if questions.setdefault(id(question), None) is None:
            questions[id(question)] = question
            pending += [then for choice in question.choices for then in choice.then]
    return sum(len(question.choices) for question in questions.values())


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_a_follow_takes_two_taps_however_many_passed(seat):
    assert taps([lead(0, "mouse")], follow(seat, "fox")) == 2


def test_the_only_legal_set_is_shown_before_it_is_logged():
    trick = [lead(0, "2 mouse"), follow(1, "2 mouse chameleon"), follow(2, "3 fox")]
    trick.append(follow(3, "2 elephant mosquito"))
    assert follows_on_offer(state(4, trick)) == [1, 1, 1]
    assert taps(trick, follow(0, "3 elephant mosquito")) == 2
    assert taps([holds(0, 1)], lead(0, "fox")) == 3


def follows_on_offer(before):
    seats = ZOO.prompt(before).choices
    asked = [each for seat in seats for each in seat.then if each.text.code == "ask.follow"]
    return [len(question.choices) for question in asked]


def test_sets_with_a_stand_in_share_a_button_unless_all_fit_in_one_row():
    assert follows_on_offer(state(4, [lead(0, "2 mouse")])) == [8, 8, 8]
    assert taps([lead(0, "2 mouse")], follow(1, "2 fox")) == 2
    assert taps([lead(0, "2 mouse")], follow(1, "fox chameleon")) == 3
    assert taps([lead(0, "2 fox")], follow(1, "elephant mosquito")) == 3
    assert taps([lead(0, "2 hedgehog")], follow(1, "fox chameleon")) == 2


def test_a_follow_is_picked_from_eight_buttons_at_most():
    counts, tapped = [], []
    for seed in range(5):
        moves = simulate(ZOO, range(4), {}, Random(seed))
        for move, step in zip(moves, played(ZOO, 4, moves).steps, strict=True):
            if move["type"] == "follow":
                counts += follows_on_offer(step.before)
                tapped.append(len(taps_for(ZOO, ZOO.prompt(step.before), move)))
    assert max(counts) <= 8
    assert sum(tapped) / len(tapped) < 2.1


def test_the_pad_does_not_ask_who_when_only_a_lead_is_possible():
    assert taps([], lead(0, "2 fox")) == 2
    assert taps([lead(0, "4 whale")], lead(0, "2 fox")) == 2
    assert taps([lead(0, "mouse")], lead(0, "2 fox")) == 3


def test_follow_or_lead_is_asked_only_when_both_are_legal():
    assert roles([lead(0, "fox")]) == {0: "leads", 1: "follows", 2: "follows", 3: "follows"}
    assert roles([holds(0, 1), lead(0, "fox")]) == {1: "either", 2: "follows", 3: "follows"}


def test_a_player_with_too_few_cards_is_not_offered():
    assert 2 not in roles([holds(2, 1), lead(0, "2 fox")])


def test_a_junior_can_be_helped_to_a_set_larger_than_their_hand():
    moves = [*first_hand(4), holds(2, 1), lead(3, "3 fox")]
    assert taps(moves, follow(2, "3 lion", from_partner=2, partner=0), match=True)
    assert not taps(moves, follow(2, "3 lion", from_partner=1, partner=0), match=True)


def test_the_result_of_a_skipped_hand_takes_one_tap_a_move():
    moves = [*first_hand(4), SKIP]
    assert taps(moves, out(2), match=True) == 1
    assert taps([*moves, out(2), out(1), out(3)], bonus(0, -6), match=True) == 1


def test_going_out_is_offered_only_while_hand_sizes_are_unknown():
    assert taps([resume(1)], out(2)) == 2
    assert taps([], out(2)) is None


def test_a_set_against_the_rules_can_be_entered():
    loose = ZOO.loose_prompt(state(4, [lead(0, "whale")]))
    assert taps_for(ZOO, loose, follow(2, "2 elephant 2 mosquito"))
    assert taps_for(ZOO, loose, lead(3, "chameleon"))


def test_the_pad_stays_small_through_a_match_of_seven():
    moves = simulate(ZOO, range(7), {"match": True}, Random(7))
    steps = played(ZOO, 7, moves, match=True).steps
    assert max(buttons(ZOO.prompt(step.before)) for step in steps) < 250
