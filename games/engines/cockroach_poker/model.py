"""The cards, the moves and the state of the table."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta, Struct

from games.engines.contract import Move, Options, Resume, Seat

Creature = Literal["bat", "fly", "cockroach", "toad", "rat", "scorpion", "spider", "stink-bug"]
CREATURES: tuple[Creature, ...] = get_args(Creature)
CARDS_OF_EACH = 8


class PokerOptions(Options, frozen=True):
    deal_all: bool = False
    two_player_variant: bool = False


class Offer(Move, frozen=True, tag="offer"):
    """A round begins: a card goes face down from a hand to another player, with a claim."""

    seat_fields: ClassVar = ("seat", "to")
    seat: Seat
    to: Seat
    claim: Creature


# Whoever holds the card passes or calls. Leaving that seat out of the move means that
# correcting who was offered the card corrects the rest of the round too.
class Pass(Move, frozen=True, tag="pass"):
    seat_fields: ClassVar = ("to",)
    to: Seat
    claim: Creature


class Call(Move, frozen=True, tag="call"):
    """The holder says whether the latest claim is true, and the card is shown."""

    seat_fields: ClassVar = ()
    believes: bool
    card: Creature


class Adjust(Move, frozen=True, tag="adjust"):
    """The table counts a player's face-up cards of one creature afresh."""

    seat: Seat
    creature: Creature
    count: Annotated[int, Meta(ge=0, le=CARDS_OF_EACH)]


class OutOfCards(Move, frozen=True, tag="out-of-cards"):
    """Needed only once missed moves have made the hand sizes unknown."""

    seat: Seat


PokerMove = Offer | Pass | Call | Adjust | OutOfCards | Resume


class Claim(Struct, frozen=True):
    giver: int
    receiver: int
    creature: Creature


class State(Struct, frozen=True):
    order: tuple[int, ...]
    limit: int
    """This many of one creature lose the game."""
    hands: tuple[int, ...] | None
    face_up: tuple[tuple[int, ...], ...]
    """For each seat, a count for each of CREATURES."""
    starter: int
    chain: tuple[Claim, ...] = ()
    """The claims made about the card that is going round."""
    has_too_many: int | None = None
    out_of_cards: int | None = None

    @property
    def turn(self) -> int:
        return self.chain[-1].receiver if self.chain else self.starter

    @property
    def yet_to_see(self) -> tuple[int, ...]:
        """Those who can still be handed the card."""
        seen = {claim.giver for claim in self.chain} | {self.turn}
        return tuple(seat for seat in self.order if seat not in seen)

    def showing(self, seat: int, creature: Creature) -> int:
        return self.face_up[seat][CREATURES.index(creature)]

    def unseen(self, creature: Creature) -> int:
        kind = CREATURES.index(creature)
        return CARDS_OF_EACH - sum([piles[kind] for piles in self.face_up])
