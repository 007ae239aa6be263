"""Made-up plays, with every roll logged."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np

from games.engines.reviewing import Style
from games.engines.three_little_pigs import rules, sampler
from games.engines.three_little_pigs.houses import COST
from games.engines.three_little_pigs.model import (
    DICE,
    WHITE_DICE,
    Blow,
    Build,
    FaceOrKept,
    Pass,
    PigsMove,
    Roll,
    State,
)
from games.engines.three_little_pigs.odds import SPINNER, Held
from games.engines.three_little_pigs.review.board import POT, Choice, board_of
from games.engines.three_little_pigs.review.dice import (
    HOLDS,
    THROWS,
    Floats,
    Hand,
    hand_of,
    ways_to_hold,
)
from games.engines.three_little_pigs.review.estimate import fitted, softmax
from games.engines.three_little_pigs.review.judging import best_with_dice
from games.engines.three_little_pigs.review.search import rolls_left, solved
from games.engines.three_little_pigs.review.turn import LIKING, SolvedTurn
from games.engines.three_little_pigs.scoring import is_over

ATTENTIVE, CARELESS = 0.005, 0.04
"""How much worse than the best a choice can be, and still be taken fairly often."""
CARELESS_SHARE = 0.15
SHARING = 0.5
"""What a win loses by being shared. People do not play for a tie."""


def whole_play(state: State, styles: Sequence[Style], chance: Random) -> Iterator[PigsMove]:
    while not is_over(state):
        seat = state.turn.seat
        style = styles[seat]
        if style == "sampler":
            state = rules.apply(state, move := sampler.sample(state, chance))
            yield move
            continue
        # People do not look turns ahead, as the review does near the end.
        board = board_of(state)
        turn = solved(board) if style == "best" else SolvedTurn(board, fitted())
        what: Choice | Hand = ((), ())
        while not isinstance(what, Choice):
            state = rules.apply(state, roll := _roll(state, what, chance))
            yield roll
            is_best = style == "best"
            what = best_with_dice(turn, state).what if is_best else _usual(turn, state, chance)
        for move in _moves(state, what, chance):
            state = rules.apply(state, move)
            yield move


def _usual(turn: SolvedTurn, state: State, chance: Random) -> Choice | Hand:
    """Nobody is careless with four alike, or stops with nothing while there is a roll left."""
    dice, left = state.turn.dice or (), rolls_left(state)
    is_striking = max(map(dice.count, dice)) >= COST["brick"]
    wavering = CARELESS if chance.random() < CARELESS_SHARE and not is_striking else ATTENTIVE

    def pick(values: Sequence[Floats]) -> int:
        rows = np.array(values)
        winners = rows[:, : len(state.order)].sum(1)
        odds = softmax((turn.appeal(rows, LIKING) - SHARING * winners) / wavering)
        return chance.choices(range(len(values)), odds.tolist())[0]

    allowed = np.flatnonzero(turn.allowed[THROWS[hand_of(dice)]])
    choice = allowed[pick(list(turn.of_choice[allowed]))]
    hands = sorted({hand_of(held) for held in ways_to_hold(dice) if _is_natural(dice, held)})
    if left and hands:
        values = [turn.of_hold[left - 1][HOLDS[hand]] for hand in hands]
        hand = pick(values)
        if not turn.choices[choice].tiles or pick([turn.of_choice[choice], values[hand]]):
            return hands[hand]
    return turn.choices[int(choice)]


def _is_natural(dice: Held, held: Held) -> bool:
    """People keep all the dice of a symbol, or none."""
    return all(held.count(face) in (0, dice.count(face)) for face in dice)


def _roll(state: State, hand: Hand, chance: Random) -> Roll:
    options, dice = state.options, state.turn.dice
    held = next(h for h in ways_to_hold(dice) if hand_of(h) == hand) if dice else (None,) * DICE
    black = (options.black_die_1, options.black_die_2, options.black_die_3)
    faces: list[FaceOrKept] = [
        "kept" if face else chance.choice(sides)
        for face, sides in zip(held, (options.white_dice,) * WHITE_DICE + black, strict=True)
    ]
    return Roll(state.turn.seat, tuple(faces))


def _moves(state: State, choice: Choice, chance: Random) -> Iterator[PigsMove]:
    seat = state.turn.seat
    if choice.target:
        [material] = chance.choices(list(SPINNER), list(SPINNER.values()))
        yield Blow(seat, *choice.target, material)
    elif not choice.tiles:
        yield Pass(seat)
    begun = len(state.houses[seat])
    for count, (stack, house) in enumerate(choice.tiles, start=1):
        more = count < len(choice.tiles)
        yield Build(seat, *stack, None if house == begun else house, chance.random() < POT, more)
        begun += house == begun
