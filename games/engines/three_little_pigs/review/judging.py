"""Part each move into the choice that was made and the luck that followed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engines.reviewing import Decision
from games.engines.three_little_pigs.houses import PARTS, STACKS
from games.engines.three_little_pigs.insights import PigsStep
from games.engines.three_little_pigs.model import Blow, Build, LastRoll, Pass, Roll, State
from games.engines.three_little_pigs.odds import SPINNER
from games.engines.three_little_pigs.review import telling
from games.engines.three_little_pigs.review.board import Choice, Placing, board_of, layout
from games.engines.three_little_pigs.review.dice import (
    HOLDS,
    THROWS,
    Floats,
    Hand,
    hand_of,
)
from games.engines.three_little_pigs.review.estimate import estimate, fitted
from games.engines.three_little_pigs.review.search import rolls_left, solved, value_of
from games.engines.three_little_pigs.review.turn import SolvedTurn
from games.engines.three_little_pigs.rules import keeps_all

ESTIMATE_ERROR = 0.2
"""The standard error of an estimated cost, as a share of the spread in the turn's chances.

Costs differ by about this much from those of a search of 100 turns."""
HANDS = list(HOLDS)


class Verdict(NamedTuple):
    move: int
    luck: Floats
    """What it did to each seat's chance, and then to the rest of a value's row."""
    decision: Decision | None


class Option(NamedTuple):
    what: Choice | Hand
    value: Floats


def verdicts(steps: Sequence[PigsStep]) -> Iterator[Verdict]:
    """Nothing is made of a move against the rules. Two tiles are one choice, at the first."""
    knows_keeps = logs_keeps(steps)
    for number, step in enumerate(steps, start=1):
        if step.warnings or step.before.turn.bought:
            continue
        match step.move:
            case Roll() as roll if keeps_all(roll):
                pass
            case Roll() as roll if step.before.turn.dice and knows_keeps:
                yield _reroll(number, step, roll)
            case Roll() | LastRoll():
                yield Verdict(number, value_of(step.after) - value_of(step.before), None)
            case Build() | Blow() | Pass() if ending := _ending(steps[number - 1 : number + 1]):
                yield _end_of_turn(number, ending)


def logs_keeps(steps: Sequence[PigsStep]) -> bool:
    """A table that enters all five faces every time does not say which dice it kept."""
    return any(
        new == "kept" and old in PARTS
        for step in steps
        if isinstance(step.move, Roll) and step.before.turn.dice and not keeps_all(step.move)
        for old, new in zip(step.before.turn.dice, step.move.faces, strict=True)
    )


def held_for(state: State, roll: Roll) -> Hand:
    faces = zip(state.turn.dice or (), roll.faces, strict=True)
    return hand_of(tuple(old if new == "kept" or old == "wolf" else None for old, new in faces))


def _reroll(number: int, step: PigsStep, roll: Roll) -> Verdict:
    state = step.before
    turn, hand = solved(board_of(state)), held_for(state, roll)
    if hand not in HOLDS:  # only a wolf was entered anew, so no die was rolled
        return Verdict(number, value_of(step.after) - value_of(state), None)
    chosen = Option(hand, turn.of_hold[rolls_left(state) - 1][HOLDS[hand]])
    decision = _decision(number, turn, state, chosen, best_with_dice(turn, state))
    return Verdict(number, value_of(step.after) - chosen.value, decision)


def best_with_dice(turn: SolvedTurn, state: State) -> Option:
    throw, left = THROWS[hand_of(state.turn.dice or ())], rolls_left(state)
    hold = turn.best_hold(throw, left)
    what = turn.choices[turn.best_choice[throw]] if hold is None else HANDS[hold]
    return Option(what, turn.of_throw[left][throw])


def _ending(steps: Sequence[PigsStep]) -> Sequence[PigsStep]:
    """The one or two steps that end a turn. None, where a purchase was not seen through."""
    if not steps[0].after.turn.bought:
        return steps[:1]
    last = steps[-1]
    return steps if steps[1:] and isinstance(last.move, Build | Pass) and not last.warnings else ()


def _end_of_turn(number: int, steps: Sequence[PigsStep]) -> Verdict:
    state, move = steps[0].before, steps[0].move
    turn = solved(board_of(state))
    taken = _taken(turn, steps)
    open_to = _open_choices(turn, state, taken)
    choice, value = turn.choices[taken], turn.of_choice[taken]
    if state.turn.dice:
        best, luck = best_with_dice(turn, state), np.zeros_like(value)
    else:
        index = int(np.where(open_to, turn.appeal(turn.of_choice), -np.inf).argmax())
        best = Option(turn.choices[index], turn.of_choice[index])
        luck = best.value - turn.value

    if isinstance(move, Blow):
        _, after = choice.outcomes[list(SPINNER).index(move.material)]
        luck += turn.of_board[turn.leads_to[after]] - value
    elif choice.tiles:
        [(_, unseen)] = choice.outcomes
        expected, seen = estimate([unseen, board_of(steps[-1].after)], fitted())
        luck += seen - expected

    may_roll = state.turn.dice and rolls_left(state) and not state.turn.wolf_came
    is_free = may_roll or open_to.sum() > 1
    chosen = Option(_as_built(choice, steps), value)
    return Verdict(number, luck, _decision(number, turn, state, chosen, best) if is_free else None)


def _taken(turn: SolvedTurn, steps: Sequence[PigsStep]) -> int:
    move, seat = steps[0].move, turn.board.seat
    if isinstance(move, Blow):
        return [choice.target for choice in turn.choices].index((move.target, move.house))
    built, stacks = layout(steps[-1].after.houses[seat]), steps[-1].after.stacks
    return next(
        number
        for number, choice in enumerate(turn.choices)
        if not choice.target
        and (after := choice.outcomes[0][1]).stacks == stacks
        and layout(after.estates[seat].houses) == built
    )


def _open_choices(turn: SolvedTurn, state: State, taken: int) -> NDArray[np.bool_]:
    """Without the dice, those that every throw which allows the choice made would allow too."""
    if state.turn.dice:
        return np.array(turn.allowed[THROWS[hand_of(state.turn.dice)]])
    return np.array(turn.allowed[turn.allowed[:, taken]].all(0))


def _as_built(choice: Choice, steps: Sequence[PigsStep]) -> Choice:
    """With the table's own house numbers, since two houses may be alike."""
    placings = [
        Placing((m.part, m.material), len(s.before.houses[m.seat]) if m.house is None else m.house)
        for s in steps
        if isinstance(m := s.move, Build)
    ]
    return choice._replace(tiles=tuple(sorted(placings, key=lambda p: STACKS.index(p.stack))))


def _decision(
    number: int, turn: SolvedTurn, state: State, chosen: Option, best: Option
) -> Decision:
    seat = state.turn.seat
    chances = [turn.of_board[row, seat] for b, row in turn.leads_to.items() if b.stacks_to_go > 0]
    estimated = max(best.value[-1], chosen.value[-1])
    return Decision(
        move=number,
        seat=seat,
        cost=max(0, float(best.value[seat] - chosen.value[seat])),
        chosen=telling.chosen(state, chosen.what),
        best=telling.better(state, best.what, chosen.what),
        kind=telling.kind(chosen.what, best.what),
        noise=float(ESTIMATE_ERROR * np.std(chances) * estimated),
    )
