"""What the dice gave each seat. What one seat gains by them, the others lose."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from games.engines.bluff.model import Round, State
from games.engines.bluff.review.chances import between_rounds, chances
from games.engines.bluff.review.cups import Floats
from games.engines.bluff.review.rounds import Shake


def luck(shakes: Sequence[Shake]) -> tuple[float, ...] | None:
    settled = [_of_a_round(shake) for shake in shakes if shake.showdown]
    return tuple(np.sum(settled, axis=0).tolist()) if settled else None


def _of_a_round(shake: Shake) -> Floats:
    """What the cups were worth before a word was said; without them, how the count fell."""
    round = shake.round

    def table(round: Round) -> State:
        return replace(shake.after, round=round)

    if not shake.has_every_cup:
        return between_rounds(shake.after) - chances(table(replace(round, cups=())))
    shaken = Round(round.dice, starter=round.bids[0].seat)
    return chances(table(replace(shaken, cups=round.cups))) - chances(table(shaken))
