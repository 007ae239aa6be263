"""How many taps a roll takes, and that each tap logs what its button shows."""

from itertools import permutations, product
from random import Random
from statistics import mean

import pytest

from games.conformance.playing import played
from games.conformance.tapping import taps_for
from games.engines.prompts import Question, answer
from games.engines.replay import simulate
from tests.games.engines.three_little_pigs.moves import PIGS, roll


def after(*moves):
    return played(PIGS, 2, moves).state


def in_any_order(move):
    """The same roll, with the thrown dice of each colour changing places."""

    def orders(faces):
        for order in set(permutations(face for face in faces if face != "kept")):
            thrown = iter(order)
            yield [face if face == "kept" else next(thrown) for face in faces]

    for white, black in product(orders(move["faces"][:2]), orders(move["faces"][2:])):
        yield move | {"faces": white + black}


def taps(state, move):
    pad = PIGS.prompt(state)
    found = (taps_for(PIGS, pad, each) for each in in_any_order(move))
    return min((len(each) for each in found if each), default=None)


def every_way(question, pending=()):
    for choice in question.choices:
        later = (*choice.then, *pending)
        for rest in every_way(later[0], later[1:]) if later else [()]:
            yield (choice, *rest)


def test_a_roll_takes_three_taps_at_most_over_a_whole_play():
    moves = simulate(PIGS, range(2), {}, Random(1))
    steps = zip(moves, played(PIGS, 2, moves).steps, strict=True)
    counts = [taps(step.before, move) for move, step in steps if move["type"] == "roll"]
    assert max(counts) == 3
    assert mean(counts) < 3


def test_the_last_roll_alone_takes_three_taps():
    assert taps(after(), roll("RDXWD", kind="last-roll")) == 3


@pytest.mark.parametrize(
    ("first", "again", "count"),
    [("DDWRX", "..DD.", 2), ("DWDWR", "....D", 2), ("WRDDX", "DD...", 2), ("DWDWX", "RR...", 4)],
)
def test_only_the_dice_that_were_thrown_again_are_asked_for(first, again, count):
    assert taps(after(roll(first)), roll(again)) == count


def test_only_something_else_rolls_a_wolf_again():
    state = after(roll("DWRRX"))
    assert taps(state, roll("....D")) is None
    assert taps_for(PIGS, PIGS.loose_prompt(state), roll("....D"))


@pytest.mark.parametrize("first", ["DWRDX", "DDWWR"])
def test_every_legal_roll_is_offered_and_logs_the_dice_that_its_buttons_show(first):
    state = after(roll(first))
    held, pad = state.turn.dice, PIGS.prompt(state)
    rolls = Question(pad.text, tuple(c for c in pad.choices if c.sets.get("type") == "roll"))

    def outcome(faces):
        dice = zip(held, faces, strict=True)
        told = [(face == "kept", old if face == "kept" else face) for old, face in dice]
        return tuple(sorted((die >= 2, *each) for die, each in enumerate(told)))

    offered = set()
    for way in every_way(rolls):
        shown = [
            (die["black"], "keeps" in choice.picture, die["face"])
            for choice in way
            for die in choice.picture.get("dice", ())
            if die["face"]
        ]
        tapped = iter(way)
        logged = outcome(answer(rolls, lambda _, tapped=tapped: next(tapped))["faces"])
        assert logged == tuple(sorted(shown))
        offered.add(logged)

    white = ("kept", "door", "window", "roof")
    black = [("kept",) if face == "wolf" else (*white, "wolf") for face in held[2:]]
    assert offered == set(map(outcome, product(white, white, *black)))
