from collections.abc import Iterable, Sequence
from decimal import Decimal
from random import Random

from games.engines.contract import Engine, Outcome, Scoring, SoFar, Step, Viewer, Winners
from games.engines.decimals import score_text
from games.engines.insights import Fact
from games.engines.messages import Message, say
from games.engines.prompts import Choice, Question
from games.engines.sheet import insights, pad, rules, scoring
from games.engines.sheet.model import Count, Finish, Options, Roll, SheetMove, State
from games.engines.sheet.phrases import PHRASES, TERMS
from games.engines.sheet.view import View, view


class SheetEngine(Engine[State, SheetMove, Options]):
    slug, revision = "sheet", 2
    seat_counts = range(1, 101)
    in_any_order = True
    move_type, options_type = SheetMove, Options
    endings = ("added-up",)
    phrases, terms, insights = PHRASES, TERMS, insights.INSIGHTS
    reviewed_by = "games.engines.sheet.review"

    def start(self, order: tuple[int, ...], options: Options) -> State:
        return rules.start(order, options)

    def set_up(self, state: State) -> Iterable[Message]:
        return ()

    def scoring(self, state: State) -> Scoring:
        return state.sheet.scoring

    def is_cooperative(self, state: State) -> bool:
        return state.options.cooperative

    def check(self, state: State, move: SheetMove) -> Iterable[Message]:
        rules.check(state, move)
        return ()

    def apply(self, state: State, move: SheetMove) -> State:
        return rules.apply(state, move)

    def clash(self, state: State, one: SheetMove, other: SheetMove) -> bool:
        return rules.clash(state, one, other)

    def overwrites(self, state: State, new: SheetMove, old: SheetMove) -> bool:
        return rules.overwrites(state, new, old)

    def outcome(self, state: State) -> Outcome | None:
        return scoring.outcome(state)

    def standings(self, state: State) -> tuple[int, ...]:
        sign = -1 if state.sheet.scoring == "lowest" else 1
        return tuple(sign * round(total) for total in state.by_seat(scoring.totals(state)))

    def scores(self, state: State) -> tuple[Decimal, ...] | None:
        return state.by_seat(scoring.totals(state)) if scoring.has_scores(state) else None

    def so_far(self, state: State) -> SoFar:
        return scoring.so_far(state)

    def turn(self, state: State) -> int:
        """Anyone may write at any time, so it is always the first player's."""
        return state.sides[0][0]

    def prompt(self, state: State) -> Question:
        return pad.prompt(state)

    loose_prompt = prompt

    def repairs(self, state: State) -> tuple[Choice, ...]:
        """A cell can be left empty or written over, so there is nothing to repair."""
        return ()

    def view(self, state: State, viewer: Viewer) -> View:
        return view(state)

    def comment(self, step: Step[State, SheetMove]) -> Message:
        state, move = step.after, step.move
        if isinstance(move, Finish):
            return say("said.finish")
        if isinstance(move, Roll):
            return say("said.roll", total=move.total)
        side, row = state.side_of(move.seat), state.sheet.rows[move.row]
        value = state.values(move.line)[side]
        text = "–" if value is None else score_text(value)
        if row.entry in ("tick", "award"):
            text = "✓" if value else "–"
        elif isinstance(move, Count):
            text = f"{Decimal(move.by):+f} → {text}"
        code = "write" if not move.round else "write-both" if row.name else "write-round"
        seats = state.sides[side]
        return say(f"said.{code}", seats=seats, term=row.name, round=move.round, value=text)

    def facts(self, steps: Sequence[Step[State, SheetMove]], winners: Winners) -> Iterable[Fact]:
        return insights.facts(steps[-1].after, winners) if steps else ()

    def sample(self, state: State, chance: Random) -> SheetMove:
        return pad.sample(state, chance)
