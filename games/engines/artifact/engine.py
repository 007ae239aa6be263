"""The contract, met from the parts in this package."""

from collections.abc import Iterable

from games.engines.artifact import checks, commentary, pad, printed, repairs, rules, sampler
from games.engines.artifact.insights import INSIGHTS, facts
from games.engines.artifact.moves import EARLY_ENDINGS, ArtifactMove, ArtifactOptions
from games.engines.artifact.phrases import PHRASES, TERMS
from games.engines.artifact.state import State
from games.engines.artifact.view import View, view
from games.engines.contract import Engine, Scoring, Viewer
from games.engines.messages import Message, say


class Artifact(Engine[State, ArtifactMove, ArtifactOptions]):
    slug = "artifact"
    revision = 1
    seat_counts = range(3, 6)
    move_type = ArtifactMove
    options_type = ArtifactOptions
    endings = (*EARLY_ENDINGS, "last-year")
    phrases = PHRASES
    terms = TERMS
    insights = INSIGHTS
    reviewed_by = "games.engines.artifact.review"

    start = staticmethod(rules.start)
    check = staticmethod(checks.check)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    standings = staticmethod(rules.scores)
    scores = staticmethod(rules.scores)
    so_far = staticmethod(rules.so_far)
    learned = staticmethod(printed.learned)
    turn = staticmethod(pad.turn)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(repairs.loose_prompt)
    repairs = staticmethod(repairs.repairs)
    comment = staticmethod(commentary.comment)
    facts = staticmethod(facts)
    sample = staticmethod(sampler.sample)

    def set_up(self, state: State) -> Iterable[Message]:
        options = state.options
        yield say("set-up.board", markers=options.track_markers, year=state.year)
        if not options.by_year:
            yield say("set-up.numbers")
        if options.starting_money is not None:
            yield say("set-up.money", money=options.starting_money)
        if state.extra_kinds:
            yield say("set-up.expansions", kinds=state.extra_kinds)
        yield say("set-up.huts", seat=state.starter)

    def scoring(self, state: State) -> Scoring:
        return "highest"

    def view(self, state: State, viewer: Viewer) -> View:
        return view(state)
