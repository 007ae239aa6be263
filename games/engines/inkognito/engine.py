"""The contract, met from the parts in this package."""

from collections.abc import Iterable, Mapping
from random import Random

from msgspec.structs import replace

from games.engines.contract import Engine, Scoring, Viewer
from games.engines.inkognito import (
    commentary,
    judging,
    pad,
    private_pad,
    rules,
    sampler,
    view,
)
from games.engines.inkognito.cards import BUILDS, CLUES, IDENTITIES, LETTERS
from games.engines.inkognito.insights import INSIGHTS, facts
from games.engines.inkognito.moves import (
    InkognitoMove,
    InkognitoOptions,
    OwnCards,
    RealCards,
    SecretMove,
    Shown,
    WriteDown,
)
from games.engines.inkognito.notebook import notebook
from games.engines.inkognito.phrases import PHRASES
from games.engines.inkognito.state import State
from games.engines.inkognito.terms import TERMS
from games.engines.messages import Message, say


class Inkognito(Engine[State, InkognitoMove, InkognitoOptions]):
    slug = "inkognito"
    revision = 2
    seat_counts = range(3, 6)
    has_secrets = True
    move_type = InkognitoMove
    options_type = InkognitoOptions
    endings = ("accomplished", "wrong-announcement", "unmasked")
    phrases = PHRASES
    terms = TERMS
    insights = INSIGHTS
    reviewed_by = "games.engines.inkognito.review"

    start = staticmethod(rules.start)
    check = staticmethod(rules.check)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(judging.outcome)
    teams = staticmethod(judging.teams)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(pad.loose_prompt)
    repairs = staticmethod(pad.repairs)
    private_prompt = staticmethod(private_pad.private_prompt)
    view = staticmethod(view.view)
    comment = staticmethod(commentary.comment)
    facts = staticmethod(facts)
    sample = staticmethod(sampler.sample)

    def set_up(self, state: State) -> Iterable[Message]:
        yield say("set-up.deal", seats=state.agents)
        if len(state.order) == 3:
            yield say("set-up.three")
        if state.ambassador is not None:
            yield say("set-up.five", seat=state.ambassador)
        yield say("set-up.start", seat=state.turn)

    def scoring(self, state: State) -> Scoring:
        return "no_points"

    def team_names(self, state: State) -> Mapping[int, str]:
        names = {1: "fiddlebottom-and-bubble", 2: "zsa-zsa-and-agent-x"}
        if state.ambassador is not None:
            names[judging.AMBASSADORS_TEAM] = "ambassador"
        return names

    def turn(self, state: State) -> int:
        missing = judging.unsettled(state) if state.is_revealed else ()
        return missing[0] if missing else state.turn

    def standings(self, state: State) -> tuple[int, ...]:
        return tuple(notebook(state, seat).percent_solved for seat in range(len(state.order)))

    def audience(self, move: InkognitoMove) -> Viewer | None:
        return frozenset([move.seat]) if isinstance(move, SecretMove) else None

    def reveals(self, state: State) -> bool:
        return state.is_revealed

    def redraw(self, move: InkognitoMove, chance: Random) -> InkognitoMove:
        assert isinstance(move, SecretMove)
        identity, build = chance.choice(IDENTITIES), chance.choice(BUILDS)
        letter = chance.choice(LETTERS)
        # Whom a note is about is secret too, and every table has these seats.
        other = chance.choice([seat for seat in range(self.seat_counts[0]) if seat != move.seat])
        match move:
            case OwnCards(seat):
                return OwnCards(seat, identity, build, letter)
            case Shown():
                cards = tuple(chance.sample(CLUES, len(move.cards)))
                return replace(move, by=other, cards=cards, letter=move.letter and letter)
            case RealCards(seat):
                return RealCards(seat, other, (identity, build, letter))
            case WriteDown(seat):
                return WriteDown(seat, other, identity, build)
