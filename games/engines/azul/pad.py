"""The pad is the wall: a tap for a tile, and one for the floor. A doubtful tap gets a question."""

from collections.abc import Iterator
from typing import Any

from games.engines.azul import rounds
from games.engines.azul.model import FLOOR_COSTS, LINES, Floor, Laid, State
from games.engines.azul.rules import check
from games.engines.azul.wall import most_colours
from games.engines.messages import say
from games.engines.prompts import Choice, Question

FLOORS = [
    (count, marker) for marker in (False, True) for count in range(marker, len(FLOOR_COSTS) + 1)
]
TAKE_OFF = Question(
    say("ask.take-off"),
    (Choice(say("choice.take-off")),),
    always_asked=True,
    note=say("note.take-off"),
)


def prompt(state: State) -> Question:
    choices = [
        choice
        for seat in state.order
        for offers in (_colours, _spaces, _no_tile, _floors, _left_over)
        for choice in offers(state, seat)
    ]
    only_colours = state.grey_wall and not any(rounds.owed(state, seat) for seat in state.order)
    return Question(say("ask.colours" if only_colours else "ask.wall"), tuple(choices), columns=3)


def on_wall(kind: str, seat: int, row: int, column: int, *then: Question, **more: Any) -> Choice:
    label = say("choice.space", seat=seat, row=row, column=column)
    sets = {"type": kind, "seat": seat, "row": row, "column": column, **more}
    return Choice(label, sets, then, on_table=True)


def on_floor(seat: int, count: int, marker: bool, *then: Question, **more: Any) -> Choice:
    label = say("choice.marker" if marker else "choice.floor", seat=seat, count=count)
    sets = {"type": "floor", "seat": seat, "count": count, "marker": marker, **more}
    return Choice(label, sets, then, on_table=True)


def in_round(round: int, code: str = "choice.round", **more: Any) -> Choice:
    return Choice(say(code, round=round), {"round": round, **more})


def left_over(state: State, seat: int) -> Laid | None:
    """A tile that opened a round, and may be one that was forgotten in the round before.

    Only the clock could tell, so the board offers to move it until somebody finishes the round.
    """
    board, now = state.boards[seat], rounds.table_round(state)
    if now == 1 or any(each.has_finished(now) for each in state.boards):
        return None
    taken = {tile.row for tile in board.tiles_of(now - 1)}
    tiles = board.tiles_of(now)
    return tiles[0] if tiles and taken.isdisjoint(tile.row for tile in tiles) else None


def _spaces(state: State, seat: int) -> Iterator[Choice]:
    for row in LINES:
        round = rounds.plain_tile_round(state, seat, row)
        doubt = _row_doubt(state, seat, row)
        for column in LINES:
            if state.boards[seat].tile_at(row, column):
                yield on_wall("remove", seat, row, column, TAKE_OFF)
            elif round:
                yield on_wall("tile", seat, row, column, round=round)
            elif doubt.choices:
                yield on_wall("tile", seat, row, column, doubt)


def _row_doubt(state: State, seat: int, row: int) -> Question:
    possible, text = rounds.tile_rounds(state, seat), say("ask.tile-round", seat=seat)
    if len(possible) == 1:
        text = say("ask.second-tile", row=row, round=possible[0])
        possible += rounds.next_round(state)
    choices = []
    for round in possible:
        match [tile.column for tile in state.boards[seat].tiles_of(round) if tile.row == row]:
            case []:
                choices.append(in_round(round))
            case [column]:
                choices.append(in_round(round, "choice.instead", replaces=column))
    return Question(text, tuple(choices), always_asked=True)


def _no_tile(state: State, seat: int) -> Iterator[Choice]:
    if round := rounds.untiled_round(state, seat):
        sets = {"type": "no-tile", "seat": seat, "round": round}
        yield Choice(say("choice.no-tile", seat=seat, round=round), sets, on_table=True)


def _floors(state: State, seat: int) -> Iterator[Choice]:
    round = rounds.plain_floor_round(state, seat)
    for marker in (False, True):
        counts = [count for count, with_marker in FLOORS if with_marker == marker]
        if round:
            if not any(check(state, Floor(seat, round, 1, marker))):
                yield from (on_floor(seat, count, marker, round=round) for count in counts)
        elif (doubt := _floor_doubt(state, seat, marker)).choices:
            yield from (on_floor(seat, count, marker, doubt) for count in counts)


def _floor_doubt(state: State, seat: int, marker: bool) -> Question:
    """For a seat that owes several floors, or none."""
    owed = rounds.owed(state, seat)
    choices = tuple(
        in_round(round) if owed else in_round(round, "choice.corrects", corrects=True)
        for round in owed or [rounds.table_round(state)]
        if not any(check(state, Floor(seat, round, 1, marker, corrects=not owed)))
    )
    text = say("ask.floor-round" if owed else "ask.floor-again", seat=seat)
    return Question(text, choices, always_asked=True)


def _left_over(state: State, seat: int) -> Iterator[Choice]:
    if tile := left_over(state, seat):
        sets = {"type": "tile", "seat": seat, "round": tile.round - 1, "replaces": tile.column}
        label = say("choice.left-over", seat=seat, row=tile.row, round=tile.round - 1)
        yield Choice(label, sets | {"row": tile.row, "column": tile.column}, on_table=True)


def _colours(state: State, seat: int) -> Iterator[Choice]:
    if rounds.owes_colours(state, seat):
        for count in range(most_colours(state.boards[seat]) + 1):
            label = say("choice.colours", seat=seat, count=count)
            yield Choice(label, {"type": "colours", "seat": seat, "count": count})
