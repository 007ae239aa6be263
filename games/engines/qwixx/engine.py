"""The contract, met from the parts in this package."""

from collections.abc import Iterator

from games.engines.contract import Engine, Options, Resume, Scoring, Viewer
from games.engines.messages import Message, say
from games.engines.qwixx import commentary, pad, rules, sampler
from games.engines.qwixx.insights import INSIGHTS, facts
from games.engines.qwixx.model import QwixxMove, State
from games.engines.qwixx.phrases import PHRASES, TERMS
from games.engines.qwixx.view import View, table_view


class Qwixx(Engine[State, QwixxMove, Options]):
    slug = "qwixx"
    revision = 1
    seat_counts = range(2, 6)
    has_boards = True
    move_type = QwixxMove
    options_type = Options
    endings = ("two-rows", "misthrows")
    phrases = PHRASES
    terms = TERMS
    insights = INSIGHTS
    reviewed_by = "games.engines.qwixx.review"

    start = staticmethod(rules.start)
    check = staticmethod(rules.check)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    turn = staticmethod(rules.turn)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(pad.loose_prompt)
    repairs = staticmethod(pad.repairs)
    comment = staticmethod(commentary.comment)
    facts = staticmethod(facts)
    sample = staticmethod(sampler.sample)

    def set_up(self, state: State) -> Iterator[Message]:
        yield say("set-up.dice", seat=state.order[0])
        yield say("set-up.cards")
        yield say("set-up.slips")

    def is_midway(self, state: State) -> bool:
        return not state.ending

    def scoring(self, state: State) -> Scoring:
        return "highest"

    def standings(self, state: State) -> tuple[int, ...]:
        return state.scores

    def fair_standings(self, state: State) -> tuple[int, ...]:
        """Nothing shows when everyone's marks of a roll are in, so no lead is told."""
        return (0,) * len(state.cards)

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def board_of(self, move: QwixxMove) -> int | None:
        return None if isinstance(move, Resume) else super().board_of(move)

    def view(self, state: State, viewer: Viewer) -> View:
        return table_view(state)
