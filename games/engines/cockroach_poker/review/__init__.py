"""The review of Cockroach Poker. A bluff has no best answer, so no decision is judged."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from games.engines.cockroach_poker.model import PokerMove, State
from games.engines.cockroach_poker.review.awards import awards
from games.engines.cockroach_poker.review.chances import chances_to_lose, hand_sizes
from games.engines.cockroach_poker.review.claims import settled_claims
from games.engines.cockroach_poker.review.phrases import PHRASES
from games.engines.cockroach_poker.review.players import whole_play
from games.engines.cockroach_poker.review.retelling import retell
from games.engines.messages import Message, say
from games.engines.reviewing import Award, Lies, Played, Position, Prospects, Reviewer, Style


class PokerReviewer(Reviewer[State, PokerMove]):
    phrases = PHRASES

    retell = staticmethod(retell)

    def prospects(self, position: Position[State, PokerMove]) -> Prospects:
        losing = chances_to_lose(position.state, hand_sizes(position.start, position.state))
        return Prospects(tuple(1 - chance for chance in losing))

    def awards(self, play: Played[State, PokerMove]) -> Iterator[Award]:
        return awards(play)

    def lies(self, play: Played[State, PokerMove]) -> Iterator[Lies]:
        lies = [claim for claim in settled_claims(play.steps) if claim.is_lie]
        told = Counter((lie.giver, lie.hearer) for lie in lies)
        believed = Counter((lie.giver, lie.hearer) for lie in lies if lie.believed)
        return (Lies(*pair, told[pair], believed[pair]) for pair in sorted(told))

    def gaps(self, play: Played[State, PokerMove]) -> Iterator[Message]:
        for move, step in enumerate(play.steps, start=1):
            if step.before.hands and not step.after.hands:
                yield say("gap.hands", move=move)

    def play(self, start: State, styles: Sequence[Style], chance: Random) -> list[PokerMove]:
        return whole_play(start, styles, chance)


REVIEWER = PokerReviewer()
