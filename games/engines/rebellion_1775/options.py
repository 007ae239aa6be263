"""The scenario, the way of logging, and the faces of the dice."""

from typing import Annotated

from msgspec import Meta

from games.engines.contract import Options
from games.engines.rebellion_1775.pieces import FACES, FORCES, NATIVES, Die, Force

Round = Annotated[int, Meta(ge=1, le=12)]
# With a hit on every die, every battle comes to an end.
Hits = Annotated[int, Meta(ge=1, le=FACES)]
Flees = Annotated[int, Meta(ge=0, le=FACES - 1)]
INTRODUCTORY_ROUNDS = 2


class RebellionOptions(Options, frozen=True):
    round_by_round: bool = False
    introductory: bool = False
    first_treaty_round: Round = 3
    last_round: Round = 8
    natives_flee_in_pairs: bool = True
    regulars_hits: Hits | None = 3
    regulars_flees: Flees | None = 0
    loyalists_hits: Hits | None = 2
    loyalists_flees: Flees | None = 2
    continentals_hits: Hits | None = 3
    continentals_flees: Flees | None = 1
    patriots_hits: Hits | None = 2
    patriots_flees: Flees | None = 2
    french_hits: Hits | None = 3
    french_flees: Flees | None = 0
    hessians_hits: Hits | None = None
    hessians_flees: Flees | None = None
    natives_hits: Hits | None = None
    natives_flees: Flees | None = None

    def __post_init__(self) -> None:
        if any(die.blanks < 0 for die in map(self.die, FORCES) if die):
            raise ValueError("a die’s hits and flees come to more than its six faces")

    @property
    def rounds(self) -> int:
        return INTRODUCTORY_ROUNDS if self.introductory else self.last_round

    def die(self, force: Force) -> Die | None:
        """None unless the table knows both numbers."""
        name = "natives" if force in NATIVES else force
        hits, flees = getattr(self, f"{name}_hits"), getattr(self, f"{name}_flees")
        return None if hits is None or flees is None else Die(hits, flees)
