"""The course of a match: rounds, then roles, then gold."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.engines.contract import Resume
from games.engines.errors import Impossible
from games.engines.messages import Message, say
from games.engines.saboteur import digging, gold
from games.engines.saboteur.cards import GOLD_CARDS
from games.engines.saboteur.moves import (
    Adjust,
    HideGold,
    NoTotals,
    Roles,
    SaboteurMove,
    TakeGold,
    Total,
)
from games.engines.saboteur.state import State
from games.engines.seating import put


def caught_up(state: State, move: SaboteurMove) -> State:
    """The state in which a move is really made, where it implies that the table has moved on."""
    if state.pickers and not isinstance(move, TakeGold | HideGold | Adjust | Roles):
        return gold.hide(state)
    if isinstance(move, Resume) and state.round.decided and not state.is_dug:
        return gold.show_roles(state, None)
    return state


def check(state: State, move: SaboteurMove) -> Iterator[Message]:
    state = caught_up(state, move)
    match move:
        case Adjust():
            pass
        case TakeGold() | HideGold() if not state.pickers:
            raise Impossible(say("no-gold-to-take"))
        case TakeGold(nuggets):
            if gold.cards_left(state)[nuggets] <= 0:
                yield say("no-such-gold", count=GOLD_CARDS[nuggets], nuggets=nuggets)
        case HideGold():
            pass
        case Total() | NoTotals() if not state.is_dug:
            raise Impossible(say("rounds-to-go"))
        case Total(seat, total):
            least, most = gold.earned(state, seat)
            if not least <= total <= most:
                yield say("total-differs", seat=seat, least=least, most=most)
        case NoTotals():
            pass
        case _ if state.is_dug:
            raise Impossible(say("no-more-rounds"))
        case Roles(saboteurs):
            yield from _check_roles(state, saboteurs)
        case _:
            yield from digging.check(state, move)


def _check_roles(state: State, saboteurs: tuple[int, ...] | None) -> Iterator[Message]:
    if state.pickers:
        raise Impossible(say("roles-shown"))
    if not state.round.winners:
        yield say("round-not-over")
    least, most = state.deal.saboteurs_in_play
    if saboteurs is not None and not least <= len(set(saboteurs)) <= most:
        yield say("saboteur-count", players=len(state.order), least=least, most=most)


def apply(state: State, move: SaboteurMove) -> State:
    state = caught_up(state, move)
    match move:
        case Roles(saboteurs):
            return gold.show_roles(state, None if saboteurs is None else frozenset(saboteurs))
        case TakeGold(nuggets):
            return gold.take(state, nuggets)
        case HideGold():
            return gold.hide(state)
        case Total(seat, total):
            return replace(state, totals=put(state.totals, seat, total))
        case NoTotals():
            return replace(state, uncounted=True)
        case Adjust(seat, change):
            shown = state.totals[seat]
            return replace(
                state,
                adjustments=put(state.adjustments, seat, state.adjustments[seat] + change),
                totals=put(state.totals, seat, None if shown is None else max(0, shown + change)),
            )
        case _:
            return replace(state, round=digging.apply(state, move))


def turn(state: State) -> int:
    if state.pickers:
        return state.pickers[0]
    if state.is_dug:
        return next(iter(gold.still_to_count(state)), state.last_player)
    if state.round.to_turn_up or state.round.winners:
        return state.last_player
    return state.round.turn
