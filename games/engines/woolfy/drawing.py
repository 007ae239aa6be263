"""Where things go on the drawn table, in whole pixels from the cauldron at its centre."""

from collections import defaultdict
from math import cos, hypot, pi, sin

from msgspec import Struct

from games.engines.woolfy.board import Board
from games.engines.woolfy.model import HOUSES, PIGS, Pig, Place, State

TRACK, YARD = 156, 94
"""The radius of the track, and of the circle inside it on which the houses stand."""
PLOTS = 12
SHOULDER = 26
"""How far apart the pieces in a crowd stand."""
SKETCH: dict[Place, int] = {"start": 2, "straw-house": 5, "wooden-house": 8, "brick-house": 11}
"""Without a board, the plots that the houses take. They claim nothing about the printed one."""


class Point(Struct, frozen=True):
    x: int
    y: int


class DrawnSpace(Struct, frozen=True):
    to: Place
    at: Point
    marks: tuple[str, ...]
    """Any of `brick-space`, `exit`, `start` and `paw`, the most telling first."""


class Plot(Struct, frozen=True):
    """A house, the start or the cauldron, with the spaces to which its paths lead."""

    place: Place
    at: Point
    paths: tuple[Point, ...]


class Token(Struct, frozen=True):
    piece: str
    colour: str | None
    at: Point


class Drawing(Struct, frozen=True):
    space_radius: int
    spaces: tuple[DrawnSpace, ...]
    plots: tuple[Plot, ...]
    tokens: tuple[Token, ...]


def on_ring(position: float, positions: int, radius: int) -> Point:
    """Position 1 is at the top, and the rest follow clockwise."""
    angle = 2 * pi * (position - 1) / positions
    return Point(round(radius * sin(angle)), round(-radius * cos(angle)))


def draw(state: State) -> Drawing:
    board = state.board
    if board:
        radius = min(19, int(pi * TRACK / board.spaces))
        spaces, plots = _spaces(board), _plots(board)
    else:
        radius = 19
        spaces, plots = _sketch()
    waiting = bool(state.pigs_in("start"))
    plots = [plot for plot in plots if plot.place != "start" or waiting]
    return Drawing(radius, tuple(spaces), tuple(plots), _tokens(state, spaces, plots))


def _spaces(board: Board) -> list[DrawnSpace]:
    marked = {
        "brick-space": (board.brick_house,),
        "exit": board.exits,
        "start": board.closed,
        "paw": board.wolf_spaces,
    }
    return [
        DrawnSpace(
            space,
            on_ring(space, board.spaces, TRACK),
            tuple(mark for mark, spaces in marked.items() if space in spaces),
        )
        for space in range(1, board.spaces + 1)
    ]


def _plots(board: Board) -> list[Plot]:
    def paths(spaces: tuple[int, ...]) -> tuple[Point, ...]:
        return tuple(on_ring(space, board.spaces, TRACK) for space in dict.fromkeys(spaces))

    doors: dict[Place, tuple[int, ...]] = {
        house: (door,) for house, door in zip(HOUSES, board.doors, strict=True)
    }
    if not board.starts_on_track:
        doors["start"] = board.pig_starts
    plots = [Plot("cauldron", Point(0, 0), paths(board.exits))]
    free = list(range(1, PLOTS + 1))
    for place, spaces in doors.items():
        plot = _nearest(free, 1 + (spaces[0] - 1) * PLOTS / board.spaces)
        # A house is wider than a plot, so the plots on either side stay empty.
        free = [other for other in free if _apart(other, plot) > 1]
        plots.append(Plot(place, on_ring(plot, PLOTS, YARD), paths(spaces)))
    return plots


def _nearest(plots: list[int], wanted: float) -> int:
    return min(plots, key=lambda plot: _apart(plot, wanted))


def _apart(one: float, other: float) -> float:
    return min((one - other) % PLOTS, (other - one) % PLOTS)


def _sketch() -> tuple[list[DrawnSpace], list[Plot]]:
    bricks = DrawnSpace(
        "brick-space", on_ring(SKETCH["brick-house"], PLOTS, TRACK), ("brick-space",)
    )
    exits = [DrawnSpace("exit", on_ring(at, PLOTS, TRACK), ("exit",)) for at in (6.5, 12.5)]
    plots = [
        Plot(place, on_ring(plot, PLOTS, YARD), (on_ring(plot, PLOTS, TRACK),))
        for place, plot in SKETCH.items()
    ]
    cauldron = Plot("cauldron", Point(0, 0), tuple(each.at for each in exits))
    return [bricks, *exits], [cauldron, *plots]


def _tokens(state: State, spaces: list[DrawnSpace], plots: list[Plot]) -> tuple[Token, ...]:
    board = state.board
    spots = {space.to: space.at for space in spaces}
    for plot in plots:
        spots[plot.place] = Point(plot.at.x, plot.at.y + (-18 if plot.place == "cauldron" else 14))

    def spot(pig: Pig) -> Point | None:
        place = state.place(pig)
        if place == "start" and board and board.starts_on_track:
            place = board.pig_starts[PIGS.index(pig)]
        if place == "track" and not board:
            return on_ring(3.2 + 0.8 * PIGS.index(pig), PLOTS, TRACK)
        return spots.get(place)

    crowds: dict[Point, list[tuple[str, str | None]]] = defaultdict(list)
    crowds[spots[state.wolf] if state.wolf else on_ring(9.5, PLOTS, TRACK)].append(("wolf", None))
    for pig in PIGS:
        # On a board, a pig whose space is unknown waits in a corner rather than on a guessed one.
        crowds[spot(pig) or Point(-164, 164)].append((pig, state.colour(pig)))
    return tuple(
        Token(piece, colour, _side_by_side(at, index, len(crowd)))
        for at, crowd in crowds.items()
        for index, (piece, colour) in enumerate(crowd)
    )


def _side_by_side(at: Point, index: int, count: int) -> Point:
    """In a row; on the track, towards the centre, so that none seems to be on the next space."""
    if hypot(at.x, at.y) < TRACK - SHOULDER:
        return Point(at.x + SHOULDER * (2 * index + 1 - count) // 2, at.y)
    scale = 1 - index * SHOULDER / TRACK
    return Point(round(at.x * scale), round(at.y * scale))
