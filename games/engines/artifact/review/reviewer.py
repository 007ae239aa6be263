from collections.abc import Iterator

from games.engines.artifact.moves import Action, ArtifactMove
from games.engines.artifact.review.awards import awards
from games.engines.artifact.review.books import Play
from games.engines.artifact.review.moments import key_moments
from games.engines.artifact.review.phrases import PHRASES
from games.engines.artifact.state import State
from games.engines.messages import Message, say
from games.engines.reviewing import Reviewer


class ArtifactReviewer(Reviewer[State, ArtifactMove]):
    phrases = PHRASES

    awards = staticmethod(awards)
    key_moments = staticmethod(key_moments)

    def gaps(self, play: Play) -> Iterator[Message]:
        if not any(isinstance(step.move, Action) for step in play.steps):
            yield say("gap.no-actions")
        elif play.state.has_gaps:
            yield say("gap.missed")
