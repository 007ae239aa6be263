"""What each move costs its player, and what it brings in."""

from collections import Counter

from games.engines.planet_steam import moves as m
from games.engines.planet_steam.moves import RESOURCES, Holding, Item, Resource, SteamMove
from games.engines.planet_steam.state import CONVERTERS, Changes, Player, State

COMPENSATION = LICENCE_PRICE = 15
HANDOUT = 2

PURCHASES: dict[Item, Changes] = {
    "local-tank": {"water": -1, "tanks": 1},
    "imported-tank": {"water": -1, "quartz": -2, "credits": -5, "tanks": 1},
    "energy-converter": {"credits": -2, "energy-converters": 1},
    "ore-converter": {"credits": -5, "ore-converters": 1},
    "quartz-converter": {"credits": -8, "quartz-converters": 1},
    "supercharger": {"water": -1, "ore": -1, "quartz": -2, "superchargers": 1},
    "carrier": {"ore": -1, "energy": -1, "carriers": 1},
    "licence": {"quartz": -1, "water": -2, "licences": 1},
    "quarters": {"quartz": -1, "ore": -1, "quarters": 1},
}
CONVERTS_TO: dict[Item, Resource] = {
    "energy-converter": "energy",
    "ore-converter": "ore",
    "quartz-converter": "quartz",
}
CERTIFICATES: dict[m.CertificateAction, Changes] = {
    "licence": PURCHASES["licence"],
    "quarters": PURCHASES["quarters"],
    "sell-licence": {"licences": -1, "credits": LICENCE_PRICE},
    "pass": {},
}


def changes(state: State, move: SteamMove) -> Changes:
    match move:
        case m.Buy() | m.Sell():
            price = state.markers(move.resource).price or 0
            return {move.resource: bought(move), "credits": -bought(move) * price}
        case m.Pass():
            return {}
        case m.Hire(seat, bid=bid, bonus=bonus):
            player = state.players[seat]
            paid: Changes = {"credits": bidding_purse(player) - player["credits"] - bid}
            return {**paid, bonus: 1} if bonus else paid
        case m.Engineer(takes=takes):
            return {"licences": 1} if takes == "licence" else {"credits": COMPENSATION}
        case m.BankAgent():
            return {"carriers": 1} if move.takes == "carrier" else {move.takes: 1}
        case m.ZoneAuction(int(seat), bid):
            return {"credits": -zone_price(state, seat, bid), "zones": 1}
        case m.Claim(result="credits"):
            return {"credits": COMPENSATION}
        case m.Claim(result=result):
            return {"zones": 1, "licences": -1 if result == "by-licence" else 0}
        case m.Build():
            return _purchase(state.players[move.seat], move)
        case m.Done(seat):
            return {} if state.players[seat].paid_to_act else {"water": -1}
        case m.TakeWater():
            return {"water": 1}
        case m.Produce():
            made: dict[Holding, int] = {r: getattr(move, r) for r in RESOURCES}
            return {**made, "energy": move.energy - move.fuel}
        case m.Certificate(action=action):
            return CERTIFICATES[action]
    return {}


def bidding_purse(player: Player) -> int:
    return player["credits"] or HANDOUT


def zone_price(state: State, seat: int, bid: int) -> int:
    return (bid + 1) // 2 if state.employer("venturer") == seat else bid


def bought(move: m.Trade) -> int:
    """Negative for a sale."""
    if isinstance(move, m.Buy):
        return move.amount
    return -move.amount if isinstance(move, m.Sell) else 0


def _purchase(player: Player, move: m.Build) -> Changes:
    total = Counter(PURCHASES[move.item])
    if not player.paid_to_act:
        total["water"] -= 1
    if move.item == "local-tank":
        total["credits"] -= move.price
    if move.item in CONVERTS_TO and move.converts != "water":
        total[CONVERTERS[move.converts]] -= 1
    return total
