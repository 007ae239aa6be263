"""The moves. Only the first names seats, so correcting who ran a faction breaks nothing."""

from typing import Annotated, ClassVar

from msgspec import Meta

from games.engines.contract import Move, Seat
from games.engines.rebellion_1775.options import Round
from games.engines.rebellion_1775.pieces import FORCES, Card, Faction, Force, Holder, Region

MOST_CUBES = 45
Cubes = Annotated[int, Meta(ge=0, le=MOST_CUBES)]
SomeCubes = Annotated[int, Meta(ge=1, le=MOST_CUBES)]
Dice = Annotated[int, Meta(ge=0, le=6)]


class Factions(Move, frozen=True, tag="factions"):
    """Who runs each faction."""

    seat_fields: ClassVar = ("regulars", "loyalists", "continentals", "patriots")
    regulars: Seat
    loyalists: Seat
    continentals: Seat
    patriots: Seat

    @property
    def seats(self) -> tuple[int, ...]:
        return self.regulars, self.loyalists, self.continentals, self.patriots


class Seatless(Move, frozen=True):
    seat_fields: ClassVar = ()


class Draw(Seatless, frozen=True, tag="draw"):
    """A faction is drawn blind. The moves up to the next draw are its turn."""

    faction: Faction


class Reinforce(Seatless, frozen=True, tag="reinforce"):
    region: Region
    cubes: SomeCubes


class PlayCard(Seatless, frozen=True, tag="card"):
    card: Card


class Attack(Seatless, frozen=True, tag="battle"):
    """A battle begins, with so many cubes of each force. The side on turn is the attacker."""

    region: Region
    regulars: Cubes = 0
    loyalists: Cubes = 0
    continentals: Cubes = 0
    patriots: Cubes = 0
    hessians: Cubes = 0
    french: Cubes = 0
    british_natives: Cubes = 0
    american_natives: Cubes = 0

    @property
    def cubes(self) -> tuple[int, ...]:
        return tuple(getattr(self, field_for(force)) for force in FORCES)


class Roll(Seatless, frozen=True, tag="roll"):
    force: Force
    hits: Dice
    flees: Dice
    blanks: Dice

    @property
    def dice(self) -> int:
        return self.hits + self.flees + self.blanks


class Casualty(Seatless, frozen=True, tag="casualty"):
    """A side with several forces gives up one cube to a hit."""

    force: Force


class Withdraw(Seatless, frozen=True, tag="withdraw"):
    force: Force
    cubes: SomeCubes


class BattleResult(Seatless, frozen=True, tag="battle-result"):
    """The battle's remaining rolls are not logged."""

    winner: Holder


class Flag(Seatless, frozen=True, tag="flag"):
    region: Region
    holder: Holder


class WholeTurn(Seatless, frozen=True, tag="turn"):
    """A faction's turn in one entry."""

    faction: Faction
    truce: bool


class SkipRound(Seatless, frozen=True, tag="skip-round"):
    """Only flags and truces are entered for the rest of this round."""


class EndRound(Seatless, frozen=True, tag="end-round"):
    pass


class CarryOn(Seatless, frozen=True, tag="resume"):
    """Some moves were missed, and a fresh turn of `faction` begins."""

    round: Round
    faction: Faction


class Adjust(Seatless, frozen=True, tag="adjust"):
    """Whether a faction's Truce is out, or how many of its cubes have fled. None leaves it."""

    faction: Faction
    truce: bool | None = None
    fled: Cubes | None = None


BattleMove = Roll | Casualty | Withdraw | BattleResult
TurnMove = Draw | Reinforce | PlayCard | Attack | Flag | WholeTurn | EndRound
RebellionMove = Factions | TurnMove | BattleMove | SkipRound | CarryOn | Adjust


def field_for(force: Force) -> str:
    """The field of `Attack` that counts this force."""
    return force.replace("-", "_")
