"""The reviewer's contract, met from the parts in this package."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from games.engines.bluff.model import Bid, BluffMove, RoundOver, State
from games.engines.bluff.review import players
from games.engines.bluff.review.awards import awards
from games.engines.bluff.review.chances import chances
from games.engines.bluff.review.decisions import decisions
from games.engines.bluff.review.luck import luck
from games.engines.bluff.review.phrases import PHRASES
from games.engines.bluff.review.retelling import retell
from games.engines.bluff.review.rounds import shakes
from games.engines.contract import Resume
from games.engines.messages import Message, say
from games.engines.reviewing import (
    Award,
    Decision,
    Lies,
    Played,
    Position,
    Prospects,
    Reviewer,
    Style,
)

Play = Played[State, BluffMove]


class BluffReviewer(Reviewer[State, BluffMove]):
    phrases = PHRASES

    retell = staticmethod(retell)

    def prospects(self, position: Position[State, BluffMove]) -> Prospects:
        return Prospects(tuple(chances(position.state).tolist()))

    def decisions(self, play: Play) -> Iterable[Decision]:
        return decisions(shakes(play.steps))

    def luck(self, play: Play) -> tuple[float, ...] | None:
        return luck(shakes(play.steps))

    def awards(self, play: Play) -> Iterable[Award]:
        return awards(shakes(play.steps), play.winners)

    def lies(self, play: Play) -> Iterable[Lies]:
        told, believed = Counter[tuple[int, int]](), Counter[tuple[int, int]]()
        for shake in shakes(play.steps):
            for turn, answer in shake.lies():
                told[pair := (turn.said.seat, answer.said.seat)] += 1
                believed[pair] += isinstance(answer.said, Bid)
        return [Lies(*pair, told[pair], believed[pair]) for pair in sorted(told)]

    def gaps(self, play: Play) -> Iterable[Message]:
        rounds = shakes(play.steps)
        if count := sum(not each.has_every_cup for each in rounds):
            yield say("gap.cups", count=count, rounds=len(rounds))
        if any(isinstance(step.move, RoundOver | Resume) for step in play.steps):
            yield say("gap.unlogged")

    def play(self, start: State, styles: Sequence[Style], chance: Random) -> Sequence[BluffMove]:
        return list(players.play(start, styles, chance))
