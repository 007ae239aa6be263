"""What each move does, and when the treaty is signed."""

from msgspec.structs import replace

from games.engines.contract import Outcome
from games.engines.ranking import places
from games.engines.rebellion_1775 import battles
from games.engines.rebellion_1775.battles import Battle
from games.engines.rebellion_1775.moves import (
    Adjust,
    Attack,
    BattleMove,
    BattleResult,
    CarryOn,
    Casualty,
    Draw,
    EndRound,
    Factions,
    Flag,
    PlayCard,
    RebellionMove,
    Reinforce,
    Roll,
    SkipRound,
    WholeTurn,
    Withdraw,
)
from games.engines.rebellion_1775.options import RebellionOptions
from games.engines.rebellion_1775.pieces import (
    FACTIONS,
    FORCES,
    REGIONS,
    REINFORCEMENTS,
    SIDES,
    STARTING_FLAGS,
    Card,
    Faction,
    Force,
    Holder,
    Region,
    enemy_of,
    side_of,
)
from games.engines.rebellion_1775.state import State, Turn
from games.engines.seating import put


def start(order: tuple[int, ...], options: RebellionOptions) -> State:
    return State(order, options, tuple(STARTING_FLAGS.get(r, "nobody") for r in REGIONS))


def apply(state: State, move: RebellionMove) -> State:
    match move:
        case Factions():
            return replace(state, seats=move.seats)
        case Draw(faction):
            return _begin_turn(state, faction)
        case Reinforce(cubes=cubes):
            assert state.turn
            due = state.turn.due and max(0, state.turn.due - cubes)
            return replace(state, turn=replace(state.turn, due=due))
        case PlayCard(card):
            return _play(state, card)
        case Attack():
            assert state.turn
            attacker, in_pairs = side_of(state.turn.faction), state.options.natives_flee_in_pairs
            return _follow(_abandon_battle(state), battles.begin(move, attacker, in_pairs))
        case Flag(region, holder):
            return _set_flag(state, region, holder)
        case WholeTurn(faction, truce):
            return _lose_count(_play(_begin_turn(state, faction), "truce" if truce else "movement"))
        case SkipRound():
            return _lose_count(replace(state, is_skipping=True, turn=None, battle=None))
        case EndRound():
            return _end_round(state)
        case CarryOn():
            return _carry_on(state, move)
        case Adjust():
            return _adjust(state, move)
        case _:
            return _fight(state, move)


def flags_by_seat(state: State) -> tuple[int, ...]:
    seats = range(len(state.order))
    return tuple(state.flags.count(state.side_at(seat)) if state.seats else 0 for seat in seats)


def is_drawn(flags: tuple[int, ...]) -> bool:
    return min(flags) == max(flags)


def outcome(state: State) -> Outcome | None:
    if not state.ending:
        return None
    flags, seats = flags_by_seat(state), range(len(state.order))
    drawn = is_drawn(flags)
    return Outcome(
        state.ending,
        winners=() if drawn else tuple(seat for seat in seats if flags[seat] == max(flags)),
        places=places([-count for count in flags]),
        scores=flags,
        teams=teams(state),
        drawn=drawn,
    )


def teams(state: State) -> tuple[int, ...]:
    return tuple(SIDES.index(state.side_at(seat)) + 1 for seat in range(len(state.order)))


def _begin_turn(state: State, faction: Faction) -> State:
    state, index = _abandon_battle(state), FACTIONS.index(faction)
    if side_of(faction) in state.flags:
        fled = state.fled[index]
        due = None if fled is None else REINFORCEMENTS + fled
        state = replace(state, fled=put(state.fled, index, 0))
    else:
        due = 0
    return replace(
        state,
        turn=Turn(faction, due),
        drawn=state.drawn if faction in state.drawn else (*state.drawn, faction),
        moved=tuple(other for other in state.moved if other != faction),
    )


def _play(state: State, card: Card) -> State:
    turn = state.turn
    assert turn
    return replace(
        state,
        turn=replace(turn, cards=(*turn.cards, card)),
        moved=state.moved if card == "event" else (*state.moved, turn.faction),
        played=(*state.played, (turn.faction, card)),
    )


def _fight(state: State, move: BattleMove) -> State:
    battle = state.battle
    if not battle:
        return state
    match move:
        case Roll(force, flees=flees):
            state = _flee(state, force, min(flees, battle.count(force)))
            return _follow(state, battles.roll(battle, move))
        case Casualty(force):
            return _follow(state, battles.lose(battle, force))
        case Withdraw(force, cubes):
            return _follow(state, battles.withdraw(battle, force, cubes))
        case BattleResult(winner):
            return _follow(_abandon_battle(state), replace(battle, winner=winner))


def _follow(state: State, battle: Battle) -> State:
    """Carry the battle on, or put it on record if it is over."""
    if battle.winner is None:
        return replace(state, battle=battle)
    # The winner has a cube in the region, which is enough to bring an enemy's flag down. Whether
    # its own goes up depends on the region's other areas, so the table says.
    if battle.winner != "nobody" and state.holder(battle.region) == enemy_of(battle.winner):
        state = _set_flag(state, battle.region, "nobody")
    assert state.turn
    turn = replace(state.turn, won=(*state.turn.won, (battle.region, battle.winner)))
    return replace(state, turn=turn, battle=None, fought=(*state.fought, battle))


def _flee(state: State, force: Force, cubes: int) -> State:
    fled = (
        count + cubes if faction == force and count is not None else count
        for faction, count in zip(FACTIONS, state.fled, strict=True)
    )
    return replace(state, fled=tuple(fled))


def _abandon_battle(state: State) -> State:
    if not state.battle:
        return state
    fighting = tuple(force for force in FORCES if state.battle.count(force))
    return replace(_lose_count(state, fighting), battle=None)


def _lose_count(state: State, forces: tuple[Force, ...] = FORCES) -> State:
    """These forces may have rolled unlogged dice, so those that can flee may have."""

    def may_have_fled(faction: Faction) -> bool:
        die = state.options.die(faction)
        return faction in forces and (die is None or die.flees > 0)

    counts = zip(FACTIONS, state.fled, strict=True)
    return replace(state, fled=tuple(None if may_have_fled(f) else count for f, count in counts))


def _set_flag(state: State, region: Region, holder: Holder) -> State:
    return replace(state, flags=put(state.flags, REGIONS.index(region), holder))


def _end_round(state: State) -> State:
    options = state.options
    state = _lose_count(state) if state.is_brief else _abandon_battle(state)
    tallies = (*state.tallies, state.tally(state.round))
    state = replace(state, tallies=tallies, turn=None, battle=None)
    if state.truce_caller and state.round >= options.first_treaty_round:
        return replace(state, ending="truce")
    if state.round >= options.rounds:
        return replace(state, ending="last-round")
    return replace(
        state, round=state.round + 1, drawn=(), moved=(), has_gap=False, is_skipping=False
    )


def _carry_on(state: State, move: CarryOn) -> State:
    if move.round != state.round:
        earlier = tuple(tally for tally in state.tallies if tally.round < move.round)
        state = replace(state, round=move.round, drawn=(), moved=(), tallies=earlier)
    state = replace(state, has_gap=True, is_skipping=False)
    return _begin_turn(_lose_count(state), move.faction)


def _adjust(state: State, move: Adjust) -> State:
    truce: tuple[Faction, Card] = (move.faction, "truce")
    if move.truce and truce not in state.played:
        state = replace(state, played=(*state.played, truce))
    elif move.truce is False:
        state = replace(state, played=tuple(card for card in state.played if card != truce))
    if move.fled is not None:
        state = replace(state, fled=put(state.fled, FACTIONS.index(move.faction), move.fled))
    return state
