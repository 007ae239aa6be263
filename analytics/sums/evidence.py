"""When the plays carry a claim such as "Ann is better at this".

A group is told many things, and one in twenty would pass the usual test by luck. So the whole
group has one allowance for hearing a false claim. Each kind of claim has a part of it, which is
divided among all the claims of that kind by how many plays each rests on (weighted Bonferroni).
"""

from bisect import bisect_left, bisect_right, insort
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import exp, floor, lgamma, log, sqrt
from statistics import NormalDist

from analytics.sums.definitions.games import ROLES, RoleSum, TurnSum
from analytics.sums.definitions.seats import PLAYERS, SAMPLES, SampleSum
from analytics.sums.scope import Scope
from analytics.sums.stored import Sums
from analytics.sums.tally import Wins
from ledger.models import Group

# In a group of equals, the chance of any claim of each kind is at most this. They add up to 5%.
BETTER = 0.014
BETTER_AT_A_GAME = 0.008
SEAT = ROLE = 0.008
EXPERIENCE = 0.003
RIVALRY = 0.005
FORECASTS = 0.004

IMPROVING = 0.01
"""Apart from those, the chance that anyone is said to improve where nobody's scores change."""
LEARNING = 0.01
"""The same for the cost of decisions."""


def chance_of_so_many(wins: float, plays: float, expected: float) -> float:
    """How often luck alone gives this many wins or more, or an upper bound on that.

    Tables differ in size, but from one win above the expected, the binomial tail at the average
    chance is the larger (Hoeffding, 1956).
    """
    won, tries = floor(wins + 1e-6), round(plays)
    if won < expected + 1 - 1e-6 or not 0 < expected < tries:
        return 1
    p = expected / tries
    ways = lgamma(tries + 1) - lgamma(won + 1) - lgamma(tries - won + 1)
    term, total = exp(ways + won * log(p) + (tries - won) * log(1 - p)), 0.0
    while term > total * 1e-9:
        total += term
        term *= (tries - won) / (won + 1) * p / (1 - p)
        won += 1
    return total


def chance_of_such_a_rise(scores: Sequence[float]) -> float:
    """How often these scores, shuffled, would rise as steadily (Mann and Kendall's test).

    It counts the pairs that rise, less those that fall, so one freak score proves little.
    """
    earlier, balance = list[float](), 0
    for score in scores:
        balance += bisect_left(earlier, score) - (len(earlier) - bisect_right(earlier, score))
        insort(earlier, score)
    if balance <= 0:
        return 1
    whole, *tied = (n * (n - 1) * (2 * n + 5) for n in (len(scores), *Counter(scores).values()))
    return NormalDist().cdf((1 - balance) / sqrt((whole - sum(tied)) / 18))


def likely_rate(wins: float, plays: float) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    z2, rate = 1.96**2, min(1, wins / plays)
    middle = (wins + z2 / 2) / (plays + z2)
    reach = sqrt(z2 * (plays * rate * (1 - rate) + z2 / 4)) / (plays + z2)
    return round(max(0, middle - reach), 4), round(min(1, middle + reach), 4)


class Evidence:
    """Judges claims about one group. Make one for a request; it reads the group's sums once."""

    def __init__(self, group: Group, whole_history: Sums | None = None) -> None:
        self.sums = whole_history or Sums(Scope(group))

    @classmethod
    def beside(cls, sums: Sums) -> "Evidence":
        """For the group's own sums, which need not be read twice where they are unfiltered."""
        return cls(sums.scope.group, sums if sums.scope.only is None else None)

    def is_better(self, player: Wins) -> bool:
        """Whether a player wins more often than chance can explain."""
        return self._wins_more(player, BETTER)

    def is_better_at(self, part: Wins) -> bool:
        """The same for a part of a player's plays, such as those of one game."""
        return self._wins_more(part, BETTER_AT_A_GAME)

    def outplays(self, above: int, below: int) -> bool:
        """Whether one player finishes above another more often than chance can explain."""
        met = above + below
        return _is_clear(above, met, met / 2, RIVALRY, self._samples.meetings)

    def seat_helps(self, seat: TurnSum) -> bool:
        return _is_clear(seat.wins, seat.seats, seat.expected, SEAT, self._samples.in_turn)

    def role_helps(self, role: RoleSum) -> bool:
        is_clear = _is_clear(role.plays_won, role.plays, role.even, ROLE, self._role_plays)
        return is_clear and role.wins > role.expected

    def experience_helps(self, wins: int, plays: int, expected: float) -> bool:
        return _is_clear(wins, plays, expected, EXPERIENCE, self._samples.most_experienced)

    def rises(self, scores: Sequence[float]) -> bool:
        """Whether one player's scores at one game, in played order, rise by more than luck."""
        among = self._named_seats
        return chance_of_such_a_rise(scores) <= IMPROVING * len(scores) / max(among, len(scores))

    def _wins_more(self, tally: Wins, allowance: float) -> bool:
        record = (tally.competitive_wins, tally.competitive_plays, tally.expected_wins)
        return _is_clear(*record, allowance, self._samples.named)

    @cached_property
    def _role_plays(self) -> float:
        return sum(each.plays for each in self.sums[ROLES])

    @cached_property
    def _named_seats(self) -> int:
        return sum(row.plays for row in self.sums[PLAYERS] if row.player)

    @cached_property
    def _samples(self) -> SampleSum:
        return next(iter(self.sums[SAMPLES]), SampleSum(0, 0, 0, 0, 0))


def costs_fall(costs: Sequence[float], among: int) -> bool:
    """Whether one player's costs at one game fall by more than luck, among so many judged seats."""
    rise = chance_of_such_a_rise([-cost for cost in costs])
    return rise <= LEARNING * len(costs) / max(among, len(costs))


def forecasts_beat_chance(log_advantage: float) -> bool:
    """Among equals, forecasts ever get 1/x times as likely as guessing with a chance of x."""
    return log_advantage >= -log(FORECASTS)


def _is_clear(wins: float, plays: float, expected: float, allowance: float, among: float) -> bool:
    return chance_of_so_many(wins, plays, expected) <= allowance * plays / max(among, plays, 1)
