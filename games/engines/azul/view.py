"""What the drawn table shows: everyone's totals, whom it waits for, and each seat's board."""

from msgspec import Struct

from games.engines.azul import rounds
from games.engines.azul.model import LINES, Laid, State
from games.engines.azul.pad import FLOORS, left_over
from games.engines.azul.rules import outcome
from games.engines.azul.wall import (
    bonuses,
    colour_at,
    floor_cost,
    points_by_tile,
    scored_rounds,
    total,
    track,
)

ROUNDS_LISTED = 5


class SpaceView(Struct, frozen=True):
    row: int
    column: int
    colour: str
    points: int
    """0 for an empty space."""
    is_new: bool
    round: int | None
    """That a tap here lays a tile in. None where the pad has a question first."""


class FloorView(Struct, frozen=True):
    count: int
    marker: bool
    cost: int
    is_entered: bool


class RoundView(Struct, frozen=True):
    number: int
    gained: int
    lost: int | None
    """None without a floor."""
    agreed: int | None


class BoardView(Struct, frozen=True):
    seat: int
    track: int
    bonus: int
    total: int
    owes: int | None
    """The first round whose floor is awaited."""
    owes_colours: bool
    floor_round: int | None
    untiled_round: int | None
    wall: tuple[SpaceView, ...]
    floors: tuple[FloorView, ...]
    rounds: tuple[RoundView, ...]
    left_over: Laid | None
    missed: tuple[int, ...]


class MarkerDoubt(Struct, frozen=True):
    round: int
    holders: tuple[int, ...]


class View(Struct, frozen=True):
    round: int
    is_last: bool
    is_over: bool
    is_begun: bool
    grey_wall: bool
    starter: int | None
    awaited: tuple[int, ...]
    marker_doubts: tuple[MarkerDoubt, ...]
    boards: tuple[BoardView, ...]


def table_view(state: State) -> View:
    now = rounds.table_round(state)
    return View(
        round=now,
        is_last=bool(rounds.last_round(state)),
        is_over=outcome(state) is not None,
        is_begun=rounds.latest(state) == now,
        grey_wall=state.grey_wall,
        starter=rounds.starter(state, now),
        awaited=rounds.awaited(state),
        marker_doubts=tuple(filter(None, (_marker_doubt(state, n) for n in range(1, now + 1)))),
        boards=tuple(_board(state, seat, now) for seat in state.order),
    )


def _marker_doubt(state: State, round: int) -> MarkerDoubt | None:
    holders = rounds.marker_holders(state, round)
    is_lost = not holders and all(board.floor_of(round) for board in state.boards)
    return MarkerDoubt(round, holders) if is_lost or len(holders) > 1 else None


def _board(state: State, seat: int, now: int) -> BoardView:
    board = state.boards[seat]
    agreed = {each.round: each.score for each in board.agreed}
    floor = board.floor_of(now)
    entered = floor and (floor.count, floor.marker)
    return BoardView(
        seat=seat,
        track=track(board),
        bonus=sum(bonuses(board, state.grey_wall).points),
        total=total(board, state.grey_wall),
        owes=min(rounds.owed(state, seat), default=None),
        owes_colours=rounds.owes_colours(state, seat),
        floor_round=rounds.plain_floor_round(state, seat),
        untiled_round=rounds.untiled_round(state, seat),
        wall=_wall(state, seat, now),
        floors=tuple(FloorView(*each, floor_cost(each[0]), each == entered) for each in FLOORS),
        rounds=tuple(
            RoundView(n, each.gained, each.lost if board.floor_of(n) else None, agreed.get(n))
            for n, each in enumerate(scored_rounds(board))
            if n > max(0, board.latest - ROUNDS_LISTED)
        ),
        left_over=left_over(state, seat),
        missed=rounds.missed(board),
    )


def _wall(state: State, seat: int, now: int) -> tuple[SpaceView, ...]:
    board = state.boards[seat]
    plain = {row: rounds.plain_tile_round(state, seat, row) for row in LINES}
    points = {tile[1:]: worth for tile, worth in points_by_tile(board).items()}
    return tuple(
        SpaceView(
            row,
            column,
            "grey" if state.grey_wall else colour_at(row, column),
            points.get((row, column), 0),
            Laid(now, row, column) in board.tiles,
            None if (row, column) in points else plain[row],
        )
        for row in LINES
        for column in LINES
    )
