"""The reviewer's contract, met from the parts in this package."""

from collections.abc import Iterable

from games.engines.inkognito.judging import unsettled
from games.engines.inkognito.moves import InkognitoMove
from games.engines.inkognito.notes import pair_up
from games.engines.inkognito.review.awards import awards
from games.engines.inkognito.review.moments import key_moments
from games.engines.inkognito.review.phrases import PHRASES
from games.engines.inkognito.state import State
from games.engines.messages import Message, say
from games.engines.reviewing import Played, Reviewer


class InkognitoReviewer(Reviewer[State, InkognitoMove]):
    phrases = PHRASES

    awards = staticmethod(awards)
    key_moments = staticmethod(key_moments)

    def gaps(self, play: Played[State, InkognitoMove]) -> Iterable[Message]:
        state = play.state
        blank = tuple(seat for seat in state.order if not state.sheets[seat].notes)
        if blank == state.order:
            yield say("gap.no-sheets")
        elif blank:
            yield say("gap.sheets", seats=blank)
        noting = (seat for seat in state.order if seat not in blank)
        if count := sum(met.seat == seat for seat in noting for met in pair_up(state, seat)[1]):
            yield say("gap.answers", count=count)
        if not state.meetings:
            yield say("gap.questions")
        if missing := unsettled(state):
            yield say("gap.cards", seats=missing)
