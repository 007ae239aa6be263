"""What a board is worth between turns: exact once the game is over, and else a fitted estimate.

The estimate is a small neural network, the same for every seat. `fitting` makes its weights.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec
import numpy as np

from games.engines.three_little_pigs.review.board import Board
from games.engines.three_little_pigs.review.dice import Floats
from games.engines.three_little_pigs.review.features import Rows, describe
from games.engines.three_little_pigs.review.tallies import result

WEIGHTS = Path(__file__).with_name("weights.json")
POINTS_IN_A_UNIT = 10

Layers = list[Rows]
"""A matrix for each layer, whose last row is the bias. It gives a log-odds and points to come."""


class Network(msgspec.Struct):
    layers: Layers
    sharpness: dict[int, float] = {}
    """By the number of seats, a factor of the log-odds. There is none while the layers learn."""


class Stored(msgspec.Struct):
    method: str
    sharpness: dict[int, float]
    layers: list[list[list[float]]]


@cache
def fitted() -> Network:
    stored = msgspec.json.decode(WEIGHTS.read_bytes(), type=Stored)
    return Network([np.array(layer, np.float32) for layer in stored.layers], stored.sharpness)


def activations(layers: Layers, features: Rows) -> list[Rows]:
    """From the input to the output."""
    found = [features]
    for layer in layers:
        sums = found[-1] @ layer[:-1] + layer[-1]
        found.append(sums if layer is layers[-1] else np.maximum(sums, 0))
    return found


def softmax(odds: Floats | Rows) -> Floats:
    """Along the last axis."""
    weights = np.exp(odds - odds.max(-1, keepdims=True), dtype=float)
    shares: Floats = weights / weights.sum(-1, keepdims=True)
    return shares


def estimate(boards: Sequence[Board], network: Network) -> Floats:
    """A row for each: the seats' chances, their final scores, and the share that is estimated."""
    seats = len(boards[0].estates)
    values, going = np.zeros((len(boards), 2 * seats + 1)), []
    for number, board in enumerate(boards):
        if board.stacks_to_go > 0:
            going.append(number)
        else:
            values[number, :-1] = result(board)
    if going:
        features, scores = describe([boards[number] for number in going])
        output = activations(network.layers, features.reshape(-1, features.shape[2]))[-1]
        odds, gains = output.T.reshape(2, len(going), seats)
        finals = np.maximum(scores + POINTS_IN_A_UNIT * gains, np.minimum(scores, 0))
        chances = softmax(network.sharpness.get(seats, 1) * odds)
        values[going] = np.column_stack([chances, finals, np.ones(len(going))])
    return values
