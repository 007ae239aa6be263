"""Make `weights.json`: `python -m games.engines.three_little_pigs.review.fitting`.

Run it after any change to `features`, and raise the reviewer's revision.
"""

from collections import defaultdict
from itertools import pairwise
from random import Random
from typing import NamedTuple

import msgspec
import numpy as np

from games.engines.three_little_pigs.houses import PARTS, Tile
from games.engines.three_little_pigs.model import PigsOptions
from games.engines.three_little_pigs.review import sharpening
from games.engines.three_little_pigs.review.board import POT, Board, Unseen, board_of
from games.engines.three_little_pigs.review.dice import FACES
from games.engines.three_little_pigs.review.estimate import (
    POINTS_IN_A_UNIT,
    WEIGHTS,
    Layers,
    Network,
    Stored,
    activations,
    estimate,
    softmax,
)
from games.engines.three_little_pigs.review.features import MOST_SEATS, Rows, describe
from games.engines.three_little_pigs.review.turn import SolvedTurn
from games.engines.three_little_pigs.rules import start

HIDDEN = (64, 32)
ROUNDS = (50, 50, 100, 100, 100, 200, 200, 300, 400, 600, 800, 900, 1000)
"""The plays of each round."""
REMEMBERED = 4
EPOCHS, BATCH, RATE, DECAY = 12, 128, 0.003, 0.05
TRACE = 0.7
MOST_TURNS = 150
METHOD = (
    f"Made by fitting.py, from {sum(ROUNDS)} seeded plays of the model against itself with 2 to 5 "
    "seats and varied options and dice. Each board is fitted to the exact expectation of its turn, "
    f"corrected by the turns that followed: temporal differences with a trace of {TRACE}. "
    f"Each sharpness is the likeliest for {sharpening.PLAYS} other plays, a third by samplers."
)


class Lessons(NamedTuple):
    """By board and seat."""

    features: Rows
    chances: Rows
    gains: Rows


def fit() -> Layers:
    chance, noise = Random("fitting"), np.random.default_rng(0)
    inputs = describe([_first_board(chance)])[0].shape[2]
    layers = [
        (noise.normal(size=(rows + 1, columns)) / np.sqrt(rows)).astype(np.float32)
        for rows, columns in pairwise((inputs, *HIDDEN, 2))
    ]
    layers[-1][:] = 0
    rounds: list[list[Lessons]] = []
    for plays in ROUNDS:
        rounds.append([_play(Network(layers), chance) for _ in range(plays)])
        _learn(layers, [play for each in rounds[-REMEMBERED:] for play in each], noise)
    return layers


def _first_board(chance: Random) -> Board:
    options = PigsOptions(
        bonus_cards=chance.random() < 0.35,
        four_buy_straw_and_wood=chance.random() < 0.7,
        at_least_three_stacks=chance.random() < 0.3,
    )
    if chance.random() < 0.2:
        white = (*PARTS, *chance.choices(PARTS, k=3))
        black = {f"black_die_{n}": ("wolf", *chance.choices(FACES, k=5)) for n in (1, 2, 3)}
        options = msgspec.structs.replace(options, white_dice=white, **black)
    return board_of(start(tuple(range(chance.choice((2, 2, 3, 3, 4, 5)))), options))


def _play(network: Network, chance: Random) -> Lessons:
    """Now and then a player is careless, so that poor positions are met too."""
    board, boards, values, errors = _first_board(chance), list[Board](), [], []
    expected = None
    while board.stacks_to_go > 0 and len(boards) < MOST_TURNS:
        turn = SolvedTurn(board, network)
        boards.append(board)
        values.append(turn.value)
        if expected is not None:
            errors.append(turn.value - expected)
        odds = turn.likelihoods(0.2 if chance.random() < 0.2 else 0.01)
        [(after, number)] = chance.choices(list(turn.leads_to.items()), odds.tolist())
        # The error that follows is of the estimate alone: a pot is luck, and is left out of it.
        board = _seen(after, chance)
        expected = turn.of_board[number] if board == after else estimate([board], network)[0]
    carried = np.zeros_like(values[0])
    for number in reversed(range(len(errors))):
        carried = TRACE * (errors[number] + carried)
        values[number] = values[number] + carried
    features, scores = map(np.concatenate, zip(*(describe([b]) for b in boards), strict=True))
    chances, finals = np.hsplit(np.array(values, np.float32)[:, :-1], 2)
    chances = chances.clip(0, 1)
    return Lessons(
        features, chances / chances.sum(1, keepdims=True), (finals - scores) / POINTS_IN_A_UNIT
    )


def _seen(board: Board, chance: Random) -> Board:
    def seen(tile: Tile) -> Tile:
        is_new = isinstance(tile, Unseen)
        return Tile(tile.part, tile.material, chance.random() < POT) if is_new else tile

    estates = tuple(
        msgspec.structs.replace(e, houses=tuple(tuple(map(seen, house)) for house in e.houses))
        for e in board.estates
    )
    return msgspec.structs.replace(board, estates=estates)


def _learn(layers: Layers, plays: list[Lessons], noise: np.random.Generator) -> None:
    """AdamW, at a rate that falls to nothing."""
    by_seats = defaultdict[int, list[Lessons]](list)
    for play in plays:
        by_seats[play.chances.shape[1]].append(play)
    tables = [Lessons(*map(np.concatenate, zip(*each, strict=True))) for each in by_seats.values()]
    batches = [
        (table, rows)
        for _ in range(EPOCHS)
        for table in tables
        for rows in np.array_split(
            noise.permutation(len(table.gains)), len(table.gains) // BATCH + 1
        )
    ]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for step, number in enumerate(noise.permutation(len(batches)), start=1):
        table, rows = batches[number]
        rate = RATE * min(step / 50, 1 - step / len(batches))
        slopes = _slopes(layers, Lessons(*(part[rows] for part in table)))
        for layer, mean, square, slope in zip(layers, means, squares, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            layer -= rate * (mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8) + DECAY * layer)


def _slopes(layers: Layers, batch: Lessons) -> list[Rows]:
    """Of the chances' cross-entropy and the gains' squared error, for each layer."""
    *inputs, output = activations(layers, batch.features.reshape(-1, batch.features.shape[2]))
    odds, gains = output.T.reshape(2, *batch.chances.shape)
    misses = [softmax(odds) - batch.chances, (gains - batch.gains) / 4]
    error = np.stack(misses, 2, dtype=np.float32).reshape(-1, 2) / BATCH
    slopes: list[Rows] = []
    for layer, given in zip(reversed(layers), reversed(inputs), strict=True):
        slopes.insert(0, np.vstack([given.T @ error, error.sum(0)]))
        error = error @ layer[:-1].T * (given > 0)
    return slopes


def main() -> None:
    """The plays that sharpen the weights are played with them, so they are stored twice."""
    layers = [layer.astype(float).round(4).tolist() for layer in fit()]
    _store(Stored(METHOD, {}, layers))
    factors = {seats: sharpening.sharpness(seats) for seats in range(2, MOST_SEATS + 1)}
    _store(Stored(METHOD, factors, layers))


def _store(stored: Stored) -> None:
    WEIGHTS.write_bytes(msgspec.json.encode(stored) + b"\n")


if __name__ == "__main__":
    main()
