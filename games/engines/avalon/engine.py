"""The contract, met from the parts in this package."""

from collections.abc import Iterator, Mapping

from games.engines.avalon import checks, commentary, pad, rules, sampler
from games.engines.avalon.insights import INSIGHTS, facts
from games.engines.avalon.model import (
    EVIL,
    EVIL_PLAYERS,
    EVIL_ROLES,
    GOOD,
    GOOD_ROLES,
    MOST_PLAYERS,
    AvalonMove,
    AvalonOptions,
    State,
)
from games.engines.avalon.phrases import PHRASES, TERMS, role_term, side_term
from games.engines.avalon.view import View, table_view
from games.engines.contract import Engine, Scoring, Viewer
from games.engines.messages import Message, say


class Avalon(Engine[State, AvalonMove, AvalonOptions]):
    slug = "avalon"
    revision = 1
    seat_counts = range(5, MOST_PLAYERS + 1)
    has_sides = True
    move_type = AvalonMove
    options_type = AvalonOptions
    endings = tuple(rules.WON_BY)
    phrases = PHRASES
    terms = TERMS
    insights = INSIGHTS
    reviewed_by = "games.engines.avalon.review"

    start = staticmethod(rules.start)
    check = staticmethod(checks.check)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    so_far = staticmethod(rules.so_far)
    teams = staticmethod(rules.teams)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(pad.loose_prompt)
    repairs = staticmethod(pad.repairs)
    comment = staticmethod(commentary.comment)
    facts = staticmethod(facts)
    sample = staticmethod(sampler.sample)

    def set_up(self, state: State) -> Iterator[Message]:
        evil, edition = EVIL_PLAYERS[state.players], "" if state.merlin else "-spies"
        yield say(f"set-up.deal{edition}", good=state.players - evil, evil=evil)
        yield say(f"set-up.night{edition}")
        yield say("set-up.leader", seat=state.leader)

    def scoring(self, state: State) -> Scoring:
        return "no_points"

    def turn(self, state: State) -> int:
        return state.open.leader if state.open else state.leader

    def standings(self, state: State) -> tuple[int, ...]:
        """The quests are won by sides, and nobody knows who is on which."""
        return (0,) * state.players

    def team_names(self, state: State) -> Mapping[int, str]:
        return {side: side_term(state, evil=side == EVIL) for side in (GOOD, EVIL)}

    def roles(self, state: State) -> tuple[str | None, ...]:
        terms = (role_term(state, role) for role in state.roles or ())
        return tuple(TERMS[term] if term in (*GOOD_ROLES, *EVIL_ROLES) else None for term in terms)

    def view(self, state: State, viewer: Viewer) -> View:
        return table_view(state)
