"""The rules: whose die may be rolled, where a pig may stop, what a roll does, and who wins."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.engines.contract import Outcome, Resume
from games.engines.errors import Impossible
from games.engines.messages import Message, say
from games.engines.seating import next_seat, put
from games.engines.woolfy.model import (
    HOUSES,
    PIGS,
    ROOM,
    Adjust,
    Destination,
    HouseRoll,
    Pig,
    Place,
    Roll,
    State,
    Walk,
    WolfRoll,
    WoolfyMove,
    WoolfyOptions,
)
from games.engines.woolfy.movement import (
    Reach,
    in_wolfs_way,
    is_on_track,
    reach,
    within_wolfs_reach,
)


def start(order: tuple[int, ...], options: WoolfyOptions) -> State:
    return State(
        order=order,
        options=options,
        turn=order[0],
        places=("start", "start", "start"),
        wolf=options.board.wolf_start if options.board else None,
        parts_left=options.parts_to_build,
    )


def dice_to_roll(state: State) -> tuple[Pig, ...]:
    return tuple(pig for pig in PIGS if not any(_against_rolling(state, pig)))


def walks(state: State, pig: Pig, steps: int) -> Reach:
    """Where the pig may end so many steps."""
    ends = reach(state, pig, steps).items()
    return {to: way for to, way in ends if not any(_against_stopping(state, pig, to))}


def houses_with_room(state: State, pig: Pig) -> tuple[Destination, ...]:
    """Other than the one that the pig is in."""
    elsewhere = (house for house in HOUSES if house != state.place(pig))
    return tuple(house for house in elsewhere if not any(_against_stopping(state, pig, house)))


def roller(state: State, roll: Roll) -> int:
    return state.turn if roll.seat is None else roll.seat


def check(state: State, move: WoolfyMove) -> Iterator[Message]:
    if isinstance(move, Walk | HouseRoll | Adjust) and isinstance(move.to, int):
        if state.board is None:
            raise Impossible(say("no-board"))
        if move.to > state.board.spaces:
            raise Impossible(say("no-such-space", space=move.to))
    if isinstance(move, Roll):
        if roller(state, move) != state.turn:
            yield say("out-of-turn", seat=roller(state, move), expected=state.turn)
        yield from _against_rolling(state, move.pig)
    match move:
        case Walk():
            yield from _against_walk(state, move)
        case HouseRoll():
            yield from _against_house_roll(state, move)
        case WolfRoll():
            yield from _against_catch(state, move.caught)


def _against_rolling(state: State, pig: Pig) -> Iterator[Message]:
    rest = {state.place(other) for other in PIGS if other != pig}
    if pig == state.last_die and rest not in ({"cauldron"}, {"brick-house"}):
        yield say("same-die", pig=pig)
    if state.place(pig) == "cauldron" and not any(map(state.is_exit, rest)):
        yield say("no-rescuer", pig=pig)


def _against_stopping(state: State, pig: Pig, to: Destination) -> Iterator[Message]:
    if to == "start" or (state.board and to in state.board.closed):
        yield say("back-to-start")
    if to == "brick-house" and state.parts_left:
        yield say("not-built", count=state.parts_left)
    for house, room in ROOM.items():
        if to == house and len(set(state.pigs_in(house)) - {pig}) >= room:
            yield say("house-full", house=house, count=room)


def _against_walk(state: State, walk: Walk) -> Iterator[Message]:
    if walk.to is None:
        if walks(state, walk.pig, walk.steps):
            yield say("must-move", pig=walk.pig)
        return
    ends = reach(state, walk.pig, walk.steps)
    if walk.to != "start" and not any(_describes(state, walk.to, end) for end in ends):
        yield say("exact-steps", pig=walk.pig, count=walk.steps)
    yield from _against_stopping(state, walk.pig, walk.to)


def _describes(state: State, said: Destination, end: Destination) -> bool:
    """The table may name a space less exactly than the board does."""
    match said:
        case "track":
            return is_on_track(end)
        case "exit":
            return state.is_exit(end)
        case "brick-space":
            return state.is_brick_space(end)
    return said == end


def _against_house_roll(state: State, roll: HouseRoll) -> Iterator[Message]:
    if roll.to in HOUSES:
        yield from _against_stopping(state, roll.pig, roll.to)
    elif state.place(roll.pig) == "cauldron":
        yield say("rescue-to-house")
    elif roll.to is not None and not state.is_brick_space(roll.to):
        yield say("house-face")


def _against_catch(state: State, caught: tuple[Pig, ...]) -> Iterator[Message]:
    for pig in caught:
        if state.place(pig) == "cauldron":
            yield say("already-caught", pig=pig)
        elif state.place(pig) in HOUSES:
            yield say("safe-inside", pig=pig)
        elif pig not in within_wolfs_reach(state):
            yield say("out-of-reach", pig=pig)
    for pig in in_wolfs_way(state):
        if pig not in caught:
            yield say("in-his-way", pig=pig)


def apply(state: State, move: WoolfyMove) -> State:
    if isinstance(move, Resume):
        return replace(state, turn=move.seat, last_die=None)
    if isinstance(move, Adjust):
        return _adjusted(state, move)
    state = replace(state, turn=next_seat(state.order, roller(state, move)), last_die=move.pig)
    if isinstance(move, WolfRoll):
        for pig in move.caught:
            state = _placed(state, pig, "cauldron")
        if state.board and state.wolf:
            state = replace(state, wolf=state.board.wolf_run(state.wolf)[-1])
        return state
    if state.is_brick_space(move.to):
        state = replace(state, parts_left=max(0, state.parts_left - 1))
    return state if move.to is None else _placed(state, move.pig, move.to)


def _adjusted(state: State, move: Adjust) -> State:
    if move.parts_left is not None:
        state = replace(state, parts_left=move.parts_left)
    if move.piece == "wolf":
        return replace(state, wolf=move.to)
    return _placed(state, move.piece, move.to) if move.piece and move.to else state


def _placed(state: State, pig: Pig, place: Place) -> State:
    place = state.brick_space if place == "brick-space" else place
    return replace(state, places=put(state.places, PIGS.index(pig), place))


def outcome(state: State) -> Outcome | None:
    if state.places.count("brick-house") == len(PIGS):
        return Outcome("all-home", winners=tuple(sorted(state.order)))
    if state.places.count("cauldron") == len(PIGS):
        return Outcome("all-caught", winners=())
    return None
