"""The contract, met for any game of the family. A game adds its options and its `Rulebook`."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

from games.engines.bidding import checks, commentary, pad, rules, sampler
from games.engines.bidding.insights import INSIGHTS, facts
from games.engines.bidding.model import BiddingMove, PlainMove, Rulebook, State, Took
from games.engines.bidding.view import View, table_view
from games.engines.contract import Engine, O, Scoring, SoFar, Step, Viewer, Winners
from games.engines.insights import Fact
from games.engines.messages import Message, say


class BiddingGame(Engine[State, BiddingMove, O]):
    move_type: Any = PlainMove
    endings = ("last-round",)
    insights = INSIGHTS
    reviewed_by = "games.engines.bidding.review.reviewer"

    check = staticmethod(checks.check)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    turn = staticmethod(rules.turn)
    standings = staticmethod(rules.totals)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(pad.loose_prompt)
    repairs = staticmethod(pad.repairs)
    comment = staticmethod(commentary.comment)
    sample = staticmethod(sampler.sample)

    @abstractmethod
    def rulebook(self, players: int, options: O) -> Rulebook: ...

    def start(self, order: tuple[int, ...], options: O) -> State:
        return rules.start(order, self.rulebook(len(order), options))

    def set_up(self, state: State) -> Iterable[Message]:
        deals, first = state.rulebook.deals, state.rounds[0]
        yield say("set-up.rounds", deals=", ".join(map(str, deals)))
        yield say("set-up.dealer", dealer=first.dealer, seat=first.order[0])
        if (rule := state.rulebook.even_bids) != "allowed":
            yield say(f"set-up.{rule}")

    def is_midway(self, state: State) -> bool:
        return state.current not in (None, state.rounds[-1])

    def scoring(self, state: State) -> Scoring:
        return "highest"

    def so_far(self, state: State) -> SoFar:
        """A round counts if it lacks only the tricks that the pad has filled in."""
        if round := state.current:
            for seat in round.to_count:
                if (left := checks.tricks_left(state, round, seat)) is not None:
                    state = rules.apply(state, Took(round.number, seat, left))
        return rules.so_far(state)

    def view(self, state: State, viewer: Viewer) -> View:
        return table_view(state)

    def facts(self, steps: Sequence[Step[State, BiddingMove]], winners: Winners) -> Iterable[Fact]:
        return facts(steps[-1].after) if steps else ()
