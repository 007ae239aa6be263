"""The few of a group's pairs that are worth naming. A café has tens of thousands."""

from collections.abc import Sequence
from functools import cached_property
from heapq import nlargest

from analytics.sums.definitions.couples import COUPLES, CoupleSum
from analytics.sums.evidence import Evidence
from analytics.sums.naming import Person
from analytics.sums.pairs import Company, HeadToHead, both_ways, company_in, rivals_in
from analytics.sums.part import Part
from analytics.sums.roster import roster
from analytics.sums.stored import Sums
from ledger.store.directory import Directory

RIVALRY = 6
"""The meetings that it takes to make a great rivalry."""


class Foremost:
    """Its lists are parts of `pairs.company` and `pairs.head_to_head`, in the same order."""

    def __init__(self, sums: Sums, directory: Directory) -> None:
        self.sums, self.directory = sums, directory

    def company(self, most: int) -> Part[Company]:
        top = both_ways(_largest(self._rows, most, [row.plays for row in self._rows]))
        return Part(company_in(top, self.directory, once=True)[:most], len(self._rows))

    def head_to_head(self, most: int, evidence: Evidence) -> Part[HeadToHead]:
        """So many players, with so many rivals each."""
        first = set(self._ranked[:most])
        rows = both_ways([row for row in self._met if row.player in first or row.other in first])
        rivals = rivals_in((row for row in rows if row.player in first), self.directory, evidence)
        found = (HeadToHead(self._people[key], rivals[key][:most]) for key in self._ranked[:most])
        return Part(found, len(self._ranked))

    def rivalries(self, players: int, pairs: int, evidence: Evidence) -> Part[HeadToHead]:
        """The first players' meetings with each other, the pairs who met most, and the closest."""
        first = set(self._ranked[:players])
        long = [row for row in self._met if row.above + row.below >= RIVALRY]
        rows = {
            *(row for row in self._met if row.player in first and row.other in first),
            *_largest(self._met, pairs, [row.above + row.below for row in self._met]),
            *_largest(long, 1, [min(row.above, row.below) for row in long]),
        }
        rivals = rivals_in(both_ways(list(rows)), self.directory, evidence)
        shown = (key for key in self._ranked if key in first or key in rivals)
        found = (HeadToHead(self._people[key], rivals.get(key, [])) for key in shown)
        return Part(found, len(self._ranked))

    @property
    def pairs_who_met(self) -> int:
        return len(self._met)

    @property
    def are_all_alike(self) -> bool:
        """Every pair has shared as many tables as any other."""
        return all(row.plays == self._rows[0].plays for row in self._rows)

    @property
    def _people(self) -> dict[int | None, Person]:
        return roster(self.directory).people

    @cached_property
    def _rows(self) -> list[CoupleSum]:
        people = self._people
        return [row for row in self.sums[COUPLES] if row.player in people and row.other in people]

    @cached_property
    def _met(self) -> list[CoupleSum]:
        return [row for row in self._rows if row.above or row.below]

    @cached_property
    def _ranked(self) -> list[int | None]:
        """Whoever met others most comes first."""
        people = self._people
        meetings = dict.fromkeys(people, 0)
        for row in self._met:
            times = row.above + row.below
            meetings[row.player] += times
            meetings[row.other] += times
        met = (key for key in meetings if meetings[key])
        return sorted(met, key=lambda key: (-meetings[key], people[key].name, key))


def _largest(rows: Sequence[CoupleSum], most: int, sizes: Sequence[int]) -> list[CoupleSum]:
    """With all that are level with the last of them, since names decide among those."""
    least = nlargest(most, sizes)[-1:]
    return [row for row, each in zip(rows, sizes, strict=True) if each >= least[0]] if least else []
