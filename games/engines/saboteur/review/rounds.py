"""A play's steps, sorted into rounds."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import inf
from typing import NamedTuple

from games.engines.contract import Step
from games.engines.reviewing import Position
from games.engines.saboteur.maze import Maze, distance
from games.engines.saboteur.moves import Path, Rockfall, SaboteurMove, Turn
from games.engines.saboteur.rules import caught_up
from games.engines.saboteur.state import Result, State


class Act(NamedTuple):
    number: int
    """Of the move."""
    move: Turn
    helps: bool = False
    """It brought the route closer to a goal."""
    harms: bool = False

    @property
    def is_dead_end(self) -> bool:
        return isinstance(self.move, Path) and self.move.shape.dead_end


@dataclass
class Dig:
    """One round, as far as it went."""

    number: int
    state: State
    """Its last before the roles were shown."""
    turns: list[tuple[int, Step[State, SaboteurMove]]] = field(default_factory=list)
    result: Result | None = None
    shown_at: int | None = None
    """The move that showed the roles."""

    @property
    def saboteurs(self) -> frozenset[int] | None:
        return self.result.saboteurs if self.result else None

    @cached_property
    def acts(self) -> list[Act]:
        return [_act(number, step) for number, step in self.turns]


def rounds_of(position: Position[State, SaboteurMove]) -> list[Dig]:
    end = position.state
    digs = [Dig(number, end) for number in range(1, end.round.number + 1)]
    for number, step in enumerate(position.steps, start=1):
        if isinstance(step.move, Turn):
            digs[step.after.round.number - 1].turns.append((number, step))
        elif len(step.after.results) > (index := len(step.before.results)):
            dig = digs[index]
            dig.state, dig.result, dig.shown_at = step.before, end.results[index], number
    return digs


def _act(number: int, step: Step[State, SaboteurMove]) -> Act:
    move = step.after.round.played[-1]
    if not isinstance(move, Path | Rockfall):
        return Act(number, move)
    was, now = short_by(caught_up(step.before, move).round.maze), short_by(step.after.round.maze)
    return Act(number, move, helps=now < was, harms=now > was)


@lru_cache(maxsize=256)
def short_by(maze: Maze) -> float:
    """As the commentary counts it, so that the table can check."""
    cards = distance(maze)
    return inf if cards is None else cards
