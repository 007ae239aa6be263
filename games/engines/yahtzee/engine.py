"""The contract, met from the parts in this package."""

from collections.abc import Iterator

from games.engines.contract import Engine, Scoring, Viewer
from games.engines.messages import Message, say
from games.engines.yahtzee import commentary, pad, rules, sampler
from games.engines.yahtzee.insights import INSIGHTS, facts
from games.engines.yahtzee.model import MOST_PLAYERS, State, YahtzeeMove, YahtzeeOptions
from games.engines.yahtzee.phrases import PHRASES, TERMS
from games.engines.yahtzee.view import View, table_view


class Yahtzee(Engine[State, YahtzeeMove, YahtzeeOptions]):
    slug = "yahtzee"
    revision = 1
    seat_counts = range(1, MOST_PLAYERS + 1)
    move_type = YahtzeeMove
    options_type = YahtzeeOptions
    endings = ("cards-full",)
    phrases = PHRASES
    terms = TERMS
    insights = INSIGHTS
    reviewed_by = "games.engines.yahtzee.review"

    start = staticmethod(rules.start)
    check = staticmethod(rules.check)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    standings = staticmethod(rules.totals)
    scores = staticmethod(rules.totals)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(pad.loose_prompt)
    repairs = staticmethod(pad.repairs)
    comment = staticmethod(commentary.comment)
    facts = staticmethod(facts)
    sample = staticmethod(sampler.sample)

    def set_up(self, state: State) -> Iterator[Message]:
        yield say("set-up.dice")
        yield say("set-up.start", seat=state.turn, count=len(state.edition.boxes))
        yield say("set-up.log")

    def is_midway(self, state: State) -> bool:
        return not rules.outcome(state)

    def scoring(self, state: State) -> Scoring:
        return "highest"

    def turn(self, state: State) -> int:
        return state.turn

    def view(self, state: State, viewer: Viewer) -> View:
        return table_view(state)
