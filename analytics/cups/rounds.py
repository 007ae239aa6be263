"""A cup's rounds, read from its plays as they now stand. Nothing here waits for the worker."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Literal

from analytics.models import Contest
from analytics.projection.facts import contest_of
from analytics.sums.naming import Person
from analytics.sums.results import Finish
from ledger.events.record import Snapshot
from ledger.events.schema import Seat
from ledger.models import Attendance, Cup, CupRound, CupSeat, DealtTable, Play, Player
from ledger.store.directory import Directory

Stage = CupRound.Stage
TableState = Literal["going", "unrecorded", "counted", "uncounted", "voided", "walkover"]


@dataclass
class Table:
    number: int
    seats: dict[Person, CupSeat]
    """As dealt, with those who have given theirs up."""
    play: Play | None = None
    """None once it is purged."""
    state: TableState = "voided"
    finishes: list[Finish] = field(default_factory=list)
    """Of the play's seats; none if it is voided."""
    scores: list[Fraction | None] = field(default_factory=list)
    """One for each finish, negated where the lowest wins."""

    @property
    def is_voided(self) -> bool:
        return self.state in ("voided", "walkover")

    @property
    def people(self) -> list[Person]:
        if self.is_voided:
            return [who for who, seat in self.seats.items() if not seat.left]
        return [seat.who for seat in self.finishes if seat.who]

    def place_of(self, who: Person) -> int:
        """Seats without a place come after those with one."""
        for seat in self.finishes:
            if seat.who == who:
                return 1 if seat.won else seat.place or len(self.finishes)
        return 1

    @property
    def contenders(self) -> list[Person]:
        """Those who may go on from it: its winners or, if it has none, everyone."""
        if self.state == "going":
            return []
        return [seat.who for seat in self.finishes if seat.who and seat.won] or self.people

    @property
    def winner(self) -> Person | None:
        """The host's choice holds only while the result leaves one to be made."""
        if len(contenders := self.contenders) == 1:
            return contenders[0]
        return next((p for p in contenders if p in self.seats and self.seats[p].goes_on), None)


@dataclass
class Round:
    row: CupRound
    tables: list[Table]
    byes: dict[Person, CupSeat]
    away: set[Person]
    of_the_night: int
    """Its number among all of the night's rounds."""

    @property
    def number(self) -> int:
        return self.row.number

    @property
    def stands(self) -> bool:
        states = {table.state for table in self.tables}
        return states == {"walkover"} or bool(states - {"voided", "walkover"})

    @property
    def is_final(self) -> bool:
        return self.row.stage != Stage.STANDINGS and len(self.tables) == 1 and not self.byes

    @property
    def seats(self) -> dict[Person, CupSeat]:
        return {who: seat for table in self.tables for who, seat in table.seats.items()} | self.byes

    @property
    def resting(self) -> list[Person]:
        """Those with a bye, and those whose only opponent left."""
        alone = (who for table in self.tables if table.state == "walkover" for who in table.people)
        return [*(who for who, seat in self.byes.items() if not seat.left), *alone]

    @property
    def people(self) -> list[Person]:
        seated = (who for table in self.tables for who in table.people)
        return list(dict.fromkeys([*seated, *self.resting]))

    def table_of(self, who: Person) -> Table | None:
        return next((table for table in self.tables if who in table.people), None)


class Course:
    """How a cup has gone so far. It takes the same few queries, however large the cup."""

    def __init__(self, cup: Cup, directory: Directory) -> None:
        self.cup, self.directory = cup, directory
        dealt = self._read_rounds()
        self.rounds = [each for each in dealt if each.stands]
        self.last = self.rounds[-1] if self.rounds else None
        self.next_number = self.last.number + 1 if self.last else 1
        self.undone = next((each for each in dealt if each.number == self.next_number), None)
        self.qualifying = [each for each in self.rounds if each.row.stage == Stage.STANDINGS]
        self.finals = [each for each in self.rounds if each.row.stage != Stage.STANDINGS]

    def person(self, player: Player) -> Person:
        """After merges. Someone erased keeps their line, so that nobody else's rank changes."""
        row = self.directory.players_by_key.get(player.counts_as_id or 0, player)
        return Person(row.uuid, str(row), row.colour)

    def occupant(self, seat: Seat) -> Person | None:
        return self.person(self.directory.player_row(seat.player)) if seat.player else None

    def player(self, who: Person) -> Player:
        return self.directory.player_row(who.id)

    @cached_property
    def entrants(self) -> list[Person]:
        gone = (who for each in self.rounds for who, seat in each.seats.items() if seat.left)
        everyone = {*gone, *(who for each in self.rounds for who in each.people)}
        return sorted(everyone, key=lambda who: (who.name, who.id))

    @cached_property
    def dropped_out(self) -> set[Person]:
        """Those who have left the cup itself."""
        return set(map(self._person_with, self.cup.left.values_list("pk", flat=True)))

    @cached_property
    def out(self) -> set[Person]:
        """Those who have left the cup, the night or the group."""
        gone = self.cup.night.attendance.filter(answer=Attendance.Answer.NO)
        named = {*self.dropped_out, *map(self._person_with, gone.values_list("player", flat=True))}
        return {who for who in self.entrants if who in named or self.player(who).retired}

    @property
    def is_won(self) -> bool:
        """In its final, which no other table's result can change."""
        return bool(self.last and self.last.is_final and self.last.tables[0].winner)

    @property
    def is_over(self) -> bool:
        return self.cup.ended or self.is_won

    @property
    def awaited(self) -> list[tuple[Round, Table]]:
        """The tables without a result that could still change who wins."""
        rounds = [] if self.is_won else self.rounds
        return [(each, t) for each in rounds for t in each.tables if t.state == "going"]

    def _person_with(self, key: int) -> Person:
        return self.person(self.directory.players_by_key[key])

    def _read_rounds(self) -> list[Round]:
        seats: dict[int, dict[int | None, dict[Person, CupSeat]]] = defaultdict(dict)
        taken = CupSeat.objects.filter(round__cup=self.cup)
        self.directory.expect(players=[seat.player_id for seat in taken])
        for seat in taken:
            seats[seat.round_id].setdefault(seat.table, {})[self._person_with(seat.player_id)] = (
                seat
            )
        rounds = []
        for row in self.cup.rounds.prefetch_related("tables__play", "away"):
            dealt = {table.number: table for table in row.tables.all()}
            at = seats[row.pk]
            byes = at.pop(None, {})
            numbers = sorted(filter(None, {*at, *dealt}))
            tables = [self._table(n, at.get(n, {}), dealt.get(n)) for n in numbers]
            of_the_night = max((table.round for table in dealt.values()), default=0)
            away = set(map(self.person, row.away.all()))
            rounds.append(Round(row, tables, byes, away, of_the_night))
        return rounds

    def _table(self, number: int, seats: dict[Person, CupSeat], dealt: DealtTable | None) -> Table:
        table = Table(number, seats, dealt.play if dealt else None)
        play = table.play
        if not play or play.status == Play.Status.VOIDED or play.night_id != self.cup.night_id:
            if len(table.people) < 2 <= len(seats):
                table.state = "walkover"
            return table
        now = play.snapshot
        table.state = _state_of(now)
        results = [now.result_of(seat) for seat in now.seats]
        for seat, did in zip(now.seats, results, strict=True):
            table.finishes.append(Finish(self.occupant(seat), did.won, did.place, did.team))
        sign = {"highest": 1, "lowest": -1}.get(now.result.scoring if now.result else "")
        sign = None if any(did.unreadable for did in results) else sign
        table.scores = [
            sign * Fraction(did.score) if sign and did.score else None for did in results
        ]
        return table


def _state_of(now: Snapshot) -> TableState:
    """A play counts exactly if it would in a season."""
    if not now.result:
        return "going"
    if now.result.ending == "unrecorded":
        return "unrecorded"
    counts = contest_of(now) == Contest.COMPETITIVE and not now.details.excluded
    return "counted" if counts else "uncounted"
