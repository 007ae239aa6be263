"""The sides, their forces and the regions that they contest."""

from typing import Literal, get_args

from msgspec import Struct

Side = Literal["british", "american"]
Holder = Literal[Side, "nobody"]
Faction = Literal["regulars", "loyalists", "continentals", "patriots"]
Force = Literal[Faction, "hessians", "french", "british-natives", "american-natives"]
Region = Literal[
    "quebec",
    "nova-scotia",
    "maine",
    "new-hampshire",
    "massachusetts",
    "rhode-island",
    "connecticut",
    "new-york",
    "new-jersey",
    "pennsylvania",
    "delaware",
    "maryland",
    "virginia",
    "north-carolina",
    "south-carolina",
    "georgia",
]
Card = Literal["movement", "truce", "event"]

SIDES: tuple[Side, ...] = get_args(Side)
HOLDERS: tuple[Holder, ...] = get_args(Holder)
FACTIONS: tuple[Faction, ...] = get_args(Faction)
FORCES: tuple[Force, ...] = get_args(Force)
REGIONS: tuple[Region, ...] = get_args(Region)
CARDS: tuple[Card, ...] = get_args(Card)

FACTIONS_OF: dict[Side, tuple[Faction, ...]] = {"british": FACTIONS[:2], "american": FACTIONS[2:]}
FORCES_OF: dict[Side, tuple[Force, ...]] = {
    "british": ("regulars", "loyalists", "hessians", "british-natives"),
    "american": ("continentals", "patriots", "french", "american-natives"),
}
NATIVES: tuple[Force, ...] = ("british-natives", "american-natives")
NATIVE_CUBES = 18
CUBES: dict[Force, int] = {
    "regulars": 35,
    "loyalists": 45,
    "continentals": 40,
    "patriots": 45,
    "hessians": 12,
    "french": 10,
    "british-natives": NATIVE_CUBES,
    "american-natives": NATIVE_CUBES,
}
STARTING_FLAGS: dict[Region, Holder] = {
    "delaware": "british",
    "nova-scotia": "british",
    "quebec": "british",
    "rhode-island": "american",
    "connecticut": "american",
}

FACES = 6
REINFORCEMENTS = 4
PLAIN_MOVEMENT_CARDS = 7
EVENT_CARDS = 4
HAND = 3


class Die(Struct, frozen=True):
    """How many of its six faces show each thing."""

    hits: int
    flees: int

    @property
    def blanks(self) -> int:
        return FACES - self.hits - self.flees


def side_of(force: Force) -> Side:
    return "british" if force in FORCES_OF["british"] else "american"


def enemy_of(side: Side) -> Side:
    return "american" if side == "british" else "british"


def dice_for(force: Force, cubes: int) -> int:
    """One die a cube, up to three for a militia and two for anyone else."""
    return min(cubes, 3 if force in ("loyalists", "patriots") else 2)
