from collections.abc import Iterator

from games.engines.messages import Message, say
from games.engines.planet_steam.moves import Hire, SteamMove, Trade
from games.engines.planet_steam.review.awards import awards
from games.engines.planet_steam.review.books import Play
from games.engines.planet_steam.review.moments import key_moments
from games.engines.planet_steam.review.phrases import PHRASES
from games.engines.planet_steam.state import State
from games.engines.reviewing import Reviewer


class SteamReviewer(Reviewer[State, SteamMove]):
    phrases = PHRASES

    awards = staticmethod(awards)
    key_moments = staticmethod(key_moments)

    def gaps(self, play: Play) -> Iterator[Message]:
        if not any(isinstance(step.move, Hire | Trade) for step in play.steps):
            yield say("gap.no-actions")
        elif play.state.missed_moves:
            yield say("gap.missed")
