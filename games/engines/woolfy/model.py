"""The pieces, the moves and the state of the table."""

from typing import Annotated, ClassVar, Literal, get_args

from msgspec import Meta, Struct

from games.engines.contract import Move, Options, Resume, Seat
from games.engines.woolfy.board import Board

Pig = Literal["hat", "bow", "specs"]
"""Named for what each wears on the screen. Their colours are an option."""
PIGS: tuple[Pig, ...] = get_args(Pig)
Colour = Literal["red", "blue", "green", "yellow", "orange", "purple", "pink"]

House = Literal["straw-house", "wooden-house", "brick-house"]
HOUSES: tuple[House, ...] = get_args(House)
ROOM: dict[House, int] = {"straw-house": 1, "wooden-house": 2, "brick-house": 3}
PARTS = 4

Space = Annotated[int, Meta(ge=1, description="A space of the table's board, clockwise from 1")]
Destination = Space | Literal[House, "track", "brick-space", "exit", "start"]
"""`track` and `exit` are on the track, on a space whose number nobody has given."""
Place = Destination | Literal["cauldron"]

Steps = Literal[1, 2, 3]
STEPS: tuple[Steps, ...] = get_args(Steps)
Face = Steps | Literal["wolf", "house"]
DIE: tuple[Face, ...] = (1, 2, 3, "wolf", "wolf", "house")


class WoolfyOptions(Options, frozen=True):
    parts_to_build: Literal[3, 4] = 3
    colours: Annotated[tuple[Colour, ...], Meta(min_length=3, max_length=3)] = (
        "red",
        "blue",
        "green",
    )
    board: Board | None = None

    def __post_init__(self) -> None:
        # Raised here and not by the board, where msgspec would add a JSON path to the sentence.
        if self.board and (fault := self.board.fault()):
            raise ValueError(fault)


# Each roll holds its own consequence, even where a board would give it. So a correction to an
# earlier move or to the board can bring a later roll a warning, but never changes what it did.
class Roll(Move, frozen=True, kw_only=True):
    pig: Pig
    """Whose die it was."""
    seat: Seat | None = None
    """None for whoever's turn it is, so that inserting a forgotten roll moves the turns along."""


class Walk(Roll, frozen=True, tag="walk", kw_only=True):
    steps: Steps
    to: Destination | None
    """None where the pig stays."""


class HouseRoll(Roll, frozen=True, tag="house", kw_only=True):
    to: Destination | None
    """None where the pig stays, which builds nothing even on the brick space."""


class WolfRoll(Roll, frozen=True, tag="wolf", kw_only=True):
    caught: tuple[Pig, ...] = ()

    def __post_init__(self) -> None:
        if len(set(self.caught)) != len(self.caught):
            raise ValueError("a pig is named twice")


class Adjust(Move, frozen=True, tag="adjust"):
    """The table says where a piece is, or how much of the brick house is still to build."""

    seat_fields: ClassVar = ()
    piece: Literal[Pig, "wolf"] | None = None
    to: Place | None = None
    parts_left: Annotated[int, Meta(ge=0, le=PARTS)] | None = None

    def __post_init__(self) -> None:
        if (self.piece is None) != (self.to is None):
            raise ValueError("a piece and its place go together")
        if self.piece is None and self.parts_left is None:
            raise ValueError("there is nothing to adjust")
        if self.piece == "wolf" and not isinstance(self.to, int):
            raise ValueError("the wolf stands on a numbered space")


WoolfyMove = Walk | HouseRoll | WolfRoll | Adjust | Resume


class State(Struct, frozen=True):
    order: tuple[int, ...]
    options: WoolfyOptions
    turn: int
    places: tuple[Place, ...]
    """For each of PIGS. On a board, the brick space goes by its number."""
    wolf: int | None
    """None without a board."""
    parts_left: int
    last_die: Pig | None = None

    @property
    def board(self) -> Board | None:
        return self.options.board

    @property
    def brick_space(self) -> Destination:
        return self.board.brick_house if self.board else "brick-space"

    def place(self, pig: Pig) -> Place:
        return self.places[PIGS.index(pig)]

    def colour(self, pig: Pig) -> Colour:
        return self.options.colours[PIGS.index(pig)]

    def pigs_in(self, place: Place) -> tuple[Pig, ...]:
        return tuple(pig for pig in PIGS if self.place(pig) == place)

    def is_exit(self, place: Place | None) -> bool:
        return place == "exit" or (self.board is not None and place in self.board.exits)

    def is_brick_space(self, place: Place | None) -> bool:
        return place in ("brick-space", self.brick_space)
