"""The rest of a play, many times at once, by the players of `habits`.

Arrays go by seat, row and play-out, in that order. In each play-out the seats are turned so that
the roller of the roll in hand is the first. A row is one number: `12 * reach + crosses`.
"""

from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.engines.qwixx.card import (
    MISTHROW_COST,
    MOST_MISTHROWS,
    NUMBERS,
    ROWS,
    points_for,
)
from games.engines.qwixx.model import ROWS_TO_END, Cross, Mark, Misthrow, State
from games.engines.qwixx.review.habits import BEFORE_A_MISTHROW, NEVER, PATIENCE, WAYS, waste

Array = NDArray[Any]

PLAY_OUTS = 720
"""A multiple of every number of seats, so that each is the unknown roller equally often."""
WAS_WHITE = 0.5
"""Assumed: how often a number that one player has just crossed was the white sum."""
MOST_SEATS = 5
PLACES = len(WAYS)
SIZE = PLACES + 1
WASTE = np.array(
    [waste(*divmod(row, SIZE), place) for row in range(SIZE**2) for place in range(PLACES)],
    np.int16,
)
POINTS = np.array([points_for(row % SIZE + (row // SIZE == PLACES)) for row in range(SIZE**2)])
FIRST_NUMBERS = np.array([[NUMBERS[row][0]] for row in ROWS])
ROW_NUMBERS = np.arange(len(ROWS), dtype=np.int16)[:, None]


class Table(NamedTuple):
    """Its arrays change in place."""

    rows: Array
    misthrows: Array
    closed: Array
    patience: Array

    def is_going(self) -> Array:
        going: Array = self.misthrows.max(axis=0) < MOST_MISTHROWS
        going &= self.closed.sum(axis=0) < ROWS_TO_END
        return going


class Places(NamedTuple):
    """Where the sums of a roll lie in each row."""

    white: Array
    coloured: Array
    """For each white die."""


def final_scores(state: State, recent: Sequence[Mark]) -> Array:
    """By seat and play-out. Every position gets the same dice, so that the curve is steady.

    `recent` are the marks that may be from the roll in hand, the latest first.
    """
    latest = recent[0] if recent else None
    seats, order = len(state.order), np.array(state.order)
    roller = np.arange(PLAY_OUTS) % seats
    if (known := _roller(state, latest)) is not None:
        roller[:] = state.order.index(known)
    seated = order[(roller + np.arange(seats)[:, None]) % seats]
    rows = [[SIZE * c.reach(row) + len(c.crossed(row)) for row in ROWS] for c in state.cards]
    table = Table(
        np.ascontiguousarray(np.array(rows)[seated].transpose(0, 2, 1)),
        np.array([card.misthrows for card in state.cards])[seated],
        np.repeat([[row in state.closed] for row in ROWS], PLAY_OUTS, axis=1),
        np.random.default_rng(0).choice(PATIENCE, (MOST_SEATS, PLAY_OUTS))[:seats],
    )
    _finish_the_roll(table, state, recent, seated)
    for number in count(1):
        if not (going := table.is_going()).any():
            break
        _play_roll(table, number % seats, _roll(number), going)
    turned = POINTS[table.rows].sum(axis=1) - MISTHROW_COST * table.misthrows
    scores: Array = np.empty_like(turned)
    scores[seated, np.arange(PLAY_OUTS)] = turned
    return scores


def _roller(state: State, latest: Cross | Misthrow | None) -> int | None:
    """Of the roll in hand, which is the one before the next."""
    if state.next_roller is not None:
        return state.order[state.order.index(state.next_roller) - 1]
    return latest.seat if isinstance(latest, Misthrow) else None


def _finish_the_roll(table: Table, state: State, recent: Sequence[Mark], seated: Array) -> None:
    """Without this, whoever taps first on each roll would seem to pull ahead."""
    if state.throws:
        throw = state.throws[0]
        made = [throw.marks_of(seat) for seat in range(len(state.cards))]
        own, white = made[throw.roller], sum(throw.roll.white)
        dice = np.array([*throw.roll.white, *(throw.roll.die(row) or 1 for row in ROWS)])
        places = _places(np.repeat(dice[:, None], PLAY_OUTS, axis=1))
        waiting = np.array([not marks for marks in made])[seated]
        table.closed[:] = [[row in throw.closed] for row in ROWS]
        crossed = _cross_white(table, places.white, waiting, _limits(table, 0, places))[0]
        if not own or (len(own) == 1 and isinstance(own[0], Cross) and own[0].number == white):
            _cross_coloured(table, 0, places, crossed | bool(own), table.is_going())
    elif recent and isinstance(latest := recent[0], Cross):
        # Others may yet cross it if it was the white sum: surely so once two players have it.
        has_it = [
            isinstance(m, Cross) and m.number == latest.number and m in recent for m in state.latest
        ]
        was_white = np.arange(PLAY_OUTS) < PLAY_OUTS * (1 if sum(has_it) > 1 else WAS_WHITE)
        for closing in state.closings:
            table.closed[ROWS.index(closing.row)] = False
        place = np.repeat(abs(latest.number - FIRST_NUMBERS), PLAY_OUTS, axis=1)
        _cross_white(table, place, ~np.array(has_it)[seated] & was_white, table.patience)


def _play_roll(table: Table, roller: int, places: Places, going: Array) -> None:
    crossed = _cross_white(table, places.white, going, _limits(table, roller, places))
    _cross_coloured(table, roller, places, crossed[roller], table.is_going())


def _limits(table: Table, roller: int, places: Places) -> Array:
    """The most that each seat wastes on the white sum. The roller may have nothing better."""
    other = _wastes(table, table.rows[roller], places.coloured).min(axis=(0, 1))
    limits: Array = table.patience.copy()
    limits[roller] = np.maximum(limits[roller], np.minimum(other - 1, BEFORE_A_MISTHROW))
    return limits


def _cross_white(table: Table, places: Array, may: Array, limits: Array) -> Array:
    chosen = _least(_wastes(table, table.rows, places), limits, may)
    _cross(table.rows, chosen, places)
    table.closed[:] = table.rows.max(axis=0) >= SIZE * PLACES
    return np.asarray(chosen.any(axis=1))


def _cross_coloured(table: Table, roller: int, places: Places, crossed: Array, may: Array) -> None:
    rows = table.rows[roller]
    one, other = _wastes(table, rows, places.coloured)
    limit = np.where(crossed, table.patience[roller], BEFORE_A_MISTHROW)
    chosen = _least(np.minimum(one, other), limit, may)
    _cross(rows, chosen, np.where(one <= other, places.coloured[0], places.coloured[1]))
    table.closed[:] |= rows >= SIZE * PLACES
    table.misthrows[roller] += may & ~crossed & ~chosen.any(axis=0)


def _wastes(table: Table, rows: Array, places: Array) -> Array:
    wastes: Array = WASTE.take(rows * PLACES + places) + table.closed * np.int16(NEVER)
    return wastes


def _least(wastes: Array, limits: Array, may: Array) -> Array:
    """True in the first row that wastes least, unless that is too much."""
    ranked = wastes * len(ROWS) + ROW_NUMBERS
    best = ranked.min(axis=-2)
    takes = may & (best // len(ROWS) <= limits)
    chosen: Array = (ranked == best[..., None, :]) & takes[..., None, :]
    return chosen


def _cross(rows: Array, chosen: Array, places: Array) -> None:
    at = np.flatnonzero(chosen)
    rows.put(at, SIZE * (places.take(at % places.size) + 1) + rows.take(at) % SIZE + 1)


@cache
def _roll(number: int) -> Places:
    return _places(np.random.default_rng(number).integers(1, 7, (2 + len(ROWS), PLAY_OUTS)))


def _places(dice: Array) -> Places:
    white, coloured = dice[:2], dice[2:]
    return Places(
        abs(white.sum(axis=0) - FIRST_NUMBERS), abs(white[:, None] + coloured - FIRST_NUMBERS)
    )
