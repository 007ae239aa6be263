"""How a game has gone on each board or scenario, and with each role against the game."""

from collections import defaultdict
from uuid import UUID

from msgspec import Struct

from analytics.sums.definitions.games import CREW_ROLES, SCENARIO_SEATS, SCENARIOS
from analytics.sums.naming import Person
from analytics.sums.roster import roster
from analytics.sums.stored import Sums
from games.display.stock_text import in_own_words
from ledger.models import Label
from ledger.store.directory import Directory


class Winner(Struct, frozen=True):
    player: Person
    plays: int
    wins: int


class Scenario(Struct, frozen=True, kw_only=True):
    """A board, a scenario or another variant. A play with several counts for each."""

    id: UUID
    name: str
    plays: int
    cooperative_plays: int
    cooperative_wins: int
    winners: list[Winner] | None
    """Of its competitive plays, by wins. Null where leaderboards are switched off."""


class CrewRole(Struct, frozen=True, kw_only=True):
    """The cooperative plays in which someone had a role, and those in which they won."""

    id: UUID
    name: str
    plays: int
    wins: int


def by_scenario(sums: Sums, directory: Directory) -> list[Scenario]:
    """The most played first."""
    if not (rows := sums[SCENARIOS]):
        return []
    labels, ranks = labels_of(sums, Label.Kind.VARIANT), sums.scope.group.shows_leaderboards
    winners = defaultdict(list)
    for who, seats in roster(directory).by_player(sums[SCENARIO_SEATS] if ranks else []):
        if seats.wins:
            winners[seats.scenario].append(Winner(who, seats.plays, seats.wins))
    for each in winners.values():
        each.sort(key=lambda winner: (-winner.wins, winner.plays, winner.player.name))
    found = (
        Scenario(
            id=label.uuid,
            name=label.text,
            plays=row.plays,
            cooperative_plays=row.cooperative_plays,
            cooperative_wins=row.cooperative_wins,
            winners=winners[row.scenario] if ranks else None,
        )
        for row in rows
        if (label := labels.get(row.scenario))
    )
    return sorted(found, key=lambda each: (-each.plays, each.name))


def by_crew_role(sums: Sums) -> list[CrewRole]:
    """The most played first."""
    labels = labels_of(sums, Label.Kind.ROLE) if sums[CREW_ROLES] else {}
    found = (
        CrewRole(id=label.uuid, name=in_own_words(label.text), plays=row.plays, wins=row.wins)
        for row in sums[CREW_ROLES]
        if (label := labels.get(row.role))
    )
    return sorted(found, key=lambda each: (-each.plays, each.name))


def labels_of(sums: Sums, kind: Label.Kind) -> dict[int, Label]:
    return sums.scope.group.label_set.filter(kind=kind).in_bulk()
