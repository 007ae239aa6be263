"""Every throw of the five dice, what may be kept of it, and what it pays for."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product
from math import prod

import numpy as np
from numpy.typing import NDArray

from games.engines.three_little_pigs.buying import pays_for
from games.engines.three_little_pigs.houses import PARTS, STACKS, Stack
from games.engines.three_little_pigs.model import DICE, WHITE_DICE, Face, PigsOptions
from games.engines.three_little_pigs.odds import Dice, Held, odds_for

Floats = NDArray[np.float64]
Hand = tuple[Dice, Dice]
"""White and black dice, each sorted."""

BLACK_DICE = DICE - WHITE_DICE
FACES: tuple[Face, ...] = (*PARTS, "wolf")


def hand_of(dice: Held) -> Hand:
    white, black = dice[:WHITE_DICE], dice[WHITE_DICE:]
    return tuple(sorted(filter(None, white))), tuple(sorted(filter(None, black)))


def ways_to_hold(dice: Dice) -> Iterator[Held]:
    """With something left to roll. A wolf stays, and two wolves stop the rolling."""
    if dice.count("wolf") < 2:
        ways = product(*((face,) if face == "wolf" else (face, None) for face in dice))
        yield from (held for held in ways if None in held)


def _numbered(hands: Iterable[Hand]) -> dict[Hand, int]:
    return {hand: number for number, hand in enumerate(dict.fromkeys(hands))}


THROWS = _numbered(
    hand_of((*white, *black))
    for white in combinations_with_replacement(PARTS, WHITE_DICE)
    for black in combinations_with_replacement(FACES, BLACK_DICE)
)
SHOWN = [white + black for white, black in THROWS]
HOLDS = _numbered(hand_of(held) for dice in SHOWN for held in ways_to_hold(dice))
NOTHING_HELD = HOLDS[(), ()]
WOLF_CAME = np.array([dice.count("wolf") >= 2 for dice in SHOWN])


def _ways_on() -> NDArray[np.intp]:
    """A row for each throw: stopping, which is numbered after the holds, and then its holds."""
    rows = [
        [len(HOLDS) + throw, *sorted({HOLDS[hand_of(held)] for held in ways_to_hold(dice)})]
        for throw, dice in enumerate(SHOWN)
    ]
    width = max(map(len, rows))
    return np.array([row + row[:1] * (width - len(row)) for row in rows])


WAYS_ON = _ways_on()


@lru_cache(maxsize=32)
def rolling(options: PigsOptions) -> Floats:
    """The odds of each throw (a column) from each hold. A black die is the average of the three."""
    white, *_, black = odds_for(options).dice
    whites = {kept: _filled(kept, WHITE_DICE, white) for kept in {hold[0] for hold in HOLDS}}
    blacks = {kept: _filled(kept, BLACK_DICE, black) for kept in {hold[1] for hold in HOLDS}}
    odds = np.zeros((len(HOLDS), len(THROWS)))
    for (kept_white, kept_black), hold in HOLDS.items():
        for (w, p), (b, q) in product(whites[kept_white].items(), blacks[kept_black].items()):
            odds[hold, THROWS[w, b]] = p * q
    return odds


def _filled(kept: Dice, count: int, die: dict[Face, float]) -> dict[Dice, float]:
    found: dict[Dice, float] = {}
    for rolled in product(die, repeat=count - len(kept)):
        faces = tuple(sorted(kept + rolled))
        found[faces] = found.get(faces, 0) + prod(die[face] for face in rolled)
    return found


def prices(options: PigsOptions) -> dict[tuple[Stack, ...], NDArray[np.bool_]]:
    """Each tile and pair of tiles that five dice can buy, and the throws that do."""
    return _prices(options.four_buy_straw_and_wood)


@lru_cache(maxsize=2)
def _prices(four_buy_straw_and_wood: bool) -> dict[tuple[Stack, ...], NDArray[np.bool_]]:
    options = PigsOptions(four_buy_straw_and_wood=four_buy_straw_and_wood)
    return {
        tiles: np.array([pays_for(dice, tiles, options) for dice in SHOWN]) & ~WOLF_CAME
        for count in (1, 2)
        for tiles in combinations(STACKS, count)
        if pays_for(None, tiles, options)
    }
