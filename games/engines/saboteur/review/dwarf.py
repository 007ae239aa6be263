"""One made-up player in one round, who knows their own role and cards and what the table sees."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Literal, NamedTuple

from games.engines.saboteur import cards
from games.engines.saboteur.cards import THROUGH_CARDS, TOOLS, WAYS_UP, Shape, Tool
from games.engines.saboteur.maze import (
    FIXED,
    GOALS,
    Goal,
    Maze,
    Place,
    beside,
    edges,
    face_up,
    open_ends,
    ways_in,
)
from games.engines.saboteur.moves import Break, Discard, Map, Path, Repair, Rockfall, Turn
from games.engines.saboteur.review.rounds import short_by
from games.engines.saboteur.state import State

WHIM = 1.5
"""The most that a player's mood adds to the worth of a move. A step towards the gold is worth 3."""
NEAR_THE_TIP, NO_ROUTE = 2, 12
"""Steps."""
SHOWS_HAND_WITHIN = (2, 7)
"""A saboteur passes for a miner until the route is this near a goal, each to their own taste."""


class Action(NamedTuple):
    kind: Literal["break", "repair", "map", "rockfall"]
    tools: tuple[Tool, ...] = ()


Card = Shape | Action
Options = Iterator[tuple[float, Turn]]
"""Moves, each with what it is worth to the player."""


def deck(chance: Random) -> list[Card]:
    pile = list[Card]([Action("map")] * cards.MAPS + [Action("rockfall")] * cards.ROCKFALLS)
    for ways, copies in THROUGH_CARDS.items():
        pile += [Shape(ways[0])] * copies + [Shape(ways[0], dead_end=True)]
    for tool in TOOLS:
        pile += [Action("break", (tool,))] * cards.BREAKS_OF_EACH + [Action("repair", (tool,))] * 2
        pile.append(Action("repair", tuple(other for other in TOOLS if other != tool)))
    return chance.sample(pile, len(pile))


@dataclass
class Dwarf:
    seat: int
    is_saboteur: bool
    hand: list[Card]
    chance: Random
    doubts: Counter[int] = field(default_factory=Counter)
    """Above 0 for a seat that looks like a saboteur's."""
    hopes: set[Goal] = field(default_factory=lambda: set(GOALS))
    is_open: bool = False
    """A saboteur who has stopped pretending."""

    def __post_init__(self) -> None:
        self.nerve = self.chance.randint(*SHOWS_HAND_WITHIN)

    def watch(self, before: State, after: State) -> None:
        move = after.round.played[-1]
        if isinstance(move, Path | Rockfall):
            was, now = short_by(before.round.maze), short_by(after.round.maze)
            is_dead_end = isinstance(move, Path) and move.dead_end
            self.doubts[move.seat] += 4 if now > was or is_dead_end else -(now < was)
        elif isinstance(move, Break) and self.doubts[move.target] <= 0:
            self.doubts[move.seat] += 2

    def take_turn(self, state: State, treasure: Goal) -> Turn:
        """`treasure` is seen only with a map."""
        maze = state.round.maze
        self.hopes &= set(maze.face_down)
        self.is_open |= self.is_saboteur and short_by(maze) <= self.nerve
        options = [
            (worth + WHIM * self.chance.random(), card, move)
            for card in dict.fromkeys(self.hand)
            for worth, move in self._options(state, card)
        ]
        _, card, move = max(options, key=lambda option: option[0])
        self.hand.remove(card)
        if isinstance(move, Map):
            self.hopes = {treasure} if move.goal == treasure else self.hopes - {move.goal}
        return move

    def _options(self, state: State, card: Card) -> Options:
        if isinstance(card, Shape):
            yield -1.0 * (card.dead_end == self.is_saboteur), Discard(self.seat)
            yield from () if state.round.broken[self.seat] else self._paths(state.round.maze, card)
            return
        yield 0 if card.kind == "map" else -1, Discard(self.seat)
        if card.kind == "rockfall":
            yield from self._rockfalls(state.round.maze)
        elif card.kind == "map":
            worth = 2.2 if len(self.hopes) > 1 else 0
            yield from ((worth, Map(self.seat, goal)) for goal in sorted(self.hopes))
        else:
            yield from self._tools(state, card)

    def _tools(self, state: State, card: Action) -> Options:
        for target in state.order:
            doubt, broken = self.doubts[target], state.round.broken[target]
            enmity = (3 if doubt <= 0 else -2) if self.is_open else min(3.5, doubt - 0.3)
            for tool in card.tools:
                if card.kind == "repair" and tool in broken:
                    kindness = -enmity if self.is_open else 2.5 if doubt <= 1 else -2
                    yield 4 if target == self.seat else kindness, Repair(self.seat, target, tool)
                elif card.kind == "break" and target != self.seat and tool not in broken:
                    yield enmity - 2 * len(broken), Break(self.seat, target, tool)

    def _paths(self, maze: Maze, card: Shape) -> Options:
        ends, taken = open_ends(maze), face_up(maze)
        now = self._steps(ends)
        for place in sorted(ends - FIXED):
            behind = self._steps({place}) - now
            if behind > NEAR_THE_TIP and not card.dead_end:
                continue
            around, arrivals = edges(maze, place), set(ways_in(maze, place))
            for sides in WAYS_UP[card.sides]:
                if not around.match(Shape(sides)) or arrivals.isdisjoint(sides):
                    continue
                opened = {beside(place, side) for side in sides if not card.dead_end} - taken.keys()
                gain = now - self._steps(ends - {place} | opened)
                room = -1 if card.dead_end else 0.4 * len(opened)
                worth = self._worth(gain + room / 3) - 0.5 * behind
                # Far from the tip, a dead end is only another way to be rid of it.
                worth = -0.8 if behind > NEAR_THE_TIP else worth
                yield worth, Path(self.seat, *place, sides, card.dead_end)

    def _rockfalls(self, maze: Maze) -> Options:
        ends = open_ends(maze)
        now = self._steps(ends)
        for place, _ in maze.paths:
            if self._steps({place}) <= now + NEAR_THE_TIP:
                gain = now - self._steps(open_ends(maze.with_path(place, None)))
                yield self._worth(gain) - 0.5, Rockfall(self.seat, *place)

    def _worth(self, gain: float) -> float:
        return 3 * (-gain if self.is_open else gain)

    def _steps(self, places: set[Place]) -> int:
        """From the nearest of these to where the gold may be."""
        goals = [GOALS[goal] for goal in self.hopes]
        return min((abs(x - a) + abs(y - b) for x, y in places for a, b in goals), default=NO_ROUTE)
