"""The reviewer's contract, met from the parts in this package."""

from collections.abc import Iterator

from games.engines.azul import rounds
from games.engines.azul.model import AzulMove, State
from games.engines.azul.review import awards, chances, drafting
from games.engines.azul.review.phrases import PHRASES
from games.engines.messages import Message, say
from games.engines.reviewing import Played, Reviewer


class AzulReviewer(Reviewer[State, AzulMove]):
    phrases = PHRASES

    prospects = staticmethod(chances.prospects)
    retell = staticmethod(awards.retell)
    key_moments = staticmethod(awards.key_moments)
    awards = staticmethod(awards.awards)
    play = staticmethod(drafting.play)

    def gaps(self, play: Played[State, AzulMove]) -> Iterator[Message]:
        if any(any(map(rounds.missed, step.after.boards)) for step in play.steps):
            yield say("gap.missed")
        if play.state.grey_wall:
            yield say("gap.grey")
