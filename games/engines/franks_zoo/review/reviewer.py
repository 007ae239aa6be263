"""The reviewer's contract, met from the parts in this package."""

from collections.abc import Iterator

from games.engines.franks_zoo.model import State, ZooMove
from games.engines.franks_zoo.review import awards, chances, players, retelling
from games.engines.franks_zoo.review.phrases import PHRASES
from games.engines.messages import Message, say
from games.engines.reviewing import Played, Reviewer


class ZooReviewer(Reviewer[State, ZooMove]):
    phrases = PHRASES

    prospects = staticmethod(chances.prospects)
    retell = staticmethod(retelling.retell)
    awards = staticmethod(awards.awards)
    play = staticmethod(players.play)

    def gaps(self, play: Played[State, ZooMove]) -> Iterator[Message]:
        if any(hand.has_gaps for hand in (*play.state.scored, play.state.hand)):
            yield say("gap.sets")
