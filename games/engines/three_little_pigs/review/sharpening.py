"""The last step of fitting. How well a lead holds among players who also make mistakes."""

from random import Random

import numpy as np

from games.engines.reviewing import Style
from games.engines.three_little_pigs import rules
from games.engines.three_little_pigs.model import PigsOptions
from games.engines.three_little_pigs.review.board import board_of
from games.engines.three_little_pigs.review.dice import Floats
from games.engines.three_little_pigs.review.estimate import activations, fitted, softmax
from games.engines.three_little_pigs.review.features import describe
from games.engines.three_little_pigs.review.playing import whole_play
from games.engines.three_little_pigs.scoring import outcome

PLAYS = 360
FACTORS = np.arange(50, 201, 5) / 100


def sharpness(seats: int) -> float:
    """The factor of the log-odds under which the winners of made-up plays are likeliest."""
    odds, won = map(np.concatenate, zip(*(_play(seats, n) for n in range(PLAYS)), strict=True))
    return float(max(FACTORS, key=lambda factor: (won * np.log(softmax(factor * odds))).sum()))


def _play(seats: int, seed: int) -> tuple[Floats, Floats]:
    """By turn and seat: the log-odds, and the share of the win."""
    style: Style = "sampler" if seed % 3 == 0 else "usual"
    state = rules.start(tuple(range(seats)), PigsOptions(bonus_cards=seed % 5 == 0))
    rows = []
    for move in whole_play(state, [style] * seats, Random(f"sharpening {seats} {seed}")):
        if state.turn.dice is None:
            rows.append(describe([board_of(state)])[0][0])
        state = rules.apply(state, move)
    ended = outcome(state)
    assert ended
    odds = activations(fitted().layers, np.array(rows))[-1][..., 0].astype(float)
    shares = [(seat in ended.winners) / len(ended.winners) for seat in range(seats)]
    return odds, np.broadcast_to(shares, odds.shape)
