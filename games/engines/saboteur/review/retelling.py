"""A move as a turning point: its round and what it did there, but not where a card lies."""

from collections.abc import Iterator

from games.engines.contract import Step
from games.engines.messages import Message, gist, say
from games.engines.reviewing import Position
from games.engines.saboteur.commentary import comment
from games.engines.saboteur.moves import (
    NoTotals,
    Roles,
    RoundMove,
    SaboteurMove,
    TakeGold,
    Total,
    Turn,
    TurnUp,
)
from games.engines.saboteur.state import State


def retell(position: Position[State, SaboteurMove]) -> list[Message]:
    step = position.steps[-1]
    move, after = step.move, step.after
    if isinstance(move, Total | NoTotals):
        return [say("told.counting"), comment(step)]
    number = after.round.number if isinstance(move, RoundMove) else len(after.results)
    rounds = after.options.rounds
    when = [say("told.round", round=number, rounds=rounds)] if number and rounds > 1 else []
    return [*when, *_what(step)]


def _what(step: Step[State, SaboteurMove]) -> Iterator[Message]:
    move, before, after = step.move, step.before, step.after
    if isinstance(move, TurnUp) and move.goal in before.round.to_turn_up:
        yield say("said.reach", seat=before.last_player)
    elif isinstance(move, Roles):
        yield say(f"told.won-by-{after.results[-1].winners}")
    elif isinstance(move, TakeGold):
        yield say("told.sharing")
    yield gist(comment(step))
    if isinstance(move, Turn) and after.round.winners == "saboteurs":
        yield say("told.won-by-saboteurs")
