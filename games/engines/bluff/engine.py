"""The contract, met from the parts in this package."""

from collections.abc import Iterable, Sequence

from games.engines.bluff import commentary, pad, rules, sampler
from games.engines.bluff.insights import INSIGHTS, facts
from games.engines.bluff.model import MOST_PLAYERS, BluffMove, BluffOptions, State
from games.engines.bluff.phrases import PHRASES, TERMS
from games.engines.bluff.view import View, table_view
from games.engines.contract import Engine, Scoring, Step, Viewer, Winners
from games.engines.insights import Fact
from games.engines.messages import Message, say


class Bluff(Engine[State, BluffMove, BluffOptions]):
    slug = "bluff"
    revision = 1
    seat_counts = range(2, MOST_PLAYERS + 1)
    move_type = BluffMove
    options_type = BluffOptions
    endings = ("last-with-dice",)
    phrases = PHRASES
    terms = TERMS
    insights = INSIGHTS
    reviewed_by = "games.engines.bluff.review"

    start = staticmethod(rules.start)
    check = staticmethod(rules.check)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    so_far = staticmethod(rules.so_far)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(pad.loose_prompt)
    repairs = staticmethod(pad.repairs)
    comment = staticmethod(commentary.comment)
    sample = staticmethod(sampler.sample)

    def set_up(self, state: State) -> Iterable[Message]:
        everyone = state.options.exact_costs_everyone
        yield say("set-up.dice", total=state.round.total)
        yield say("set-up.start", seat=state.turn)
        yield say("set-up.exact-everyone" if everyone else "set-up.exact-challenger")
        yield say("set-up.loser-starts" if state.options.loser_starts else "set-up.winner-starts")

    def scoring(self, state: State) -> Scoring:
        return "places"

    def turn(self, state: State) -> int:
        return state.turn

    def standings(self, state: State) -> tuple[int, ...]:
        return state.round.dice

    def view(self, state: State, viewer: Viewer) -> View:
        return table_view(state)

    def facts(self, steps: Sequence[Step[State, BluffMove]], winners: Winners) -> Iterable[Fact]:
        return facts(steps)
