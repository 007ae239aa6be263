"""The sums of all the group's pairs."""

from collections import defaultdict
from itertools import combinations
from operator import add

from msgspec.structs import astuple, replace

from analytics.models import Contest
from analytics.sums.definitions import seats
from analytics.sums.fetching import fetch
from analytics.sums.scope import Scope
from analytics.sums.stored import Row, Summing


class CoupleSum(seats.PairSum, frozen=True):
    """A pair in one of its two orders, and nobody with themselves."""

    def mirrored(self) -> seats.PairSum:
        return replace(
            self, player=self.other, other=self.player, above=self.below, below=self.above
        )


class Seat(Row, frozen=True):
    play: int
    player: int
    won: bool
    place: int | None
    team: int | None
    expected: float


class Couples(Summing[CoupleSum]):
    """It counts as `PAIRS` does, which a test holds it to. Most of a café's pairs meet once, so
    SQL would sort five times the rows that it read, and hand nearly all of them over."""

    def count(self, scope: Scope, **subject: int) -> list[CoupleSum]:
        tables: dict[int, list[Seat]] = defaultdict(list)
        named = self.facts(scope).filter(player__counts_as__isnull=False)
        for seat in fetch(Seat, named.values_list("fact", seats.WHO, *Seat.__struct_fields__[2:])):
            tables[seat.play].append(seat)
        undecided = scope.plays.exclude(contest=Contest.COMPETITIVE, has_winner=True)
        contests = dict(undecided.values_list("pk", "contest"))
        found: dict[tuple[int, int], CoupleSum] = {}
        for play, table in tables.items():
            contest = contests.get(play)
            for one, other in combinations(table, 2):
                if one.player > other.player:
                    one, other = other, one
                elif one.player == other.player:
                    continue
                key, row = (one.player, other.player), _at_one_table(one, other, contest)
                if (earlier := found.setdefault(key, row)) is not row:
                    sums = map(add, astuple(earlier)[2:], astuple(row)[2:])
                    found[key] = CoupleSum(*key, *sums)
        return list(found.values())


def _at_one_table(one: Seat, other: Seat, contest: str | None) -> CoupleSum:
    """Without a `contest`, the play was competitive and somebody won."""
    above = below = team_plays = team_wins = cooperative_plays = cooperative_wins = 0
    expected = 0.0
    if one.team is not None and one.team == other.team:
        expected = one.expected
        if contest in (None, Contest.COMPETITIVE):
            team_plays, team_wins = 1, int(one.won and other.won)
    elif contest is None:
        if one.won != other.won:
            above, below = (1, 0) if one.won else (0, 1)
        elif one.place is not None and other.place is not None and one.place != other.place:
            above, below = (1, 0) if one.place < other.place else (0, 1)
    if contest == Contest.COOPERATIVE:
        cooperative_plays, cooperative_wins = 1, int(one.won and other.won)
    return CoupleSum(
        one.player,
        other.player,
        1,
        above,
        below,
        team_plays,
        team_wins,
        expected,
        cooperative_plays,
        cooperative_wins,
    )


COUPLES = Couples(CoupleSum, seats.PAIRS.facts, seats.PAIRS.by, seats.PAIRS.sums, ("pairs",))
