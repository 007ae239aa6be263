"""Made-up players, who log every roll."""

from collections.abc import Sequence
from functools import cache
from random import Random

import numpy as np

from games.engines.reviewing import Style
from games.engines.yahtzee import rules, sampler
from games.engines.yahtzee.averages import AVERAGES
from games.engines.yahtzee.boxes import offers
from games.engines.yahtzee.editions import UPPER, UPPER_TARGET, Edition
from games.engines.yahtzee.model import ROLLS, Roll, Score, State
from games.engines.yahtzee.review.cards import SUMS, cards_of
from games.engines.yahtzee.review.keeps import Floats
from games.engines.yahtzee.review.turn import Turn, turn_on


def play(state: State, styles: Sequence[Style], chance: Random) -> list[Roll | Score]:
    moves = list[Roll | Score]()
    while not rules.outcome(state):
        seat, card = state.turn, state.cards[state.turn]
        turn = None
        if styles[seat] == "best":
            turn = turn_on(card)
        elif styles[seat] == "usual":
            turn = Turn(card.edition, rule_of_thumb(card.edition), cards_of(card.edition).key(card))
        while state.cards[seat] is card:
            moves.append(_best(state, turn, chance) if turn else sampler.sample(state, chance))
            state = rules.apply(state, moves[-1])
    return moves


def _best(state: State, turn: Turn, chance: Random) -> Roll | Score:
    choice = turn.best(state.dice, ROLLS - state.rolls) if state.dice else ()
    if isinstance(choice, str):
        return Score(state.turn, choice, offers(state.cards[state.turn], state.dice)[choice])
    return sampler.rolled(state.turn, choice, chance)


@cache
def rule_of_thumb(edition: Edition) -> Floats:
    """Stands in for the table, so that the demo need not wait for it, and has slips to show.

    It assumes that an empty box is worth its average, and that the bonus is the likelier the
    further the upper boxes are above three dice each.
    """
    cards = cards_of(edition)
    empty = np.arange(0, cards.count, SUMS)[:, None] & cards.bits == 0
    boxes = (empty * AVERAGES[edition.name].points).sum(axis=1, keepdims=True)
    faces = (empty[:, : len(UPPER)] * np.arange(1, len(UPPER) + 1)).sum(axis=1, keepdims=True)
    pace = (np.arange(SUMS) + 3 * faces - UPPER_TARGET + 0.5).astype(np.float32)
    bonus = np.clip(0.5 + pace / (1 + faces).astype(np.float32), 0, 1)
    bonus[:, UPPER_TARGET] = 1
    table: Floats = (boxes.astype(np.float32) + edition.upper_bonus * bonus).ravel()
    return table
