"""The books: what each player has, what the market shows, and where the round stands."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from games.engines.planet_steam.moves import (
    HOLDINGS,
    RESOURCES,
    SPECIALISTS,
    Holding,
    Produce,
    Resource,
    Specialist,
    Stage,
)
from games.engines.planet_steam.options import Printed, Reading, SteamOptions
from games.engines.seating import put

Changes = Mapping[Holding, int]
STARTING: tuple[Holding, ...] = ("credits", *RESOURCES, "zones", "tanks")
TALLIED: tuple[Holding, ...] = (*STARTING, "superchargers", "quarters")
CONVERTERS: dict[Resource, Holding] = {
    "quartz": "quartz-converters",
    "ore": "ore-converters",
    "energy": "energy-converters",
}
TALLYING: tuple[Stage, ...] = ("prices", "tally")
_COLUMNS = {holding: index for index, holding in enumerate(HOLDINGS)}


class Player(Struct, frozen=True):
    counts: tuple[int, ...] = (0,) * len(HOLDINGS)
    specialists: tuple[Specialist, ...] = ()
    paid_to_act: bool = False
    last_production: Produce | None = None

    def __getitem__(self, holding: Holding) -> int:
        return self.counts[_COLUMNS[holding]]

    def having(self, counts: Changes) -> "Player":
        row = list(self.counts)
        for holding, count in counts.items():
            row[_COLUMNS[holding]] = count
        return replace(self, counts=tuple(row))

    def changed_by(self, changes: Changes) -> "Player":
        """Nothing goes below 0: whoever paid more than the books show must have had it."""
        row = list(self.counts)
        for holding, change in changes.items():
            row[_COLUMNS[holding]] = max(0, row[_COLUMNS[holding]] + change)
        return replace(self, counts=tuple(row))

    def tanks_for(self, resource: Resource) -> int:
        """A tank with no converter makes water."""
        if resource == "water":
            return max(0, self["tanks"] - sum(self[holding] for holding in CONVERTERS.values()))
        return self[CONVERTERS[resource]]


class Markers(Struct, frozen=True):
    """None until it is read off the board."""

    price: int | None = None
    supply: int | None = None


class State(Struct, frozen=True):
    order: tuple[int, ...]
    options: SteamOptions
    rounds: int
    players: tuple[Player, ...]
    stage: Stage
    waiting: tuple[int, ...]
    """Who has still to act in this stage."""
    printed: tuple[Reading, ...]
    worth_before_tally: tuple[int, ...]
    round: int = 1
    market: tuple[Markers, ...] = (Markers(),) * len(RESOURCES)
    tanks_on_sale: int | None = None
    airship: int | None = None
    missed_moves: bool = False
    """If so, the books may lack converters and the airship."""
    bonuses_taken: tuple[Resource, ...] = ()
    """In this round."""

    @property
    def is_over(self) -> bool:
        return self.round > self.rounds

    @property
    def is_tallying(self) -> bool:
        return self.stage in TALLYING

    @property
    def turn(self) -> int:
        return self.waiting[0]

    @property
    def turn_order(self) -> tuple[int, ...]:
        def number(seat: int) -> int:
            hired = self.players[seat].specialists
            return min(map(SPECIALISTS.index, hired)) if hired else len(SPECIALISTS)

        return tuple(sorted(self.order, key=number))

    @property
    def bonus_box(self) -> tuple[Resource, ...]:
        """What nobody takes goes back, so the books leave it in the supply until it is taken."""
        left = (resource for resource in RESOURCES if resource not in self.bonuses_taken)
        return tuple(resource for resource in left if self.markers(resource).supply != 0)

    @property
    def traded(self) -> Resource | None:
        return next((r for r in RESOURCES if self.stage == f"trade-{r}"), None)

    @property
    def unread(self) -> Resource | Printed | None:
        """What has to be read off the market before the next action."""
        if self.stage == "start" or self.is_tallying:
            return None
        for resource in RESOURCES:
            if self.markers(resource).supply is None:
                return resource
        return "tank-market" if self.tanks_on_sale is None else None

    def markers(self, resource: Resource) -> Markers:
        return self.market[RESOURCES.index(resource)]

    def employer(self, specialist: Specialist) -> int | None:
        return next((s for s in self.order if specialist in self.players[s].specialists), None)

    def with_player(self, seat: int, player: Player) -> "State":
        return replace(self, players=put(self.players, seat, player))

    def with_markers(self, resource: Resource, price: int | None, supply: int | None) -> "State":
        markers = Markers(price, supply)
        return replace(self, market=put(self.market, RESOURCES.index(resource), markers))

    def recall(self, what: Printed, at: int | None, resource: Resource | None = None) -> int | None:
        for each in self.printed:
            if each.at == at and each.resource == resource and each.what == what:
                return each.value
        return None

    def noting(
        self, what: Printed, at: int | None, value: int, resource: Resource | None = None
    ) -> "State":
        if at is None or self.recall(what, at, resource) == value:
            return self
        rest = [r for r in self.printed if r.at != at or (r.what, r.resource) != (what, resource)]
        return replace(self, printed=(*rest, Reading(what, at, value, resource)))
