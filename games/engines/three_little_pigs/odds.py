"""What the dice and the spinner should give."""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, product

from games.engines.three_little_pigs.buying import pays_for
from games.engines.three_little_pigs.houses import COST, STACKS, Material
from games.engines.three_little_pigs.model import DICE, WHITE_DICE, Face, PigsOptions

SPINNER: dict[Material, float] = {"straw": 1 / 2, "wood": 1 / 3, "brick": 1 / 6}

Dice = tuple[Face, ...]
Held = tuple[Face | None, ...]
"""Dice on their way: None is one that is about to be rolled."""


class Odds:
    """Exact expectations for one set of dice, in points' worth of tiles.

    The three black dice look alike to whoever logs them, so each is taken as their average.
    Empty stacks and the worth of blowing are left out.
    """

    def __init__(self, options: PigsOptions) -> None:
        self.options = options
        black = (*options.black_die_1, *options.black_die_2, *options.black_die_3)
        self.dice = [
            {face: count / len(faces) for face, count in Counter[Face](faces).items()}
            for faces in [options.white_dice] * WHITE_DICE + [black] * (DICE - WHITE_DICE)
        ]
        self._worth = cache(self._dearest_purchase)
        self.expected = cache(self._expected)

    def wolf_chance(self, die: int) -> float:
        return self.dice[die].get("wolf", 0)

    def worth(self, dice: Dice) -> int:
        """The most tile points that these dice pay for."""
        return self._worth(tuple(sorted(dice)))

    def best(self, dice: Dice, rolls_left: int) -> float:
        """What these dice come to for someone who rerolls and stops as well as can be done."""
        if not rolls_left or dice.count("wolf") >= 2:
            return self.worth(dice)
        ways = product(*((face,) if face == "wolf" else (face, None) for face in dice))
        return max(
            self.expected(held, rolls_left - 1) if None in held else self.worth(dice)
            for held in ways
        )

    def _expected(self, held: Held, rolls_left: int) -> float:
        if None not in held:
            return self.best(tuple(filter(None, held)), rolls_left)
        die = held.index(None)
        return sum(
            chance * self.expected((*held[:die], face, *held[die + 1 :]), rolls_left)
            for face, chance in self.dice[die].items()
        )

    def _dearest_purchase(self, dice: Dice) -> int:
        if dice.count("wolf") >= 2:
            return 0
        purchases = (tiles for count in (0, 1, 2) for tiles in combinations(STACKS, count))
        return max(
            sum(COST[material] for _, material in tiles)
            for tiles in purchases
            if pays_for(dice, tiles, self.options)
        )


@lru_cache(maxsize=8)
def odds_for(options: PigsOptions) -> Odds:
    return Odds(options)
