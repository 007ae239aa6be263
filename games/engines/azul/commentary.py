"""A line for each move. It names the round, so that a tile in the wrong one can be found."""

from games.engines.azul.model import (
    Adjust,
    AzulMove,
    Colours,
    Floor,
    Laid,
    NoTile,
    Remove,
    Resume,
    State,
    Tile,
)
from games.engines.azul.wall import colour_at, points_by_tile, scored_rounds, track
from games.engines.contract import Step
from games.engines.messages import Message, elaborate, say


def comment(step: Step[State, AzulMove]) -> Message:
    match step.move:
        case Tile() as tile:
            return elaborate(_tile(step.after, tile), _replaced(step, tile), _overruled(step, tile))
        case Floor(seat, round, count, marker) as floor:
            score = scored_rounds(step.after.boards[seat])[round].score
            code = "said.floor" if count else "said.clean-floor"
            return elaborate(
                say(code, seat=seat, round=round, count=count, score=score),
                say("said.marker", seat=seat) if marker else None,
                say("said.floor-again") if step.before.boards[seat].floor_of(round) else None,
                _overruled(step, floor),
            )
        case NoTile(seat, round):
            return say("said.no-tile", seat=seat, round=round)
        case Remove(seat, row, column):
            score = track(step.after.boards[seat])
            return say("said.remove", seat=seat, row=row, column=column, score=score)
        case Colours(seat, count):
            return say("said.colours", seat=seat, count=count)
        case Resume(seat, round):
            return say("said.resume", seat=seat, round=round)
        case Adjust(seat, round, score):
            code = "said.adjust" if round else "said.first-score"
            return say(code, seat=seat, round=round, score=score)


def _tile(state: State, move: Tile) -> Message:
    seat, round, row, column = move.seat, move.round, move.row, move.column
    points = points_by_tile(state.boards[seat])[Laid(round, row, column)]
    if state.grey_wall:
        return say("said.grey-tile", seat=seat, round=round, row=row, column=column, points=points)
    colour = colour_at(row, column)
    return say("said.tile", seat=seat, round=round, row=row, colour=colour, points=points)


def _replaced(step: Step[State, AzulMove], move: Tile) -> Message | None:
    if not (old := step.before.boards[move.seat].tile_at(move.row, move.replaces)):
        return None
    if old.column == move.column:
        return say("said.other-round", round=old.round)
    return say("said.other-column", column=old.column)


def _overruled(step: Step[State, AzulMove], move: Tile | Floor) -> Message | None:
    agreed = max((each.round for each in step.after.boards[move.seat].agreed), default=0)
    return say("said.agreed", round=agreed) if agreed >= move.round else None
