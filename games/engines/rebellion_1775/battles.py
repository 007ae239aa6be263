"""One battle: who rolls, what the dice do, and who is left."""

from msgspec import Struct
from msgspec.structs import replace

from games.engines.rebellion_1775.moves import Attack, Roll
from games.engines.rebellion_1775.pieces import (
    FORCES,
    FORCES_OF,
    NATIVES,
    SIDES,
    Force,
    Holder,
    Region,
    Side,
    enemy_of,
    side_of,
)
from games.engines.seating import put

NO_BLANKS = (0,) * len(FORCES)
_COLUMNS = {force: index for index, force in enumerate(FORCES)}


class Battle(Struct, frozen=True):
    region: Region
    attacker: Side
    began: tuple[int, ...]
    """A count for each of FORCES, as the first die was picked up."""
    cubes: tuple[int, ...]
    rolling: Side
    rolled: tuple[Force, ...] = ()
    hits: int = 0
    """Scored by the rolling side, and not yet taken."""
    blanks: tuple[int, ...] = NO_BLANKS
    """The cubes of each force that may still withdraw."""
    withdrew: bool = False
    winner: Holder | None = None

    def count(self, force: Force) -> int:
        return self.cubes[_COLUMNS[force]]

    def present(self, side: Side) -> tuple[Force, ...]:
        return tuple([force for force in FORCES_OF[side] if self.cubes[_COLUMNS[force]]])

    def may_withdraw(self, force: Force) -> int:
        return min(self.blanks[_COLUMNS[force]], self.count(force))

    @property
    def to_roll(self) -> tuple[Force, ...]:
        """Empty while the other side chooses its casualties."""
        return tuple([force for force in self.present(self.rolling) if force not in self.rolled])


def begin(attack: Attack, attacker: Side, natives_flee: bool) -> Battle:
    pairs = min(attack.british_natives, attack.american_natives) if natives_flee else 0
    cubes = tuple(
        count - pairs * (force in NATIVES)
        for force, count in zip(FORCES, attack.cubes, strict=True)
    )
    return _ended_if_alone(Battle(attack.region, attacker, cubes, cubes, enemy_of(attacker)))


def roll(battle: Battle, move: Roll) -> Battle:
    if side_of(move.force) != battle.rolling:
        battle = replace(battle, rolling=side_of(move.force), rolled=(), hits=0)
    blanks = battle.blanks if battle.rolled else NO_BLANKS
    battle = replace(
        _remove(battle, move.force, move.flees),
        rolled=(*battle.rolled, move.force),
        hits=battle.hits + move.hits,
        blanks=put(blanks, _COLUMNS[move.force], move.blanks),
    )
    return _settle(battle)


def lose(battle: Battle, force: Force) -> Battle:
    is_owed = battle.hits > 0 and side_of(force) != battle.rolling
    return _settle(replace(_remove(battle, force, 1), hits=battle.hits - is_owed))


def withdraw(battle: Battle, force: Force, cubes: int) -> Battle:
    left = max(0, battle.may_withdraw(force) - cubes)
    blanks = put(battle.blanks, _COLUMNS[force], left)
    return _settle(replace(_remove(battle, force, cubes), blanks=blanks, withdrew=True))


def _settle(battle: Battle) -> Battle:
    """Once a side has rolled all its dice, its hits land and the other side picks up."""
    if not battle.to_roll:
        enemy = enemy_of(battle.rolling)
        targets = battle.present(enemy)
        has_choice = len(targets) > 1 and 0 < battle.hits < sum(map(battle.count, targets))
        if not has_choice:
            for force in targets:
                battle = _remove(battle, force, battle.hits)
            battle = replace(battle, rolling=enemy, rolled=(), hits=0)
    return _ended_if_alone(battle)


def _ended_if_alone(battle: Battle) -> Battle:
    left = [side for side in SIDES if battle.present(side)]
    if len(left) == len(SIDES):
        return battle
    return replace(battle, winner=left[0] if left else "nobody")


def _remove(battle: Battle, force: Force, cubes: int) -> Battle:
    if not cubes:
        return battle
    left = max(0, battle.count(force) - cubes)
    return replace(battle, cubes=put(battle.cubes, _COLUMNS[force], left))
