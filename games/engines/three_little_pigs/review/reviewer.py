"""The reviewer's contract, met from the parts in this package."""

from collections.abc import Iterable, Sequence
from random import Random

from games.engines.messages import Message
from games.engines.reviewing import Award, Decision, Played, Position, Prospects, Reviewer, Style
from games.engines.three_little_pigs.model import PigsMove, State
from games.engines.three_little_pigs.review.awards import awards
from games.engines.three_little_pigs.review.gaps import gaps
from games.engines.three_little_pigs.review.judging import verdicts
from games.engines.three_little_pigs.review.phrases import PHRASES
from games.engines.three_little_pigs.review.playing import whole_play
from games.engines.three_little_pigs.review.retelling import retell
from games.engines.three_little_pigs.review.search import value_of


class PigsReviewer(Reviewer[State, PigsMove]):
    revision = 2
    phrases = PHRASES

    def prospects(self, position: Position[State, PigsMove]) -> Prospects:
        value, seats = value_of(position.state), len(position.state.order)
        return Prospects(tuple(value[:seats].clip(0, 1).tolist()), tuple(value[seats:-1].tolist()))

    def retell(self, position: Position[State, PigsMove]) -> Sequence[Message]:
        return retell(position.steps[-1])

    def decisions(self, play: Played[State, PigsMove]) -> Iterable[Decision]:
        return [verdict.decision for verdict in verdicts(play.steps) if verdict.decision]

    def luck(self, play: Played[State, PigsMove]) -> tuple[float, ...] | None:
        """Everyone's dice count for everyone: a rival's poor roll is good luck."""
        found, seats = list(verdicts(play.steps)), range(len(play.start.order))
        return tuple(sum(float(v.luck[seat]) for v in found) for seat in seats) if found else None

    def awards(self, play: Played[State, PigsMove]) -> Iterable[Award]:
        return awards(play)

    def gaps(self, play: Played[State, PigsMove]) -> Iterable[Message]:
        return gaps(play.steps)

    def play(self, start: State, styles: Sequence[Style], chance: Random) -> Sequence[PigsMove]:
        return list(whole_play(start, styles, chance))
