"""The contract, met from the parts in this package."""

from collections.abc import Iterator

from games.engines.azul import commentary, insights, pad, repairs, rounds, rules, sampler
from games.engines.azul.model import AzulMove, AzulOptions, State
from games.engines.azul.phrases import PHRASES, TERMS
from games.engines.azul.view import View, table_view
from games.engines.contract import Engine, Scoring, Viewer
from games.engines.messages import Message, say


class Azul(Engine[State, AzulMove, AzulOptions]):
    slug = "azul"
    revision = 1
    seat_counts = range(2, 5)
    has_boards = True
    move_type = AzulMove
    options_type = AzulOptions
    endings = ("full-row",)
    phrases = PHRASES
    terms = TERMS
    reviewed_by = "games.engines.azul.review"

    start = staticmethod(rules.start)
    check = staticmethod(rules.check)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    so_far = staticmethod(rules.so_far)
    scores = staticmethod(rules.totals)
    standings = staticmethod(rules.totals)
    fair_standings = staticmethod(rules.totals_of_whole_rounds)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(repairs.loose_prompt)
    repairs = staticmethod(repairs.repairs)
    comment = staticmethod(commentary.comment)
    sample = staticmethod(sampler.sample)
    facts = staticmethod(insights.facts)
    insights = insights.INSIGHTS

    def set_up(self, state: State) -> Iterator[Message]:
        yield say("set-up.grey" if state.grey_wall else "set-up.coloured")
        yield say("set-up.factories", number=rules.factories(len(state.order)))
        yield say("set-up.start", seat=state.order[0])
        yield say("set-up.logging")

    def is_midway(self, state: State) -> bool:
        return not rounds.last_round(state)

    def scoring(self, state: State) -> Scoring:
        return "highest"

    def turn(self, state: State) -> int:
        """The first seat that the table waits for."""
        return (rounds.awaited(state) or state.order)[0]

    def view(self, state: State, viewer: Viewer) -> View:
        return table_view(state)
