"""The cards on the table: what fits where, and how far the route from the start goes."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.engines.saboteur.cards import Bend, Shape

Place = tuple[int, int]
"""Columns east of the start, and rows south of it."""
Goal = Literal["north", "middle", "south"]
Face = Literal["gold"] | Bend

START: Place = (0, 0)
GOALS: dict[Goal, Place] = {"north": (8, -2), "middle": (8, 0), "south": (8, 2)}
FIXED = frozenset({START, *GOALS.values()})
FURTHEST = 60
"""The table has no border, but its 40 path cards cannot stretch this far."""
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}
BESIDE_GOALS = {(x + dx, y + dy) for x, y in GOALS.values() for dx, dy in STEPS.values()}


class Maze(Struct, frozen=True):
    paths: tuple[tuple[Place, Shape], ...] = ()
    turned_up: tuple[tuple[Goal, Face], ...] = ()

    def with_path(self, place: Place, shape: Shape | None) -> "Maze":
        kept = tuple([path for path in self.paths if path[0] != place])
        return replace(self, paths=(*kept, (place, shape)) if shape else kept)

    def with_goal(self, goal: Goal, face: Face) -> "Maze":
        return replace(self, turned_up=(*self.turned_up, (goal, face)))

    @property
    def face_down(self) -> tuple[Goal, ...]:
        shown = dict(self.turned_up)
        return tuple([goal for goal in GOALS if goal not in shown])


class Edges(Struct, frozen=True):
    """What the neighbours of a place ask of a card that is laid there."""

    open: frozenset[str]
    closed: frozenset[str]

    def match(self, shape: Shape) -> bool:
        return self.open.issubset(shape.sides) and self.closed.isdisjoint(shape.sides)

    def join(self, shape: Shape) -> bool:
        return not self.open.isdisjoint(shape.sides)


def beside(place: Place, side: str) -> Place:
    return place[0] + STEPS[side][0], place[1] + STEPS[side][1]


@lru_cache(maxsize=64)
def face_up(maze: Maze) -> Mapping[Place, Shape]:
    goals = {
        GOALS[goal]: Shape("NESW" if face == "gold" else face) for goal, face in maze.turned_up
    }
    return {START: Shape("NESW"), **goals, **dict(maze.paths)}


def edges(maze: Maze, place: Place) -> Edges:
    """A goal that is still face down asks nothing."""
    cards, (x, y) = face_up(maze), place
    opened: list[str] = []
    closed: list[str] = []
    for side, (dx, dy) in STEPS.items():
        if card := cards.get((x + dx, y + dy)):
            (opened if OPPOSITE[side] in card.sides else closed).append(side)
    return Edges(frozenset(opened), frozenset(closed))


def fringe(maze: Maze) -> list[Place]:
    """The empty places next to a card that is face up."""
    cards = face_up(maze)
    near = {beside(place, side) for place in cards for side in STEPS}
    return sorted(p for p in near - cards.keys() - FIXED if max(map(abs, p)) <= FURTHEST)


@lru_cache(maxsize=64)
def route(maze: Maze) -> frozenset[Place]:
    """The cards that a dwarf can walk through from the start. A dead end is not one."""
    cards, found, pending = face_up(maze), {START}, [START]
    while pending:
        x, y = pending.pop()
        for side in cards[x, y].sides:
            dx, dy = STEPS[side]
            card = cards.get(onward := (x + dx, y + dy))
            if card and onward not in found and not card.dead_end and OPPOSITE[side] in card.sides:
                found.add(onward)
                pending.append(onward)
    return frozenset(found)


def ways_in(maze: Maze, place: Place) -> Iterator[str]:
    """The sides of a place at which the route from the start arrives."""
    cards = face_up(maze)
    for side in STEPS:
        card = cards.get(neighbour := beside(place, side))
        if card and OPPOSITE[side] in card.sides and neighbour in route(maze):
            yield side


def reached(maze: Maze) -> tuple[Goal, ...]:
    """The face-down goals at which the route arrives."""
    if BESIDE_GOALS.isdisjoint(dict(maze.paths)):  # which saves walking the route
        return ()
    return tuple(goal for goal in maze.face_down if any(ways_in(maze, GOALS[goal])))


def open_ends(maze: Maze) -> set[Place]:
    """The places, empty or under a face-down goal, into which the route opens."""
    cards = face_up(maze)
    return {beside(p, side) for p in route(maze) for side in cards[p].sides} - cards.keys()


def gap(maze: Maze, place: Place) -> int:
    """Steps from a place to the nearest face-down goal, as if nothing lay in the way."""
    goals = (GOALS[goal] for goal in maze.face_down)
    return min((abs(x - place[0]) + abs(y - place[1]) for x, y in goals), default=0)


def distance(maze: Maze) -> int | None:
    """The cards that the route is short of a goal; None while it has no open end."""
    return min((gap(maze, place) for place in open_ends(maze)), default=None)


def is_setback(before: Maze, after: Maze) -> bool:
    was, now = distance(before), distance(after)
    return was is not None and (now is None or now > was)
