"""The review of Woolfy. All but the awards needs a board: without one, no roll has known odds."""

from collections.abc import Iterator, Sequence
from random import Random

from games.engines.contract import Resume, plain
from games.engines.messages import Message, say
from games.engines.reviewing import Award, Decision, Played, Position, Prospects, Reviewer, Style
from games.engines.woolfy.board import STAND_IN
from games.engines.woolfy.model import State, WoolfyMove
from games.engines.woolfy.review import judging
from games.engines.woolfy.review.awards import awards
from games.engines.woolfy.review.chances import chance_in, is_mapped
from games.engines.woolfy.review.phrases import PHRASES
from games.engines.woolfy.review.players import whole_play
from games.engines.woolfy.review.retelling import retell

Play = Played[State, WoolfyMove]


class WoolfyReviewer(Reviewer[State, WoolfyMove]):
    phrases = PHRASES
    demo_options = {"board": plain(STAND_IN)}

    retell = staticmethod(retell)

    def prospects(self, position: Position[State, WoolfyMove]) -> Prospects | None:
        state = position.state
        return Prospects((chance_in(state),) * len(state.order)) if is_mapped(state) else None

    def decisions(self, play: Play) -> Iterator[Decision]:
        return judging.decisions(play.steps)

    def luck(self, play: Play) -> tuple[float, ...] | None:
        return judging.luck(play.steps)

    def awards(self, play: Play) -> Iterator[Award]:
        return awards(play)

    def gaps(self, play: Play) -> Iterator[Message]:
        if not play.start.board:
            yield say("gap.board")
        elif count := sum(not is_mapped(step.after) for step in play.steps):
            yield say("gap.spaces", count=count)
        if any(isinstance(step.move, Resume) for step in play.steps):
            yield say("gap.missed")

    def play(
        self, start: State, styles: Sequence[Style], chance: Random
    ) -> list[WoolfyMove] | None:
        return whole_play(start, styles, chance) if start.board else None


REVIEWER = WoolfyReviewer()
