"""Made-up players, with hands that are really dealt."""

from collections.abc import Sequence
from random import Random

from games.engines.cockroach_poker import rules
from games.engines.cockroach_poker.model import (
    CARDS_OF_EACH,
    CREATURES,
    Call,
    Creature,
    Offer,
    Pass,
    PokerMove,
    State,
)
from games.engines.cockroach_poker.review.habits import AIMS, CAREFUL, PASSES, TRUTHFUL
from games.engines.reviewing import Style
from games.engines.seating import others

TEMPER = 0.25
"""How far one player's honesty may be from the usual."""


class Sampler:
    """Any card to anyone, and a tossed coin for every call."""

    def __init__(self, hand: list[Creature], chance: Random) -> None:
        self.hand, self.chance, self.honesty = hand, chance, TRUTHFUL

    def card(self, state: State) -> Creature:
        return self.chance.choice(self.hand)

    def target(self, state: State, card: Creature) -> int:
        return self.chance.choice(others(state.order, state.turn))

    def claim(self, state: State, card: Creature) -> Creature:
        lies = [each for each in CREATURES if each != card and state.unseen(each)]
        is_honest = not lies or self.chance.random() < self.honesty
        return card if is_honest else self.chance.choice(lies)

    def believes(self, state: State) -> bool:
        return self.chance.random() < 0.5


class Usual(Sampler):
    def __init__(self, hand: list[Creature], chance: Random) -> None:
        super().__init__(hand, chance)
        self.honesty += chance.uniform(-TEMPER, TEMPER)

    def card(self, state: State) -> Creature:
        risks = [state.showing(state.turn, card) == state.limit - 1 for card in self.hand]
        return self.chance.choices(self.hand, [1 - CAREFUL * risk for risk in risks])[0]

    def target(self, state: State, card: Creature) -> int:
        if self.chance.random() >= AIMS:
            return super().target(state, card)
        seats = others(state.order, state.turn)
        return max(seats, key=lambda seat: (state.showing(seat, card), self.chance.random()))

    def believes(self, state: State) -> bool:
        claimed = state.chain[-1].creature
        return state.unseen(claimed) > self.hand.count(claimed) and super().believes(state)


def whole_play(start: State, styles: Sequence[Style], chance: Random) -> list[PokerMove]:
    assert start.hands
    deck = chance.sample(CREATURES * CARDS_OF_EACH, sum(start.hands))
    players = [
        (Sampler if style == "sampler" else Usual)([deck.pop() for _ in range(size)], chance)
        for style, size in zip(styles, start.hands, strict=True)
    ]
    state, moves = start, list[PokerMove]()
    while not rules.outcome(state):
        player = players[state.turn]
        if not state.chain:
            player.hand.remove(card := player.card(state))
            moves.append(Offer(state.turn, player.target(state, card), player.claim(state, card)))
        elif state.yet_to_see and chance.random() < PASSES:
            moves.append(Pass(chance.choice(state.yet_to_see), player.claim(state, card)))
        else:
            moves.append(Call(player.believes(state), card))
        state = rules.apply(state, moves[-1])
    return moves
