"""The pooled model: a skill for each player, and a smaller edge at each game. Plain Python.

A side's strength is the average of its members' skill plus edge, and its chance grows with
exp(trust * strength). Trust is how far strength has told in this group and at this game, so
forecasts flatten by themselves where luck decides. Every belief is a Gaussian that takes one
Newton step a play. docs/programmers/statistics-methods.md says how the constants were chosen.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from math import exp, log, sqrt
from typing import NamedTuple

from msgspec import Struct, field

SKILL_VARIANCE, EDGE_VARIANCE = 0.2, 0.1
GROUP_TRUST, GROUP_TRUST_VARIANCE, GAME_TRUST_VARIANCE = 0.7, 0.1, 0.2
LEAST_TRUST = 0.1
"""Above zero, so that the stronger side is never given the smaller chance."""
FIRST_PLAY = 0.3
"""The strength that someone lacks who is marked as playing a game for the first time."""
DRIFT = 0.005
"""People change: with each play, this share of the certainty about their skill is given up."""

POINTS = 400 / log(10)
AVERAGE = 1000
Key = tuple[int | None, int | None]
"""(player, None) is a skill, (player, game) an edge, and without the player they are trust."""


class Belief(Struct, array_like=True):
    mean: float
    variance: float
    plays: int = 0


class Contender(NamedTuple):
    player: int | None
    """None is a stranger: an average player, of whom nothing is remembered."""
    team: int | None = None
    first_play: bool = False
    won: bool = False
    place: int | None = None


class Points(NamedTuple):
    """A strength on the scale of chess ratings."""

    value: float
    deviation: float


class Model(Struct):
    beliefs: dict[Key, Belief] = field(default_factory=dict)

    def rating(self, players: Sequence[int | None], game: int | None = None) -> Points:
        """Of one player or of a team; overall, or at a game."""
        mean = variance = 0.0
        for at in (None,) if game is None else (None, game):
            for player in players:
                part = self._belief(player, at)
                mean, variance = mean + part.mean, variance + part.variance
        scale = POINTS / len(players)
        return Points(AVERAGE + scale * mean, scale * sqrt(variance))

    def standing(self, player: int | None, game: int) -> tuple[float, float, float]:
        """One player's `rating` with its deviation, and its value at the game, in one go."""
        skill, edge = self._belief(player, None), self._belief(player, game)
        at_game = AVERAGE + POINTS * (skill.mean + edge.mean)
        return AVERAGE + POINTS * skill.mean, POINTS * sqrt(skill.variance), at_game

    def strength(self, side: Sequence[Contender], game: int | None) -> float:
        total = 0.0
        for seat in side:
            total += self._belief(seat.player, None).mean - FIRST_PLAY * seat.first_play
            total += 0 if game is None else self._belief(seat.player, game).mean
        return total / len(side)

    def chances(self, sides: Sequence[Sequence[Contender]], game: int | None) -> list[float]:
        """Each side's chance to win. It reads nothing of how the play ended."""
        trust = max(LEAST_TRUST, sum(part.mean for part in self._trust(game)))
        return _shares(trust * self.strength(side, game) for side in sides)

    def learn(self, sides: Sequence[Sequence[Contender]], game: int) -> None:
        strengths = [self.strength(side, game) for side in sides]
        self._learn_trust(strengths, self.chances(sides, game), _credit(sides), game)
        for side, slope, curve in zip(sides, *_surprises(sides, strengths), strict=True):
            parts = []
            for seat in side:
                skill, edge = self._belief(seat.player, None), self._belief(seat.player, game)
                skill.variance += DRIFT * (SKILL_VARIANCE - skill.variance)
                parts += [skill, edge]
                if seat.player is not None:
                    self.beliefs[seat.player, None], self.beliefs[seat.player, game] = skill, edge
            _step(parts, slope / len(side), curve / len(side) ** 2)

    def _learn_trust(
        self, strengths: list[float], chances: list[float], credit: list[float], game: int
    ) -> None:
        expected = sum(p * s for p, s in zip(chances, strengths, strict=True))
        slope = sum(c * s for c, s in zip(credit, strengths, strict=True)) - expected
        curve = sum(p * (s - expected) ** 2 for p, s in zip(chances, strengths, strict=True))
        self.beliefs[None, None], self.beliefs[None, game] = parts = self._trust(game)
        _step(parts, slope, curve)

    def _belief(self, player: int | None, game: int | None) -> Belief:
        known = None if player is None else self.beliefs.get((player, game))
        return known or Belief(0, SKILL_VARIANCE if game is None else EDGE_VARIANCE)

    def _trust(self, game: int | None) -> tuple[Belief, Belief]:
        of_game = None if game is None else self.beliefs.get((None, game))
        return (
            self.beliefs.get((None, None)) or Belief(GROUP_TRUST, GROUP_TRUST_VARIANCE),
            of_game or Belief(0, GAME_TRUST_VARIANCE),
        )


def sides_of(seats: Sequence[Contender]) -> list[list[int]]:
    """The positions of the seats in each side. A table that is all one team plays seat by seat."""
    sides: dict[tuple[bool, int], list[int]] = defaultdict(list)
    for index, seat in enumerate(seats):
        sides[(False, index) if seat.team is None else (True, seat.team)].append(index)
    return list(sides.values()) if len(sides) > 1 else [[index] for index in range(len(seats))]


def _shares(strengths: Iterable[float]) -> list[float]:
    weights = [exp(strength) for strength in strengths]
    total = sum(weights)
    return [weight / total for weight in weights]


def _credit(sides: Sequence[Sequence[Contender]]) -> list[float]:
    """One win, divided among the sides that won; in a draw, among all."""
    wins = [sum(seat.won for seat in side) / len(side) for side in sides]
    total = sum(wins)
    return [won / total if total else 1 / len(sides) for won in wins]


def _surprises(
    sides: Sequence[Sequence[Contender]], strengths: list[float]
) -> tuple[list[float], list[float]]:
    """The slope and curvature of the result's log likelihood in each side's strength.

    The win comes first. Then the losers who have places are compared in pairs, which together
    weigh about as much for each of them as one more play would.
    """
    chances = _shares(strengths)
    slopes = [credit - p for credit, p in zip(_credit(sides), chances, strict=True)]
    curves = [p * (1 - p) for p in chances]
    losers = sorted(
        (side[0].place, index)
        for index, side in enumerate(sides)
        if side[0].place and not any(seat.won for seat in side)
    )
    weight = 2 / len(sides)
    for (higher, above), (lower, below) in combinations(losers, 2):
        if higher < lower:
            missed = 1 / (1 + exp(strengths[above] - strengths[below]))
            for index, sign in ((above, 1), (below, -1)):
                slopes[index] += sign * weight * missed
                curves[index] += weight * missed * (1 - missed)
    return slopes, curves


def _step(parts: Sequence[Belief], slope: float, curve: float) -> None:
    """Of beliefs that are seen only as a sum, the least certain moves the most."""
    damping = 1 + curve * sum(part.variance for part in parts)
    for part in parts:
        part.mean += part.variance * slope / damping
        part.variance -= part.variance**2 * curve / damping
        part.plays += 1
