"""A roll as a turning point: what the dice pay for, and what they fall short of."""

from collections.abc import Iterator
from itertools import compress
from math import isclose

from games.engines.messages import Message, say
from games.engines.three_little_pigs import houses
from games.engines.three_little_pigs.buying import affordable, in_stock, pays_for
from games.engines.three_little_pigs.houses import STACKS
from games.engines.three_little_pigs.insights import PigsStep
from games.engines.three_little_pigs.model import ROLLS, Roll, State
from games.engines.three_little_pigs.review.aims import NOTHING, WOLVES, aim, worded
from games.engines.three_little_pigs.review.board import Choice, board_of
from games.engines.three_little_pigs.review.dice import HOLDS, THROWS, hand_of
from games.engines.three_little_pigs.review.judging import best_with_dice, held_for
from games.engines.three_little_pigs.review.search import rolls_left, solved, value_of
from games.engines.three_little_pigs.review.telling import alike_first
from games.engines.three_little_pigs.review.turn import SolvedTurn
from games.engines.three_little_pigs.rules import targets, tile_term


def of_a_roll(step: PigsStep) -> Iterator[Message]:
    state = step.after
    seat, dice, turn = state.turn.seat, state.turn.dice or (), solved(board_of(state))
    has_helped = value_of(state)[seat] > value_of(step.before)[seat]
    if state.turn.wolf_came:
        code = "turn.wolves" if targets(state, seat) else "turn.idle-wolves"
        yield say(code, seat=seat, count=dice.count("wolf"))
    else:
        code = "said.roll" if rolls_left(state) else "said.last-roll"
        yield say(code, seat=seat, faces=alike_first(dice))
        best = best_with_dice(turn, state).what
        if isinstance(best, Choice):
            yield from _on_offer(turn, state, best) if best.tiles else [_why_nothing(state)]
        elif has_helped:
            yield _naming("turn.start", seat, aim(turn, best, rolls_left(state)))
        else:
            yield say("turn.poor-start", count=rolls_left(state))
    if not has_helped and (missed := _missed(turn, step)):
        yield _naming("turn.missed", seat, missed)


def _on_offer(turn: SolvedTurn, state: State, choice: Choice) -> Iterator[Message]:
    seat, after = state.turn.seat, choice.outcomes[0][1]
    tiles = [tile_term(*each.stack) for each in choice.tiles]
    roofed = [after.estates[seat].houses[e.house] for e in choice.tiles if e.stack[0] == "roof"]
    if tiles[1:]:
        yield say("turn.pays-two", first=tiles[0], second=tiles[1])
    elif roofed:
        yield say("turn.pays-roof", tile=tiles[0], count=houses.tile_points(roofed[0]))
    else:
        yield say("turn.pays", tile=tiles[0])
    if after.stacks_to_go <= 0:
        yield say(_ending(turn, state), seat=seat)


def _ending(turn: SolvedTurn, state: State) -> str:
    throw = THROWS[hand_of(state.turn.dice or ())]
    chance = turn.of_choice[turn.best_choice[throw], state.turn.seat]
    if isclose(chance, 1):
        return "turn.may-end-top"
    allowed = compress(turn.choices, turn.allowed[throw])
    if rolls_left(state) or any(each.outcomes[0][1].stacks_to_go > 0 for each in allowed):
        return "turn.may-end"
    return "turn.must-end" if chance else "turn.must-end-behind"


def _why_nothing(state: State) -> Message:
    """Four dice always hold a pair. If its tile is in stock, it is a roof with nowhere to go."""
    paid = [stack for stack in STACKS if pays_for(state.turn.dice, [stack], state.options)]
    if set(paid) & set(in_stock(state)):
        return say("turn.no-site", seat=state.turn.seat)
    return say("turn.sold-out", tiles=tuple(tile_term(*stack) for stack in paid))


def _missed(turn: SolvedTurn, step: PigsStep) -> tuple[str, ...]:
    """The aim of the roll, unless the dice have met it."""
    before, after = step.before, step.after
    hand, left = hand_of(()), ROLLS
    if isinstance(step.move, Roll) and before.turn_of(step.move.seat).dice:
        hand, left = held_for(before, step.move), rolls_left(before)
    if hand not in HOLDS or not left:
        return ()
    got = {tile_term(*stack) for stack in affordable(after, after.turn)}
    aims = aim(turn, hand, left)
    met = got or ({WOLVES, NOTHING} if after.turn.wolf_came else {NOTHING})
    return () if met.intersection(aims) else aims


def _naming(code: str, seat: int, aims: tuple[str, ...]) -> Message:
    kind, tiles = worded(aims)
    return say(f"{code}-{kind}" if kind else code, seat=seat, **tiles)
