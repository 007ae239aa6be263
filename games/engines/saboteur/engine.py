"""The contract, met from the parts in this package."""

from collections.abc import Iterable, Sequence

from games.engines.contract import Engine, Scoring, Step, Viewer, Winners
from games.engines.insights import Fact
from games.engines.messages import Message, say
from games.engines.saboteur import commentary, gold, loose_pad, pad, rules, sampler
from games.engines.saboteur.insights import INSIGHTS, facts
from games.engines.saboteur.moves import SaboteurMove, SaboteurOptions
from games.engines.saboteur.phrases import PHRASES, TERMS
from games.engines.saboteur.state import State, start
from games.engines.saboteur.view import View, view


class Saboteur(Engine[State, SaboteurMove, SaboteurOptions]):
    slug = "saboteur"
    revision = 1
    seat_counts = range(3, 11)
    move_type = SaboteurMove
    options_type = SaboteurOptions
    endings = ("most-gold", "gold-not-counted")
    phrases = PHRASES
    terms = TERMS
    insights = INSIGHTS
    reviewed_by = "games.engines.saboteur.review"

    start = staticmethod(start)
    check = staticmethod(rules.check)
    apply = staticmethod(rules.apply)
    turn = staticmethod(rules.turn)
    outcome = staticmethod(gold.outcome)
    standings = staticmethod(gold.standings)
    scores = staticmethod(gold.scores)
    so_far = staticmethod(gold.so_far)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(loose_pad.loose_prompt)
    repairs = staticmethod(loose_pad.repairs)
    comment = staticmethod(commentary.comment)
    sample = staticmethod(sampler.sample)

    def set_up(self, state: State) -> Iterable[Message]:
        yield say("set-up.maze")
        yield say("set-up.roles", miners=state.deal.miners, count=state.deal.saboteurs)
        yield say("set-up.hands", cards=state.deal.hand)
        yield say("set-up.start", seat=state.round.turn, count=state.options.rounds)

    def scoring(self, state: State) -> Scoring:
        return "highest"

    def view(self, state: State, viewer: Viewer) -> View:
        return view(state)

    def facts(self, steps: Sequence[Step[State, SaboteurMove]], winners: Winners) -> Iterable[Fact]:
        return facts(steps)
