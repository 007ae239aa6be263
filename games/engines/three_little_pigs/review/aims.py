"""What a roll is for: the ends of the turn that make up most of what it can gain."""

from collections import defaultdict
from itertools import combinations

import numpy as np

from games.engines.three_little_pigs.buying import pays_for
from games.engines.three_little_pigs.houses import STACKS
from games.engines.three_little_pigs.review.board import Choice
from games.engines.three_little_pigs.review.dice import HOLDS, Hand
from games.engines.three_little_pigs.review.turn import SolvedTurn
from games.engines.three_little_pigs.rules import tile_term

WOLVES, NOTHING = "wolves", "nothing"
TILES = tuple(tile_term(*stack) for stack in STACKS)
PLAIN = 0.7
"""The share of the gain that an aim has to account for."""


def aim(turn: SolvedTurn, hand: Hand, rolls_left: int) -> tuple[str, ...]:
    """A tile, either of two, `WOLVES` or `NOTHING`. Empty where no aim stands out.

    `rolls_left` counts the roll that the hand is held for.
    """
    odds = np.bincount(turn.best_choice, turn.last_throws(HOLDS[hand], rolls_left - 1))
    worth = turn.appeal(turn.of_choice)[: len(odds)]
    gains = defaultdict[frozenset[str], float](float)
    for index in np.flatnonzero((odds > 0) & (worth > odds @ worth + 1e-9)):
        gain = odds[index] * (worth[index] - odds @ worth)
        gains[_brings(turn, turn.choices[index], hand)] += gain

    def covered(aims: tuple[str, ...]) -> float:
        return sum(gain for brought, gain in gains.items() if brought.intersection(aims))

    for offered in (combinations((*TILES, WOLVES, NOTHING), 1), combinations(TILES, 2)):
        best = max(offered, key=covered)
        if covered(best) > PLAIN * sum(gains.values()):
            return best
    return ()


def _brings(turn: SolvedTurn, choice: Choice, hand: Hand) -> frozenset[str]:
    """Nobody rolls for a tile that the dice in hand pay for."""
    if not choice.tiles:
        return frozenset([WOLVES if choice.target else NOTHING])
    held, options = hand[0] + hand[1], turn.board.setting.options
    stacks = (each.stack for each in choice.tiles)
    return frozenset(tile_term(*each) for each in stacks if not pays_for(held, [each], options))


def worded(aims: tuple[str, ...]) -> tuple[str, dict[str, str]]:
    """How the code of a phrase for this aim ends, and the tiles that it names."""
    if aims in ((), (WOLVES,), (NOTHING,)):
        return "".join(aims), {}
    if aims[1:]:
        return "either", {"first": aims[0], "second": aims[1]}
    return "tile", {"tile": aims[0]}
