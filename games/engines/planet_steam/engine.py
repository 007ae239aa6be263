"""The contract, met from the parts in this package."""

from collections.abc import Iterable, Mapping
from typing import Any

from games.engines.contract import Engine, Scoring, Viewer, plain
from games.engines.messages import Message, say
from games.engines.planet_steam import (
    bookkeeping,
    commentary,
    loose_pad,
    pad,
    rounds,
    rules,
    sampler,
    wealth,
)
from games.engines.planet_steam.insights import INSIGHTS, facts
from games.engines.planet_steam.moves import SteamMove
from games.engines.planet_steam.options import SteamOptions
from games.engines.planet_steam.phrases import PHRASES
from games.engines.planet_steam.state import State
from games.engines.planet_steam.terms import TERMS
from games.engines.planet_steam.view import View, view


class PlanetSteam(Engine[State, SteamMove, SteamOptions]):
    slug = "planet-steam"
    revision = 2
    seat_counts = range(2, 6)
    move_type = SteamMove
    options_type = SteamOptions
    endings = ("last-round",)
    phrases = PHRASES
    terms = TERMS
    insights = INSIGHTS
    reviewed_by = "games.engines.planet_steam.review"

    start = staticmethod(rounds.begin)
    check = staticmethod(rules.check)
    apply = staticmethod(bookkeeping.apply)
    outcome = staticmethod(wealth.outcome)
    standings = staticmethod(wealth.standings)
    scores = staticmethod(wealth.net_worths)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(loose_pad.loose_prompt)
    repairs = staticmethod(loose_pad.repairs)
    comment = staticmethod(commentary.comment)
    facts = staticmethod(facts)
    sample = staticmethod(sampler.sample)

    def set_up(self, state: State) -> Iterable[Message]:
        yield say("set-up.rounds", count=state.rounds)
        if len(state.order) <= rules.MOST_PLAYERS_WITH_DOUBLE_CARDS:
            yield say("set-up.double-cards")
        yield say("set-up.tallies" if state.options.round_by_round else "set-up.readings")

    def scoring(self, state: State) -> Scoring:
        return "highest"

    def turn(self, state: State) -> int:
        return state.turn

    def view(self, state: State, viewer: Viewer) -> View:
        return view(state)

    def learned(self, state: State) -> Mapping[str, Any]:
        return {"printed": plain(state.printed)}
