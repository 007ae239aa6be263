"""The play that a line tells of, while it is being put together and when it is done."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass, field

from ledger.events.schema import Ending
from ledger.one_line.doubts import Doubt
from ledger.one_line.keywords import Kind
from ledger.one_line.parts import Part, Parts
from ledger.one_line.setting import Game, Seat, Setting


@dataclass
class ToldPlay:
    setting: Setting
    game: Game
    every_part: list[Part]
    parts: Parts
    seats: list[Seat] = field(default_factory=list)
    run_by: list[Seat] = field(default_factory=list)
    absent: list[Seat] = field(default_factory=list)
    """Named as not having played."""
    begins_with_a_game: bool = False
    """The text may be a new game's name, but begins with the whole name of a known one."""
    speaker: Seat | None = None
    keeps_seats: bool = False
    """The players are the form's."""
    table_won: bool | None = None
    """A cooperative game's result, if there is no seat to write it on."""
    ending: Ending | None = None
    day: dt.date | None = None
    minutes: int | None = None
    rounds: int | None = None
    unread: list[Part] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)

    def doubt(self, doubt: Doubt) -> None:
        """Unless it has been answered, or the same has been asked already."""
        asked = {each.question for each in self.doubts} | self.setting.answers.keys()
        if doubt not in self.doubts and not (doubt.question and doubt.question in asked):
            self.doubts.append(doubt)

    def seats_of(self, names: Iterable[Part]) -> list[Seat]:
        named = [name.seat for name in names]
        return [seat for seat in self.seats if any(seat is each for each in named)]

    def with_team_mates(self, seats: list[Seat]) -> list[Seat]:
        teams = {seat.team for seat in seats} - {None}
        return [seat for seat in self.seats if seat in seats or seat.team in teams]

    @property
    def is_solo(self) -> bool:
        return any(part.kind is Kind.SOLO for part in self.every_part)

    @property
    def sides(self) -> list[list[Seat]]:
        """Each team, and each seat that plays for itself."""
        sides: dict[int | str, list[Seat]] = {}
        for seat in self.seats:
            sides.setdefault(seat.team or seat.who, []).append(seat)
        return list(sides.values())


def names_of(seats: Iterable[Seat]) -> str:
    return ", ".join(seat.name or "?" for seat in seats)
