"""Good's chance to win, from the record alone. Nothing here reads the roles."""

import tomllib
from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp, log
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import Struct, convert

from games.engines.avalon.model import (
    MOST_REJECTIONS,
    QUESTS,
    TEAM_SIZES,
    TO_WIN,
    Proposal,
    State,
    fails_needed,
    has_failed,
)
from games.engines.avalon.review.suspicion import (
    Floats,
    evil_sets,
    is_possible,
    signs,
    subsets,
    traitors_on,
    urgency,
)

CONSTANTS = Path(__file__).with_name("constants.toml")
QUEST_TERMS = (
    "always",
    "the odds if the safest teams go",
    "each success",
    "the last quest failed",
    "there is no Merlin",
)
MERLIN_TERMS = ("always", "each failure", "each player")
HOPELESS, SAFE = 0.2, 0.9
"""Assumed: how often a later quest succeeds if its best team is sure to be dirty, or to be safe."""
RULED_OUT = -30.0
"""Not minus infinity: where a table's fail cards fit no set, those that fit most are left."""


class Model(Struct, frozen=True, cache_hash=True):
    signs: tuple[float, ...]
    """The weight of each of `suspicion.SIGNS`."""
    quests: tuple[float, ...]
    """Of each of `QUEST_TERMS`, in the logarithm of the odds on three successes."""
    merlin: tuple[float, ...]
    """Of each of `MERLIN_TERMS`, in that of the odds that the Assassin misses."""
    sabotage: tuple[float, ...]
    """How often enough traitors fail their quest, by `urgency`."""
    approval: tuple[float, ...]
    """How often a team goes: usually, and after four rejections."""


class Lull(NamedTuple):
    """The table while no team is under way."""

    players: int
    merlin: bool
    successes: int
    failures: int
    has_just_failed: bool
    believed: Floats

    def after(self, failed: bool, weights: Floats) -> "Lull":
        score = self.successes + (not failed), self.failures + failed
        return Lull(self.players, self.merlin, *score, failed, weights / weights.sum())


@cache
def fitted() -> Model:
    return convert(tomllib.loads(CONSTANTS.read_text("utf-8")), Model)


def good_wins(model: Model, state: State) -> float:
    """A team that is under way is followed through its vote and both ends of its quest."""
    if state.failures == TO_WIN or (state.rejections >= MOST_REJECTIONS and not state.open):
        return 0.0
    if state.target is not None:
        return merlin_survives(model, state.players, state.failures)
    now, team = lull(model, state), state.open
    if not team or not team.team:
        return _worth(model, now)
    can_fail = traitors_on(state.players, team.team) >= fails_needed(state.players, team.quest)
    failing = now.believed * can_fail * model.sabotage[urgency(team)]
    ends = ((True, failing), (False, now.believed - failing))
    if_it_goes = sum(float(w.sum()) * _worth(model, now.after(f, w)) for f, w in ends if w.any())
    if team.went:
        return if_it_goes
    is_last = state.rejections >= MOST_REJECTIONS - 1
    goes = model.approval[is_last]
    return goes * if_it_goes + (0 if is_last else (1 - goes) * _worth(model, now))


def lull(model: Model, state: State) -> Lull:
    results = [has_failed(state.players, each) for each in state.past if each.fails is not None]
    believed = belief(model, state.players, state.proposals)
    score = state.successes, state.failures
    return Lull(state.players, state.merlin, *score, any(results[-1:]), believed)


def belief(model: Model, players: int, proposals: Sequence[Proposal]) -> Floats:
    """The chance of each of `evil_sets`."""
    level = np.zeros(len(evil_sets(players)))
    odds = sum((_evidence(model, players, each) for each in proposals), level)
    weights: Floats = np.exp(odds - odds.max())
    return weights / float(weights.sum())


def merlin_survives(model: Model, players: int, failures: int) -> float:
    return _logistic(model.merlin, merlin_terms(players, failures))


def merlin_terms(players: int, failures: int) -> tuple[float, ...]:
    return 1, failures, players


def quest_terms(now: Lull, ways: Sequence[float]) -> tuple[float, ...]:
    odds = sum(ways) / (1 - sum(ways))
    return 1, log(odds), now.successes, now.has_just_failed, not now.merlin


def ways_to_succeed(now: Lull) -> list[float]:
    """The chance of a third success after 0, 1 and 2 failures, if the safest teams go."""
    ways, running = [0.0] * TO_WIN, {now.failures: 1.0}
    for quest in range(now.successes + now.failures, QUESTS):
        best = float((_safe(now.players, quest) @ now.believed).max())
        succeeds, following = HOPELESS + (SAFE - HOPELESS) * best, dict[int, float]()
        for failures, chance in running.items():
            if quest - failures == TO_WIN - 1:
                ways[failures] += chance * succeeds
            else:
                following[failures] = following.get(failures, 0) + chance * succeeds
            if failures < TO_WIN - 1:
                following[failures + 1] = following.get(failures + 1, 0) + chance * (1 - succeeds)
        running = following
    return ways


def _worth(model: Model, now: Lull) -> float:
    if now.failures == TO_WIN:
        return 0.0
    survives = [merlin_survives(model, now.players, n) if now.merlin else 1 for n in range(TO_WIN)]
    if now.successes == TO_WIN:
        return survives[now.failures]
    ways = ways_to_succeed(now)
    hidden = sum(way * each for way, each in zip(ways, survives, strict=True)) / sum(ways)
    return _logistic(model.quests, quest_terms(now, ways)) * hidden


def _logistic(weights: Sequence[float], values: Sequence[float]) -> float:
    return 1 / (1 + exp(-sum(a * b for a, b in zip(weights, values, strict=True))))


@lru_cache(maxsize=256)
def _evidence(model: Model, players: int, proposal: Proposal) -> Floats:
    return signs(players, proposal) @ model.signs + RULED_OUT * ~is_possible(players, proposal)


@cache
def _safe(players: int, quest: int) -> Floats:
    """For each team and each evil set, 1 if that set cannot fail the quest."""
    aboard = subsets(players, TEAM_SIZES[players][quest]) @ evil_sets(players).T
    return (aboard < fails_needed(players, quest)).astype(float)
