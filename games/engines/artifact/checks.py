"""What is against the rules. The books can be behind the table, so very little is impossible."""

from collections import Counter
from collections.abc import Iterator

from games.engines.artifact import turns
from games.engines.artifact.moves import (
    Action,
    AdjustBoard,
    ArtifactMove,
    BothHuts,
    Buy,
    Dig,
    Exhibit,
    Extra,
    FinalYear,
    FourMarkers,
    Hut,
    Income,
    Marker,
    Pass,
    StartingMoney,
    Swap,
    Take,
    YearEnd,
    marker_used,
    usual_marker,
    worker,
)
from games.engines.artifact.state import FULL_HAND, State
from games.engines.contract import Resume
from games.engines.errors import Impossible
from games.engines.messages import Message, say


def check(state: State, move: ArtifactMove) -> Iterator[Message]:
    if state.needs_starting_money and not isinstance(move, StartingMoney | Resume):
        raise Impossible(say("starting-money-first"))
    match move:
        case Hut(seat, site):
            if state.phase == "huts":
                yield from _in_turn(seat, turns.next_to_place_hut(state))
            else:
                yield say("two-free-huts")
            yield from _taking(state, seat, worker(site))
        case Take(seat, marker):
            if state.phase == "markers":
                yield from _in_turn(seat, turns.next_to_refill(state))
            elif state.phase != "income":  # by which time every hand is full, or the board empty
                yield from _after_passing(state, seat)
            yield from _taking(state, seat, marker)
        case BothHuts(seat, sites):
            if state.phase == "huts" and not any(state.players[seat].huts):
                yield from _in_turn(seat, turns.next_to_place_hut(state))
            else:
                yield say("two-free-huts")
            yield from _taking(state, seat, *map(worker, sites))
        case FourMarkers(seat, markers):
            if state.phase == "markers":
                yield from _in_turn(seat, turns.next_to_refill(state))
            elif state.phase != "income":
                yield say("huts-first" if state.phase == "huts" else "one-marker-a-turn")
            yield from _taking(state, seat, *markers)
        case Swap(seat, gives, takes):
            if state.phase in ("markers", "income"):
                yield say("no-swaps")
            else:
                yield from _after_passing(state, seat)
            yield from _holding(state, seat, gives)
            if not state.on_track(takes) and takes != gives:
                yield say("empty-track", marker=takes)
        case Income() if state.phase != "income":
            yield say("income-once")
        case Action():
            yield from _acting(state, move.seat, turns.is_mid_turn(state, move.seat))
            yield from _action(state, move)
        case Pass(seat):
            if turns.is_mid_turn(state, seat) and seat not in turns.may_begin_turn(state):
                yield say("act-or-pass", seat=seat)
            else:
                yield from _acting(state, seat, is_second=False)
        case Extra(kind=kind) if kind not in state.extra_kinds:
            yield say("no-expansion", kind=kind)
        case FinalYear() if state.phase != "actions" and not state.is_tallying:
            yield say("income-first")
        case YearEnd() if (missing := turns.next_to_tally(state)) is not None:
            yield say("not-tallied", seat=missing)
        case AdjustBoard("round", to) if not 1 <= to <= state.options.years:
            raise Impossible(say("no-such-round", years=state.options.years))


def _in_turn(seat: int, expected: int | None) -> Iterator[Message]:
    if expected is not None and seat != expected:
        yield say("out-of-turn", seat=seat, expected=expected)


def _beginning_turn(state: State, seat: int) -> Iterator[Message]:
    if seat not in (able := turns.may_begin_turn(state)):
        yield say("out-of-turn", seat=seat, expected=able[-1])


def _acting(state: State, seat: int, is_second: bool) -> Iterator[Message]:
    if state.phase != "actions":
        yield say("income-first")
    elif seat in state.passed:
        yield say("has-passed", seat=seat)
    elif not is_second:
        yield from _beginning_turn(state, seat)


def _after_passing(state: State, seat: int) -> Iterator[Message]:
    if state.phase == "huts":
        yield say("huts-first")
    elif seat not in state.passed:
        yield say("pass-first", seat=seat)
    else:
        yield from _beginning_turn(state, seat)


def _taking(state: State, seat: int, *markers: Marker) -> Iterator[Message]:
    if sum(state.players[seat].markers) + len(markers) > FULL_HAND:
        yield say("six-markers", seat=seat)
    for marker, count in Counter(markers).items():
        if state.on_track(marker) < count:
            yield say("empty-track", marker=marker)


def _holding(state: State, seat: int, marker: Marker) -> Iterator[Message]:
    if not state.players[seat].holds(marker):
        yield say("no-marker", seat=seat, marker=marker)


def _action(state: State, action: Action) -> Iterator[Message]:
    seat, marker = action.seat, marker_used(action)
    price = state.price(marker)
    paid = price if action.paid is None else action.paid
    if marker != usual_marker(action):
        yield say("wrong-marker", marker=usual_marker(action))
    yield from _holding(state, seat, marker)
    if paid != price:
        yield say("wrong-price", marker=marker, price=price)
    cost = paid + (action.money if isinstance(action, Buy) else 0)
    if cost > (money := state.players[seat].money):
        yield say("cannot-pay", seat=seat, cost=cost, money=money)
    if isinstance(action, Dig) and not state.can_dig(seat, action.site):
        yield say("no-hut", seat=seat, site=action.site)
    if isinstance(action, Exhibit) and state.left(action.pile) == 0:
        yield say("no-token", pile=action.pile)
