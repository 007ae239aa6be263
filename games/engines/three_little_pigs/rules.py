"""A turn: what is allowed, and what it changes."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.engines.contract import Resume
from games.engines.errors import Impossible
from games.engines.messages import Message, say
from games.engines.seating import next_seat, others, put
from games.engines.three_little_pigs import houses
from games.engines.three_little_pigs.buying import affordable, pays_for
from games.engines.three_little_pigs.houses import STACKS, TILES_IN_A_STACK, House, Tile
from games.engines.three_little_pigs.model import (
    ROLLS,
    WHITE_DICE,
    Adjust,
    Blow,
    Build,
    LastRoll,
    Pass,
    PigsMove,
    PigsOptions,
    Roll,
    State,
    Turn,
)


def start(order: tuple[int, ...], options: PigsOptions) -> State:
    return State(
        order=order,
        options=options,
        stacks=(TILES_IN_A_STACK,) * len(STACKS),
        houses=((),) * len(order),
        adjustments=(0,) * len(order),
        turn=Turn(order[0]),
    )


def targets(state: State, seat: int) -> list[tuple[int, int]]:
    """Every standing house of an opponent, as a seat and a house number."""
    return [
        (other, number)
        for other in others(state.order, seat)
        for number, house in enumerate(state.houses[other])
        if house
    ]


def check(state: State, move: PigsMove) -> Iterator[Message]:
    if isinstance(move, Adjust | Resume):
        return
    if move.seat != state.turn.seat:
        yield say("out-of-turn", seat=move.seat, expected=state.turn.seat)
    turn = state.turn_of(move.seat)
    match move:
        case Roll() | LastRoll():
            yield from _check_roll(turn, move)
        case Build():
            yield from _check_build(state, turn, move)
        case Blow():
            yield from _check_blow(state, turn, move)
        case Pass() if turn.wolf_came and targets(state, move.seat):
            yield say("must-blow")
        case Pass() if turn.dice and not turn.bought and affordable(state, turn):
            yield say("must-buy", seat=move.seat)


def _check_roll(turn: Turn, move: Roll | LastRoll) -> Iterator[Message]:
    if "wolf" in move.faces[:WHITE_DICE]:
        raise Impossible(say("white-wolf"))
    if turn.dice is None and "kept" in move.faces:
        raise Impossible(say("nothing-to-keep"))
    if turn.bought:
        yield say("roll-after-buying")
    if turn.dice is None or keeps_all(move):
        return
    if turn.wolf_came:
        yield say("roll-after-wolves")
    elif turn.rolls >= ROLLS:
        yield say("fourth-roll")
    if isinstance(move, LastRoll):
        rerolled = move.faces.count("wolf") < turn.dice.count("wolf")
    else:
        pairs = zip(turn.dice, move.faces, strict=True)
        rerolled = any(old == "wolf" and new not in ("kept", "wolf") for old, new in pairs)
    if rerolled:
        yield say("wolf-rerolled")


def keeps_all(move: Roll | LastRoll) -> bool:
    return set(move.faces) == {"kept"}


def _check_build(state: State, turn: Turn, move: Build) -> Iterator[Message]:
    stack = (move.part, move.material)
    if not state.stacks[STACKS.index(stack)]:
        raise Impossible(say("stack-empty", tile=tile_term(*stack)))
    house = _house(state, move.seat, move.house)
    if turn.wolf_came:
        yield say("buy-with-wolves")
    elif stack in turn.bought:
        yield say("same-tile-twice")
    elif not pays_for(turn.dice, (*turn.bought, stack), state.options):
        yield say("cannot-pay", tile=tile_term(*stack))
    if fault := houses.building_fault(house, move.part):
        yield say(fault)


def _check_blow(state: State, turn: Turn, move: Blow) -> Iterator[Message]:
    if not _house(state, move.target, move.house):
        raise Impossible(say("no-such-house", seat=move.target, number=move.house + 1))
    if move.target == move.seat:
        yield say("own-house")
    if turn.bought:
        yield say("buy-with-wolves")
    elif turn.dice and not turn.wolf_came:
        yield say("too-few-wolves")


def _house(state: State, seat: int, number: int | None) -> House:
    if number is None:
        return ()
    if number >= len(state.houses[seat]):
        raise Impossible(say("no-such-house", seat=seat, number=number + 1))
    return state.houses[seat][number]


def tile_term(part: str, material: str) -> str:
    return f"{material}-{part}"


def apply(state: State, move: PigsMove) -> State:
    turn = state.turn_of(move.seat)
    match move:
        case Roll(faces=faces):
            kept = turn.dice or ()
            dice = tuple(kept[die] if face == "kept" else face for die, face in enumerate(faces))
            rolls = turn.rolls + (not keeps_all(move))
            return replace(state, turn=replace(turn, dice=dice, rolls=rolls))
        case LastRoll(faces=dice):
            return replace(state, turn=replace(turn, dice=dice, rolls=ROLLS))
        case Build():
            state = _build(state, move)
            turn = replace(turn, bought=(*turn.bought, (move.part, move.material)))
            return replace(state, turn=turn) if move.more else _end_turn(state, move.seat)
        case Blow(seat, target, number, material):
            left = houses.blow(state.houses[target][number], material)
            return _end_turn(_with_house(state, target, number, left), seat)
        case Pass(seat):
            return _end_turn(state, seat)
        case Adjust(seat, points):
            total = state.adjustments[seat] + points
            return replace(state, adjustments=put(state.adjustments, seat, total))
        case Resume(seat):
            return replace(state, turn=Turn(seat))


def _build(state: State, move: Build) -> State:
    house = houses.add(
        _house(state, move.seat, move.house), Tile(move.part, move.material, move.pot)
    )
    number = len(state.houses[move.seat]) if move.house is None else move.house
    index = STACKS.index((move.part, move.material))
    state = replace(
        _with_house(state, move.seat, number, house),
        stacks=put(state.stacks, index, state.stacks[index] - 1),
    )
    material = houses.sole_material(house)
    if state.options.bonus_cards and material and material not in dict(state.first_houses):
        return replace(state, first_houses=(*state.first_houses, (material, move.seat)))
    return state


def _with_house(state: State, seat: int, number: int, house: House) -> State:
    return replace(state, houses=put(state.houses, seat, put(state.houses[seat], number, house)))


def _end_turn(state: State, seat: int) -> State:
    return replace(state, turn=Turn(next_seat(state.order, seat)))
