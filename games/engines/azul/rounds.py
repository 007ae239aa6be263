"""Where each seat has got to, whom the table waits for, and which round a tap may mean."""

from games.engines.azul.model import MOST_ROUNDS, Board, State
from games.engines.azul.wall import first_full_row, most_colours


def latest(state: State) -> int:
    return max(board.latest for board in state.boards)


def finished_by_all(state: State) -> int:
    """The rounds up to this one are whole."""
    round = 0
    while all(board.has_finished(round + 1) for board in state.boards):
        round += 1
    return round


def as_after(state: State, round: int) -> State:
    """Without whatever was entered for later rounds."""
    boards = tuple(
        Board(
            tiles=frozenset(each for each in board.tiles if each.round <= round),
            floors=frozenset(each for each in board.floors if each.round <= round),
            agreed=frozenset(each for each in board.agreed if each.round <= round),
            resumed=min(board.resumed, round + 1),
        )
        for board in state.boards
    )
    return State(state.order, state.grey_wall, boards)


def last_round(state: State) -> int | None:
    """Known once a row is full. A table that has played on ends with its latest round."""
    return latest(state) if ending_round(state) else None


def ending_round(state: State) -> int | None:
    """The round with which the rules end the game."""
    return min(filter(None, map(first_full_row, state.boards)), default=None)


def table_round(state: State) -> int:
    return last_round(state) or min(MOST_ROUNDS, max(latest(state), finished_by_all(state) + 1))


def owed(state: State, seat: int) -> list[int]:
    """The rounds whose floor the table waits for."""
    board = state.boards[seat]
    return [round for round in range(1, table_round(state) + 1) if not board.has_finished(round)]


def missed(board: Board) -> tuple[int, ...]:
    """Rounds that count without a floor, and that no agreed score has made up for."""
    settled = max((each.round for each in board.agreed), default=0)
    return tuple(round for round in range(settled + 1, board.resumed) if not board.floor_of(round))


def colours_unknown(state: State, seat: int) -> bool:
    board = state.boards[seat]
    return state.grey_wall and board.colours is None and most_colours(board) > 0


def owes_colours(state: State, seat: int) -> bool:
    return colours_unknown(state, seat) and bool(last_round(state)) and not owed(state, seat)


def awaited(state: State) -> tuple[int, ...]:
    return tuple(seat for seat in state.order if owed(state, seat) or owes_colours(state, seat))


def marker_holders(state: State, round: int) -> tuple[int, ...]:
    floors = ((seat, state.boards[seat].floor_of(round)) for seat in state.order)
    return tuple(seat for seat, floor in floors if floor and floor.marker)


def starter(state: State, round: int) -> int | None:
    holders = marker_holders(state, round - 1) if round > 1 else state.order[:1]
    return holders[0] if len(holders) == 1 else None


def tile_rounds(state: State, seat: int) -> list[int]:
    """The rounds that this seat's next tile may belong to. If there are several, the pad asks.

    That is so for a seat that the others have left behind, and for one that has entered its floor
    while others have not: its tile may be a late one, or it may have gone on without them.
    """
    board, now = state.boards[seat], table_round(state)
    if board.latest < now:
        return list(range(board.latest + board.has_finished(board.latest), now + 1))
    return [now, *next_round(state)] if board.has_finished(now) else [now]


def next_round(state: State) -> list[int]:
    """As a list of one, or of none if this round is the last."""
    now = table_round(state)
    return [] if last_round(state) or now == MOST_ROUNDS else [now + 1]


def plain_tile_round(state: State, seat: int, row: int) -> int | None:
    """The round of a tile that is tapped in this row, where that is beyond doubt."""
    round, *more = tile_rounds(state, seat)
    is_taken = any(tile.row == row for tile in state.boards[seat].tiles_of(round))
    return None if more or is_taken else round


def plain_floor_round(state: State, seat: int) -> int | None:
    """The same for the floor. Tiles may still be on their way, so it does not wait for one."""
    rounds = owed(state, seat)
    meant = list(filter(state.boards[seat].has_tiled, rounds)) or rounds[-1:]
    return meant[0] if len(meant) == 1 else None


def untiled_round(state: State, seat: int) -> int | None:
    """The first of which the seat has entered nothing."""
    return next(
        (each for each in owed(state, seat) if not state.boards[seat].has_tiled(each)), None
    )
