"""Fits how Azul's play-outs fill a wall to plays by its drafting players, and writes the file.

Run it as `python -m benchmarks.azul_habits`. It also prints how those plays are scored.
"""

from functools import reduce
from random import Random
from statistics import fmean, pstdev

import msgspec
import numpy as np

from games.engines.azul import rounds, rules
from games.engines.azul.model import FLOOR_COSTS, SIDE, AzulOptions, Board, State
from games.engines.azul.review import drafting
from games.engines.azul.review.habits import FILE, Habits
from games.engines.azul.review.walls import Amounts, Numbers, Walls
from games.engines.azul.wall import most_colours

PLAYS = 600
SEATS = (2, 3, 4)
NEWTON_STEPS = 12
RIDGE = 1.0
"""Holds the weights that the plays say little about near 0."""


def ended(seed: int, grey_wall: bool) -> State | None:
    seats = SEATS[seed % len(SEATS)]
    start = rules.start(tuple(range(seats)), AzulOptions(grey_wall))
    moves = drafting.play(start, ["usual"] * seats, Random(f"habits {seed}"))
    return reduce(rules.apply, moves, start) if moves else None


def row_weights(boards: list[Board], grey_wall: bool) -> list[list[float]]:
    seen: list[list[tuple[Amounts, Amounts, Numbers]]] = [[] for _ in range(SIDE)]
    for round in range(1, max(board.latest for board in boards) + 1):
        playing = [board for board in boards if board.latest >= round]
        walls = Walls(playing, round - 1, grey_wall, copies=1)
        laid = [{tile.row - 1: tile.column - 1 for tile in b.tiles_of(round)} for b in playing]
        for row in range(SIDE):
            columns = np.array([each.get(row, SIDE) for each in laid])
            seen[row].append(
                (
                    walls.features(row).transpose(1, 2, 0),
                    np.where(walls.is_taken(row), 0.0, 1.0),
                    columns,
                )
            )
            walls.lay(row, columns)
    return [logit(*map(np.concatenate, zip(*each, strict=True))) for each in seen]


def logit(features: Amounts, is_free: Amounts, columns: Numbers) -> list[float]:
    """The weights under which the columns that were chosen, or none, are most likely."""
    weights, chosen = np.zeros(features.shape[-1]), columns[:, None] == np.arange(SIDE)
    for _ in range(NEWTON_STEPS):
        odds = np.exp(features @ weights) * is_free
        shares = odds / (1 + odds.sum(axis=1, keepdims=True))
        means = np.einsum("wc,wcf->wf", shares, features)
        slope = np.einsum("wc,wcf->f", chosen - shares, features) - RIDGE * weights
        curve = np.einsum("wc,wcf,wcg->fg", shares, features, features) - means.T @ means
        step = np.linalg.solve(curve + RIDGE * np.eye(len(weights)), slope)
        weights += step / max(1, np.abs(step).max())
    return [round(weight, 3) + 0.0 for weight in weights.tolist()]


def fitted(grey_wall: bool) -> Habits:
    plays = list(filter(None, (ended(seed, grey_wall) for seed in range(PLAYS))))
    boards, floors = [board for play in plays for board in play.boards], {}
    for seats in SEATS:
        alike = [play for play in plays if len(play.boards) == seats]
        counts = [floor.count for play in alike for each in play.boards for floor in each.floors]
        shares = np.bincount(counts, minlength=len(FLOOR_COSTS) + 1) / len(counts)
        floors[seats] = shares.round(3).tolist()
        scores = [score for play in alike for score in rules.totals(play)]
        print(
            f"{'grey' if grey_wall else 'coloured'} wall, {seats} players: scores of "
            f"{fmean(scores):.0f} ± {pstdev(scores):.0f}, "
            f"after {fmean(map(rounds.latest, alike)):.1f} rounds"
        )
    colours = sum(board.colours or 0 for board in boards) / sum(map(most_colours, boards))
    return Habits(row_weights(boards, grey_wall), floors, round(colours, 3))


if __name__ == "__main__":
    both = {"coloured": fitted(grey_wall=False), "grey": fitted(grey_wall=True)}
    FILE.write_bytes(msgspec.json.encode(both) + b"\n")
