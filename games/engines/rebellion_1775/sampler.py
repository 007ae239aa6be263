"""A plausible table, for simulation. Its armies, and any die that is not known, are made up."""

from random import Random

from games.engines.rebellion_1775.battles import Battle
from games.engines.rebellion_1775.checks import is_legal
from games.engines.rebellion_1775.moves import (
    Attack,
    BattleResult,
    Casualty,
    Draw,
    EndRound,
    Factions,
    Flag,
    PlayCard,
    RebellionMove,
    Reinforce,
    Roll,
    WholeTurn,
    Withdraw,
    field_for,
)
from games.engines.rebellion_1775.pad import line_ups
from games.engines.rebellion_1775.pieces import (
    FORCES_OF,
    REGIONS,
    SIDES,
    Die,
    Faction,
    Side,
    dice_for,
    enemy_of,
    side_of,
)
from games.engines.rebellion_1775.state import State, Turn

MADE_UP_DIE = Die(hits=2, flees=1)


def sample(state: State, chance: Random) -> RebellionMove:
    turn = state.turn
    if not state.seats:
        return Factions(*chance.choice(line_ups(state.order)))
    if state.battle:
        return _fight(state, state.battle, chance)
    if turn and not state.is_brief and turn.faction not in state.moved:
        return _open(state, turn, chance)
    if turn and (move := _campaign(state, turn, chance)):
        return move
    if not state.waiting:
        return EndRound()
    faction = chance.choice(state.waiting)
    if state.is_brief:
        return WholeTurn(faction, _calls_truce(state, faction, chance))
    return Draw(faction)


def _calls_truce(state: State, faction: Faction, chance: Random) -> bool:
    if not is_legal(state, WholeTurn(faction, truce=True)):
        return False
    side = side_of(faction)
    is_ahead = state.flags.count(side) > state.flags.count(enemy_of(side))
    is_forced = not is_legal(state, WholeTurn(faction, truce=False))
    return is_forced or chance.random() < state.round * (0.15 if is_ahead else 0.06)


def _open(state: State, turn: Turn, chance: Random) -> RebellionMove:
    regions = state.regions_of(side_of(turn.faction))
    if regions and turn.due:
        return Reinforce(chance.choice(regions), turn.due)
    if chance.random() < 0.15 and is_legal(state, PlayCard("event")):
        return PlayCard("event")
    return PlayCard("truce" if _calls_truce(state, turn.faction, chance) else "movement")


def _campaign(state: State, turn: Turn, chance: Random) -> RebellionMove | None:
    side = side_of(turn.faction)
    for region, winner in turn.won:
        flag = Flag(region, winner)
        if winner != state.holder(region) == "nobody" and is_legal(state, flag):
            return flag if chance.random() < 0.8 else None
    targets = [region for region in REGIONS if state.holder(region) != side]
    if not targets or turn.won:
        return None
    region = chance.choice(targets)
    if not state.is_brief and chance.random() < 0.55:
        cubes = {name: n for s in SIDES for name, n in _army(s, s == side, chance).items()}
        return Attack(region, **cubes)
    if chance.random() < 0.4:
        return Flag(region, side if state.holder(region) == "nobody" else "nobody")
    return None


def _army(side: Side, is_attacking: bool, chance: Random) -> dict[str, int]:
    army, militia, *allies = FORCES_OF[side]
    cubes = {
        army: chance.randint(0, 2 + is_attacking),
        militia: chance.randint(1, 2 + is_attacking),
    }
    if chance.random() < 0.1:
        cubes[chance.choice(allies)] = chance.randint(1, 2)
    return {field_for(force): count for force, count in cubes.items()}


def _fight(state: State, battle: Battle, chance: Random) -> RebellionMove:
    waiting = battle.present(enemy_of(battle.rolling))
    if not battle.to_roll:
        return Casualty(max(reversed(waiting), key=battle.count))
    if battle.cubes == battle.began and chance.random() < 0.1:
        return BattleResult(chance.choice(SIDES))
    able = [force for force in waiting if battle.may_withdraw(force)]
    if able and chance.random() < 0.1:
        return Withdraw(chance.choice(able), 1)
    force = battle.to_roll[0]
    die = state.options.die(force) or MADE_UP_DIE
    weights, dice = (die.hits, die.flees, die.blanks), dice_for(force, battle.count(force))
    faces = chance.choices(range(3), weights, k=dice)
    return Roll(force, faces.count(0), faces.count(1), faces.count(2))
