"""The options, the moves and the state of the table."""

from collections import Counter
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from games.engines.contract import Move, Options, Resume, Seat
from games.engines.franks_zoo.animals import DECK, Card, Cards

SET_ASIDE = 2
MOST_CARDS = 22
MOST_SET = 10
"""Room for sets that break the rules."""
BONUSES = range(-6, 6)


class ZooOptions(Options, frozen=True):
    match: bool = False
    lone_sets_aside: bool = True
    last_trick_counts: bool = False
    ties_by_last_hand: bool = False


class Play(Move, frozen=True):
    """A set goes on the table. Everyone between the last to play and this seat has passed."""

    seat_fields: ClassVar = ("seat", "partner")
    seat: Seat
    cards: Annotated[Cards, Meta(min_length=1, max_length=MOST_SET)]
    from_partner: Annotated[int, Meta(ge=0, le=MOST_SET)] = 0
    """How many of the cards came from the partner's hand."""
    partner: Seat | None = None
    """Who gave them. If nobody is named, it is the partner by the standings."""

    def __post_init__(self) -> None:
        if self.partner == self.seat:
            raise ValueError("Nobody is their own partner")


class Lead(Play, frozen=True, tag="lead"):
    """A new trick. The one before it goes to whoever played to it last."""


class Follow(Play, frozen=True, tag="follow"):
    """A set that is meant to beat the one on top."""


class Pair(Struct, frozen=True):
    senior: int
    junior: int


class Out(Move, frozen=True, tag="out"):
    """Needed only once missed moves have made the hand sizes unknown."""

    seat: Seat


class SkipHand(Move, frozen=True, tag="skip-hand"):
    """The rest of the hand is not logged; `out` and `bonus` give its result."""

    seat_fields: ClassVar = ()


class Bonus(Move, frozen=True, tag="bonus"):
    """A player's points for lions and hedgehogs in this hand, as the table counts them."""

    seat: Seat
    points: Annotated[int, Meta(ge=BONUSES[0], le=BONUSES[-1])]


# A match says where each hand stops, so that correcting a set in one hand cannot push the
# sets of the next into it. It names the pairs, so that correcting an earlier hand's result cannot
# give this one's points to other partners.
class ScoreHand(Move, frozen=True, tag="score-hand"):
    seat_fields: ClassVar = ("seniors", "juniors")
    set_aside: Annotated[Cards, Meta(max_length=SET_ASIDE)] = ()
    """The lone player's two cards, which nobody else sees before now."""
    seniors: tuple[Seat, ...] = ()
    juniors: tuple[Seat, ...] = ()
    """Each senior's partner. If none are named, the pairs are those of the standings."""

    def __post_init__(self) -> None:
        paired = self.seniors + self.juniors
        if len(self.seniors) != len(self.juniors) or len(set(paired)) < len(paired):
            raise ValueError("Each senior has one junior, and nobody is in two pairs")

    @property
    def pairs(self) -> tuple[Pair, ...]:
        return tuple(map(Pair, self.seniors, self.juniors))


class Adjust(Move, frozen=True, tag="adjust"):
    """The table counts a player's `cards` afresh, or adds `points` to their total."""

    seat: Seat
    cards: Annotated[int, Meta(ge=0, le=MOST_CARDS)] | None = None
    points: Annotated[int, Meta(ge=-99, le=99)] = 0


ZooMove = Lead | Follow | Out | SkipHand | Bonus | ScoreHand | Adjust | Resume
Trick = tuple[Play, ...]


class Hand(Struct, frozen=True):
    """One deal, as far as it has got."""

    order: tuple[int, ...]
    leader: int
    """Who leads while no set is on the table."""
    sizes: tuple[int | None, ...]
    bonuses: tuple[int | None, ...]
    """Only those that the table counted itself."""
    pairs: tuple[Pair, ...] = ()
    lone: int | None = None
    begun: bool = False
    played: tuple[Play, ...] = ()
    taken: tuple[Trick, ...] = ()
    trick: Trick = ()
    out: tuple[int, ...] = ()
    """In the order of going out. The last player is never among them."""
    stuck: int | None = None
    """Who let the lead move on, and so holds nothing but the chameleon."""
    set_aside: Cards = ()
    has_gaps: bool = False
    skipped: bool = False

    @property
    def is_over(self) -> bool:
        return len(self.out) == len(self.order) - 1

    @property
    def still_in(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.order if seat not in self.out)

    def unseen(self) -> Counter[Card]:
        """After missed moves, some of these may have been played."""
        return DECK - Counter(card for play in self.played for card in play.cards)

    def after(self, seat: int) -> tuple[int, ...]:
        """The others who have cards, clockwise from this seat."""
        at = self.order.index(seat)
        return tuple(s for s in (*self.order[at + 1 :], *self.order[:at]) if s not in self.out)

    def partner(self, seat: int) -> int | None:
        for pair in self.pairs:
            if seat in (pair.senior, pair.junior):
                return pair.junior if seat == pair.senior else pair.senior
        return None

    def helper(self, play: Play) -> int | None:
        """Who gave some of a set's cards."""
        if not play.from_partner:
            return None
        return self.partner(play.seat) if play.partner is None else play.partner

    def senior_of(self, seat: int) -> int | None:
        return next((pair.senior for pair in self.pairs if pair.junior == seat), None)


class State(Struct, frozen=True):
    options: ZooOptions
    hand: Hand
    """The hand in play, or the last one once the game is over."""
    totals: tuple[int, ...]
    ranking: tuple[int, ...]
    """The seats as they stood when this hand was dealt, the best first."""
    ranking_before: tuple[int, ...]
    """The same for the hand before, which settles equal totals."""
    scored: tuple[Hand, ...] = ()
    match_over: bool = False

    @property
    def plays_in_pairs(self) -> bool:
        """From the second hand of a match. Three players never do."""
        return self.options.match and len(self.hand.order) > 3

    @property
    def has_bonuses(self) -> bool:
        """Lions and hedgehogs count once there are pairs, or at once if there will be none."""
        return bool(self.hand.pairs) or (self.options.match and not self.plays_in_pairs)

    @property
    def has_set_aside(self) -> bool:
        return self.hand.lone is not None and self.options.lone_sets_aside
