"""What the rules allow. Nearly all else is a warning, so that a correction breaks little."""

from collections.abc import Iterator

from games.engines.errors import Impossible
from games.engines.messages import Message, say
from games.engines.rebellion_1775.battles import Battle
from games.engines.rebellion_1775.moves import (
    Adjust,
    Attack,
    BattleMove,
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
)
from games.engines.rebellion_1775.pieces import (
    CUBES,
    EVENT_CARDS,
    FORCES,
    HAND,
    NATIVE_CUBES,
    PLAIN_MOVEMENT_CARDS,
    SIDES,
    Card,
    Faction,
    dice_for,
    enemy_of,
    side_of,
)
from games.engines.rebellion_1775.state import State, Turn


def check(state: State, move: RebellionMove) -> Iterator[Message]:
    if not state.seats and not isinstance(move, Factions | Flag | Adjust):
        raise Impossible(say("no-factions"))
    if state.battle and isinstance(move, Draw | WholeTurn | Attack | EndRound):
        yield say("battle-unfinished", region=state.battle.region)
    ends_turn = isinstance(move, Draw | EndRound) and not state.is_brief
    if ends_turn and state.turn and state.turn.faction not in state.moved:
        yield say("no-movement-card", faction=state.turn.faction)
    if isinstance(move, BattleMove):
        yield from _in_battle(state, state.battle, move) if state.battle else [say("no-battle")]
    match move:
        case Factions():
            _refuse_unless_two_sides(state, move.seats)
        case Draw(faction) if faction in state.drawn:
            yield say("second-turn", faction=faction)
        case WholeTurn(faction, truce):
            if faction in state.moved:
                yield say("second-turn", faction=faction)
            yield from _in_the_deck(state, faction, "truce" if truce else "movement")
        case Reinforce():
            yield from _reinforcing(state, _turn(state), move)
        case PlayCard(card):
            yield from _from_the_hand(state, _turn(state), card)
            yield from _in_the_deck(state, _turn(state).faction, card)
        case Attack():
            yield from _attacking(state, _turn(state), move)
        case Flag(region, holder) if holder != "nobody" and state.turn:
            if (region, enemy_of(holder)) in state.turn.won:
                yield say("enemy-still-there", region=region, side=enemy_of(holder))
        case EndRound() if state.waiting and not (state.is_brief or state.has_gap):
            yield say("turns-left", factions=state.waiting)


def is_legal(state: State, move: RebellionMove) -> bool:
    return not any(check(state, move))


def _turn(state: State) -> Turn:
    if not state.turn:
        raise Impossible(say("nobody-drawn"))
    return state.turn


def _refuse_unless_two_sides(state: State, seats: tuple[int, ...]) -> None:
    # A result needs each player in exactly one team.
    if both := set(seats[:2]) & set(seats[2:]):
        raise Impossible(say("both-sides", seat=min(both)))
    if idle := set(state.order) - set(seats):
        raise Impossible(say("no-faction", seat=min(idle)))


def _reinforcing(state: State, turn: Turn, move: Reinforce) -> Iterator[Message]:
    side = side_of(turn.faction)
    if turn.faction in state.moved:
        yield say("reinforce-first")
    if side not in state.flags:
        yield say("no-region", side=side)
    elif state.holder(move.region) != side:
        yield say("not-controlled", side=side, region=move.region)
    elif turn.due is not None and move.cubes > turn.due:
        yield say("too-many-reinforcements", count=turn.due)


def _from_the_hand(state: State, turn: Turn, card: Card) -> Iterator[Message]:
    if card != "event" and turn.faction in state.moved:
        yield say("second-movement-card")
    if card == "event" and turn.cards.count("event") >= HAND - 1:
        yield say("hand-of-three")


def _in_the_deck(state: State, faction: Faction, card: Card) -> Iterator[Message]:
    before = state.times_played(faction, card)
    # A table that plays on past the length of a deck must be using its cards again.
    deck_lasts = state.options.rounds <= PLAIN_MOVEMENT_CARDS + 1
    if card == "truce" and state.options.introductory:
        yield say("no-truce-cards")
    elif card == "truce" and before:
        yield say("second-truce", faction=faction)
    elif card == "event" and before >= EVENT_CARDS:
        yield say("fifth-event", faction=faction)
    elif card == "movement" and before >= PLAIN_MOVEMENT_CARDS and deck_lasts:
        yield say("eighth-movement-card", faction=faction)


def _attacking(state: State, turn: Turn, move: Attack) -> Iterator[Message]:
    cubes = dict(zip(FORCES, move.cubes, strict=True))
    for side in SIDES:
        if not any(count for force, count in cubes.items() if side_of(force) == side):
            raise Impossible(say("one-sided"))
    if turn.faction not in state.moved:
        yield say("move-first")
    for force, count in cubes.items():
        if count > CUBES[force]:
            yield say("too-many-cubes", force=force, most=CUBES[force])
    if move.british_natives + move.american_natives > NATIVE_CUBES:
        yield say("too-many-cubes", force="natives", most=NATIVE_CUBES)


def _in_battle(state: State, battle: Battle, move: BattleMove) -> Iterator[Message]:
    match move:
        case Roll(force) | Casualty(force) | Withdraw(force) if not battle.count(force):
            yield say("not-in-battle", force=force)
        case Roll(force):
            if not (to_roll := battle.to_roll):
                yield say("casualties-first", side=enemy_of(battle.rolling))
            elif force not in to_roll:
                yield say("not-their-roll", forces=to_roll)
            if move.dice != (dice := dice_for(force, battle.count(force))):
                yield say("wrong-dice", force=force, count=dice)
            die = state.options.die(force)
            if die and ((move.flees and not die.flees) or (move.blanks and not die.blanks)):
                yield say("no-such-face", force=force)
        case Casualty(force) if not battle.hits or side_of(force) == battle.rolling:
            yield say("no-hit", force=force)
        case Withdraw(force, cubes) if cubes > battle.may_withdraw(force):
            yield say("no-blank", force=force)
