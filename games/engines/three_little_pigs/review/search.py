"""What a position is worth: its turn is solved, and near the end the turns that follow too."""

from collections import defaultdict
from functools import lru_cache

import numpy as np

from games.engines.three_little_pigs.buying import affordable
from games.engines.three_little_pigs.model import ROLLS, State
from games.engines.three_little_pigs.review.board import (
    Board,
    board_of,
    nothing,
    purchases,
    tiles_to_go,
)
from games.engines.three_little_pigs.review.dice import THROWS, Floats, hand_of
from games.engines.three_little_pigs.review.estimate import estimate, fitted
from games.engines.three_little_pigs.review.turn import SolvedTurn, appeal

NEAR_THE_END = 2
"""In tiles: as many as one turn can take."""
TURNS_AHEAD = 24
"""The most turns that are solved for one position. With no more to reach, its value is exact."""
WAVERING = 0.03
SETTLED = 1e-4
MOST_SWEEPS = 30


def value_of(state: State) -> Floats:
    """A row as `estimate` gives them."""
    if state.turn.bought:
        return _between_tiles(state)
    turn = solved(board_of(state))
    if state.turn.dice is None:
        return turn.value
    value: Floats = turn.of_throw[rolls_left(state)][THROWS[hand_of(state.turn.dice)]]
    return value


def rolls_left(state: State) -> int:
    return min(ROLLS - 1, max(0, ROLLS - state.turn.rolls))


@lru_cache(maxsize=128)
def solved(board: Board) -> SolvedTurn:
    turn = SolvedTurn(board, fitted())
    if tiles_to_go(board.stacks, board.stacks_to_go) <= NEAR_THE_END:
        _settle(_explored(turn))
    return turn


def _explored(first: SolvedTurn) -> dict[Board, SolvedTurn]:
    """The turns that are likeliest to be played."""
    turns, reach = {first.board: first}, defaultdict[Board, float](float)
    turn, odds = first, 1.0
    while len(turns) < TURNS_AHEAD:
        for board, share in zip(turn.leads_to, turn.likelihoods(WAVERING).tolist(), strict=True):
            if board.stacks_to_go > 0 and board not in turns:
                reach[board] += odds * share
        if not reach:
            break
        board = max(reach, key=reach.__getitem__)
        odds = reach.pop(board)
        turn = turns[board] = SolvedTurn(board, fitted())
    return turns


def _settle(turns: dict[Board, SolvedTurn]) -> None:
    """Hand the values back until they stop changing: turns of nothing go round in circles."""
    links = [
        (turn, rows, [turns[board] for board in turn.leads_to if board in turns])
        for turn in reversed(turns.values())
        if (rows := [row for board, row in turn.leads_to.items() if board in turns])
    ]
    for _ in range(MOST_SWEEPS):
        changed = False
        for turn, rows, later in links:
            values = np.array([each.value for each in later])
            if np.abs(values - turn.of_board[rows]).max() > SETTLED:
                turn.of_board[rows], changed = values, True
                turn.solve()
        if not changed:
            return


def _between_tiles(state: State) -> Floats:
    """Without the dice, the second tile is as likely to be any that five dice could pay for."""
    board = board_of(state)
    offers = [list(purchases(board, (stack,))) for stack in affordable(state, state.turn)]
    if state.turn.dice or not offers:
        offers = [[nothing(board), *(choice for offer in offers for choice in offer)]]
    values = []
    for offer in offers:
        boards = [choice.outcomes[0][1] for choice in offer]
        rows = estimate(boards, fitted())
        best = int(appeal(rows, board.seat).argmax())
        goes_on = state.turn.dice and boards[best].stacks_to_go > 0
        values.append(solved(boards[best]).value if goes_on else rows[best])
    mean: Floats = np.mean(values, axis=0)
    return mean
