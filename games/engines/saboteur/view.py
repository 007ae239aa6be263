"""The table as everyone sees it. No move is secret, so there is one view."""

from typing import Literal

from msgspec import Struct

from games.engines.saboteur import digging, gold
from games.engines.saboteur.cards import Sides, Team, Tool
from games.engines.saboteur.maze import GOALS, START, Place, distance, face_up, fringe, route
from games.engines.saboteur.state import State

Kind = Literal["start", "path", "face-down", "stone", "gold", "empty"]


class Cell(Struct, frozen=True):
    x: int
    y: int
    kind: Kind
    sides: Sides | None
    dead_end: bool
    on_route: bool
    latest: bool


class Bounds(Struct, frozen=True):
    west: int
    north: int
    columns: int
    rows: int


class SeatView(Struct, frozen=True):
    seat: int
    broken: tuple[Tool, ...]
    gold: int
    """At least this much."""
    gold_is_known: bool


class RoundView(Struct, frozen=True):
    winners: Team
    saboteurs: tuple[int, ...] | None


class View(Struct, frozen=True):
    round: int
    rounds: int
    winners: Team | None
    turns_left: int | None
    distance: int | None
    bounds: Bounds
    cells: tuple[Cell, ...]
    seats: tuple[SeatView, ...]
    results: tuple[RoundView, ...]


def view(state: State) -> View:
    now, cells = state.round, _cells(state)
    xs, ys = [cell.x for cell in cells], [cell.y for cell in cells]
    purses = {seat: gold.purse(state, seat) for seat in state.order}
    is_settled = len(state.results) == now.number
    return View(
        round=now.number,
        rounds=state.options.rounds,
        winners=state.results[-1].winners if is_settled else now.winners,
        turns_left=None if now.hands is None else now.deck + sum(now.hands),
        distance=distance(now.maze),
        bounds=Bounds(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1),
        cells=cells,
        seats=tuple(
            SeatView(seat, digging.broken_tools(now, seat), purse.least, purse.is_known)
            for seat, purse in purses.items()
        ),
        results=tuple(
            RoundView(r.winners, None if r.saboteurs is None else tuple(sorted(r.saboteurs)))
            for r in state.results
        ),
    )


def _cells(state: State) -> tuple[Cell, ...]:
    maze, latest = state.round.maze, state.round.latest
    kinds: dict[Place, Kind] = dict.fromkeys(fringe(maze), "empty")
    kinds |= dict.fromkeys(dict(maze.paths), "path")
    kinds |= dict.fromkeys(GOALS.values(), "face-down")
    kinds[START] = "start"
    for goal, face in maze.turned_up:
        kinds[GOALS[goal]] = "gold" if face == "gold" else "stone"
    cards, walked = face_up(maze), route(maze)

    def cell(place: Place) -> Cell:
        sides, dead_end = cards.get(place) or (None, False)
        return Cell(*place, kinds[place], sides, dead_end, place in walked, place == latest)

    return tuple(map(cell, sorted(kinds)))
