"""The review: each side's chance as the table could see it, and what the cards showed."""

from collections.abc import Iterator, Sequence
from random import Random

from games.engines.avalon.commentary import comment
from games.engines.avalon.model import AvalonMove, Quest, Reveal, State, Vote
from games.engines.avalon.review import chances, players
from games.engines.avalon.review.awards import awards
from games.engines.avalon.review.phrases import PHRASES
from games.engines.messages import Message, Passage, say
from games.engines.reviewing import Award, Played, Position, Prospects, Reviewer, Style


class AvalonReviewer(Reviewer[State, AvalonMove]):
    revision = 2
    phrases = PHRASES
    by_team = True
    demo_options = {"merlin": True}

    def prospects(self, position: Position[State, AvalonMove]) -> Prospects:
        good = chances.good_wins(chances.fitted(), position.state)
        return Prospects((good, 1 - good))

    def retell(self, position: Position[State, AvalonMove]) -> Sequence[Message]:
        step, state = position.steps[-1], position.state
        match step.move:
            case Vote() | Quest() if state != step.before and (team := state.proposals[-1].team):
                said = comment(step)
                sentences = said.sentences if isinstance(said, Passage) else (said,)
                return say("retold.team", team=team), *sentences
            case Reveal(roles) if state.target is not None and "merlin" in roles:
                merlin = roles.index("merlin")
                return say("said.assassinate", seat=state.target), say("retold.merlin", seat=merlin)
        return ()

    def awards(self, play: Played[State, AvalonMove]) -> Iterator[Award]:
        return awards(play)

    def gaps(self, play: Played[State, AvalonMove]) -> Iterator[Message]:
        if play.state.roles is None:
            yield say("gap.reveal")
        elif all(each.approve is None for each in play.state.proposals):
            yield say("gap.votes")

    def play(
        self, start: State, styles: Sequence[Style], chance: Random
    ) -> Sequence[AvalonMove] | None:
        """No choice is judged, so there is no best style, and a table is all of one kind."""
        return None if set(styles) == {"sampler"} else list(players.play(start, chance))


REVIEWER = AvalonReviewer()
