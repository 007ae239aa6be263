"""How likely each set of seats is to be the evil one, from the teams, votes and fail cards.

A set that cannot have played the fail cards is ruled out. Every other starts level, and gains or
loses by each sign below, in the logarithm of its odds.
"""

from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from games.engines.avalon.model import EVIL_PLAYERS, MOST_REJECTIONS, TO_WIN, Proposal, fails_needed

Floats = NDArray[np.float64]

SIGNS = (
    "a good leader picks a team with a traitor",
    "an evil leader picks another traitor",
    "a leader who stays at home is evil",
    "the table approves a team with a traitor",
    "traitors at home approve a team with a traitor",
    "traitors at home approve a clean team",
    "traitors approve their own team",
    "traitors let the first quest succeed",
    "traitors let a later quest succeed",
    "traitors let a quest succeed that could end the game",
    "a traitor leaves the fail card to another",
)


@cache
def subsets(players: int, size: int) -> Floats:
    """A row for each set of so many seats, with 1 for a seat that is in it."""
    chosen = combinations(range(players), size)
    return np.array([[seat in each for seat in range(players)] for each in chosen], float)


def evil_sets(players: int) -> Floats:
    return subsets(players, EVIL_PLAYERS[players])


def traitors_on(players: int, team: tuple[int, ...]) -> Floats:
    """For each set, how many of it are on the team."""
    return evil_sets(players) @ _marks(players, team)


def signs(players: int, proposal: Proposal) -> Floats:
    """For each set, how far this proposal shows each of `SIGNS` if that set is evil."""
    sets, sent = evil_sets(players), _marks(players, proposal.team)
    found = np.zeros((len(sets), len(SIGNS)))
    if not proposal.team:
        return found
    aboard, leads = sets @ sent, sets[:, proposal.leader]
    is_dirty, leader_goes = aboard > 0, sent[proposal.leader]
    found[:, 0] = (1 - leads) * is_dirty
    found[:, 1] = leads * (aboard > leader_goes)
    found[:, 2] = leads * (1 - leader_goes)
    # The last team before evil wins by rejections is approved whatever anyone thinks of it.
    if proposal.approve is not None and proposal.rejections < MOST_REJECTIONS - 1:
        votes = _marks(players, proposal.approve)
        keenness = votes - votes.mean()
        at_home = sets @ (keenness * (1 - sent))
        found[:, 3] = is_dirty * (votes.mean() - 0.5)
        found[:, 4] = is_dirty * at_home
        found[:, 5] = ~is_dirty * at_home
        found[:, 6] = sets @ (keenness * sent)
    if proposal.fails is not None:
        needed = fails_needed(players, proposal.quest)
        if proposal.fails < needed:
            found[:, 7 + urgency(proposal)] = aboard >= needed
        else:
            found[:, 10] = aboard > proposal.fails
    return found


def urgency(proposal: Proposal) -> int:
    """0 on the first quest, 2 on one that can end the game, and 1 on any other."""
    return 2 if TO_WIN - 1 in (proposal.successes, proposal.failures) else min(1, proposal.quest)


def is_possible(players: int, proposal: Proposal) -> NDArray[np.bool_]:
    return traitors_on(players, proposal.team) >= ((proposal.fails or 0) if proposal.team else 0)


def _marks(players: int, seats: tuple[int, ...]) -> Floats:
    marks = np.zeros(players)
    marks[list(seats)] = 1
    return marks
