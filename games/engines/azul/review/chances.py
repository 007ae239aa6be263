"""Each seat's chance after a round, from play-outs of the walls to the end of the game.

The drafting is not logged, so a play-out draws only where tiles land and what the floors cost.
"""

from functools import lru_cache

import numpy as np

from games.engines.azul import rounds
from games.engines.azul.model import FLOOR_COSTS, SIDE, AzulMove, State
from games.engines.azul.review.habits import habits
from games.engines.azul.review.walls import Numbers, Walls
from games.engines.azul.wall import COLOUR_BONUS, track
from games.engines.messages import say
from games.engines.reviewing import Position, Prospects

PLAY_OUTS = 2000
MOST_ROUNDS_TO_COME = 10
NEVER_SURE = 0.001
COSTS = np.cumsum([0, *FLOOR_COSTS])


def prospects(position: Position[State, AzulMove]) -> Prospects | None:
    """Only whole rounds count, so nobody gains by entering their wall first."""
    round = rounds.finished_by_all(position.state)
    table = rounds.as_after(position.state, round)
    has_played_on = rounds.last_round(table) and rounds.latest(position.state) > round
    if has_played_on or any(map(rounds.missed, table.boards)):
        return None
    chances, scores = _played_out(table, round)
    is_new = position.steps and rounds.finished_by_all(position.steps[-1].before) < round
    return Prospects(chances, scores, say("choice.round", round=round) if is_new else None)


@lru_cache(maxsize=64)
def _played_out(table: State, round: int) -> tuple[tuple[float, ...], tuple[float, ...]]:
    scores, full_rows = _finals(table, round)
    ranks = scores * (SIDE + 1) + full_rows
    chances = (ranks == ranks.max(axis=0)).mean(axis=1).clip(NEVER_SURE, 1 - NEVER_SURE)
    means = scores.mean(axis=1)
    if not round and len(set(map(track, table.boards))) == 1:  # any difference is noise
        chances[:], means[:] = chances.mean(), means.mean()
    return tuple(chances.tolist()), tuple(means.tolist())


def _finals(table: State, round: int) -> tuple[Numbers, Numbers]:
    """The final scores and full rows, by seat and play-out."""
    seats, usual, dice = len(table.boards), habits(table.grey_wall), np.random.default_rng(0)
    walls = Walls(table.boards, round, table.grey_wall, PLAY_OUTS)
    scores = np.repeat([track(board) for board in table.boards], PLAY_OUTS)
    floors = np.array(usual.floors[seats]) / sum(usual.floors[seats])
    for _ in range(MOST_ROUNDS_TO_COME):
        goes_on = np.tile(~walls.full_rows().reshape(seats, -1).any(axis=0), seats)
        if not goes_on.any():
            break
        for row, weights in enumerate(usual.weights):
            odds = np.exp(np.tensordot(weights, walls.features(row), 1)) * ~walls.is_taken(row)
            steps = (odds * goes_on[:, None]).cumsum(axis=1)
            drawn = dice.random(len(scores)) * (steps[:, -1] + 1)
            scores += walls.lay(row, (steps <= drawn[:, None]).sum(axis=1))
        scores = np.maximum(0, scores - goes_on * dice.choice(COSTS, len(scores), p=floors))
    scores += walls.bonuses() + COLOUR_BONUS * dice.binomial(walls.most_colours(), usual.colours)
    return scores.reshape(seats, -1), walls.full_rows().reshape(seats, -1)
