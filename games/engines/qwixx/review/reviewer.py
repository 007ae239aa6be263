"""The reviewer's contract, met from the parts in this package."""

from collections.abc import Sequence
from random import Random

from games.engines.qwixx.model import QwixxMove, State
from games.engines.qwixx.review import players
from games.engines.qwixx.review.arrivals import is_in_order
from games.engines.qwixx.review.awards import awards, key_moments
from games.engines.qwixx.review.chances import prospects
from games.engines.qwixx.review.phrases import PHRASES
from games.engines.reviewing import Reviewer, Style


class QwixxReviewer(Reviewer[State, QwixxMove]):
    phrases = PHRASES

    prospects = staticmethod(prospects)
    is_in_order = staticmethod(is_in_order)
    awards = staticmethod(awards)
    key_moments = staticmethod(key_moments)

    def play(self, start: State, styles: Sequence[Style], chance: Random) -> Sequence[QwixxMove]:
        return list(players.play(start, styles, chance))
