"""A battle's exact odds, by following every way in which the dice can fall.

They assume that nobody withdraws, that no event changes the battle, and that each hit takes a cube
from the side's largest force: on a tie the militia's, then Natives, allies and the regular army.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from math import comb, prod

from msgspec import Struct

from games.engines.rebellion_1775.battles import Battle
from games.engines.rebellion_1775.options import RebellionOptions
from games.engines.rebellion_1775.pieces import (
    FACES,
    FORCES,
    FORCES_OF,
    SIDES,
    Die,
    Force,
    Side,
    dice_for,
)
from games.engines.seating import put

MOST_WORK = 600_000
"""Positions times the rolls from each. A page should not wait for more than this."""

Cubes = tuple[int, ...]
Kinds = tuple[tuple[Force, Die], ...]
"""A side's forces, in the order in which it gives cubes up on a tie."""
Chances = tuple[float, float]
"""That the side about to roll is left alone, and that its enemy is."""


class Odds(Struct, frozen=True):
    british: float
    american: float

    def of(self, side: Side) -> float:
        return self.british if side == "british" else self.american


def unknown_dice(battle: Battle, options: RebellionOptions) -> tuple[Force, ...]:
    counts = zip(FORCES, battle.began, strict=True)
    return tuple(force for force, count in counts if count and not options.die(force))


def odds_before(battle: Battle, options: RebellionOptions) -> Odds | None:
    """None where a die's faces are not known, or the battle is too large to work out."""
    if unknown_dice(battle, options):
        return None
    british, american = (_army(battle, options, side) for side in SIDES)
    if battle.attacker == "american":
        chances = _solve(*british, *american)
        return Odds(*chances) if chances else None
    chances = _solve(*american, *british)
    return Odds(chances[1], chances[0]) if chances else None


def _army(battle: Battle, options: RebellionOptions, side: Side) -> tuple[Kinds, Cubes]:
    army, militia, allies, natives = FORCES_OF[side]
    began = dict(zip(FORCES, battle.began, strict=True))
    dice = ((force, options.die(force)) for force in (militia, natives, allies, army))
    kinds = tuple((force, die) for force, die in dice if die and began[force])
    return kinds, tuple(began[force] for force, _ in kinds)


@lru_cache(maxsize=2048)
def _solve(first: Kinds, ours: Cubes, second: Kinds, theirs: Cubes) -> Chances | None:
    positions = prod(count + 1 for count in (*ours, *theirs))
    if positions * (len(_volley(first, ours)) + len(_volley(second, theirs))) > MOST_WORK:
        return None
    known: dict[tuple[Cubes, Cubes], tuple[Chances, Chances]] = {}

    def position(a: Cubes, b: Cubes) -> tuple[Chances, Chances]:
        """The chances with the first side to roll, and with the second."""
        if not any(a) or not any(b):
            a_left, b_left = float(any(a)), float(any(b))
            return (a_left, b_left), (b_left, a_left)
        a_idle, a_wins, a_loses = one_roll(first, a, b, True)
        b_idle, b_wins, b_loses = one_roll(second, b, a, False)
        # All blanks on both sides lead back here, which is a geometric series.
        moving = 1 - a_idle * b_idle
        return (
            ((a_wins + a_idle * b_loses) / moving, (a_loses + a_idle * b_wins) / moving),
            ((b_wins + b_idle * a_loses) / moving, (b_loses + b_idle * a_wins) / moving),
        )

    def one_roll(kinds: Kinds, own: Cubes, enemy: Cubes, is_first: bool) -> tuple[float, ...]:
        idle = wins = loses = 0.0
        for left, hits, chance in _volley(kinds, own):
            if not hits and left == own:
                idle = chance
                continue
            key = (left, _hit(enemy, hits)) if is_first else (_hit(enemy, hits), left)
            if key not in known:
                known[key] = position(*key)
            enemy_wins, enemy_loses = known[key][is_first]
            wins += chance * enemy_loses
            loses += chance * enemy_wins
        return idle, wins, loses

    return position(ours, theirs)[0]


@lru_cache(maxsize=1024)
def _volley(kinds: Kinds, cubes: Cubes) -> tuple[tuple[Cubes, int, float], ...]:
    """Each result of a side's roll: its cubes that did not flee, its hits, and the chance."""
    results: dict[tuple[Cubes, int], float] = {((), 0): 1.0}
    for (force, die), count in zip(kinds, cubes, strict=True):
        dice, before, results = dice_for(force, count), results, defaultdict(float)
        for hits, flees in product(range(dice + 1), repeat=2):
            if (blanks := dice - hits - flees) < 0:
                continue
            faces = die.hits**hits * die.flees**flees * die.blanks**blanks
            if chance := comb(dice, hits) * comb(dice - hits, flees) * faces / FACES**dice:
                for (left, earlier_hits), so_far in before.items():
                    results[(*left, count - flees), earlier_hits + hits] += so_far * chance
    return tuple((left, hits, chance) for (left, hits), chance in results.items())


@lru_cache(maxsize=8192)
def _hit(cubes: Cubes, hits: int) -> Cubes:
    for _ in range(min(hits, sum(cubes))):
        cubes = put(cubes, cubes.index(max(cubes)), max(cubes) - 1)
    return cubes


def upset(battle: Battle, options: RebellionOptions) -> float | None:
    """The winner's chance beforehand, if it was the underdog and nobody withdrew.

    Odds that are shown as the same percentage have no underdog.
    """
    odds = odds_before(battle, options)
    if not odds or battle.withdrew or battle.winner is None or battle.winner == "nobody":
        return None
    chance = odds.of(battle.winner)
    return chance if round(100 * chance) < round(100 * max(odds.british, odds.american)) else None


def biggest_upset(
    fought: tuple[Battle, ...], options: RebellionOptions
) -> tuple[float, Battle] | None:
    upsets = ((chance, each) for each in fought if (chance := upset(each, options)) is not None)
    return min(upsets, key=lambda pair: pair[0], default=None)
