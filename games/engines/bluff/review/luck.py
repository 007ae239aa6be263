"""What the dice gave each seat. What one seat gains by them, the others lose.

A round needs every cup. A count alone cannot tell a poor roll from a bid that was never likely:
against any fixed expectation, reckless players come out unlucky and careful ones lucky.
"""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from games.engines.bluff.model import Round
from games.engines.bluff.review.chances import chances
from games.engines.bluff.review.cups import Floats
from games.engines.bluff.review.rounds import Shake


def luck(shakes: Sequence[Shake]) -> tuple[float, ...] | None:
    known = [_of_a_round(shake) for shake in shakes if shake.showdown and shake.has_every_cup]
    return tuple(np.sum(known, axis=0).tolist()) if known else None


def _of_a_round(shake: Shake) -> Floats:
    """What the cups were worth before a word was said."""
    shaken = Round(shake.round.dice, starter=shake.round.bids[0].seat)
    lifted = replace(shaken, cups=shake.round.cups)
    return chances(replace(shake.after, round=lifted)) - chances(replace(shake.after, round=shaken))
