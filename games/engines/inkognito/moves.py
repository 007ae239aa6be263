"""The options and the moves. A secret move never points at a public one, so it outlives any
correction."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from games.engines.contract import Move, Options, Resume, Seat
from games.engines.inkognito.cards import (
    BUILDS,
    IDENTITIES,
    LETTERS,
    Ball,
    Build,
    Card,
    Clue,
    Identity,
    Letter,
    Topic,
)

SPACES = range(1, 9)
Occasion = Literal["answer", "overheard", "penalty"]


class InkognitoOptions(Options, frozen=True):
    notebook: bool = True
    log_balls: bool = False
    ask_again_through_ambassador: bool = False
    punish_second_showing: bool = False


class Shake(Move, frozen=True, tag="shake"):
    seat: Seat
    balls: Annotated[tuple[Ball, ...], Meta(min_length=3, max_length=3)]


class Ask(Move, frozen=True, tag="ask"):
    """A meeting, with a figure of `whom` or with the Ambassador."""

    seat_fields: ClassVar = ("seat", "whom")
    seat: Seat
    whom: Seat
    about: Topic
    through_ambassador: bool = False


class EndTurn(Move, frozen=True, tag="end-turn"):
    seat: Seat


class Announce(Move, frozen=True, tag="announce"):
    """Mission accomplished: `owner`'s `figure` stands `on` a figure of `on_owner`, or elsewhere."""

    seat_fields: ClassVar = ("seat", "owner", "on_owner")
    seat: Seat
    figure: Literal[Build, "ambassador"]
    on: Literal[Build, "ambassador", "embassy", "space"]
    owner: Seat | None = None
    on_owner: Seat | None = None
    space: Annotated[int, Meta(ge=SPACES[0], le=SPACES[-1])] | None = None

    def __post_init__(self) -> None:
        for figure, owner in ((self.figure, self.owner), (self.on, self.on_owner)):
            if (figure in BUILDS) != (owner is not None):
                raise ValueError("A player's figure has an owner, and nothing else has")
        if (self.on == "space") != (self.space is not None):
            raise ValueError("A numbered space has a number, and nothing else has")


class TurnUp(Move, frozen=True, tag="turn-up"):
    """After the announcement, a player's secret cards go face up."""

    seat: Seat
    identity: Identity
    build: Build
    letter: Letter


class CheckWriting(Move, frozen=True, tag="check-writing"):
    """After the announcement, the table reads what the Ambassador wrote on paper."""

    seat_fields: ClassVar = ()
    right: bool


class PlaysAmbassador(Move, frozen=True, tag="plays-ambassador"):
    """Needed only where the Ambassador is not the last of five in turn order."""

    seat: Seat


class Adjust(Move, frozen=True, tag="adjust"):
    """`seat` has announced, and the table gives its own verdict."""

    seat: Seat
    accomplished: bool
    ambassador_right: bool | None = None


class OwnCards(Move, frozen=True, tag="own-cards"):
    seat: Seat
    identity: Identity
    build: Build
    letter: Letter


class Shown(Move, frozen=True, tag="shown"):
    """`seat` notes cards shown `by` another player, at least one of which should be true."""

    seat_fields: ClassVar = ("seat", "by")
    seat: Seat
    by: Seat
    cards: Annotated[tuple[Clue, ...], Meta(min_length=1, max_length=3)]
    occasion: Occasion = "answer"
    letter: Letter | None = None
    """The giver's mission letter, shown in place of one card."""

    @property
    def all_cards(self) -> tuple[Card, ...]:
        return (*self.cards, self.letter) if self.letter else self.cards

    def __post_init__(self) -> None:
        if len(set(self.cards)) < len(self.cards):
            raise ValueError("A card is named twice")


class RealCards(Move, frozen=True, tag="real-cards"):
    """`seat` notes secret cards shown `by` someone who takes them for their partner."""

    seat_fields: ClassVar = ("seat", "by")
    seat: Seat
    by: Seat
    cards: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=3)]

    def __post_init__(self) -> None:
        for kind in (IDENTITIES, BUILDS, LETTERS):
            if sum(card in kind for card in self.cards) > 1:
                raise ValueError("A player has one secret card of each kind")


class WriteDown(Move, frozen=True, tag="write-down"):
    """One line of the Ambassador's answer. It replaces an earlier one on the same player."""

    seat_fields: ClassVar = ("seat", "whom")
    seat: Seat
    whom: Seat
    identity: Identity
    build: Build


SecretMove = OwnCards | Shown | RealCards | WriteDown
PublicMove = (
    Shake | Ask | EndTurn | Announce | TurnUp | CheckWriting | PlaysAmbassador | Adjust | Resume
)
InkognitoMove = PublicMove | SecretMove
