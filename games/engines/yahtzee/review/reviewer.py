"""The reviewer's contract, met from the parts in this package."""

from collections.abc import Iterable, Sequence
from random import Random

from games.engines.final_scores import chances_of_most
from games.engines.messages import Message
from games.engines.reviewing import (
    Award,
    Decision,
    KeyMoment,
    Played,
    Position,
    Prospects,
    Reviewer,
    Style,
)
from games.engines.yahtzee.model import State, YahtzeeMove
from games.engines.yahtzee.review import players, spread, telling
from games.engines.yahtzee.review.accounts import accounts, logged_turns, rolls_left
from games.engines.yahtzee.review.phrases import PHRASES
from games.engines.yahtzee.review.turn import expected
from games.engines.yahtzee.rules import outcome

Play = Played[State, YahtzeeMove]
LEAST_CHANCE = 1e-4
"""Play-outs that never saw a comeback do not prove that there is none."""


class YahtzeeReviewer(Reviewer[State, YahtzeeMove]):
    revision = 2
    phrases = PHRASES
    unit = "points"

    def prospects(self, position: Position[State, YahtzeeMove]) -> Prospects:
        state, left = position.state, rolls_left(position)
        hands = [
            (card, state.dice_of(seat), left if state.dice_of(seat) else 0)
            for seat, card in enumerate(state.cards)
        ]
        scores = tuple(expected(*hand) for hand in hands)
        if len(hands) == 1:
            return Prospects((), scores)
        rows = spread.side_by_side([spread.final_scores(*hand) for hand in hands])
        is_exact = all(len(card.empty) <= spread.EXACT_TURNS for card in state.cards)
        least = 0 if is_exact else LEAST_CHANCE
        chances = chances_of_most(rows.astype(float))
        return Prospects(tuple(min(max(each, least), 1 - least) for each in chances), scores)

    def decisions(self, play: Play) -> Iterable[Decision]:
        return [made for turn in logged_turns(play.steps) for made in turn.decisions()]

    def luck(self, play: Play) -> tuple[float | None, ...] | None:
        lucks = tuple(each.luck for each in accounts(play))
        return lucks if any(each is not None for each in lucks) else None

    def summary(self, play: Play) -> Iterable[Message]:
        """Par cannot explain a result that the cards do not give."""
        result = outcome(play.state)
        if not result or frozenset(result.winners) != (play.winners or frozenset()):
            return ()
        return telling.summary(accounts(play), expected(play.start.cards[0]))

    def awards(self, play: Play) -> Iterable[Award]:
        return telling.awards(accounts(play))

    def key_moments(self, play: Play) -> Iterable[KeyMoment]:
        return telling.key_moments(accounts(play))

    def gaps(self, play: Play) -> Iterable[Message]:
        return telling.gaps(accounts(play), expected(play.start.cards[0]))

    def play(self, start: State, styles: Sequence[Style], chance: Random) -> Sequence[YahtzeeMove]:
        return players.play(start, styles, chance)
