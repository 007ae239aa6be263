"""Made-up players, who hold cards and play them. They share no constant with the chances.

A card is only a strength from 0 to 1. Having to follow suit is a card picked at random.
"""

from collections.abc import Iterator, Sequence
from random import Random

from games.engines.bidding import checks, rules
from games.engines.bidding.bonuses import PRIZES
from games.engines.bidding.model import (
    Bid,
    BiddingMove,
    Bonus,
    Capture,
    Finish,
    NobodyElse,
    Round,
    State,
    Took,
)
from games.engines.reviewing import Style

FORCED = 0.4
"""The share of cards that the suit led chooses for the player."""
MISJUDGING = {"best": 0.0, "usual": 0.3, "sampler": 0.8}
"""In tricks, with ten cards."""
DECK = 70
CAPTURED: dict[Capture, float] = {"mermaid": 0.2, "pirate": 0.06, "skull-king": 0.1}
"""How often one that is dealt meets its captor. A 14 always goes to somebody."""


def whole_play(state: State, styles: Sequence[Style], chance: Random) -> Iterator[BiddingMove]:
    while round := state.current:
        count = len(styles) + state.rulebook.has_ghost
        hands = [sorted(chance.random() for _ in range(round.cards)) for _ in range(count)]
        for seat in round.order:
            wish = sum(card ** (count - 1) for card in hands[seat])
            wish += chance.gauss(0, MISJUDGING[styles[seat]] * (round.cards / 10) ** 0.5)
            legal = checks.legal_bids(state, state.round(round.number), seat)
            yield (bid := Bid(round.number, seat, min((abs(n - wish), n) for n in legal)[1]))
            state = rules.apply(state, bid)
        for move in _counted(state, state.round(round.number), hands, chance):
            yield move
            state = rules.apply(state, move)
    if state.rulebook.has_bonuses:
        yield Finish()


def _counted(
    state: State, round: Round, hands: list[list[float]], chance: Random
) -> Iterator[BiddingMove]:
    takers, dealt = _tricks(round, hands, chance), round.cards * len(hands) / DECK
    if state.rulebook.has_kraken and chance.random() < dealt:
        takers.pop(chance.randrange(len(takers)))
    if state.rulebook.has_bonuses and takers:
        for card, prize in PRIZES.items():
            for _ in range(prize.in_deck):
                seat = chance.choice(takers)
                is_won = chance.random() < dealt * CAPTURED.get(card, 1)
                if is_won and seat in round.order and takers.count(seat) == round.lines[seat].bid:
                    yield Bonus(round.number, seat, card)
    left = round.cards
    for seat in round.order:
        rest = round.order[round.order.index(seat) :]
        if not left and len(rest) > 1 and not any(round.lines[each].bid for each in rest):
            yield NobodyElse(round.number)
            return
        yield Took(round.number, seat, takers.count(seat))
        left -= takers.count(seat)


def _tricks(round: Round, hands: list[list[float]], chance: Random) -> list[int]:
    """Who takes each. A hand beyond the seats is the ghost's, which is played blind."""
    takers, lead = list[int](), round.order[0]
    for _ in range(round.cards):
        best, taker = -1.0, lead
        for seat in (each % len(hands) for each in range(lead, lead + len(hands))):
            hand = hands[seat]
            if seat not in round.order or chance.random() < FORCED:
                card = chance.choice(hand)
            elif takers.count(seat) < (round.lines[seat].bid or 0):
                card = hand[-1] if hand[-1] > best else hand[0]
            else:
                card = max((each for each in hand if each < best), default=hand[0])
            hand.remove(card)
            best, taker = max((best, taker), (card, seat))
        takers.append(lead := taker)
    return takers
