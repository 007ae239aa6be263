"""The contract, met from the parts in this package."""

from collections.abc import Iterable

from msgspec import Struct

from games.engines.contract import Engine, Scoring, Viewer
from games.engines.messages import Message, say
from games.engines.woolfy import commentary, pad, rules, sampler
from games.engines.woolfy.board import STAND_IN
from games.engines.woolfy.drawing import Drawing, draw
from games.engines.woolfy.insights import INSIGHTS, facts
from games.engines.woolfy.model import PARTS, PIGS, Pig, Place, State, WoolfyMove, WoolfyOptions
from games.engines.woolfy.phrases import PHRASES, TERMS


class PigView(Struct, frozen=True):
    pig: Pig
    place: Place | None
    """None where `space` says it."""
    space: int | None


class View(Struct, frozen=True):
    order: tuple[int, ...]
    pigs: tuple[PigView, ...]
    wolf: int | None
    parts_built: int
    parts_left: int
    has_board: bool
    is_stand_in: bool
    drawing: Drawing


class Woolfy(Engine[State, WoolfyMove, WoolfyOptions]):
    slug = "woolfy"
    revision = 1
    seat_counts = range(2, 5)
    cooperative = True
    move_type = WoolfyMove
    options_type = WoolfyOptions
    endings = ("all-home", "all-caught")
    phrases = PHRASES
    terms = TERMS
    insights = INSIGHTS
    reviewed_by = "games.engines.woolfy.review"

    start = staticmethod(rules.start)
    check = staticmethod(rules.check)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(rules.outcome)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(pad.loose_prompt)
    repairs = staticmethod(pad.repairs)
    comment = staticmethod(commentary.comment)
    facts = staticmethod(facts)
    sample = staticmethod(sampler.sample)

    def set_up(self, state: State) -> Iterable[Message]:
        yield say("set-up.pieces")
        yield say("set-up.base" if state.parts_left < PARTS else "set-up.no-base")
        yield say("set-up.pigs", **dict(zip(PIGS, state.options.colours, strict=True)))
        yield say("set-up.start", seat=state.turn)

    def scoring(self, state: State) -> Scoring:
        return "no_points"

    def turn(self, state: State) -> int:
        return state.turn

    def standings(self, state: State) -> tuple[int, ...]:
        built = state.options.parts_to_build - state.parts_left
        progress = built + len(state.pigs_in("brick-house")) - len(state.pigs_in("cauldron"))
        return (progress,) * len(state.order)

    def view(self, state: State, viewer: Viewer) -> View:
        pigs = (
            PigView(pig, None, place) if isinstance(place, int) else PigView(pig, place, None)
            for pig, place in zip(PIGS, state.places, strict=True)
        )
        return View(
            order=state.order,
            pigs=tuple(pigs),
            wolf=state.wolf,
            parts_built=PARTS - state.parts_left,
            parts_left=state.parts_left,
            has_board=state.board is not None,
            is_stand_in=state.board == STAND_IN,
            drawing=draw(state),
        )
