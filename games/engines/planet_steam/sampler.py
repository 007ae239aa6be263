"""Plausible legal moves. Every figure here is made up, and none is the game's printed data."""

from random import Random

from games.engines.planet_steam import moves as m
from games.engines.planet_steam import production
from games.engines.planet_steam.costs import CONVERTS_TO, bidding_purse
from games.engines.planet_steam.moves import RESOURCES, SPECIALISTS, Resource, SteamMove
from games.engines.planet_steam.pad import one_tap_moves
from games.engines.planet_steam.rules import MOST_PLAYERS_WITH_DOUBLE_CARDS, is_legal
from games.engines.planet_steam.state import State

PRICES: dict[Resource, int] = {"quartz": 12, "ore": 8, "water": 4, "energy": 5}
CARRIER = 10
MOST_TANKS = 6


def sample(state: State, chance: Random) -> SteamMove:
    for resource in RESOURCES:
        if state.unread == resource:
            return m.Market(resource, PRICES[resource], chance.randint(5, 10))
    if state.unread:
        return m.TankMarket(10)
    seat = state.turn
    match state.stage:
        case "start":
            return m.Start(100, 1, 2, 4, 3, zones=1, tanks=1)
        case "hire":
            return _hire(state, chance)
        case "airship":
            return m.Airship(seat, chance.randint(1, m.AIRSHIP_ROWS))
        case "zone-auction":
            seat = chance.choice(state.order)
            bid = min(state.players[seat]["credits"], chance.randint(12, 28))
            return m.ZoneAuction(seat, bid) if bid else m.ZoneAuction()
        case "build":
            return _build(state, chance)
        case "produce":
            return _produce(state, chance)
        case "prices":
            now = (state.markers(r).price or PRICES[r] for r in RESOURCES)
            return m.Prices(*(max(1, price + chance.randint(-3, 3)) for price in now))
        case "tally":
            return _tally(state, chance)
    if state.traded:
        return _trade(state, state.traded, chance)
    moves = one_tap_moves(state.stage, seat).values()
    return chance.choice([move for move in moves if is_legal(state, move)])


def _hire(state: State, chance: Random) -> m.Hire:
    seat = chance.choice(state.waiting)
    free = [name for name in SPECIALISTS if state.employer(name) is None]
    is_double = len(state.order) <= MOST_PLAYERS_WITH_DOUBLE_CARDS and chance.random() < 0.5
    card = chance.sample(free, 2 if is_double and len(free) > len(state.waiting) else 1)
    bid = min(bidding_purse(state.players[seat]), chance.randint(1, 3 * len(state.waiting)))
    return m.Hire(seat, tuple(card), bid, chance.choice(state.bonus_box or (None,)))


def _build(state: State, chance: Random) -> SteamMove:
    seat, player = state.turn, state.players[state.turn]
    wanted = [m.Build(seat, "supercharger")]
    if player["tanks"] < min(player["zones"], MOST_TANKS):
        price = max(1, 20 - (state.tanks_on_sale or 0))
        wanted += [m.Build(seat, "local-tank", price)] * 4 + [m.Build(seat, "imported-tank")]
    if player.tanks_for("water") > 1:
        wanted += [m.Build(seat, item) for item in CONVERTS_TO]
    if not player["carriers"]:
        wanted.append(m.Build(seat, "carrier"))
    affordable = [move for move in wanted if is_legal(state, move)]
    if affordable and chance.random() < 0.85:
        return chance.choice(affordable)
    return m.Done(seat) if player.paid_to_act else m.TakeWater(seat)


def _produce(state: State, chance: Random) -> m.Produce:
    seat, player = state.turn, state.players[state.turn]

    def kept(resource: Resource, fuel: int) -> int:
        most = production.most_yield(state, seat, resource, fuel)
        return min(chance.randint((most + 1) // 2, most), max(0, CARRIER - player[resource]))

    energy = kept("energy", 0)
    fuel = min(player.tanks_for("ore") + player.tanks_for("quartz"), player["energy"])
    quartz = kept("quartz", fuel)
    ore = kept("ore", production.fuel_for_ore(state, seat, fuel, quartz))
    return m.Produce(seat, fuel, quartz, ore, kept("water", 0), energy)


def _trade(state: State, resource: Resource, chance: Random) -> SteamMove:
    seat, player, markers = state.turn, state.players[state.turn], state.markers(resource)
    price, supply = markers.price or 1, markers.supply or 0

    def price_at(left: int) -> int:
        return max(1, price + (1 if left < 2 else 0 if left < 12 else -1))

    spare = min(player[resource] - chance.randint(2, 4), CARRIER)
    if spare > 0:
        return m.Sell(seat, resource, price_at(supply + spare), spare)
    if (lot := min(-spare, supply, player["credits"] // (3 * price))) > 0:
        return m.Buy(seat, resource, price_at(supply - lot), lot)
    return m.Pass(seat, resource, price_at(supply))


def _tally(state: State, chance: Random) -> m.Tally:
    player = state.players[state.turn]
    quartz, ore, water, energy = (chance.randint(0, 5) for _ in RESOURCES)
    return m.Tally(
        state.turn,
        max(0, (player["credits"] or 60) + chance.randint(-25, 35)),
        quartz,
        ore,
        water,
        energy,
        zones=player["zones"] + chance.randint(1, 2),
        tanks=player["tanks"] + chance.randint(0, 1),
        superchargers=min(player["tanks"], player["superchargers"] + (chance.random() < 0.2)),
        quarters=player["quarters"] + (chance.random() < 0.3),
    )
