"""Who plays with whom, and who finishes above whom."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from uuid import UUID

from msgspec import Struct

from analytics.sums.definitions.couples import COUPLES, CoupleSum
from analytics.sums.definitions.seats import PAIRS, PairSum
from analytics.sums.evidence import Evidence
from analytics.sums.naming import Person
from analytics.sums.roster import roster
from analytics.sums.stored import Sums
from ledger.store.directory import Directory

NEMESIS_PLAYS = PARTNER_PLAYS = 3


class Company(Struct, frozen=True, kw_only=True):
    """Two players' plays together."""

    one: Person
    other: Person
    plays: int
    team_plays: int
    """Competitive plays as teammates."""
    team_wins: int
    team_expected_wins: float
    cooperative_plays: int
    cooperative_wins: int

    @property
    def team_gain(self) -> float:
        return round(self.team_wins - self.team_expected_wins, 4)

    @property
    def is_winning_team(self) -> bool:
        return self.team_plays >= PARTNER_PLAYS and self.team_gain > 0


class Rivalry(Struct, frozen=True, kw_only=True):
    """Competitive plays in which the player finished above or below this rival."""

    id: UUID
    name: str
    colour: int
    above: int
    below: int
    decided: bool
    """One of them is ahead by more than luck can explain."""


class HeadToHead(Struct, frozen=True):
    player: Person
    rivals: list[Rivalry]


def company(sums: Sums, directory: Directory, once: bool = False) -> list[Company]:
    """The most plays first. With `once`, each pair is listed in one of its two orders."""
    return company_in(_rows_of(sums), directory, once)


def company_in(rows: Iterable[PairSum], directory: Directory, once: bool = False) -> list[Company]:
    people = roster(directory).people
    pairs = [
        Company(
            one=one,
            other=other,
            plays=row.plays,
            team_plays=row.team_plays,
            team_wins=row.team_wins,
            team_expected_wins=round(row.team_expected, 4),
            cooperative_plays=row.cooperative_plays,
            cooperative_wins=row.cooperative_wins,
        )
        for row in rows
        if (one := people.get(row.player)) and (other := people.get(row.other))
        if other is not one and (not once or (one.name, row.player) < (other.name, row.other))
    ]
    return sorted(pairs, key=lambda each: (-each.plays, each.one.name, each.other.name))


def head_to_head(sums: Sums, directory: Directory, evidence: Evidence) -> list[HeadToHead]:
    """Players, and each one's rivals, with the most meetings first."""
    found, people = rivals_in(_rows_of(sums), directory, evidence), roster(directory).people
    order = sorted(found, key=lambda key: (-sum(map(_met, found[key])), people[key].name, key))
    return [HeadToHead(people[key], found[key]) for key in order]


def rivals_in(
    rows: Iterable[PairSum], directory: Directory, evidence: Evidence
) -> dict[int | None, list[Rivalry]]:
    """For each player's key, with the most meetings first."""
    people, outplays = roster(directory).people, cache(evidence.outplays)
    found: dict[int | None, list[Rivalry]] = defaultdict(list)
    for row in rows:
        is_meeting = row.above + row.below and row.player != row.other
        if is_meeting and row.player in people and (who := people.get(row.other)):
            found[row.player].append(
                Rivalry(
                    id=who.id,
                    name=who.name,
                    colour=who.colour,
                    above=row.above,
                    below=row.below,
                    decided=outplays(max(row.above, row.below), min(row.above, row.below)),
                )
            )
    return {
        key: sorted(rivals, key=lambda r: (-_met(r), r.name, -r.above))
        for key, rivals in found.items()
    }


def both_ways(rows: Sequence[CoupleSum]) -> list[PairSum]:
    return [*rows, *(row.mirrored() for row in rows)]


def nemesis(rivals: list[Rivalry]) -> Rivalry | None:
    """Of equal shares, the one with more meetings, since `rivals` has those first."""
    ahead = (each for each in rivals if each.below >= NEMESIS_PLAYS and each.below > each.above)
    return max(ahead, key=lambda each: each.below / _met(each), default=None)


def best_partner(pairs: list[Company]) -> Company | None:
    """The teammate with the most wins above chance or, failing one, the most cooperative wins."""
    teams = [pair for pair in pairs if pair.is_winning_team]
    crews = [p for p in pairs if p.cooperative_plays >= PARTNER_PLAYS and p.cooperative_wins]
    return max(teams, key=lambda pair: pair.team_gain, default=None) or max(
        crews, key=lambda pair: (pair.cooperative_wins, -pair.cooperative_plays), default=None
    )


def _rows_of(sums: Sums) -> list[PairSum]:
    return sums[PAIRS] if sums.subject else both_ways(sums[COUPLES])


def _met(rivalry: Rivalry) -> int:
    return rivalry.above + rivalry.below
