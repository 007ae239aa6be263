"""The dice, the moves and the state of the table."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta, Struct

from games.engines.contract import Move, Options, Resume, Seat

Face = Literal["one", "two", "three", "four", "five", "star"]
FACES: tuple[Face, ...] = get_args(Face)
DICE_EACH = 5
MOST_PLAYERS = 6
MOST_DICE = DICE_EACH * MOST_PLAYERS


class BluffOptions(Options, frozen=True):
    exact_costs_everyone: bool = False
    loser_starts: bool = False


# Bids and challenges name their seat. If they followed from the turn order, correcting one
# count would change who starts, and silently hand every later bid to someone else.
class Bid(Move, frozen=True, tag="bid"):
    """At least `count` of all the dice on the table show `face` or a star."""

    seat: Seat
    count: Annotated[int, Meta(ge=1, le=MOST_DICE)]
    face: Face


class Challenge(Move, frozen=True, tag="challenge"):
    """The latest bid is doubted. A `count`, or a `cup` for everyone, settles it."""

    seat: Seat


class Count(Move, frozen=True, tag="count"):
    """How many dice on the whole table count for the challenged bid, stars included."""

    seat_fields: ClassVar = ()
    found: Annotated[int, Meta(ge=0, le=MOST_DICE)]


class Cup(Move, frozen=True, tag="cup"):
    """One player's dice, as shown after a challenge."""

    seat: Seat
    dice: Annotated[tuple[Face, ...], Meta(min_length=1, max_length=DICE_EACH)]


class RoundOver(Move, frozen=True, tag="round-over"):
    """The rest of the round was not logged. Each of `losers` gave up `lost` dice."""

    seat_fields: ClassVar = ("losers", "starter")
    losers: Annotated[tuple[Seat, ...], Meta(min_length=1, max_length=MOST_PLAYERS)]
    lost: Annotated[int, Meta(ge=1, le=DICE_EACH)]
    starter: Seat


class Adjust(Move, frozen=True, tag="adjust"):
    """The table counts a player's dice afresh."""

    seat: Seat
    dice_left: Annotated[int, Meta(ge=0, le=DICE_EACH)]


BluffMove = Bid | Challenge | Count | Cup | RoundOver | Adjust | Resume


class Round(Struct, frozen=True):
    """All that happens between one shake of the cups and the next."""

    dice: tuple[int, ...]
    """How many each seat has."""
    starter: int
    bids: tuple[Bid, ...] = ()
    challenger: int | None = None
    cups: tuple[Cup, ...] = ()

    @property
    def total(self) -> int:
        return sum(self.dice)

    @property
    def bid(self) -> Bid:
        return self.bids[-1]

    def cup(self, seat: int) -> tuple[Face, ...]:
        """Empty where the cup has not been logged."""
        return next((cup.dice for cup in self.cups if cup.seat == seat), ())


class Showdown(Struct, frozen=True):
    """A round whose challenge has been settled."""

    round: Round
    found: int
    winner: int
    loser: int
    """The bidder or the challenger, though an exact bid may cost others a die too."""
    lost: tuple[int, ...]


class State(Struct, frozen=True):
    order: tuple[int, ...]
    options: BluffOptions
    round: Round
    gone: tuple[frozenset[int], ...] = ()
    """The seats that have left, earliest first. Those who left together share an entry."""
    showdown: Showdown | None = None
    """The last round, which stays on the table until the next move."""

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.order if self.round.dice[seat])

    def playing_from(self, seat: int) -> tuple[int, ...]:
        """Those with dice, going round the table from this seat."""
        at = self.order.index(seat)
        return tuple(s for s in self.order[at:] + self.order[:at] if self.round.dice[s])

    @property
    def turn(self) -> int:
        if self.round.challenger is not None:
            return self.round.challenger
        if not self.round.bids:
            return self.playing_from(self.round.starter)[0]
        bidder = self.round.bid.seat
        return next((seat for seat in self.playing_from(bidder) if seat != bidder), bidder)

    @property
    def cups_to_come(self) -> tuple[int, ...]:
        """The bidder's comes first: it tells the most, should the logger stop early."""
        return tuple(s for s in self.playing_from(self.round.bid.seat) if not self.round.cup(s))
