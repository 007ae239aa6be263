"""A player's houses in figures, and the exact result of a game that is over."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import comb, prod
from typing import NamedTuple

import numpy as np

from games.engines.three_little_pigs import houses
from games.engines.three_little_pigs.houses import MATERIALS, House
from games.engines.three_little_pigs.odds import SPINNER
from games.engines.three_little_pigs.review.board import POT, Board, Estate, Unseen
from games.engines.three_little_pigs.review.dice import Floats
from games.engines.three_little_pigs.scoring import END_CARD_POINTS, FIRST_HOUSE_POINTS


class Tally(NamedTuple):
    """An open house has no roof yet. The first figures are sums, and the others the greatest."""

    points: float
    """Without the end cards, and with the pots that unseen tiles can be expected to have."""
    houses: float
    pots: float
    unseen: float
    open_houses: float
    open_points: float
    open_pots: float
    open_doors: float
    risk: float

    tallest: float
    tallest_open: float
    dearest_open: float
    greatest_risk: float
    greatest_open_risk: float
    straw_at_stake: float
    wood_at_stake: float
    brick_at_stake: float
    parts_of_straw: float
    """Of an open house that is all of one material."""
    parts_of_wood: float
    parts_of_brick: float


SUMS = Tally._fields.index("tallest")


@lru_cache(maxsize=4096)
def tally(estate: Estate, bonus_cards: bool) -> Tally:
    points, *rest = zip(*[_of_house(h, bonus_cards) for h in (*estate.houses, ())], strict=True)
    extra = estate.adjustment + FIRST_HOUSE_POINTS * len(estate.first_houses)
    return Tally(sum(points) + extra, *map(sum, rest[: SUMS - 1]), *map(max, rest[SUMS - 1 :]))


@lru_cache(maxsize=8192)
def _of_house(house: House, bonus_cards: bool) -> Tally:
    def worth(tiles: House) -> float:
        return houses.tile_points(tiles) + (0 if bonus_cards or not tiles else _pots(tiles) + 1)

    done, door = houses.is_finished(house), houses.has(house, "door")
    is_open, whole = bool(house) and not done, worth(house)
    left = [houses.blow(house, material) for material in SPINNER]
    stakes = [done * (whole - houses.is_finished(rest) * worth(rest)) for rest in left]
    risk = sum(odds * stake for odds, stake in zip(SPINNER.values(), stakes, strict=True))
    kept = sum(odds * worth(rest) for odds, rest in zip(SPINNER.values(), left, strict=True))
    parts, materials = {tile.part for tile in house}, {tile.material for tile in house}
    straw, wood, brick = (is_open * (materials == {each}) * len(parts) for each in MATERIALS)
    return Tally(
        points=done * whole,
        houses=done,
        pots=done * _pots(house),
        unseen=done * sum(isinstance(tile, Unseen) for tile in house),
        open_houses=is_open,
        open_points=is_open * whole,
        open_pots=is_open * _pots(house),
        open_doors=is_open * door,
        risk=risk,
        tallest=done * door * len(house),
        tallest_open=is_open * len(house),
        dearest_open=is_open * whole,
        greatest_risk=risk,
        greatest_open_risk=is_open * (whole - kept),
        straw_at_stake=stakes[0],
        wood_at_stake=stakes[1],
        brick_at_stake=stakes[2],
        parts_of_straw=straw,
        parts_of_wood=wood,
        parts_of_brick=brick,
    )


def _pots(house: House) -> float:
    return sum(POT if isinstance(tile, Unseen) else tile.pot for tile in house)


class Count(NamedTuple):
    """What a seat brings to the final scoring."""

    points: float
    houses: float
    pots: float
    tallest: float
    unseen: int


def result(board: Board) -> Floats:
    """The chances and then the scores. Only the pots of unseen tiles are still open."""
    bonus_cards = board.setting.options.bonus_cards
    tallies = [tally(estate, bonus_cards) for estate in board.estates]
    counts = [Count(t.points, t.houses, t.pots, t.tallest, int(t.unseen)) for t in tallies]
    return _result(tuple(counts), bonus_cards)


@lru_cache(maxsize=4096)
def _result(counts: tuple[Count, ...], bonus_cards: bool) -> Floats:
    odds, rows = [], []
    for case in product(*(_with_pots(count, bonus_cards) for count in counts)):
        seen = [count for _, count in case]
        scores = [count.points for count in seen]
        for card in ("houses", "pots", "tallest") if bonus_cards else ():
            measures = [getattr(count, card) for count in seen]
            if measures.count(most := max(measures)) == 1:
                scores[measures.index(most)] += END_CARD_POINTS
        ranks = [(score, count.houses) for score, count in zip(scores, seen, strict=True)]
        odds.append(prod(share for share, _ in case))
        rows.append([*(rank == max(ranks) for rank in ranks), *scores])
    mean: Floats = np.average(rows, axis=0, weights=odds)
    return mean


def _with_pots(count: Count, bonus_cards: bool) -> Iterator[tuple[float, Count]]:
    for found in range(count.unseen + 1):
        odds = comb(count.unseen, found) * POT**found * (1 - POT) ** (count.unseen - found)
        more = found - POT * count.unseen
        points = count.points + (0 if bonus_cards else more)
        yield odds, Count(points, count.houses, count.pots + more, count.tallest, 0)
