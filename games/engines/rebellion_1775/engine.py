"""The contract, met from the parts in this package."""

from collections.abc import Iterable, Mapping

from games.engines.contract import Engine, Scoring, SoFar, Viewer
from games.engines.messages import Message, say
from games.engines.rebellion_1775 import checks, commentary, pad, rules, sampler
from games.engines.rebellion_1775.insights import INSIGHTS, facts
from games.engines.rebellion_1775.moves import RebellionMove
from games.engines.rebellion_1775.options import RebellionOptions
from games.engines.rebellion_1775.phrases import PHRASES
from games.engines.rebellion_1775.pieces import FACTIONS, SIDES
from games.engines.rebellion_1775.state import State
from games.engines.rebellion_1775.terms import TERMS
from games.engines.rebellion_1775.view import View, view


class Rebellion(Engine[State, RebellionMove, RebellionOptions]):
    slug = "1775-rebellion"
    revision = 2
    seat_counts = range(2, 5)
    move_type = RebellionMove
    options_type = RebellionOptions
    endings = ("truce", "last-round")
    phrases = PHRASES
    terms = TERMS
    insights = INSIGHTS
    reviewed_by = "games.engines.rebellion_1775.review"

    start = staticmethod(rules.start)
    check = staticmethod(checks.check)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    standings = staticmethod(rules.flags_by_seat)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(pad.loose_prompt)
    repairs = staticmethod(pad.repairs)
    comment = staticmethod(commentary.comment)
    facts = staticmethod(facts)
    sample = staticmethod(sampler.sample)

    def set_up(self, state: State) -> Iterable[Message]:
        yield say(f"set-up.sides-{len(state.order)}")
        yield say("set-up.cubes")
        for side in SIDES:
            yield say("set-up.flags", side=side, regions=state.regions_of(side))
        if state.options.introductory:
            yield say("set-up.introductory")
        yield say("set-up.cards")

    def scoring(self, state: State) -> Scoring:
        return "highest"

    def scores(self, state: State) -> tuple[int, ...] | None:
        return rules.flags_by_seat(state) if state.seats else None

    def teams(self, state: State) -> tuple[int, ...] | None:
        return rules.teams(state) if self.scores(state) else None

    def team_names(self, state: State) -> Mapping[int, str]:
        return dict(enumerate(SIDES, start=1))

    def so_far(self, state: State) -> SoFar:
        flags = self.scores(state)
        drawn = flags is not None and rules.is_drawn(flags)
        return SoFar(scores=flags, teams=self.teams(state), drawn=drawn)

    def turn(self, state: State) -> int:
        """Between turns nobody is to move, so the first player stands in."""
        if state.battle and state.battle.to_roll:
            for faction in FACTIONS:
                if faction == state.battle.to_roll[0]:
                    return state.seat_of(faction)
        return state.seat_of(state.turn.faction) if state.turn else state.order[0]

    def view(self, state: State, viewer: Viewer) -> View:
        return view(state)
