"""Made-up players who hold real cards. Their habits are assumed, where the model has none."""

from collections.abc import Iterator
from random import Random

import numpy as np

from games.engines.avalon import rules
from games.engines.avalon.model import (
    EVIL_PLAYERS,
    MOST_REJECTIONS,
    Assassinate,
    AvalonMove,
    Proposal,
    Propose,
    Quest,
    Reveal,
    Role,
    State,
    Vote,
    evil_seats,
    fails_needed,
)
from games.engines.avalon.review.chances import belief, fitted, merlin_survives
from games.engines.avalon.review.suspicion import Floats, evil_sets, subsets, traitors_on, urgency

CHOOSINESS = 3
"""A leader picks a team in proportion to this power of its chance to be clean."""
HUNCHES = {"merlin": 0.3, "percival": 0.6}
"""What a role's knowledge leaves of its belief in a set, for each traitor that the set misses."""


def play(state: State, chance: Random) -> Iterator[AvalonMove]:
    roles = _deal(state, chance)
    while not rules.ending(state):
        yield (move := _move(state, roles, chance))
        state = rules.apply(state, move)


def _deal(state: State, chance: Random) -> tuple[Role, ...]:
    good: list[Role] = ["merlin", "percival"] if state.merlin else []
    evil: list[Role] = ["assassin", "morgana"] if state.merlin else []
    evil += ["minion"] * (EVIL_PLAYERS[state.players] - len(evil))
    good += ["servant"] * (state.players - len(evil) - len(good))
    return tuple(chance.sample(good + evil, state.players))


def _move(state: State, roles: tuple[Role, ...], chance: Random) -> AvalonMove:
    seats, evil = range(state.players), evil_seats(roles)
    if team := state.open:
        if team.went:
            aboard = len(set(evil).intersection(team.team))
            needed = fails_needed(state.players, team.quest)
            if aboard < needed or chance.random() > fitted().sabotage[urgency(team)]:
                return Quest(0)
            return Quest(chance.choice([needed, needed, aboard]))
        return Vote(tuple(s for s in seats if chance.random() < _keenness(state, roles, s, team)))
    match rules.stage(state):
        case "propose":
            teams = subsets(state.players, state.team_size)
            clean = (teams @ evil_sets(state.players).T == 0) @ _view(state, roles, state.leader)
            weights = clean**CHOOSINESS * teams[:, state.leader]
            [picked] = chance.choices(list(teams), weights.tolist())
            return Propose(state.leader, tuple(np.flatnonzero(picked).tolist()))
        case "assassinate":
            if chance.random() > merlin_survives(fitted(), state.players, state.failures):
                return Assassinate(roles.index("merlin"))
            decoys = [seat for seat in seats if seat not in evil and roles[seat] != "merlin"]
            return Assassinate(chance.choice(decoys))
    return Reveal(roles)


def _view(state: State, roles: tuple[Role, ...], seat: int) -> Floats:
    """What a seat believes if it is good, and what it pretends to believe if not."""
    believed = belief(fitted(), state.players, state.past)
    believed = believed * (1 - evil_sets(state.players)[:, seat])
    believed = believed * HUNCHES.get(roles[seat], 1) ** -traitors_on(
        state.players, evil_seats(roles)
    )
    return believed / float(believed.sum())


def _keenness(state: State, roles: tuple[Role, ...], seat: int, team: Proposal) -> float:
    """The chance that a seat approves."""
    if seat == team.leader or state.rejections == MOST_REJECTIONS - 1:
        return 0.9
    evil, is_aboard = evil_seats(roles), seat in team.team
    if seat in evil:
        return 0.8 if is_aboard else 0.3 if set(evil).isdisjoint(team.team) else 0.5
    clean = float(_view(state, roles, seat) @ (traitors_on(state.players, team.team) == 0))
    return min(0.95, (0.55 if is_aboard else 0.25) + 0.7 * clean)
