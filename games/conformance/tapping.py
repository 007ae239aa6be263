"""Use an engine's pad as a player would."""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import Any

from games.engines.contract import Move, plain
from games.engines.errors import Malformed
from games.engines.prompts import Amount, Choice, Question, answer, given_by, joined
from games.engines.registry import AnyEngine
from games.engines.replay import RawMove

Taps = list[tuple[int, Choice]]
"""Each button that is tapped, with its position."""


def question_for(engine: AnyEngine, state: Any, move: Move) -> Question | None:
    """The pad on which this move is entered: the table's, or its author's own."""
    audience = engine.audience(move)
    return engine.prompt(state) if audience is None else engine.private_prompt(state, min(audience))


def digits_for(choice: Choice) -> str:
    """What has to be keyed in before tapping a choice that `taps_for` found."""
    if not choice.amount:
        return ""
    value = choice.sets[choice.amount.field]
    value = value[-1] if choice.amount.in_list else value
    return "" if value == choice.amount.start else str(value)


def tap_count(taps: Taps) -> int:
    return sum(1 + len(digits_for(choice)) for _, choice in taps)


def random_choice(question: Question, chance: Random) -> Choice:
    choice = chance.choice(question.choices)
    if not choice.amount:
        return choice
    least, most = choice.amount.least, choice.amount.most
    return choice.with_amount(chance.choice([least, most, chance.randint(least, most)]))


def random_move(question: Question, chance: Random) -> dict[str, Any]:
    return answer(question, lambda asked: random_choice(asked, chance))


def taps_for(engine: AnyEngine, question: Question, move: RawMove) -> Taps | None:
    """The fewest taps on the pad that give this move; None if none do."""
    return min(ways_to_tap(engine, question, move), key=tap_count, default=None)


def ways_to_tap(engine: AnyEngine, question: Question, move: RawMove) -> Iterator[Taps]:
    wanted = plain(engine.read_move(move))

    def fits(name: str, value: Any) -> bool:
        if isinstance(value, list):
            return isinstance(wanted.get(name), list) and wanted[name][: len(value)] == value
        return name in wanted and wanted[name] == value

    def keyed_in(choice: Choice, amount: Amount, so_far: dict[str, Any]) -> Choice | None:
        value = wanted.get(amount.field)
        if amount.in_list and isinstance(value, list):
            value = next(iter(value[len(so_far.get(amount.field, [])) :]), None)
        in_range = isinstance(value, int) and amount.least <= value <= amount.most
        return choice.with_amount(value) if in_range else None

    def paths(pending: list[Question], so_far: dict[str, Any], is_first: bool) -> Iterator[Taps]:
        if not pending:
            try:
                if plain(engine.read_move(so_far)) == wanted:
                    yield []
            except Malformed:
                pass
            return
        asked = pending[0]
        is_asked = is_first or asked.always_asked or len(asked.choices) > 1
        for *ticks, (position, offered) in _answers(asked):
            choice = keyed_in(offered, offered.amount, so_far) if offered.amount else offered
            if choice is None:
                continue
            given = given_by(asked, [*(box for _, box in ticks), choice])
            merged = joined(so_far, given)
            if all(fits(name, merged[name]) for sets in given for name in sets):
                tap = [*ticks, (position, choice)] if is_asked or choice.amount else []
                for rest in paths([*choice.then, *pending[1:]], merged, False):
                    yield tap + rest

    return paths([question], {}, True)


def _answers(question: Question) -> Iterator[Taps]:
    """Every way to answer one question."""
    boxes = [tap for tap in enumerate(question.choices) if tap[1].unticked is not None]
    if question.ticks:
        yield from map(list, combinations(boxes, question.ticks))
    sizes = range(1 if question.ticks else len(boxes) + 1)
    for tap in enumerate(question.choices):
        if tap[1].unticked is None:
            yield from ([*ticks, tap] for size in sizes for ticks in combinations(boxes, size))
