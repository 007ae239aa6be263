"""How far a number takes a pig, and whom the wolf can reach: with a board, and without."""

from typing import Literal

from games.engines.woolfy.board import Board
from games.engines.woolfy.model import HOUSES, PIGS, Destination, Pig, Place, State

Way = Literal["clockwise", "anticlockwise"]
WAYS: dict[Way, int] = {"anticlockwise": -1, "clockwise": 1}
Reach = dict[Destination, Way | None]


def is_on_track(place: Place) -> bool:
    return isinstance(place, int) or place in ("track", "exit", "brick-space")


def reach(state: State, pig: Pig, steps: int) -> Reach:
    """Where exactly so many steps end, whether or not the pig may stop there.

    Where its space is not known, that is everywhere that they could end.
    """
    board, place = state.board, state.place(pig)
    if board is None:
        return dict.fromkeys(_not_ruled_out(place, steps))
    origins = _spaces_under(board, pig, place)
    if not origins:
        origins, steps = _ways_onto_track(board, pig, place), steps - 1
    ends: Reach = {}
    for origin in origins:
        for way, sign in WAYS.items():
            ends[board.along(origin, sign * steps)] = way if steps else None
            for house, door in zip(HOUSES, board.doors, strict=True):
                if steps and house != place and door == board.along(origin, sign * (steps - 1)):
                    ends[house] = None
    return ends


def within_wolfs_reach(state: State) -> tuple[Pig, ...]:
    """The pigs that his next move may catch."""
    if state.board is None:
        return tuple(p for p in PIGS if is_on_track(state.place(p)) or state.place(p) == "start")
    return tuple(pig for pig in PIGS if any(_overrun(state, pig)))


def in_wolfs_way(state: State) -> tuple[Pig, ...]:
    """The pigs that his next move is known to catch."""
    if state.board is None:
        return ()
    return tuple(pig for pig in within_wolfs_reach(state) if all(_overrun(state, pig)))


def _overrun(state: State, pig: Pig) -> list[bool]:
    assert state.board
    assert state.wolf
    run = state.board.wolf_run(state.wolf)
    return [space in run for space in _spaces_under(state.board, pig, state.place(pig))]


def _spaces_under(board: Board, pig: Pig, place: Place) -> tuple[int, ...]:
    """The spaces on which the pig may be standing; none if it is off the track."""
    match place:
        case int():
            return (place,)
        case "exit":
            return board.exits
        case "track":
            return tuple(range(1, board.spaces + 1))
        case "start" if board.starts_on_track:
            return (board.pig_starts[PIGS.index(pig)],)
    return ()


def _ways_onto_track(board: Board, pig: Pig, place: Place) -> tuple[int, ...]:
    if place == "cauldron":
        return board.exits
    if place == "start":
        return (board.pig_starts[PIGS.index(pig)],)
    return (board.doors[HOUSES.index(place)],)


def _not_ruled_out(place: Place, steps: int) -> tuple[Destination, ...]:
    """What holds on any board: a house is one step from its own space, and no pig turns back."""
    if place == "cauldron" and steps == 1:
        return ("exit",)
    if place == "brick-house" and steps == 1:
        return ("brick-space",)
    ends: list[Destination] = ["track", "exit"]
    if place in HOUSES:
        if steps > 1 and place != "brick-house":
            ends.append("brick-space")
        return (*ends, *(house for house in HOUSES if house != place and steps == 3))
    if place == "brick-space":
        return (*ends, *(house for house in HOUSES if (house == "brick-house") == (steps == 1)))
    return (*ends, "brick-space", *HOUSES)
