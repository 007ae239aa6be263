"""The options and the moves, as they are stored."""

from typing import Annotated, ClassVar

from msgspec import Meta

from games.engines.contract import Move, Options, Resume, Seat
from games.engines.saboteur.cards import Nuggets, Shape, Sides, Team, Tool, shape_of
from games.engines.saboteur.maze import FURTHEST, Face, Goal

Column = Annotated[int, Meta(ge=-FURTHEST, le=FURTHEST, description="Cards east of the start")]
Row = Annotated[int, Meta(ge=-FURTHEST, le=FURTHEST, description="Cards south of the start")]
MOST_GOLD = 99


class SaboteurOptions(Options, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=5)] = 3
    route_to_start: bool = False
    gold_card_per_miner: bool = False


class Path(Move, frozen=True, tag="path"):
    seat: Seat
    x: Column
    y: Row
    sides: Sides
    dead_end: bool = False

    @property
    def shape(self) -> Shape:
        return shape_of(self.sides, self.dead_end)


class Break(Move, frozen=True, tag="break"):
    seat_fields: ClassVar = ("seat", "target")
    seat: Seat
    target: Seat
    tool: Tool


class Repair(Move, frozen=True, tag="repair"):
    """A single or a double repair card: either mends one tool."""

    seat_fields: ClassVar = ("seat", "target")
    seat: Seat
    target: Seat
    tool: Tool


class Map(Move, frozen=True, tag="map"):
    seat: Seat
    goal: Goal


class Rockfall(Move, frozen=True, tag="rockfall"):
    seat: Seat
    x: Column
    y: Row


class Discard(Move, frozen=True, tag="discard"):
    seat: Seat


class TurnUp(Move, frozen=True, tag="turn-up"):
    """A goal shows the gold, or a stone with these open sides as it is laid."""

    seat_fields: ClassVar = ()
    goal: Goal
    shows: Face


class EndRound(Move, frozen=True, tag="end-round"):
    """The rest of the round was not logged. `seat` played its last card."""

    seat: Seat
    winners: Team


class Roles(Move, frozen=True, tag="roles"):
    """The role cards are shown. Null says that nobody noted them."""

    seat_fields: ClassVar = ("saboteurs",)
    saboteurs: tuple[Seat, ...] | None


# The rules say whose pick it is. Leaving that seat out of the move means that correcting the
# roles or the finisher hands the same cards to the right miners.
class TakeGold(Move, frozen=True, tag="take-gold"):
    seat_fields: ClassVar = ()
    nuggets: Nuggets


class HideGold(Move, frozen=True, tag="hide-gold"):
    """From here on the miners take their gold cards unseen."""

    seat_fields: ClassVar = ()


class Total(Move, frozen=True, tag="total"):
    """After the last round, a player shows all their gold."""

    seat: Seat
    gold: Annotated[int, Meta(ge=0, le=MOST_GOLD)]


class NoTotals(Move, frozen=True, tag="no-totals"):
    seat_fields: ClassVar = ()


class Adjust(Move, frozen=True, tag="adjust"):
    """The table gives a player more gold, or less."""

    seat: Seat
    gold: Annotated[int, Meta(ge=-MOST_GOLD, le=MOST_GOLD)]


class AdjustMaze(Move, frozen=True, tag="adjust-maze"):
    """A place really holds this card, or none. It is nobody's turn."""

    seat_fields: ClassVar = ()
    x: Column
    y: Row
    sides: Sides | None
    dead_end: bool = False

    @property
    def shape(self) -> Shape | None:
        return shape_of(self.sides, self.dead_end) if self.sides else None


class AdjustTool(Move, frozen=True, tag="adjust-tool"):
    seat: Seat
    tool: Tool
    broken: bool


Turn = Path | Break | Repair | Map | Rockfall | Discard
RoundMove = Turn | TurnUp | EndRound | AdjustMaze | AdjustTool | Resume
SaboteurMove = RoundMove | Roles | TakeGold | HideGold | Total | NoTotals | Adjust
