"""The options, the moves and the state of the table."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from games.engines.contract import Move, Options, Resume, Seat
from games.engines.three_little_pigs.houses import House, Material, Part, Stack

Face = Literal["door", "window", "roof", "wolf"]
FaceOrKept = Literal["door", "window", "roof", "wolf", "kept"]
DICE, WHITE_DICE, ROLLS = 5, 2, 3
"""Dice are always listed with the two white ones first."""

WhiteDie = Annotated[tuple[Part, ...], Meta(min_length=6, max_length=6)]
BlackDie = Annotated[tuple[Face, ...], Meta(min_length=6, max_length=6)]
HouseNumber = Annotated[int, Meta(ge=0, description="From 0, in the order they were begun")]


class PigsOptions(Options, frozen=True):
    bonus_cards: bool = False
    four_buy_straw_and_wood: bool = True
    at_least_three_stacks: bool = False
    # We do not have the printed faces: these defaults are a stand-in.
    white_dice: WhiteDie = ("door", "door", "window", "window", "roof", "roof")
    black_die_1: BlackDie = ("wolf", "door", "window", "window", "roof", "roof")
    black_die_2: BlackDie = ("wolf", "door", "door", "window", "roof", "roof")
    black_die_3: BlackDie = ("wolf", "door", "door", "window", "window", "roof")


class Roll(Move, frozen=True, tag="roll"):
    """One roll, at a table that logs them all."""

    seat: Seat
    faces: Annotated[tuple[FaceOrKept, ...], Meta(min_length=DICE, max_length=DICE)]


class LastRoll(Move, frozen=True, tag="last-roll"):
    """The dice as they ended up, after any number of rolls."""

    seat: Seat
    faces: Annotated[tuple[Face, ...], Meta(min_length=DICE, max_length=DICE)]


class Build(Move, frozen=True, tag="build"):
    """Buy a tile and build it. That ends the turn, unless there is `more` to buy."""

    seat: Seat
    part: Part
    material: Material
    house: HouseNumber | None = None
    """None begins a new house."""
    pot: bool = False
    more: bool = False


class Blow(Move, frozen=True, tag="blow"):
    seat_fields: ClassVar = ("seat", "target")
    seat: Seat
    target: Seat
    house: HouseNumber
    material: Material
    """Where the spinner stopped."""


class Pass(Move, frozen=True, tag="pass"):
    """The turn ends with nothing, or nothing more."""

    seat: Seat


class Adjust(Move, frozen=True, tag="adjust"):
    """The table agrees to add points to a player's score, or to take some off."""

    seat: Seat
    points: Annotated[int, Meta(ge=-999, le=999)]


PigsMove = Roll | LastRoll | Build | Blow | Pass | Adjust | Resume


class Turn(Struct, frozen=True):
    seat: int
    dice: tuple[Face, ...] | None = None
    """None while the table has logged no dice this turn."""
    rolls: int = 0
    bought: tuple[Stack, ...] = ()

    @property
    def wolf_came(self) -> bool:
        return self.dice is not None and self.dice.count("wolf") >= 2


class State(Struct, frozen=True):
    order: tuple[int, ...]
    options: PigsOptions
    stacks: tuple[int, ...]
    """Tiles left in each of STACKS."""
    houses: tuple[tuple[House, ...], ...]
    adjustments: tuple[int, ...]
    turn: Turn
    first_houses: tuple[tuple[Material, int], ...] = ()
    """The bonus cards won so far, each with its seat."""

    def turn_of(self, seat: int) -> Turn:
        """A move out of turn begins a fresh turn."""
        return self.turn if seat == self.turn.seat else Turn(seat)
