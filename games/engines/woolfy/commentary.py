"""One line about each move."""

from games.engines.contract import Resume, Step
from games.engines.messages import Message, say
from games.engines.woolfy.model import HOUSES, Adjust, HouseRoll, State, Walk, WolfRoll, WoolfyMove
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
    if move.caught:
        return say("said.caught", seat=seat, pigs=move.caught)
    return say("said.missed", seat=seat)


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
        return line("freed")
    if after.is_exit(move.to) and after.pigs_in("cauldron"):
        return line("to-the-rescue")
    if isinstance(move.to, int):
        return line("to-space", space=move.to)
    return line("to-start" if move.to == "start" else "walks")


def _adjustment(move: Adjust) -> Message:
    if move.piece is None or move.to is None:
        return say("said.adjust-parts", count=move.parts_left or 0)
    if isinstance(move.to, int):
        return say("said.adjust-space", piece=move.piece, space=move.to)
    return say("said.adjust-place", piece=move.piece, place=move.to)
