"""What each claim turned out to be. The card shown settles all the claims of its round."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engines.cockroach_poker.model import Call, Creature, PokerMove, State
from games.engines.contract import Step


class Settled(NamedTuple):
    giver: int
    hearer: int
    said: Creature
    card: Creature
    believed: bool | None
    """None where the hearer peeked and passed the card on."""
    move: int
    """The call that showed the card."""

    @property
    def is_lie(self) -> bool:
        return self.said != self.card

    @property
    def was_read(self) -> bool:
        return self.believed is not None and self.believed != self.is_lie


def settled_claims(steps: Sequence[Step[State, PokerMove]]) -> list[Settled]:
    claims = []
    for move, step in enumerate(steps, start=1):
        if isinstance(call := step.move, Call):
            for number, claim in enumerate(step.before.chain, start=1):
                believed = call.believes if number == len(step.before.chain) else None
                claims.append(
                    Settled(claim.giver, claim.receiver, claim.creature, call.card, believed, move)
                )
    return claims
