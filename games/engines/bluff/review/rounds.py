"""A play round by round, with what came to be known of each round's cups."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from games.engines.bluff.bids import matching, possible_counts
from games.engines.bluff.model import Bid, BluffMove, Challenge, Round, Showdown, State
from games.engines.bluff.review.cups import MATCHES, SIZES, Numbers, number_of
from games.engines.contract import Resume, Step

Steps = Sequence[Step[State, BluffMove]]


class Turn(NamedTuple):
    move: int
    before: State
    said: Bid | Challenge


class Shake(NamedTuple):
    """One round, as far as it was logged."""

    turns: tuple[Turn, ...]
    round: Round
    """As it was last seen, with any cups that were lifted."""
    showdown: Showdown | None
    end: int
    """Its last move."""
    after: State
    joined_late: bool
    """Some bids before the first of these were missed."""

    @property
    def has_every_cup(self) -> bool:
        return len(self.round.cups) == sum(held > 0 for held in self.round.dice)

    def cups_of(self, seat: int) -> Numbers:
        """The cup that was logged, or else all that the count leaves possible."""
        round = self.round
        if dice := round.cup(seat):
            return np.array([number_of(dice)])
        fits = round.dice[seat] == SIZES
        if self.showdown and self.showdown.found in (possible := possible_counts(round)):
            unseen, own = self.showdown.found - possible[0], MATCHES[round.bid.face]
            fits &= (own <= unseen) & (unseen - own <= len(possible) - 1 - round.dice[seat])
        return np.flatnonzero(fits)

    def lies(self) -> Iterator[tuple[Turn, Turn]]:
        """Each bid from a logged cup in which no die counted for it, with its answer."""
        for turn, answer in zip(self.turns, self.turns[1:], strict=False):
            bid, cup = turn.said, self.round.cup(turn.said.seat)
            is_answered = answer.said.seat != bid.seat
            if isinstance(bid, Bid) and is_answered and cup and not matching(cup, bid.face):
                yield turn, answer


def shakes(steps: Steps) -> list[Shake]:
    found, turns, joined_late = list[Shake](), list[Turn](), False
    for move, step in enumerate(steps, start=1):
        before, after, said = step.before, step.after, step.move
        starts_afresh = isinstance(said, Bid) and before.round.challenger is not None
        if turns and (starts_afresh or not after.round.bids):
            round = after.showdown.round if after.showdown else before.round
            found.append(Shake(tuple(turns), round, after.showdown, move, after, joined_late))
            turns, joined_late = [], False
        if isinstance(said, Bid | Challenge):
            turns.append(Turn(move, before, said))
        joined_late = joined_late or isinstance(said, Resume)
    if turns:
        last = steps[-1].after
        found.append(Shake(tuple(turns), last.round, None, len(steps), last, joined_late))
    return found
