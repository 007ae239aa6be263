"""One line about each move."""

from games.engines.contract import Resume, Step
from games.engines.messages import Message, elaborate, say
from games.engines.saboteur import gold
from games.engines.saboteur.cards import Shape
from games.engines.saboteur.maze import distance, is_setback
from games.engines.saboteur.moves import (
    Adjust,
    AdjustMaze,
    AdjustTool,
    Break,
    Discard,
    EndRound,
    HideGold,
    Map,
    NoTotals,
    Path,
    Repair,
    Rockfall,
    Roles,
    SaboteurMove,
    TakeGold,
    Total,
    TurnUp,
)
from games.engines.saboteur.rules import caught_up
from games.engines.saboteur.state import State


def comment(step: Step[State, SaboteurMove]) -> Message:
    before, after = caught_up(step.before, step.move), step.after
    match step.move:
        case Path() as path:
            return elaborate(_path(path, after), _card(path.shape), _place(path.x, path.y))
        case Break(seat, target, tool):
            return say("said.break", seat=seat, target=target, tool=tool)
        case Repair(seat, target, tool):
            code = "said.repair-own" if seat == target else "said.repair"
            return say(code, seat=seat, target=target, tool=tool)
        case Map(seat, goal):
            return say("said.map", seat=seat, goal=goal)
        case Rockfall(seat, x, y):
            hurts = is_setback(before.round.maze, after.round.maze)
            said = say("said.setback" if hurts else "said.rockfall", seat=seat)
            return elaborate(said, _card(dict(before.round.maze.paths).get((x, y))), _place(x, y))
        case Discard(seat):
            return say("said.discard", seat=seat)
        case TurnUp(goal, shows):
            if shows == "gold":
                return say("said.gold", goal=goal)
            return elaborate(say("said.stone", goal=goal), _card(Shape(shows)))
        case EndRound(seat, winners):
            return say(f"said.won-by-{winners}", seat=seat)
        case Roles():
            return _roles(after)
        case TakeGold(nuggets):
            return say("said.take-gold", seat=before.pickers[0], gold=nuggets)
        case HideGold():
            return say("said.hide-gold")
        case Total(seat, total):
            return say("said.total", seat=seat, gold=total)
        case NoTotals():
            return say("said.no-totals")
        case Adjust(seat, change):
            return say("said.adjust", seat=seat, gold=change)
        case AdjustMaze(x, y, sides) as adjust:
            said = say("said.adjust-maze" if sides else "said.clear-place")
            return elaborate(said, _card(adjust.shape), _place(x, y))
        case AdjustTool(seat, tool, broken):
            return say("said.tool-broken" if broken else "said.tool-whole", seat=seat, tool=tool)
        case Resume(seat):
            return say("said.resume", seat=seat)


def _path(move: Path, after: State) -> Message:
    if move.shape.dead_end:
        return say("said.dead-end", seat=move.seat)
    if after.round.to_turn_up:
        return say("said.reach", seat=move.seat)
    if cards := distance(after.round.maze):
        return say("said.dig", seat=move.seat, count=cards)
    return say("said.path", seat=move.seat)


def _card(shape: Shape | None) -> Message | None:
    if shape is None:
        return None
    return say("said.stubs" if shape.dead_end else "said.sides", sides=tuple(shape.sides))


def _place(x: int, y: int) -> Message:
    """As a player counts it off on the table, where no column or row has a number."""
    across, along = "E" if x > 0 else "W", "down" if y > 0 else "up"
    if x and y:
        return say("said.place", columns=abs(x), across=across, rows=abs(y), along=along)
    return say("said.place-in-line", steps=abs(x or y), way=across if x else along)


def _roles(after: State) -> Message:
    result = after.results[-1]
    if result.saboteurs is None:
        return say("said.no-roles")
    if not (seats := tuple(seat for seat in after.order if seat in result.saboteurs)):
        return say("said.no-saboteurs")
    if result.winners == "miners":
        return say("said.roles", seats=seats, count=len(seats))
    return say("said.paid", seats=seats, count=len(seats), gold=gold.saboteurs_pay(len(seats)))
