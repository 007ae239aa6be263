"""Who may move. A second action and a passed player's marker are optional, and declining one is
not a move, so several players may be next."""

from games.engines.artifact.state import FREE_HUTS, State
from games.engines.seating import next_seat


def round_from(state: State, seat: int) -> tuple[int, ...]:
    first = state.order.index(seat)
    return state.order[first:] + state.order[:first]


def next_to_place_hut(state: State) -> int | None:
    seat = min(state.order, key=lambda seat: sum(state.players[seat].huts))
    return seat if sum(state.players[seat].huts) < FREE_HUTS else None


def next_to_refill(state: State) -> int | None:
    for seat in round_from(state, state.starter):
        if state.players[seat].has_room:
            return seat if _is_any_marker_left(state) else None
    return None


def _is_any_marker_left(state: State) -> bool:
    held = zip(*[player.markers for player in state.players], strict=True)
    return min(map(sum, held)) < state.options.track_markers


def next_to_tally(state: State) -> int | None:
    return next((seat for seat in state.order if seat not in state.tallied), None)


def may_begin_turn(state: State) -> tuple[int, ...]:
    """Those who have passed and come next, and then the first who has not."""
    seats = []
    first = next_seat(state.order, state.turn) if state.has_acted else state.turn
    for seat in round_from(state, first):
        seats.append(seat)
        if seat not in state.passed:
            break
    return tuple(seats)


def is_mid_turn(state: State, seat: int) -> bool:
    return state.has_acted and seat == state.turn
