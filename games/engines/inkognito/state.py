"""The table, and each seat's note sheet."""

from msgspec import Struct

from games.engines.inkognito.cards import (
    LETTERS,
    Ball,
    Card,
    Letter,
    Secrets,
    Shape,
    Topic,
    shape_asked,
)
from games.engines.inkognito.moves import Announce, InkognitoOptions, RealCards, Shown, WriteDown


class Meeting(Struct, frozen=True):
    round: int
    seat: int
    whom: int
    about: Topic
    through_ambassador: bool
    """Also true of whatever the fifth player asks."""

    @property
    def shape(self) -> Shape:
        return shape_asked(self.about, self.through_ambassador)


class Note(Struct, frozen=True):
    move: Shown | RealCards
    round: int
    meetings_before: int

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.move.all_cards if isinstance(self.move, Shown) else self.move.cards


class Sheet(Struct, frozen=True):
    """All that one seat has entered in secret."""

    own: Secrets | None = None
    notes: tuple[Note, ...] = ()
    written: tuple[WriteDown, ...] = ()

    @property
    def letters(self) -> dict[int, Letter]:
        """The mission letters that others have shown to this seat."""
        return {n.move.by: letter for n in self.notes for letter in LETTERS if letter in n.cards}


class State(Struct, frozen=True):
    order: tuple[int, ...]
    options: InkognitoOptions
    ambassador: int | None
    turn: int
    sheets: tuple[Sheet, ...]
    turned_up: tuple[Secrets | None, ...]
    round: int = 1
    balls: tuple[Ball, ...] = ()
    meetings: tuple[Meeting, ...] = ()
    meetings_before_turn: int = 0
    announcer: int | None = None
    announcement: Announce | None = None
    agreed_accomplished: bool | None = None
    agreed_ambassador_right: bool | None = None

    @property
    def agents(self) -> tuple[int, ...]:
        """The seats that hold secret cards, in turn order."""
        return tuple(seat for seat in self.order if seat != self.ambassador)

    @property
    def is_revealed(self) -> bool:
        return self.announcer is not None

    @property
    def meetings_this_turn(self) -> tuple[Meeting, ...]:
        return self.meetings[self.meetings_before_turn :]

    @property
    def awaits_balls(self) -> bool:
        has_begun = self.balls or self.meetings_this_turn
        return self.options.log_balls and self.turn != self.ambassador and not has_begun

    def secrets(self, seat: int) -> Secrets | None:
        if seat == self.ambassador:
            return None
        return self.turned_up[seat] or self.sheets[seat].own
