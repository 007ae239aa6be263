"""The moves, and the score pad that they fill in.

A move names its round and its seat, so it stays in its cell whatever is corrected before it.
"""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from games.engines.contract import Move, Seat

MOST_CARDS, MOST_POINTS = 20, 99_999

RoundNumber = Annotated[int, Meta(ge=1, le=2 * MOST_CARDS)]
Count = Annotated[int, Meta(ge=0, le=MOST_CARDS)]
Capture = Literal["coloured-14", "black-14", "mermaid", "pirate", "skull-king"]
EvenBids = Literal["allowed", "never", "not-by-leader", "with-one-card"]
"""Whether the dealer may make the bids add up to the tricks."""


class Bid(Move, frozen=True, tag="bid"):
    round: RoundNumber
    seat: Seat
    tricks: Count


class Took(Move, frozen=True, tag="took"):
    round: RoundNumber
    seat: Seat
    tricks: Count


class NobodyElse(Move, frozen=True, tag="nobody-else"):
    """Whoever has no tricks written down took none."""

    seat_fields: ClassVar = ()
    round: RoundNumber


class Bonus(Move, frozen=True, tag="bonus"):
    round: RoundNumber
    seat: Seat
    card: Capture


class Alliance(Move, frozen=True, tag="alliance"):
    seat_fields: ClassVar = ("seat", "ally")
    round: RoundNumber
    seat: Seat
    ally: Seat


class Cannonball(Move, frozen=True, tag="cannonball"):
    round: RoundNumber
    seat: Seat


class Finish(Move, frozen=True, tag="finish"):
    """The last round's bonuses are all in."""

    seat_fields: ClassVar = ()


class Adjust(Move, frozen=True, tag="adjust"):
    """The table agrees on a total, without the round that is under way."""

    seat: Seat
    total: Annotated[int, Meta(ge=-MOST_POINTS, le=MOST_POINTS)]


class Resume(Move, frozen=True, tag="resume"):
    """`seat` begins this round, or the current one. Unfinished rounds before it were missed."""

    seat: Seat
    round: RoundNumber | None = None


PlainMove = Bid | Took | NobodyElse | Adjust | Resume
Entry = Bid | Took | NobodyElse | Bonus | Alliance | Cannonball
BiddingMove = Entry | Finish | Adjust | Resume


class Line(Struct, frozen=True):
    """One player's part of a round."""

    bid: int | None = None
    took: int | None = None
    captures: tuple[Capture, ...] = ()
    cannonball: bool = False
    agreed: int = 0
    """What the table added to the total, or took off it, before this round was scored."""

    @property
    def over(self) -> int:
        """The tricks taken beyond the bid; negative for too few."""
        return (self.took or 0) - (self.bid or 0)

    @property
    def is_exact(self) -> bool:
        return self.bid is not None and self.bid == self.took


class Round(Struct, frozen=True):
    number: int
    cards: int
    order: tuple[int, ...]
    """From the dealer's left, round to the dealer."""
    lines: tuple[Line, ...]
    alliances: tuple[tuple[int, int], ...] = ()
    points: tuple[int, ...] | None = None
    """Once every bid and all the tricks are written down."""
    missed: bool = False

    @property
    def dealer(self) -> int:
        return self.order[-1]

    @property
    def to_bid(self) -> list[int]:
        return [seat for seat in self.order if self.lines[seat].bid is None]

    @property
    def to_count(self) -> list[int]:
        return [seat for seat in self.order if self.lines[seat].took is None]

    @property
    def bids(self) -> int:
        return sum(line.bid or 0 for line in self.lines)

    @property
    def taken(self) -> int:
        return sum(line.took or 0 for line in self.lines)


class Rulebook(Struct, frozen=True, kw_only=True):
    """What tells one game, with its options and its number of players, from another."""

    deals: tuple[int, ...]
    """The cards that each player gets, round by round."""
    even_bids: EvenBids = "allowed"
    bids_at_once: bool = False
    has_bonuses: bool = False
    has_cannonballs: bool = False
    has_kraken: bool = False
    has_ghost: bool = False
    """A hand that nobody owns takes tricks too."""

    def points(self, cards: int, line: Line) -> int:
        raise NotImplementedError

    def may_lose(self, cards: int) -> int:
        """How many of a round's tricks may go to no player."""
        return cards if self.has_ghost else int(self.has_kraken)


class State(Struct, frozen=True):
    rulebook: Rulebook
    order: tuple[int, ...]
    rounds: tuple[Round, ...]
    unsure: tuple[int, ...] = ()
    """The seats whose totals the table has not given since it missed a round."""
    closed: bool = False
    """The table has said that no bonus is left to enter."""

    @property
    def current(self) -> Round | None:
        """The first round that is still to be filled in."""
        return next((each for each in self.rounds if not (each.points or each.missed)), None)

    @property
    def scored(self) -> list[Round]:
        return [each for each in self.rounds if each.points]

    def round(self, number: int) -> Round:
        return self.rounds[number - 1]
