"""What is allowed, what a move does, and who wins."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.engines.azul import rounds
from games.engines.azul.model import (
    Adjust,
    AzulMove,
    AzulOptions,
    Board,
    Colours,
    Floor,
    Laid,
    NoTile,
    Remove,
    Resume,
    State,
    Tile,
)
from games.engines.azul.wall import bonuses, most_colours, total
from games.engines.contract import Outcome, SoFar
from games.engines.errors import Impossible
from games.engines.messages import Message, say
from games.engines.ranking import places
from games.engines.seating import others, put


def start(order: tuple[int, ...], options: AzulOptions) -> State:
    return State(order, options.grey_wall, (Board(),) * len(order))


def factories(players: int) -> int:
    return 2 * players + 1


def check(state: State, move: AzulMove) -> Iterator[Message]:
    board = state.boards[move.seat]
    match move:
        case Tile():
            yield from _check_tile(state, move)
        case Floor():
            yield from _check_floor(state, move)
        case NoTile(round=round):
            yield from _check_round(state, round)
        case Remove(seat, row, column):
            _must_have_tile(state, seat, row, column)
        case Colours() if not state.grey_wall:
            raise Impossible(say("printed-colours"))
        case Colours(seat, count) if count > most_colours(board):
            yield say("too-many-colours", seat=seat, most=most_colours(board))


def _check_tile(state: State, move: Tile) -> Iterator[Message]:
    if move.replaces:
        _must_have_tile(state, move.seat, move.row, move.replaces)
    board = _without(state.boards[move.seat], move.row, move.replaces)
    if board.tile_at(move.row, move.column):
        raise Impossible(say("space-taken", seat=move.seat, row=move.row, column=move.column))
    if any(tile.row == move.row for tile in board.tiles_of(move.round)):
        yield say("two-in-a-row", seat=move.seat, row=move.row, round=move.round)
    yield from _check_round(state, move.round)


def _check_floor(state: State, move: Floor) -> Iterator[Message]:
    if move.marker and not move.count:
        raise Impossible(say("marker-takes-a-space"))
    board = state.boards[move.seat]
    if board.floor_of(move.round):
        if not move.corrects:
            yield say("second-floor", seat=move.seat, round=move.round)
    elif not board.has_tiled(move.round):
        yield say("floor-first", seat=move.seat, round=move.round)
    holders = others(rounds.marker_holders(state, move.round), move.seat)
    if move.marker and holders:
        yield say("two-markers", holders=holders, round=move.round)
    without_floor = [seat for seat in state.order if not state.boards[seat].floor_of(move.round)]
    if without_floor == [move.seat] and not move.marker and not holders:
        yield say("no-marker", round=move.round)
    yield from _check_round(state, move.round)


def _check_round(state: State, round: int) -> Iterator[Message]:
    if (last := rounds.last_round(state)) and round > last:
        yield say("after-the-last-round", round=last)


def _must_have_tile(state: State, seat: int, row: int, column: int) -> None:
    if not state.boards[seat].tile_at(row, column):
        raise Impossible(say("empty-space", seat=seat, row=row, column=column))


def apply(state: State, move: AzulMove) -> State:
    board = _marked(state.boards[move.seat], move)
    return replace(state, boards=put(state.boards, move.seat, board))


def _marked(board: Board, move: AzulMove) -> Board:
    match move:
        case Tile(_, round, row, column, replaces):
            board = _without(board, row, replaces)
            return replace(board, tiles=board.tiles | {Laid(round, row, column)})
        case NoTile(round=round):
            return replace(board, bare=board.bare | {round})
        case Remove(_, row, column):
            return _without(board, row, column)
        case Floor(round=round):
            floors = frozenset(each for each in board.floors if each.round != round)
            return replace(board, floors=floors | {move})
        case Adjust(round=round):
            agreed = frozenset(each for each in board.agreed if each.round != round)
            return replace(board, agreed=agreed | {move})
        case Colours(count=count):
            return replace(board, colours=count)
        case Resume(round=round):
            return replace(board, resumed=max(board.resumed, round))


def _without(board: Board, row: int, column: int | None) -> Board:
    """The wall is about to change, so its colours must be counted again."""
    return replace(board, tiles=board.tiles - {board.tile_at(row, column)}, colours=None)


def totals(state: State) -> tuple[int, ...]:
    """With the bonuses that the walls have earned so far."""
    return tuple(total(board, state.grey_wall) for board in state.boards)


def totals_of_whole_rounds(state: State) -> tuple[int, ...]:
    whole = state if outcome(state) else rounds.as_after(state, rounds.finished_by_all(state))
    return totals(whole)


def full_rows(state: State) -> tuple[int, ...]:
    return tuple(bonuses(board, state.grey_wall).rows for board in state.boards)


def outcome(state: State) -> Outcome | None:
    if not rounds.last_round(state) or rounds.awaited(state):
        return None
    scores = totals(state)
    ranks = places([(-score, -rows) for score, rows in zip(scores, full_rows(state), strict=True)])
    winners = tuple(seat for seat, place in enumerate(ranks) if place == 1)
    return Outcome("full-row", winners, ranks, scores)


def so_far(state: State) -> SoFar:
    """A grey wall that may hold a full colour has no known score until its colours are counted."""
    scores = tuple(
        None if rounds.colours_unknown(state, seat) else score
        for seat, score in enumerate(totals(state))
    )
    return SoFar(scores=scores, tie_breaks=tuple((rows,) for rows in full_rows(state)))
