"""What is known of the table: regions, flags, cards and battles, but not the cubes on the board."""

from msgspec import Struct

from games.engines.rebellion_1775.battles import Battle
from games.engines.rebellion_1775.options import RebellionOptions
from games.engines.rebellion_1775.pieces import (
    FACTIONS,
    FACTIONS_OF,
    REGIONS,
    Card,
    Faction,
    Holder,
    Region,
    Side,
    side_of,
)


class Turn(Struct, frozen=True):
    faction: Faction
    due: int | None
    """Cubes still to place; None where the fled pool was not known."""
    cards: tuple[Card, ...] = ()
    won: tuple[tuple[Region, Holder], ...] = ()
    """Where each of this turn's battles was fought, and whose cubes were left there."""


class Tally(Struct, frozen=True):
    """The flags at the end of a round."""

    round: int
    british: int
    american: int


class State(Struct, frozen=True):
    order: tuple[int, ...]
    options: RebellionOptions
    flags: tuple[Holder, ...]
    """For each of REGIONS."""
    seats: tuple[int, ...] = ()
    """Who runs each of FACTIONS; empty until the table has said."""
    round: int = 1
    drawn: tuple[Faction, ...] = ()
    moved: tuple[Faction, ...] = ()
    """Those whose movement card of this round is logged."""
    has_gap: bool = False
    """Moves of this round were missed, so others than `drawn` may have had their turn."""
    is_skipping: bool = False
    turn: Turn | None = None
    battle: Battle | None = None
    fought: tuple[Battle, ...] = ()
    fled: tuple[int | None, ...] = (0,) * len(FACTIONS)
    played: tuple[tuple[Faction, Card], ...] = ()
    """In the order of play, which tells who called the truce."""
    tallies: tuple[Tally, ...] = ()
    ending: str | None = None

    @property
    def is_brief(self) -> bool:
        """Whether only turns, flags and truces are being logged."""
        return self.options.round_by_round or self.is_skipping

    @property
    def waiting(self) -> tuple[Faction, ...]:
        return tuple(faction for faction in FACTIONS if faction not in self.drawn)

    @property
    def truce_caller(self) -> Side | None:
        """The first side to have both of its Truce cards out."""
        out = set()
        for faction, card in self.played:
            if card == "truce":
                out.add(faction)
                if out >= set(FACTIONS_OF[side_of(faction)]):
                    return side_of(faction)
        return None

    def holder(self, region: Region) -> Holder:
        return self.flags[REGIONS.index(region)]

    def regions_of(self, side: Side) -> tuple[Region, ...]:
        return tuple(region for region in REGIONS if self.holder(region) == side)

    def times_played(self, faction: Faction, card: Card) -> int:
        return self.played.count((faction, card))

    def seat_of(self, faction: Faction) -> int:
        return self.seats[FACTIONS.index(faction)]

    def side_at(self, seat: int) -> Side:
        return side_of(FACTIONS[self.seats.index(seat)])

    def seats_of(self, side: Side) -> tuple[int, ...]:
        return tuple(sorted({self.seat_of(faction) for faction in FACTIONS_OF[side]}))

    def tally(self, number: int) -> Tally:
        return Tally(number, self.flags.count("british"), self.flags.count("american"))
