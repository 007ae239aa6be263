"""Paying for a round, and counting gold that may never have been seen."""

from itertools import cycle, islice
from typing import NamedTuple

from msgspec.structs import replace

from games.engines.contract import Outcome, SoFar
from games.engines.ranking import places
from games.engines.saboteur.cards import GOLD_CARDS, MOST_GOLD_DRAWN, Nuggets
from games.engines.saboteur.state import Result, State, fresh_round
from games.engines.seating import next_seat, put

MOST_IN_A_ROUND = 6
"""At no size of table does a miner get a third card."""
ROUNDS_IN_THE_BOX = 3


class Purse(NamedTuple):
    least: int
    most: int

    @property
    def is_known(self) -> bool:
        return self.least == self.most


def saboteurs_pay(saboteurs: int) -> int:
    return 4 if saboteurs == 1 else 3 if saboteurs <= 3 else 2


def picking_order(state: State, saboteurs: frozenset[int]) -> tuple[int, ...]:
    """The miners counter-clockwise from the finisher, round and round until the cards are gone."""
    first = state.order.index(state.last_player)
    backwards = (state.order[first - step] for step in range(len(state.order)))
    miners = [seat for seat in backwards if seat not in saboteurs]
    drawn = len(miners if state.options.gold_card_per_miner else state.order)
    return tuple(islice(cycle(miners), min(drawn, MOST_GOLD_DRAWN)))


def show_roles(state: State, saboteurs: frozenset[int] | None) -> State:
    winners, seats = state.round.winners or "saboteurs", range(len(state.order))
    paid = saboteurs if saboteurs and winners == "saboteurs" else frozenset()
    gold = tuple(saboteurs_pay(len(paid)) * (seat in paid) for seat in seats)
    result = Result(winners, saboteurs, gold, unseen=(0,) * len(seats))
    pickers = (
        picking_order(state, saboteurs) if winners == "miners" and saboteurs is not None else ()
    )
    stays_hidden = any(any(earlier.unseen) for earlier in state.results)
    state = replace(state, results=(*state.results, result), pickers=pickers)
    return hide(state) if stays_hidden else _move_on(state)


def take(state: State, nuggets: Nuggets) -> State:
    result, seat = state.results[-1], state.pickers[0]
    gold = put(result.gold, seat, result.gold[seat] + nuggets)
    result = replace(result, gold=gold, taken=(*result.taken, nuggets))
    return _move_on(
        replace(state, results=(*state.results[:-1], result), pickers=state.pickers[1:])
    )


def hide(state: State) -> State:
    unseen = tuple(state.pickers.count(seat) for seat in range(len(state.order)))
    result = replace(state.results[-1], unseen=unseen)
    return _move_on(replace(state, results=(*state.results[:-1], result), pickers=()))


def _move_on(state: State) -> State:
    if state.pickers or state.is_dug:
        return state
    starter = next_seat(state.order, state.last_player)
    return replace(state, round=fresh_round(state.round.number + 1, len(state.order), starter))


def cards_left(state: State) -> dict[Nuggets, int]:
    """At most. A match that outlasts the box is taken to refill it."""
    since = (len(state.results) - 1) // ROUNDS_IN_THE_BOX * ROUNDS_IN_THE_BOX
    taken = [card for result in state.results[since:] for card in result.taken]
    return {card: count - taken.count(card) for card, count in GOLD_CARDS.items()}


def earned(state: State, seat: int) -> Purse:
    """What the rounds and the table's adjustments can add up to."""
    seen = state.adjustments[seat] + sum(result.gold[seat] for result in state.results)
    cards = sum(result.unseen[seat] for result in state.results)
    unknown_rounds = sum(result.saboteurs is None for result in state.results)
    most = seen + cards * max(GOLD_CARDS) + unknown_rounds * MOST_IN_A_ROUND
    return Purse(max(0, seen + cards * min(GOLD_CARDS)), max(0, most))


def purse(state: State, seat: int) -> Purse:
    total = state.totals[seat]
    return earned(state, seat) if total is None else Purse(total, total)


def still_to_count(state: State) -> list[int]:
    return [seat for seat in state.order if not purse(state, seat).is_known]


def standings(state: State) -> tuple[int, ...]:
    return tuple(purse(state, seat).least for seat in range(len(state.order)))


def scores(state: State) -> tuple[int, ...] | None:
    return None if state.pickers or still_to_count(state) else standings(state)


def so_far(state: State) -> SoFar:
    """The gold of those who have none that is unseen, and none still to pick."""
    unknown = {*state.pickers, *still_to_count(state)}
    gold = enumerate(standings(state))
    return SoFar(scores=tuple(None if seat in unknown else own for seat, own in gold))


def outcome(state: State) -> Outcome | None:
    if state.uncounted:
        return Outcome("gold-not-counted", winners=())
    if not state.is_dug or (gold := scores(state)) is None:
        return None
    richest = tuple(seat for seat, own in enumerate(gold) if own == max(gold))
    return Outcome("most-gold", richest, places([-own for own in gold]), gold)
