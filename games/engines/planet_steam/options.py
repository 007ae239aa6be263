"""The stored options, with the printed values that a group carries from play to play."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.engines.contract import Options
from games.engines.planet_steam.moves import MOST_CREDITS, MOST_PRICE, Resource, Round

Printed = Literal[
    "credits",
    "resource",
    "zones",
    "tanks",
    "tank-market",
    "price",
    "supply",
    "price-change",
    "tank-price",
]


class Reading(Struct, frozen=True, forbid_unknown_fields=True):
    """A printed value that a table has entered. It is only ever offered, never applied."""

    what: Printed
    at: Annotated[int, Meta(ge=0)]
    """The supply for a price change, the tanks on sale for their price, or else the players."""
    value: Annotated[int, Meta(ge=-MOST_PRICE, le=MOST_CREDITS)]
    resource: Resource | None = None


class SteamOptions(Options, frozen=True):
    round_by_round: bool = False
    rounds: Round | None = None
    last_round_makes_tanks: bool = True
    printed: Annotated[tuple[Reading, ...], Meta(max_length=2000)] = ()
