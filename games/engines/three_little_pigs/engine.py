"""The contract, met from the parts in this package."""

from collections.abc import Iterable

from msgspec import Struct

from games.engines.contract import Engine, Resume, Scoring, Step, Viewer
from games.engines.messages import Message, elaborate, say
from games.engines.three_little_pigs import keeping, numbering, pad, rules, sampler
from games.engines.three_little_pigs.houses import STACKS, House, Material, Part
from games.engines.three_little_pigs.insights import INSIGHTS, facts, points_lost
from games.engines.three_little_pigs.model import (
    Adjust,
    Blow,
    Build,
    Face,
    LastRoll,
    Pass,
    PigsMove,
    PigsOptions,
    Roll,
    State,
)
from games.engines.three_little_pigs.phrases import PHRASES, TERMS
from games.engines.three_little_pigs.scoring import (
    bonus_cards,
    outcome,
    scores,
    so_far,
    stacks_to_end,
)


class StackView(Struct, frozen=True):
    part: Part
    material: Material
    left: int


class SeatView(Struct, frozen=True):
    seat: int
    houses: tuple[House, ...]
    score: int
    bonus_cards: dict[str, int]


class View(Struct, frozen=True):
    seats: tuple[SeatView, ...]
    stacks: tuple[StackView, ...]
    empty_stacks: int
    stacks_to_end: int
    dice: tuple[Face, ...] | None


class ThreeLittlePigs(Engine[State, PigsMove, PigsOptions]):
    slug = "three-little-pigs"
    revision = 1
    seat_counts = range(2, 6)
    names_by_position = True
    move_type = PigsMove
    options_type = PigsOptions
    endings = ("stacks-empty",)
    phrases = PHRASES
    terms = TERMS
    insights = INSIGHTS
    reviewed_by = "games.engines.three_little_pigs.review"

    start = staticmethod(rules.start)
    check = staticmethod(rules.check)
    apply = staticmethod(rules.apply)
    outcome = staticmethod(outcome)
    standings = staticmethod(scores)
    scores = staticmethod(scores)
    so_far = staticmethod(so_far)
    origin = staticmethod(numbering.origin)
    renumber = staticmethod(numbering.renumber)
    realign = staticmethod(keeping.realign)
    prompt = staticmethod(pad.prompt)
    loose_prompt = staticmethod(pad.loose_prompt)
    repairs = staticmethod(pad.repairs)
    facts = staticmethod(facts)
    sample = staticmethod(sampler.sample)

    def set_up(self, state: State) -> Iterable[Message]:
        yield say("set-up.stacks")
        if state.options.bonus_cards:
            yield say("set-up.bonus-cards")
        yield say("set-up.start", seat=state.turn.seat, stacks=stacks_to_end(state))

    def scoring(self, state: State) -> Scoring:
        return "highest"

    def turn(self, state: State) -> int:
        return state.turn.seat

    def view(self, state: State, viewer: Viewer) -> View:
        points = scores(state)
        seats = (
            SeatView(seat, state.houses[seat], points[seat], bonus_cards(state, seat))
            for seat in state.order
        )
        stacks = (StackView(*stack, left) for stack, left in zip(STACKS, state.stacks, strict=True))
        return View(
            tuple(seats),
            tuple(stacks),
            state.stacks.count(0),
            stacks_to_end(state),
            state.turn.dice,
        )

    def comment(self, step: Step[State, PigsMove]) -> Message:
        match step.move:
            case Roll(seat) as roll if rules.keeps_all(roll):
                return say("said.kept", seat=seat)
            case Roll(seat):
                return say("said.roll", seat=seat, faces=step.after.turn.dice or ())
            case LastRoll(seat, faces):
                return say("said.last-roll", seat=seat, faces=faces)
            case Build(pot=pot, more=more) as build:
                return elaborate(
                    _building(build),
                    say("said.pot") if pot else None,
                    say("said.more") if more else None,
                )
            case Blow(seat, target, house, material) as blow:
                lost = points_lost(step, blow)
                code = "said.blow" if lost else "said.miss"
                said = say(code, seat=seat, target=target, material=material, count=lost)
                has_several = len(step.before.houses[target]) > 1
                return elaborate(said, say("said.which", number=house + 1) if has_several else None)
            case Pass(seat):
                done = step.before.turn_of(seat).bought
                return say("said.done" if done else "said.nothing", seat=seat)
            case Adjust(seat, points):
                return say("said.adjust", seat=seat, points=points)
            case Resume(seat):
                return say("said.resume", seat=seat)


def _building(move: Build) -> Message:
    tile = rules.tile_term(move.part, move.material)
    if move.house is None:
        return say("said.begin", seat=move.seat, tile=tile)
    code = "said.finish" if move.part == "roof" else "said.build"
    return say(code, seat=move.seat, tile=tile, number=move.house + 1)
