"""The moves and the state of the table."""

from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from games.engines.contract import Move, Resume, Seat
from games.engines.qwixx.card import MOST_MISTHROWS, NUMBERS, ROWS, Card, Row

FACES = range(1, 7)
ROWS_TO_END = 2
Die = Annotated[int, Meta(ge=1, le=6)]
Number = Annotated[int, Meta(ge=2, le=12)]


class Cross(Move, frozen=True, tag="cross"):
    """A row's last number brings the lock's cross with it."""

    seat: Seat
    row: Row
    number: Number


class Misthrow(Move, frozen=True, tag="misthrow"):
    seat: Seat


class Roll(Move, frozen=True, tag="roll"):
    """The dice, for a table that wants them checked. A closed row's die is left out."""

    seat_fields: ClassVar = ("roller",)
    roller: Seat | None
    """None for whoever is next, since a phone's drawing may be some rolls behind."""
    white: tuple[Die, Die]
    red: Die | None = None
    yellow: Die | None = None
    green: Die | None = None
    blue: Die | None = None

    def die(self, row: Row) -> int | None:
        face: int | None = getattr(self, row)
        return face


class NoDice(Move, frozen=True, tag="no-dice"):
    """The rolls from here on are not logged."""

    seat_fields: ClassVar = ()


class AddUp(Move, frozen=True, tag="add-up"):
    """The game has ended, and everyone's last cross is in."""

    seat_fields: ClassVar = ()


class Adjust(Move, frozen=True, tag="adjust"):
    """A cross is rubbed out, or one that was missed is put in."""

    seat: Seat
    row: Row
    number: Number
    crossed: bool


class Recount(Move, frozen=True, tag="recount"):
    """The table agrees on a player's misthrows."""

    seat: Seat
    misthrows: Annotated[int, Meta(ge=0, le=MOST_MISTHROWS)]


Mark = Cross | Misthrow
QwixxMove = Cross | Misthrow | Roll | NoDice | AddUp | Adjust | Recount | Resume


class Throw(Struct, frozen=True):
    """A logged roll, with its roller named, and what has been made of it."""

    roll: Roll
    closed: tuple[Row, ...]
    """Before it."""
    marks: tuple[Mark, ...] = ()

    @property
    def roller(self) -> int:
        assert self.roll.roller is not None
        return self.roll.roller

    def marks_of(self, seat: int) -> list[Mark]:
        return [mark for mark in self.marks if mark.seat == seat]


class Closing(Struct, frozen=True):
    """A row that has just been closed, on a roll whose other crosses may be on their way."""

    row: Row
    seats: tuple[int, ...]
    """Who closed it, and then the seat of each mark since."""


class State(Struct, frozen=True):
    order: tuple[int, ...]
    cards: tuple[Card, ...]
    latest: tuple[Mark | None, ...]
    """Each seat's last mark."""
    next_roller: int | None
    """None once a roll has gone unlogged."""
    throws: tuple[Throw, ...] = ()
    """While rolls are logged: the latest, and then the one before it, for a slow phone."""
    closings: tuple[Closing, ...] = ()
    done: tuple[int, ...] = ()
    """The seats that have marked their cards on the roll that ended the game."""
    added_up: bool = False

    @property
    def closed(self) -> tuple[Row, ...]:
        return tuple(
            [
                row
                for at, row in enumerate(ROWS)
                if any(NUMBERS[row][-1] in card.rows[at] for card in self.cards)
            ]
        )

    @property
    def ending(self) -> str | None:
        if len(self.closed) >= ROWS_TO_END:
            return "two-rows"
        return "misthrows" if any(c.misthrows == MOST_MISTHROWS for c in self.cards) else None

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(card.total for card in self.cards)
