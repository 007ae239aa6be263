"""Counted plays with their seats, for figures that compare the seats of each play."""

import datetime as dt
from collections import defaultdict
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from analytics.models import Contest, PlayFact, SeatFact
from analytics.sums.naming import Person
from analytics.sums.roster import roster
from ledger.models import GroupGame
from ledger.store.directory import Directory


class Finish(NamedTuple):
    """How one seat did. A guest, a bot or an erased player is nobody."""

    who: Person | None
    won: bool
    place: int | None = None
    team: int | None = None
    score: float | None = None
    experience: int | None = None
    streak: int | None = None
    rating_before: float | None = None
    rating_after: float | None = None


class Played(NamedTuple):
    game: GroupGame
    seats: list[Finish]
    id: UUID
    night: UUID | None
    evening: dt.date | None
    """The day on which its night began."""
    day: dt.date | None
    played: str
    contest: str
    lowest_wins: bool
    minutes: int | None
    winners_chance: float | None
    even_chance: float | None

    @property
    def competitive(self) -> bool:
        return self.contest == Contest.COMPETITIVE

    @property
    def people(self) -> list[Person]:
        return [seat.who for seat in self.seats if seat.who]

    @property
    def winners(self) -> list[Finish]:
        return [seat for seat in self.seats if seat.won]


def results(facts: QuerySet[PlayFact], directory: Directory) -> list[Played]:
    """In played order, and after merges."""
    found = SeatFact.objects.filter(fact__in=facts.values("pk")).order_by("number")
    rows = list(found.values_list("fact", "player", *Finish._fields[1:]))
    plays = list(
        facts.order_by("played").values_list(
            *("pk", "play__game", "play__uuid", "play__night__uuid", "play__night__day"),
            *("play__day", "played", "contest", "lowest_wins", "minutes"),
            *("winners_chance", "even_chance"),
        )
    )
    directory.expect(games=(play[1] for play in plays))
    people, games = roster(directory).counted, directory.games_by_key
    seats: dict[int, list[Finish]] = defaultdict(list)
    for fact, player, *rest in rows:
        seats[fact].append(Finish(people.get(player), *rest))
    return [Played(games[game], seats[key], *rest) for key, game, *rest in plays]
