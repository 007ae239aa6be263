"""A careless player with fair dice, who logs every roll."""

from random import Random

from games.engines.yahtzee import boxes
from games.engines.yahtzee.model import DICE, FACES, ROLLS, Dice, Roll, Score, State


def rolled(seat: int, kept: Dice, chance: Random) -> Roll:
    return Roll(seat, (*kept, *chance.choices(FACES, k=DICE - len(kept))), kept)


def sample(state: State, chance: Random) -> Roll | Score:
    """It collects its commonest face, stops at 25 or more, and takes about the most points."""
    seat, dice = state.turn, state.dice
    if not dice:
        return rolled(seat, (), chance)
    offers = boxes.offers(state.cards[seat], dice)
    if state.rolls >= ROLLS or boxes.are_alike(dice) or max(offers.values()) >= 25:
        box = max(offers, key=lambda box: offers[box] + chance.uniform(0, 6))
        return Score(seat, box, offers[box])
    face = max(dice, key=lambda face: dice.count(face) + chance.uniform(0, 1.2))
    return rolled(seat, (face,) * dice.count(face), chance)
