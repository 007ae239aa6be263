"""The battles, the flags and the truce of a play, each with its move."""

from typing import NamedTuple

from games.engines.rebellion_1775.battles import Battle
from games.engines.rebellion_1775.moves import RebellionMove
from games.engines.rebellion_1775.pieces import FORCES, SIDES, Faction, Side, enemy_of, side_of
from games.engines.rebellion_1775.state import State
from games.engines.reviewing import Played

Play = Played[State, RebellionMove]


class Fought(NamedTuple):
    move: int
    """The one that ended it."""
    battle: Battle
    led_by: Faction

    def cubes(self, side: Side) -> int:
        counts = zip(FORCES, self.battle.began, strict=True)
        return sum(count for force, count in counts if side_of(force) == side)


def battles(play: Play) -> list[Fought]:
    return [
        Fought(move, step.after.fought[-1], step.after.turn.faction)
        for move, step in enumerate(play.steps, start=1)
        if len(step.after.fought) > len(step.before.fought) and step.after.turn
    ]


def flags(state: State, side: Side) -> dict[str, int]:
    """As a phrase's parameters."""
    return {"own": state.flags.count(side), "other": state.flags.count(enemy_of(side))}


def lead(state: State, side: Side) -> int:
    return state.flags.count(side) - state.flags.count(enemy_of(side))


def has_begun(state: State) -> bool:
    """Before the first turn, a changed flag corrects the set-up."""
    return bool(state.drawn) or state.is_brief or state.round > 1


def victor(play: Play) -> Side | None:
    """The side that won, where the flags agree with the table."""
    state = play.state
    ahead = (side for side in SIDES if lead(state, side) > 0)
    return next((side for side in ahead if play.winners == frozenset(state.seats_of(side))), None)


def truce_called(play: Play) -> tuple[int, Side] | None:
    """The move since which that side has had both of its Truce cards out."""
    if not (side := play.state.truce_caller):
        return None
    moves = enumerate(play.steps, start=1)
    return max(move for move, step in moves if step.before.truce_caller != side), side
