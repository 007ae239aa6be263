"""How a round may end, from the maze, the tools and the cards still to be played."""

from functools import lru_cache
from heapq import heappop, heappush
from math import log
from statistics import fmean

import numpy as np

from games.engines.saboteur.cards import DECK, ROCKFALLS
from games.engines.saboteur.maze import FIXED, GOALS, OPPOSITE, START, STEPS, Goal, Maze, face_up
from games.engines.saboteur.moves import Rockfall
from games.engines.saboteur.review.suspicion import Floats, casts
from games.engines.saboteur.state import State

WEIGHTS = np.array([-2.87, 1.94, -1.69, -4.96, 0.92])
"""What each of `signs` adds to the log of the odds that the gold is found.

A logistic regression on the plays that `suspicion.EVIDENCE` was fitted to, with their true casts.
"""
FAR = 15
"""Cards. A goal that is further off, or walled in, counts as this far."""
CLEARING = 4
"""What a rockfall and a new path count as, in cards, since few hands hold a rockfall."""
LEAST_CLEARING = 2
ROWS, COLUMNS = range(-6, 7), range(-3, 13)
"""Where a route is looked for, beside the places that hold a card."""
WITH_A_BROKEN_TOOL, A_SEAT_LATER = 0.3, 0.75
"""How much less likely a miner is to be the finisher. The seat counts when one card will do."""


@lru_cache(maxsize=128)
def cards_needed(maze: Maze, clearing: int) -> dict[Goal, int]:
    """To reach each face-down goal, given the right cards: Dijkstra's shortest paths."""
    cards, wanted = face_up(maze), {GOALS[goal]: goal for goal in maze.face_down}
    found = dict.fromkeys(maze.face_down, FAR)
    pending, seen = [(0, START, "NESW")], set()
    while pending and wanted and pending[0][0] < FAR:
        cost, place, sides = heappop(pending)
        if (place, sides) in seen:
            continue
        seen.add((place, sides))
        if place in wanted:
            found[wanted.pop(place)] = cost
        for side, (dx, dy) in STEPS.items():
            onward = (place[0] + dx, place[1] + dy)
            if side not in sides:
                continue
            if card := cards.get(onward):
                if not card.dead_end and OPPOSITE[side] in card.sides:
                    heappush(pending, (cost, onward, card.sides))
                if onward not in FIXED:
                    heappush(pending, (cost + clearing, onward, "NESW"))
            elif onward[0] in COLUMNS and onward[1] in ROWS and (onward, "NESW") not in seen:
                heappush(pending, (cost + (onward not in FIXED), onward, "NESW"))
    return found


def turns_left(state: State) -> int:
    """Once moves were missed, they are taken to be a turn each, and another is still to come."""
    now, players = state.round, len(state.order)
    if now.hands is None:
        return max(players, DECK - len(now.played) - players)
    return now.deck + sum(now.hands)


def _needs(state: State, clearing: int) -> list[int]:
    """For the goals that are not about to be turned up."""
    now = state.round
    may_fall = sum(isinstance(move, Rockfall) for move in now.played) < ROCKFALLS
    needed = cards_needed(now.maze, clearing if may_fall else FAR)
    return [cards for goal, cards in needed.items() if goal not in now.to_turn_up]


def signs(state: State) -> Floats:
    """For each cast: 1; the logs of the turns to spare and of the cards to the average goal; and
    the shares of the table that are saboteurs, and that are miners who can dig."""
    cast, needs = casts(len(state.order)), _needs(state, CLEARING)
    can_dig = np.array([not tools for tools in state.round.broken])
    shared = [1, log(1 + max(0, turns_left(state) - min(needs))), log(1 + fmean(needs))]
    own = cast.mean(axis=1), (~cast & can_dig).mean(axis=1)
    return np.column_stack([np.tile(shared, (len(cast), 1)), *own])


def is_within_reach(state: State) -> bool:
    needs, left = _needs(state, CLEARING), turns_left(state)
    if not needs or not left:
        return False
    return min(needs) <= left or min(_needs(state, LEAST_CLEARING)) <= left


def endings(state: State) -> Floats:
    """For each cast, the chance that each seat reaches the gold, and last that nobody does."""
    now, players = state.round, len(state.order)
    table = np.zeros((len(casts(players)), players + 1))
    if now.winners:
        table[:, state.last_player if now.winners == "miners" else players] = 1
        return table
    at_once = len(now.to_turn_up) / max(1, len(now.maze.face_down))
    if is_within_reach(state):
        later = (1 - at_once) / (1 + np.exp(-signs(state) @ WEIGHTS))
        table[:, :players] = later[:, None] * _finishers(state)
    table[:, state.last_player] += at_once
    table[:, players] = np.maximum(0, 1 - table.sum(axis=1))
    return table


def _finishers(state: State) -> Floats:
    now, order = state.round, state.order
    weights = np.array([WITH_A_BROKEN_TOOL if tools else 1 for tools in now.broken], dtype=float)
    if min(_needs(state, CLEARING)) <= 1:
        waits = (np.argsort(order) - order.index(now.turn)) % len(order)
        weights *= A_SEAT_LATER**waits
    miners: Floats = ~casts(len(order)) * weights
    miners /= miners.sum(axis=1, keepdims=True)
    return miners
