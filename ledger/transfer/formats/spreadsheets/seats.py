"""Who sat at a play and how they did, from its row or rows."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import chain, repeat
from uuid import UUID

from games.engines.decimals import score_text
from games.plumbing.names import tidy
from ledger.transfer.formats.choices import Cells, DecimalMark
from ledger.transfer.formats.parsed import uuid_in
from ledger.transfer.formats.spreadsheets import cells
from ledger.transfer.formats.spreadsheets.blocks import ME, Block
from ledger.transfer.formats.spreadsheets.grids import Row
from ledger.transfer.formats.spreadsheets.layout import Layout

_STAR = re.compile(r"\*(?=\s*(?:[,;/&]|$))")
"""After a name in a list, it marks the winner."""
DRAWN = cells.words("½-½,1/2-1/2,0.5-0.5")
Note = Callable[[str, Row, int | None], None]
"""Reports a code about a row, and perhaps about one of its columns."""


@dataclass
class Seat:
    name: str = ""
    """Empty for an anonymous seat."""
    id: UUID | None = None
    is_bot: bool = False
    score: str = ""
    place: float | None = None
    won: bool | None = None
    drew: bool = False
    team: str = ""
    roles: tuple[str, ...] = ()
    starts: bool = False
    first_play: bool = False
    tie_break: int | None = None
    is_opponent: bool = False
    labels: tuple[str, ...] = ()
    parts: dict[str, Decimal] = field(default_factory=dict)
    side: str = ""
    """Its team's name, as it is written."""


@dataclass
class SeatReader:
    layout: Layout
    kind: Cells
    mark: DecimalMark | None
    note: Note
    ticks_mean_played: bool
    """An x under a name says that they were there, not that they won."""
    keeps_spelling: bool
    """Tabletally wrote the sheet, so a score is as somebody typed it here."""
    me: str = ""
    """Whose log it is."""

    def seats(self, row: Row) -> list[Seat]:
        if self.layout.name == "list":
            return self._listed(row)
        seats = [seat for block in self.layout.blocks for seat in self._in_block(row, block)]
        if self.layout.name == "sides" and len(seats) == 1 and not seats[0].is_opponent:
            seats = [s for s in seats if s.score or s.place or s.won is not None]  # or it is a note
        self._share_out(row, seats)
        return seats

    def score(self, row: Row, column: int | None, text: str | None = None) -> str:
        text = row.at(column) if text is None else text
        if self.keeps_spelling:
            return tidy(text)[:1000]
        if cells.is_blank(text) or text == "?":
            return ""
        if cells.read_number(text, self.mark) is None:
            self.note("score-in-words", row, column)
        return cells.score_in(text, self.mark)

    def flag(self, row: Row, column: int | None) -> bool | None:
        flag = cells.read_flag(text := row.at(column))
        if flag is None and not cells.is_blank(text):
            self.note("unreadable", row, column)
        return flag

    def _in_block(self, row: Row, block: Block) -> list[Seat]:
        at = block.at
        name = self.me if block.name == ME else block.name or row.at(at.get("player"))
        kind = row.at(at.get("seat")).lower()
        if "player" in at and re.fullmatch(r"[0-9]{1,6}", name) and not self.keeps_spelling:
            name = f"Player {name}"
        id = uuid_in(row.at(at.get("player_id")))
        results = [row.at(at.get(role)) for role in ("result", "score", "place")]
        results += [row.at(index) for index in block.parts.values() if not (at.keys() - {"player"})]
        is_named = block.name == ME or (not block.name and not cells.is_blank(name))
        has_result = not all(map(cells.is_blank, results)) and (not block.team or block.is_opponent)
        is_flagged = block.name and not cells.is_blank(row.at(at.get("winner")))
        if not (is_named or has_result or is_flagged or id or kind in ("guest", "bot")):
            return []
        if block.place:
            score = self.score(row, at.get("score"))
            return [
                Seat(person(each), place=block.place, score=score) for each in cells.names_in(name)
            ]
        seat = Seat(
            name="" if kind == "guest" else tidy(name) if id or kind == "bot" else person(name),
            id=id,
            is_bot=kind == "bot",
            score=self.score(row, at.get("score")),
            team="" if cells.is_blank(team := row.at(at.get("team"))) else cells.folded(team),
            side=_side_name(row.at(at.get("side")), team),
            roles=parts(row.at(at.get("roles"))),
            starts=_is_ticked_or_named(row.at(at.get("starts")), name),
            first_play=bool(self.flag(row, at.get("first_play"))),
            won=cells.read_flag(row.at(at.get("winner"))),
            drew=bool(block.team) and cells.is_a_draw(row.at(at.get("winner"))),
            is_opponent=block.is_opponent,
            labels=block.labels,
        )
        if any(map(cells.WIN_MARK.search, results)) and not self.keeps_spelling:
            seat.won = True
        self._parts(seat, row, block)
        if tie_break := re.fullmatch(r"-?[0-9]{1,9}", row.at(at.get("tie_break"))):
            seat.tie_break = int(tie_break[0])
        self._place(seat, row, at.get("place"))
        if "result" in at:
            self._result(seat, row, at["result"])
        if not block.team:
            return [seat]
        if self.layout.name == "sides" and not seat.drew:
            seat.won = self.flag(row, at.get("winner")) if "winner" in at else seat.won
        team = f"{row.number}" if self.layout.name == "teams" else f"{block.team}"
        names = [name] if block.name or block.is_one_name else cells.names_in(name) or [""]
        return [replace(seat, name=person(each), team=f"side {team}") for each in names]

    def _parts(self, seat: Seat, row: Row, block: Block) -> None:
        for label, column in block.parts.items():
            if (value := cells.read_number(text := row.at(column), self.mark)) is not None:
                seat.parts[label] = value
            elif not cells.is_blank(text):
                self.note("unreadable", row, column)
        if seat.parts and not {"score", "result"} & block.at.keys():
            seat.score = score_text(sum(seat.parts.values(), Decimal(0)))

    def _share_out(self, row: Row, seats: list[Seat]) -> None:
        """One cell may hold the scores, the places or the wins of all, in their order."""
        sides: dict[object, list[Seat]] = {}
        for position, seat in enumerate(seats):
            sides.setdefault(seat.team or position, []).append(seat)
        for role in ("score", "place", "winner"):
            if (column := self.layout.at.get(role)) is None:
                continue
            results = cells.results_in(text := row.at(column), len(sides))
            if text in DRAWN:
                for seat in seats:
                    seat.drew = True
                continue
            if role == "place" and "0" in results and all(map(str.isdecimal, results)):
                results = [f"{int(each) + 1}" for each in results]  # a program counted from 0
            if role == "place" and not results and not cells.is_blank(text):
                self.note("unreadable", row, column)
            for side, result in zip(sides.values(), results, strict=False):
                for seat in side:
                    if role == "place":
                        self._place(seat, row, column, result)
                    elif role == "winner":
                        seat.won = cells.read_flag(result)
                    elif not seat.score:
                        seat.score = self.score(row, column, result)

    def _result(self, seat: Seat, row: Row, column: int) -> None:
        text = cells.folded(row.at(column))
        if text == "?" or (text in cells.TICKS and (self.ticks_mean_played or self.kind != "won")):
            return
        if text in cells.DRAW or (text, self.kind) == ("d", "won"):
            seat.drew = True
        elif self.kind == "won" or (cells.read_flag(text) is not None and not text[0].isdigit()):
            seat.won = self.flag(row, column)
        elif self.kind == "places":
            self._place(seat, row, column)
        else:
            seat.score = self.score(row, column)

    def _place(self, seat: Seat, row: Row, column: int | None, text: str | None = None) -> None:
        if place := cells.read_place(text := row.at(column) if text is None else text):
            seat.place, seat.first_play = place.number, seat.first_play or place.first_play
        elif not cells.is_blank(text) and text != "0":
            self.note("unreadable", row, column)

    def _listed(self, row: Row) -> list[Seat]:
        at, seats = self.layout.at, []
        if "ranking" in at:
            names = cells.names_in(row.at(at["ranking"]).replace(">", ","))
            return [Seat(person(name), place=place) for place, name in enumerate(names, start=1)]
        text = row.at(column := at["players"])
        if more := self.layout.more.get("players"):  # such as who wrote, beside who else played
            names = [name for n in sorted((*more, column)) for name in cells.names_in(row.at(n))]
            text = ", ".join(dict.fromkeys(names))
        sides = cells.sides_in(text, row.at(at.get("place", at.get("score"))))
        teams = [f"{n}" for n, side in enumerate(sides, start=1) for _ in cells.names_in(side)]
        stars = [name.endswith("*") or None for name in cells.names_in(text)]
        entries = cells.entries_in(_STAR.sub("", text))
        for (name, result), team, won in zip(
            entries, chain(teams, repeat("")), stars, strict=False
        ):
            seats.append(seat := Seat(person(name), team=team, won=won))
            place = cells.read_place(result)
            if place and (place.is_marked or self.kind == "places"):
                seat.place = place.number
            elif cells.read_number(result) is None and cells.read_flag(result) is not None:
                seat.won = cells.read_flag(result)
            else:
                seat.score = self.score(row, column, result)
        self._share_out(row, seats)
        return seats


def person(name: str) -> str:
    return "" if cells.is_blank(name) or cells.folded(name) in cells.ANONYMOUS else tidy(name)


def parts(text: str, between: str = "／") -> tuple[str, ...]:
    if cells.is_blank(text):
        return ()
    return tuple(
        filter(None, (tidy(part)[:200].strip() for part in re.split(f"[{between}]", text)))
    )


def _side_name(name: str, team: str) -> str:
    """Without a column of their own, teams are named by words such as Evil, but not by A or 2."""
    is_a_word = not cells.is_blank(team) and sum(map(str.isalpha, team)) > 1
    return tidy(name or (team if is_a_word else ""))[:200].strip()


def whole_places(seats: list[Seat]) -> None:
    """Statistics programs give those who tie the average of their places."""
    places = [seat.place for seat in seats if seat.place]
    is_averaged = sum(places) == len(seats) * (len(seats) + 1) / 2 and len(places) == len(seats)
    for seat in seats:
        if mine := seat.place:
            seat.place = (
                1 + sum(place < mine for place in places) if is_averaged else math.floor(mine)
            )


def _is_ticked_or_named(text: str, name: str) -> bool:
    return bool(text) and bool(cells.read_flag(text) or cells.folded(text) == cells.folded(name))
