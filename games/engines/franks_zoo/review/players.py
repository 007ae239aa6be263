"""Made-up players, whose hands are dealt once and then played."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from games.engines.franks_zoo import rules, sampler, scoring, tricks
from games.engines.franks_zoo.animals import (
    DECK,
    PREDATORS,
    Card,
    Cards,
    animal_of,
    beats,
    sets_from,
    stand_ins,
)
from games.engines.franks_zoo.model import SET_ASIDE, Follow, Hand, Lead, Play, State, ZooMove
from games.engines.franks_zoo.sampler import Holdings
from games.engines.reviewing import Style

SWAPPED = 2
WHIM = 1.0
"""The most that a player's mood adds to the worth of a set. Being rid of an animal is worth 1."""


def play(start: State, styles: Sequence[Style], chance: Random) -> list[ZooMove]:
    state, moves = start, list[ZooMove]()
    while not scoring.outcome(state):
        held, set_aside = _deal(state, chance)
        while not state.hand.is_over:
            move = _next_set(state.hand, held, styles, chance)
            _take_from_hands(state.hand, move, held)
            moves.append(move)
            state = rules.apply(state, move)
        if state.options.match:
            moves.append(scoring.closing(state.hand, set_aside))
            state = rules.apply(state, moves[-1])
    return moves


def _deal(state: State, chance: Random) -> tuple[Holdings, Cards]:
    hand, cards = state.hand, chance.sample(list(DECK.elements()), DECK.total())
    held = {s: Counter(cards.pop() for _ in range(hand.sizes[s] or 0)) for s in hand.order}
    for pair in hand.pairs:
        for giver, taker in ((pair.junior, pair.senior), (pair.senior, pair.junior)):
            given = Counter(_least_wanted(held[giver])[:SWAPPED])
            held[giver] -= given
            held[taker] += given
    if hand.lone is None or not state.has_set_aside:
        return held, ()
    own = held[hand.lone] + Counter(cards)
    prizes_first = sorted(_least_wanted(own), key=lambda card: card not in ("lion", "hedgehog"))
    held[hand.lone] = Counter(prizes_first[SET_ASIDE:])
    return held, tuple(prizes_first[:SET_ASIDE])


def _least_wanted(own: Counter[Card]) -> list[Card]:
    return sorted(own.elements(), key=lambda card: (own[card], -len(PREDATORS.get(card, ()))))


def _take_from_hands(hand: Hand, move: Play, held: Holdings) -> None:
    own = len(move.cards) - move.from_partner
    held[move.seat] -= Counter(move.cards[:own])
    if (partner := hand.helper(move)) is not None:
        held[partner] -= Counter(move.cards[own:])


def _next_set(hand: Hand, held: Holdings, styles: Sequence[Style], chance: Random) -> Lead | Follow:
    for seat in hand.after(hand.trick[-1].seat) if hand.trick else ():
        answer = sampler.answer if styles[seat] == "sampler" else _answer
        if follow := answer(hand, seat, held, chance):
            return follow
    seat = tricks.leader(hand)
    if not sets_from(held[seat]):
        seat = hand.after(seat)[0]
    own, sets = held[seat], sets_from(held[seat])
    if styles[seat] == "sampler":
        return Lead(seat, sampler.pick(sets, own, chance))
    return Lead(seat, max(sets, key=lambda cards: _worth(cards, own) + WHIM * chance.random()))


def _answer(hand: Hand, seat: int, held: Holdings, chance: Random) -> Follow | None:
    top, own, senior = hand.trick[-1], held[seat], hand.senior_of(seat)
    sets = [cards for cards in sets_from(own) if beats(cards, top.cards)]
    if sets:
        worth, cards = max((_worth(each, own) + WHIM * chance.random(), each) for each in sets)
        is_partners = top.seat == hand.partner(seat)
        return Follow(seat, cards) if worth > (1.5 if is_partners else 0.3) else None
    if senior is None or hand.stuck in (seat, senior) or top.seat == senior:
        return None
    for cards in sets_from(own + held[senior]):
        if beats(cards, top.cards) and own[cards[0]] and not stand_ins(cards):
            return Follow(seat, cards, len(cards) - own[cards[0]], senior)
    return None


def _worth(cards: Cards, own: Counter[Card]) -> float:
    """Be rid of whole animals, the weak ones first, and never be left with the chameleon."""
    rest = own - Counter(cards)
    kinds = len(rest.keys() - {"chameleon"})
    if not kinds:
        return -5 if rest else 10
    weakness = len(PREDATORS[animal_of(cards)]) / 6
    # With one animal to come, a set that keeps the lead wins the race.
    return (animal_of(cards) not in rest) + (1 - weakness if kinds == 1 else weakness) - 0.2
