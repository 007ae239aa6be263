"""The books as the table sees them. Nothing in this game is secret."""

from msgspec import Struct

from games.engines.planet_steam.moves import (
    HOLDINGS,
    RESOURCES,
    SPECIALISTS,
    Holding,
    Resource,
    Specialist,
    Stage,
)
from games.engines.planet_steam.state import CONVERTERS, TALLIED, State
from games.engines.planet_steam.wealth import net_worths


class Held(Struct, frozen=True):
    holding: Holding
    count: int


class Hired(Struct, frozen=True):
    number: int
    name: Specialist


class Account(Struct, frozen=True):
    seat: int
    credits: int
    net_worth: int
    richest: bool
    resources: tuple[Held, ...]
    assets: tuple[Held, ...]
    converters: tuple[Held, ...]
    """By the resource that they make. Empty once missed moves have made them unknown."""
    specialists: tuple[Hired, ...]


class Quote(Struct, frozen=True):
    resource: Resource
    price: int | None
    supply: int | None
    trading: bool


class View(Struct, frozen=True):
    round: int
    rounds: int
    stage: Stage | None
    to_act: int | None
    """None in an auction, and while the market is being read."""
    accounts: tuple[Account, ...]
    market: tuple[Quote, ...]
    tanks_on_sale: int | None
    airship: int | None


def view(state: State) -> View:
    market = zip(RESOURCES, state.market, strict=True)
    is_for_all = state.unread or state.stage in ("start", "hire", "zone-auction", "prices")
    return View(
        round=min(state.round, state.rounds),
        rounds=state.rounds,
        stage=None if state.is_over else state.stage,
        to_act=None if state.is_over or is_for_all else state.turn,
        accounts=tuple(_account(state, seat) for seat in state.order),
        market=tuple(Quote(r, at.price, at.supply, r == state.traded) for r, at in market),
        tanks_on_sale=state.tanks_on_sale,
        airship=state.airship,
    )


def _account(state: State, seat: int) -> Account:
    player, worths = state.players[seat], net_worths(state)
    elsewhere = ("credits", *RESOURCES, *CONVERTERS.values())
    listed = TALLIED if state.options.round_by_round else HOLDINGS
    converters = () if state.missed_moves else CONVERTERS.items()
    return Account(
        seat=seat,
        credits=player["credits"],
        net_worth=worths[seat],
        richest=worths[seat] == max(worths) > min(worths),
        resources=tuple(Held(r, player[r]) for r in RESOURCES),
        assets=tuple(Held(h, player[h]) for h in listed if player[h] and h not in elsewhere),
        converters=tuple(Held(r, player[h]) for r, h in converters if player[h]),
        specialists=tuple(Hired(SPECIALISTS.index(n) + 1, n) for n in player.specialists),
    )
