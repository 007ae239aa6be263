"""A plausible player, for simulation."""

from collections import Counter
from random import Random

from games.engines.franks_zoo import scoring, tricks
from games.engines.franks_zoo.animals import Card, Cards, animal_of, beats, sets_from, stand_ins
from games.engines.franks_zoo.model import (
    SET_ASIDE,
    Bonus,
    Follow,
    Hand,
    Lead,
    Out,
    SkipHand,
    State,
    ZooMove,
)

FOLLOWS = 0.8
ASKS_FOR_HELP = 0.3
BONUSES = (-1, 0, 0, 2)

Holdings = dict[int, Counter[Card]]


def sample(state: State, chance: Random) -> ZooMove:
    hand = state.hand
    if move := _without_cards(state, chance):
        return move
    held, undealt = _imagine_hands(hand, chance)
    if hand.is_over:
        set_aside = undealt[:SET_ASIDE] if scoring.awaits_set_aside(state) else ()
        return scoring.closing(hand, tuple(set_aside))
    for seat in hand.after(hand.trick[-1].seat) if hand.trick else ():
        if follow := answer(hand, seat, held, chance):
            return follow
    seat = tricks.leader(hand)
    if not sets_from(held[seat]):
        seat = hand.after(seat)[0]
    return Lead(seat, pick(sets_from(held[seat]), held[seat], chance))


def _without_cards(state: State, chance: Random) -> ZooMove | None:
    """Missed moves and broken rules can leave hands that no deal fits. The table enters results."""
    hand = state.hand
    aside = SET_ASIDE if hand.is_over and scoring.awaits_set_aside(state) else 0
    if sum(size or 0 for size in hand.sizes) + aside > hand.unseen().total():
        return SkipHand()
    if hand.is_over:
        seats = scoring.uncounted(state)
        return Bonus(seats[0], chance.choice(BONUSES)) if seats else None
    unknown = [seat for seat in hand.still_in if not hand.sizes[seat]]
    return Out(chance.choice(unknown)) if unknown else None


def _imagine_hands(hand: Hand, chance: Random) -> tuple[Holdings, list[Card]]:
    """The state holds no hands, so the unseen cards are dealt afresh for each move."""
    cards = list(hand.unseen().elements())
    chance.shuffle(cards)
    held: Holdings = {}
    if hand.stuck is not None:
        held[hand.stuck] = Counter([cards.pop(cards.index("chameleon"))])
    for seat in hand.order:
        if seat != hand.stuck:
            held[seat] = Counter(cards.pop() for _ in range(hand.sizes[seat] or 0))
    return held, cards


def answer(hand: Hand, seat: int, held: Holdings, chance: Random) -> Follow | None:
    top, own = hand.trick[-1].cards, held[seat]
    if sets := [cards for cards in sets_from(own) if beats(cards, top)]:
        return Follow(seat, pick(sets, own, chance)) if chance.random() < FOLLOWS else None
    senior = hand.senior_of(seat)
    if senior is None or hand.stuck in (seat, senior) or chance.random() > ASKS_FOR_HELP:
        return None
    for cards in sets_from(own + held[senior]):
        if beats(cards, top) and own[animal_of(cards)] and not stand_ins(cards):
            return Follow(seat, cards, len(cards) - own[animal_of(cards)], senior)
    return None


def pick(sets: list[Cards], own: Counter[Card], chance: Random) -> Cards:
    """Players like to be rid of every card of an animal at once."""
    weights = [10 if animal_of(cards) not in own - Counter(cards) else 1 for cards in sets]
    return chance.choices(sets, weights)[0]
