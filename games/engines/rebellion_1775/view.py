"""The drawn table. Nothing that is logged is secret."""

from msgspec import Struct

from games.engines.rebellion_1775.battles import Battle
from games.engines.rebellion_1775.odds import biggest_upset, odds_before, unknown_dice
from games.engines.rebellion_1775.pieces import (
    FACTIONS,
    FORCES,
    FORCES_OF,
    REGIONS,
    SIDES,
    Faction,
    Force,
    Holder,
    Region,
    Side,
)
from games.engines.rebellion_1775.state import State, Tally


class RegionView(Struct, frozen=True):
    region: Region
    holder: Holder
    battles: int


class FactionView(Struct, frozen=True):
    faction: Faction
    seat: int | None
    place: int | None
    """When it was drawn in this round, from 1."""
    is_on_turn: bool
    truce: bool
    fled: int | None


class ForceView(Struct, frozen=True):
    force: Force
    began: int
    cubes: int


class Army(Struct, frozen=True):
    side: Side
    forces: tuple[ForceView, ...]
    percent: int | None
    """Its chance of being left alone, before the first roll."""


class BattleView(Struct, frozen=True):
    region: Region
    attacker: Side
    armies: tuple[Army, ...]
    unknown_dice: tuple[Force, ...]
    winner: Holder | None


class View(Struct, frozen=True):
    now: Tally
    rounds: int
    regions: tuple[RegionView, ...]
    factions: tuple[FactionView, ...]
    treaty_round: int | None
    """The round after which the play ends, once a side has called the truce."""
    tallies: tuple[Tally, ...]
    battle: BattleView | None
    fought: tuple[BattleView, ...]
    upset: BattleView | None


def view(state: State) -> View:
    options, sites = state.options, [battle.region for battle in state.fought]
    upset = biggest_upset(state.fought, options)
    treaty_round = max(state.round, min(options.first_treaty_round, options.rounds))
    return View(
        now=state.tally(state.round),
        rounds=options.rounds,
        regions=tuple(RegionView(r, state.holder(r), sites.count(r)) for r in REGIONS),
        factions=tuple(_faction(state, faction) for faction in FACTIONS),
        treaty_round=treaty_round if state.truce_caller else None,
        tallies=state.tallies,
        battle=_battle(state, state.battle) if state.battle else None,
        fought=tuple(_battle(state, battle) for battle in state.fought),
        upset=_battle(state, upset[1]) if upset else None,
    )


def _faction(state: State, faction: Faction) -> FactionView:
    return FactionView(
        faction,
        seat=state.seat_of(faction) if state.seats else None,
        place=state.drawn.index(faction) + 1 if faction in state.drawn else None,
        is_on_turn=state.turn is not None and state.turn.faction == faction,
        truce=state.times_played(faction, "truce") > 0,
        fled=state.fled[FACTIONS.index(faction)],
    )


def _battle(state: State, battle: Battle) -> BattleView:
    odds, began = odds_before(battle, state.options), dict(zip(FORCES, battle.began, strict=True))

    def army(side: Side) -> Army:
        forces = (ForceView(f, began[f], battle.count(f)) for f in FORCES_OF[side] if began[f])
        return Army(side, tuple(forces), round(100 * odds.of(side)) if odds else None)

    return BattleView(
        battle.region,
        battle.attacker,
        armies=tuple(map(army, SIDES)),
        unknown_dice=unknown_dice(battle, state.options),
        winner=battle.winner,
    )
