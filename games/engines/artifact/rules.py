"""What each move does to the books, and how the game is scored."""

from functools import reduce
from typing import Any

from msgspec.structs import replace

from games.engines.artifact import turns
from games.engines.artifact.moves import (
    HUTS,
    MARKERS,
    PILES,
    Action,
    Adjust,
    AdjustBoard,
    ArtifactMove,
    ArtifactOptions,
    BothHuts,
    Buy,
    Exhibit,
    Extra,
    FinalYear,
    FourMarkers,
    Hut,
    Income,
    Marker,
    Pass,
    Pile,
    Research,
    Sell,
    StartingMoney,
    Swap,
    Take,
    Tally,
    Token,
    YearEnd,
    marker_used,
    worker,
)
from games.engines.artifact.printed import with_income, with_token
from games.engines.artifact.state import Player, State
from games.engines.contract import Outcome, Resume, SoFar
from games.engines.ranking import places
from games.engines.seating import next_seat, put

TYPES_THAT_END_IT = 2


def start(order: tuple[int, ...], options: ArtifactOptions) -> State:
    players = (Player(options.starting_money or 0),) * len(order)
    return State(order, options, players, starter=order[0], turn=order[0])


def apply(state: State, move: ArtifactMove) -> State:
    state = _moved(state, move)
    if state.phase == "huts" and turns.next_to_place_hut(state) is None:
        state = replace(state, phase="markers")
    if state.phase in ("markers", "income"):
        is_refilled = turns.next_to_refill(state) is None
        state = replace(state, phase="income" if is_refilled else "markers")
    return state


def outcome(state: State) -> Outcome | None:
    if state.phase != "over":
        return None
    ranks = places([(-each.score, -each.tokens, -each.money) for each in state.players])
    return Outcome(
        state.ending or "last-year",
        winners=tuple(seat for seat, place in enumerate(ranks) if place == 1),
        places=ranks,
        scores=scores(state),
    )


def scores(state: State) -> tuple[int, ...]:
    return tuple(player.score for player in state.players)


def so_far(state: State) -> SoFar:
    """Ties go to more tokens, then to more money."""
    tie_breaks = tuple((player.tokens, player.money) for player in state.players)
    return SoFar(scores=scores(state), tie_breaks=tie_breaks)


def _moved(state: State, move: ArtifactMove) -> State:
    match move:
        case StartingMoney(money):
            more = money - (state.options.starting_money or 0)
            players = tuple(replace(each, money=each.money + more) for each in state.players)
            options = replace(state.options, starting_money=money)
            return replace(state, players=players, options=options)
        case Hut(seat, site):
            return _hand(_build(state, seat, site), seat, worker(site), +1)
        case Take(seat, marker):
            return _end_turn(_hand(state, seat, marker, +1), seat)
        case BothHuts(seat, sites):
            return reduce(_moved, (Hut(seat, site) for site in sites), state)
        case FourMarkers(seat, markers):
            return reduce(_moved, (Take(seat, marker) for marker in markers), state)
        case Swap(seat, gives, takes):
            return _end_turn(_hand(_hand(state, seat, gives, -1), seat, takes, +1), seat)
        case Income(basic):
            paid = tuple(replace(p, money=p.money + basic + p.bonus) for p in state.players)
            state = replace(state, players=paid, options=with_income(state, basic))
            return replace(state, basic_income=basic, phase="actions", tallied=())
        case Action():
            return _act(replace(state, phase="actions", tallied=()), move)
        case Pass(seat):
            return _pass(replace(state, phase="actions", tallied=()), seat)
        case Extra(seat, kind, number, money, prestige):
            state = _set(state, seat, extras=(*state.players[seat].extras, (kind, number)))
            return _add(state, seat, money=money, prestige=prestige)
        case FinalYear(ending):
            return replace(state, ending=state.ending or ending)
        case Tally():
            return _tally(state, move)
        case YearEnd(passed_last, ending):
            # Nobody saw the markers move, so the refill that follows asks for whole hands.
            players = tuple(replace(each, markers=(0,) * len(MARKERS)) for each in state.players)
            state = replace(state, players=players, ending=state.ending or ending, has_gaps=True)
            return _end_year(state, state.starter if passed_last is None else passed_last)
        case Adjust():
            return _adjust(state, move)
        case AdjustBoard():
            return _adjust_board(state, move)
        case Resume(seat):
            passed = tuple(each for each in state.passed if each != seat)
            state = replace(state, phase="actions", passed=passed, tallied=(), has_gaps=True)
            return replace(state, turn=seat, has_acted=False)


def _act(state: State, action: Action) -> State:
    seat = action.seat
    state = _add(state, seat, money=-state.price_paid(action))
    state = _hand(state, seat, marker_used(action), -1)
    match action:
        case Research(site=site):
            state = _build(state, seat, site)
        case Buy(money=money):
            state = _add(state, seat, money=-money)
        case Sell(money=money):
            state = _add(state, seat, money=money)
        case Exhibit():
            state = _exhibit(state, action)
    if turns.is_mid_turn(state, seat):
        return _end_turn(state, seat)
    return replace(state, turn=seat, has_acted=True)


def _exhibit(state: State, move: Exhibit) -> State:
    state = _add(state, move.seat, tokens=1, prestige=move.prestige, bonus=move.bonus)
    gone = state.gone(move.pile) + 1
    options = with_token(state.options, Token(move.pile, move.prestige, move.bonus))
    if move.last and move.pile == "income-track":
        state = replace(state, ending=state.ending or "last-token")
        options = replace(options, income_tokens=gone)
    return _count_tokens(replace(state, options=options), move.pile, gone)


def _count_tokens(state: State, pile: Pile, gone: int) -> State:
    state = replace(state, taken=put(state.taken, PILES.index(pile), gone))
    if state.ending:
        return state
    empty = [each for each in PILES if state.left(each) == 0]
    if "income-track" in empty:
        return replace(state, ending="last-token")
    return replace(state, ending="two-types") if len(empty) >= TYPES_THAT_END_IT else state


def _pass(state: State, seat: int) -> State:
    passed = state.passed if seat in state.passed else (*state.passed, seat)
    if len(passed) == len(state.order):
        return _end_year(state, seat)
    return _end_turn(replace(state, passed=passed), seat)


def _end_turn(state: State, seat: int) -> State:
    if state.phase != "actions":
        return state
    return replace(state, turn=next_seat(state.order, seat), has_acted=False)


def _end_year(state: State, starter: int) -> State:
    state = replace(state, starter=starter, turn=starter, has_acted=False, passed=(), tallied=())
    if state.is_last_year:
        return replace(state, phase="over")
    return replace(state, phase="markers", round=state.round + 1)


def _tally(state: State, move: Tally) -> State:
    totals = {
        "money": move.money,
        "prestige": move.prestige,
        "tokens": move.tokens,
        "bonus": move.bonus,
    }
    state = _set(state, move.seat, **{name: n for name, n in totals.items() if n is not None})
    return replace(state, phase="tally", tallied=(*state.tallied, move.seat), has_gaps=True)


def _adjust(state: State, move: Adjust) -> State:
    seat, item, player = move.seat, move.item, state.players[move.seat]
    if item in MARKERS:
        return _set(state, seat, markers=put(player.markers, MARKERS.index(item), move.to))
    if item in HUTS:
        return _set(state, seat, huts=put(player.huts, HUTS.index(item), move.to))
    return _set(state, seat, **{item: move.to})


def _adjust_board(state: State, move: AdjustBoard) -> State:
    if move.item == "round":
        return replace(state, round=move.to)
    if state.ending == ("last-token" if move.item == "income-track" else "two-types"):
        state = replace(state, ending=None)  # the recount decides it afresh
    return _count_tokens(state, move.item, move.to)


def _build(state: State, seat: int, site: int) -> State:
    huts = state.players[seat].huts
    return _set(state, seat, huts=put(huts, site - 1, huts[site - 1] + 1))


def _hand(state: State, seat: int, marker: Marker, change: int) -> State:
    player = state.players[seat]
    count = max(player.holds(marker) + change, 0)
    return _set(state, seat, markers=put(player.markers, MARKERS.index(marker), count))


def _add(state: State, seat: int, **changes: int) -> State:
    player = state.players[seat]
    return _set(state, seat, **{name: getattr(player, name) + n for name, n in changes.items()})


def _set(state: State, seat: int, **values: Any) -> State:
    return replace(state, players=put(state.players, seat, replace(state.players[seat], **values)))
