"""The end of the game, and the score."""

from collections.abc import Callable

from games.engines.contract import Outcome, SoFar
from games.engines.ranking import places
from games.engines.three_little_pigs.houses import House, has, is_finished, pots, tile_points
from games.engines.three_little_pigs.model import State

FIRST_HOUSE_POINTS, END_CARD_POINTS = 2, 3

END_CARDS: dict[str, Callable[[list[House]], int]] = {
    "most-pots": lambda houses: sum(map(pots, houses)),
    "most-houses": len,
    "tallest-house": lambda houses: max((len(h) for h in houses if has(h, "door")), default=0),
}


def stacks_to_end(state: State) -> int:
    return max(len(state.order), 3 if state.options.at_least_three_stacks else 0)


def is_over(state: State) -> bool:
    """A player who empties the last stack still takes the turn's second tile."""
    return state.stacks.count(0) >= stacks_to_end(state) and not state.turn.bought


def finished_houses(state: State, seat: int) -> list[House]:
    return [house for house in state.houses[seat] if is_finished(house)]


def bonus_cards(state: State, seat: int) -> dict[str, int]:
    """The cards that a seat would hold if the game ended now, with their points."""
    if not state.options.bonus_cards:
        return {}
    cards = {
        f"first-{material}-house": FIRST_HOUSE_POINTS
        for material, holder in state.first_houses
        if holder == seat
    }
    for card, measure in END_CARDS.items():
        best_rival = max(measure(finished_houses(state, s)) for s in state.order if s != seat)
        if measure(finished_houses(state, seat)) > best_rival:
            cards[card] = END_CARD_POINTS
    return cards


def score(state: State, seat: int) -> int:
    houses = finished_houses(state, seat)
    if state.options.bonus_cards:
        extra = sum(bonus_cards(state, seat).values())
    else:
        extra = sum(map(pots, houses)) + len(houses)
    return sum(map(tile_points, houses)) + extra + state.adjustments[seat]


def scores(state: State) -> tuple[int, ...]:
    return tuple(score(state, seat) for seat in range(len(state.order)))


def so_far(state: State) -> SoFar:
    """A tie goes to whoever has finished more houses."""
    finished = tuple((len(finished_houses(state, seat)),) for seat in range(len(state.order)))
    return SoFar(scores=scores(state), tie_breaks=finished)


def outcome(state: State) -> Outcome | None:
    if not is_over(state):
        return None
    points = scores(state)
    ranked = places([(-p, -len(finished_houses(state, seat))) for seat, p in enumerate(points)])
    winners = tuple(seat for seat, place in enumerate(ranked) if place == 1)
    return Outcome("stacks-empty", winners, ranked, points)
