"""What the pad offers, and in how many taps."""

import pytest

from games.conformance.playing import played
from games.conformance.tapping import tap_count, taps_for
from games.engines.avalon import ENGINE
from games.engines.prompts import answer
from tests.games.engines.avalon.moves import (
    WENT,
    adjust,
    propose,
    quests,
    reveal,
)


def taps(players, moves, **options):
    state = played(ENGINE, players, moves[:-1], **options).state
    return tap_count(taps_for(ENGINE, ENGINE.prompt(state), moves[-1]))


def test_a_quest_takes_its_team_and_two_more_taps():
    moves = quests(10, 0, 1, 0, 2)
    assert [taps(10, moves[:n]) for n in (10, 11, 12)] == [5, 1, 1]


def test_a_team_is_the_same_move_in_whatever_order_it_is_ticked():
    question = ENGINE.prompt(played(ENGINE, 5, []).state)
    assert answer(question, lambda asked: asked.choices[-1]) == propose(0, 3, 4)


@pytest.mark.parametrize("merlin", range(5))
def test_the_reveal_takes_a_tap_for_merlin_and_one_for_each_evil_player(merlin):
    roles = ["evil", "good", "evil", "good"]
    roles.insert(merlin, "merlin")
    assert taps(5, [adjust(0, 3), reveal(" ".join(roles))]) == 3


def test_the_spies_take_a_tap_each():
    assert taps(5, [adjust(0, 3), reveal("good evil good good evil")], merlin=False) == 2


def test_every_role_can_be_named_at_a_tap_each():
    assert taps(5, [adjust(0, 3), reveal("percival morgana merlin servant assassin")]) == 6


def test_the_pad_is_the_same_whatever_the_fail_cards_prove():
    for rest in ([], [propose(1, 2, 3, 4), WENT], [adjust(0, 3)]):
        proved, open_ = (played(ENGINE, 5, [*quests(5, fails), *rest]).state for fails in (2, 1))
        assert ENGINE.prompt(proved) == ENGINE.prompt(open_)
