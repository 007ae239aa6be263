"""One line about each move."""

from games.engines.contract import Resume, Step
from games.engines.messages import Message, elaborate, say
from games.engines.woolfy.model import (
    HOUSES,
    Adjust,
    Destination,
    HouseRoll,
    State,
    Walk,
    WolfRoll,
    WoolfyMove,
)
from games.engines.woolfy.rules import roller


def comment(step: Step[State, WoolfyMove]) -> Message:
    move = step.move
    if isinstance(move, Resume):
        return say("said.resume", seat=move.seat)
    if isinstance(move, Adjust):
        return _adjustment(move)
    seat = roller(step.before, move)
    if not isinstance(move, WolfRoll):
        return _pigs_move(seat, step.before, move, step.after)
    die = say("said.die", pig=move.pig)
    if move.caught:
        return elaborate(say("said.caught", seat=seat, pigs=move.caught), die)
    return elaborate(say("said.missed", seat=seat), die)


def _pigs_move(seat: int, before: State, move: Walk | HouseRoll, after: State) -> Message:
    def line(code: str, **more: int | str) -> Message:
        face = f"face-{move.steps}" if isinstance(move, Walk) else "face-house"
        return say(f"said.{code}", seat=seat, face=face, pig=move.pig, **more)

    if move.to is None:
        return line("stays")
    if after.parts_left < before.parts_left:
        return line("builds", count=after.parts_left) if after.parts_left else line("finishes")
    freed = before.place(move.pig) == "cauldron"
    if move.to in HOUSES:
        return line("freed-into" if freed else "enters", house=move.to)
    if freed:
        return elaborate(line("freed"), _landing(move.to))
    if after.is_exit(move.to) and after.pigs_in("cauldron"):
        return elaborate(line("to-the-rescue"), None if move.to == "exit" else _landing(move.to))
    if isinstance(move.to, int):
        return line("to-space", space=move.to)
    return line("to-start") if move.to == "start" else elaborate(line("walks"), _landing(move.to))


def _landing(place: Destination) -> Message | None:
    if isinstance(place, int):
        return say("said.on-space", space=place)
    return None if place == "track" else say("said.on-place", place=place)


def _adjustment(move: Adjust) -> Message:
    parts = say("said.adjust-parts", count=move.parts_left or 0)
    if move.piece is None or move.to is None:
        return parts
    if isinstance(move.to, int):
        moved = say("said.adjust-space", piece=move.piece, space=move.to)
    else:
        moved = say("said.adjust-place", piece=move.piece, place=move.to)
    return moved if move.parts_left is None else elaborate(moved, parts)
