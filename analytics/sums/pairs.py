"""Who plays with whom, and who finishes above whom."""

from collections import defaultdict
from uuid import UUID

from msgspec import Struct

from analytics.sums.definitions.seats import COUPLES, PAIRS, PairSum
from analytics.sums.evidence import Evidence
from analytics.sums.naming import Person, by_player, player_with
from analytics.sums.stored import Sums
from ledger.models import Player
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
    pairs = [
        Company(
            one=Person.of(one),
            other=Person.of(other),
            plays=row.plays,
            team_plays=row.team_plays,
            team_wins=row.team_wins,
            team_expected_wins=round(row.team_expected, 4),
            cooperative_plays=row.cooperative_plays,
            cooperative_wins=row.cooperative_wins,
        )
        for one, row in by_player(_both_ways(sums), directory)
        if (other := player_with(row.other, directory)) and other is not one
        if not once or (one.name, one.pk) < (other.name, other.pk)
    ]
    return sorted(pairs, key=lambda each: (-each.plays, each.one.name, each.other.name))


def head_to_head(sums: Sums, directory: Directory, evidence: Evidence) -> list[HeadToHead]:
    """Players, and each one's rivals, with the most meetings first."""
    found: dict[Player, list[Rivalry]] = defaultdict(list)
    for one, row in by_player(_both_ways(sums), directory):
        if row.above + row.below and (who := player_with(row.other, directory)) and who is not one:
            found[one].append(
                Rivalry(
                    id=who.uuid,
                    name=who.name,
                    colour=who.colour,
                    above=row.above,
                    below=row.below,
                    decided=evidence.outplays(max(row.above, row.below), min(row.above, row.below)),
                )
            )
    everyone = (
        HeadToHead(Person.of(one), sorted(rivals, key=lambda r: (-_met(r), r.name, -r.above)))
        for one, rivals in found.items()
    )
    return sorted(everyone, key=lambda each: (-sum(map(_met, each.rivals)), each.player.name))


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


def _both_ways(sums: Sums) -> list[PairSum]:
    if sums.subject:
        return sums[PAIRS]
    return [*sums[COUPLES], *(row.mirrored() for row in sums[COUPLES])]


def _met(rivalry: Rivalry) -> int:
    return rivalry.above + rivalry.below
