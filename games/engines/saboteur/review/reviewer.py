"""The reviewer's contract, met from the parts in this package."""

from collections.abc import Iterator

from games.engines.contract import Resume
from games.engines.messages import Message, say
from games.engines.reviewing import Played, Reviewer
from games.engines.saboteur.moves import SaboteurMove
from games.engines.saboteur.review import awards, chances, moments, players, retelling
from games.engines.saboteur.review.phrases import PHRASES
from games.engines.saboteur.review.rounds import rounds_of
from games.engines.saboteur.state import State


class SaboteurReviewer(Reviewer[State, SaboteurMove]):
    phrases = PHRASES

    prospects = staticmethod(chances.prospects)
    retell = staticmethod(retelling.retell)
    awards = staticmethod(awards.awards)
    key_moments = staticmethod(moments.key_moments)
    play = staticmethod(players.play)

    def gaps(self, play: Played[State, SaboteurMove]) -> Iterator[Message]:
        results = play.state.results
        if any(each.result and not each.turns for each in rounds_of(play)):
            yield say("gap.turns")
        if any(isinstance(step.move, Resume) for step in play.steps):
            yield say("gap.missed")
        if any(result.saboteurs is None for result in results):
            yield say("gap.roles")
        if any(any(result.unseen) for result in results):
            yield say("gap.gold")
