"""Turn a sheet's rows into parsed plays, with keys that a longer copy of the sheet repeats."""

import datetime as dt
from collections import Counter
from itertools import chain, repeat
from typing import TypeVar, cast, get_args

from msgspec import UNSET

from games.engines.contract import Scoring
from games.plumbing.names import tidy
from ledger.events.schema import MAX_SEATS, Ending
from ledger.events.sides import agreed_sides, in_team_order
from ledger.transfer.formats.choices import Dates
from ledger.transfer.formats.dates import read_date, read_time
from ledger.transfer.formats.limits import MAX_PLAYS, MAX_QUANTITY
from ledger.transfer.formats.names import Names, hashed
from ledger.transfer.formats.parsed import (
    ParsedFile,
    ParsedPlay,
    ParsedSeat,
    ParsedSheet,
    PlayContent,
    Remark,
    uuid_in,
)
from ledger.transfer.formats.refusals import BadFile
from ledger.transfer.formats.spreadsheets import cells
from ledger.transfer.formats.spreadsheets.grids import Row
from ledger.transfer.formats.spreadsheets.grouping import play_id
from ledger.transfer.formats.spreadsheets.results import Outcome, outcome_of
from ledger.transfer.formats.spreadsheets.score_sheets import sheet_of
from ledger.transfer.formats.spreadsheets.seats import Seat, SeatReader, parts, person

T = TypeVar("T", bound=str)
DISTRUST = 0.2
"""A column of places that contradicts the winners this often holds something else."""


class PlayReader:
    def __init__(
        self,
        file: ParsedFile,
        seats: SeatReader,
        game: str,
        order: Dates | None,
        inferred: frozenset[str] = frozenset(),
    ) -> None:
        self.inferred = inferred
        self.file, self.reader, self.game, self.order = file, seats, game, order
        self.at, self.note = seats.layout.at, seats.note
        self.names = Names(file, "sheet")
        self.seen: Counter[str] = Counter()

    def read(self, plays: list[list[Row]]) -> None:
        if len(plays) > MAX_PLAYS:
            raise BadFile("too-many-plays", limit=MAX_PLAYS)
        outcomes = [outcome_of(play, self.reader) for play in plays]
        wrong = sum(outcome.contradicts_itself for outcome in outcomes)
        for play, outcome in zip(plays, outcomes, strict=True):
            if not self.reader.keeps_spelling:
                if outcome.contradicts_itself:
                    self.note("winner-over-place", play[0], None)
                if outcome.contradicts_itself or wrong > max(1, DISTRUST * len(plays)):
                    for seat in outcome.seats:
                        seat.place = None
            self._add(_first_of_each_column(play), outcome)
        self.names.settle()
        self.file.plays.sort(key=lambda play: play.content.day or dt.date.min)

    def _add(self, row: Row, outcome: Outcome) -> None:
        id, game = play_id(self._text(row, "play")), self._text(row, "game") or self.game
        day, time = self._when(row)
        quantity = self._count(row, "quantity", MAX_QUANTITY)
        is_nobodys = (
            "date" in self.at and not day and not any(s.name or s.won for s in outcome.seats)
        )
        is_a_note = not (
            (outcome.seats and not is_nobodys) or uuid_in(id) or (day and self._text(row, "game"))
        )
        for code, applies in (
            ("no-play-in-row", is_a_note and not outcome.ending),
            ("no-game-in-row", not tidy(game)),
            ("too-many-seats", len(outcome.seats) > MAX_SEATS),
            ("no-quantity", quantity == 0),
        ):
            if applies:
                self.file.skipped.append(Remark(code, row=row.number))
                return
        content = self._content(row, outcome, game, day, time)
        identity = id if uuid_in(id) else self._identity(id, content)
        for _ in range(quantity or 1):
            self.seen[identity] += 1
            times = self.seen[identity]
            own = uuid_in(id) if times == 1 else None
            key = f"sheet:{identity}#{times}"
            self.file.plays.append(
                ParsedPlay(key=key, where="", row=row.number, content=content, id=own)
            )
        if len(self.file.plays) > MAX_PLAYS:
            raise BadFile("too-many-plays", limit=MAX_PLAYS)

    def _identity(self, id: str, content: PlayContent) -> str:
        """An id tells a corrected play from a new one. Without it only the result can.

        What was only inferred is left out, since more rows may change the inference.
        """
        id = "" if "play" in self.inferred else id
        is_scored = any(seat.score for seat in content.seats)
        has_wins = not (is_scored and "winner" in self.inferred)
        seats = sorted(
            f"{s.player or ''}" + ("" if id else f" {s.score} {s.place} {bool(s.won) and has_wins}")
            for s in content.seats
        )
        return hashed(f"{id} {content.game} {content.day} {seats}")

    def _content(
        self, row: Row, outcome: Outcome, game: str, day: dt.date | None, time: dt.time | None
    ) -> PlayContent:
        between = "／" if self.reader.keeps_spelling else "／;,、"
        ending = self._one_of(row, "ending", (*get_args(Ending), "going"))
        cooperative = self.reader.flag(row, self.at.get("cooperative"))
        minutes = cells.read_minutes(self._text(row, "minutes"))
        if minutes is None:
            self.note("unreadable", row, self.at["minutes"])
        bgg_id = self._count(row, "bgg_id", 2**31 - 1) or None
        expansions = parts(self._text(row, "expansions"), between.replace(",", ""))
        return PlayContent(
            game=self.names.game(game, bgg_id, uuid_in(self._text(row, "game_id"))),
            day=day,
            time=time,
            place=tidy(self._text(row, "location"))[:200].strip(),
            minutes=minutes or None,
            rounds=self._count(row, "rounds", 32_767) or None,
            expansions=tuple(self.names.game(name, is_expansion=True) for name in expansions),
            variants=parts(self._text(row, "variants")),
            tags=parts(self._text(row, "tags"), between) + parts(outcome.manner),
            notes=self._text(row, "notes"),
            excluded=bool(self.reader.flag(row, self.at.get("excluded"))),
            no_win_stats=bool(self.reader.flag(row, self.at.get("no_win_stats"))),
            scoring=self._one_of(row, "scoring", get_args(Scoring)),
            cooperative=outcome.cooperative if cooperative is None else cooperative,
            ending=None if ending == "going" else cast(Ending | None, ending or outcome.ending),
            going=ending == "going",
            seats=self._seats(row, outcome.seats),
            sheet=self._sheet(row, outcome.seats),
            sides=_side_names(outcome.seats),
            run_by=self._runners(row),
        )

    def _runners(self, row: Row) -> tuple[str, ...]:
        text, ids = self._text(row, "run_by"), parts(self._text(row, "run_by_id"))
        names = parts(text) if self.reader.keeps_spelling else map(person, cells.names_in(text))
        pairs = zip(names, chain(map(uuid_in, ids), repeat(None)), strict=False)
        return tuple(self.names.player(name, id) for name, id in pairs if name)

    def _seats(self, row: Row, seats: list[Seat]) -> tuple[ParsedSeat, ...]:
        numbers, parsed, seated = _team_numbers(seats), [], set()
        for seat in seats:
            key = self.names.player(seat.name, seat.id) if seat.name and not seat.is_bot else None
            if key and key in seated:
                key = None
                self.note("sits-twice", row, None)
            seated.add(key)
            parsed.append(
                ParsedSeat(
                    kind="bot" if seat.is_bot else "player" if key else "stranger",
                    player=key,
                    bot_name=seat.name[:200] if seat.is_bot else "",
                    roles=seat.roles,
                    team=numbers.get(seat.team),
                    starts=seat.starts,
                    first_play=seat.first_play,
                    score=seat.score,
                    won=seat.won,
                    place=int(seat.place) if seat.place else None,
                    tie_break=UNSET if seat.tie_break is None else seat.tie_break,
                )
            )
        return tuple(parsed)

    def _sheet(self, row: Row, seats: list[Seat]) -> ParsedSheet | None:
        if not any(seat.parts for seat in seats):
            return None
        if not (sheet := sheet_of(seats, self.reader.layout)):
            self.note("parts-differ", row, None)
        return sheet

    def _when(self, row: Row) -> tuple[dt.date | None, dt.time | None]:
        text, clock = self._text(row, "date"), self._text(row, "time")
        date, time = read_date(text), read_time(clock)
        if "date" in self.at and not date and (text or not self.reader.keeps_spelling):
            self.note("no-date", row, self.at["date"])
        if clock and not time:
            self.note("unreadable", row, self.at["time"])
        if not date:
            return None, time
        if self.order and not getattr(date, self.order):
            self.note("other-date-order", row, self.at["date"])
        # Programs write midnight for a day that has no time.
        return date.day(self.order), time or (date.time if date.time != dt.time() else None)

    def _text(self, row: Row, role: str) -> str:
        text = row.at(self.at.get(role))
        return "" if not self.reader.keeps_spelling and cells.is_blank(text) else text

    def _count(self, row: Row, role: str, most: int) -> int | None:
        count = cells.read_count(text := self._text(row, role), most)
        if text and count is None:
            self.note("unreadable", row, self.at[role])
        return count

    def _one_of(self, row: Row, role: str, allowed: tuple[T, ...]) -> T | None:
        text = self._text(row, role).lower()
        if text and text not in allowed:
            self.note("unreadable", row, self.at[role])
        return next((each for each in allowed if each == text), None)


def _team_numbers(seats: list[Seat]) -> dict[str, int | None]:
    teams = list(dict.fromkeys(seat.team for seat in seats if seat.team))
    numbers = {team: cells.read_count(team, MAX_SEATS) for team in teams}
    if None in numbers.values():
        return {team: number for number, team in enumerate(teams, start=1)}
    return numbers


def _side_names(seats: list[Seat]) -> tuple[str, ...]:
    """A team's name is spelt as its first row has it."""
    if not (named := [seat for seat in reversed(seats) if seat.side]):
        return ()
    numbers, spelt = _team_numbers(seats), {cells.folded(seat.side): seat.side for seat in named}
    teams = ((numbers.get(seat.team), spelt[cells.folded(seat.side)]) for seat in named)
    return tuple(in_team_order(agreed_sides((team, side) for team, side in teams if team)))


def _first_of_each_column(rows: list[Row]) -> Row:
    if len(rows) == 1:
        return rows[0]
    width = max(len(row.cells) for row in rows)
    cells = (next((cell for row in rows if (cell := row.at(index))), "") for index in range(width))
    return Row(rows[0].number, tuple(cells))
