"""What is against the rules."""

from collections.abc import Iterator

from games.engines.errors import Impossible
from games.engines.messages import Message, say
from games.engines.planet_steam import moves as m
from games.engines.planet_steam import production, rounds
from games.engines.planet_steam.costs import CERTIFICATES, CONVERTS_TO, PURCHASES, changes
from games.engines.planet_steam.moves import RESOURCES, SteamMove
from games.engines.planet_steam.state import CONVERTERS, State

MOST_PLAYERS_WITH_DOUBLE_CARDS = 3


def check(state: State, move: SteamMove) -> Iterator[Message]:
    if isinstance(move, m.ResumeAt) and move.round > state.rounds:
        raise Impossible(say("no-such-round", count=state.rounds))
    if isinstance(move, m.Buy | m.Sell) and state.markers(move.resource).price is None:
        raise Impossible(say("no-price", resource=move.resource))
    if isinstance(move, m.Hire) and len(set(move.specialists)) < len(move.specialists):
        raise Impossible(say("same-specialist"))
    if stage := rounds.stage_of(move):
        yield from _timing(state, move, stage)
        state = rounds.catch_up(state, stage)
    yield from _payment(state, move)
    match move:
        case m.Hire():
            yield from _hiring(state, move)
        case m.ZoneAuction(int(), 0):
            yield say("bid-too-low")
        case m.Build():
            yield from _building(state, move)
        case m.TakeWater(seat) if state.players[seat].paid_to_act:
            yield say("water-after-building", seat=seat)
        case m.Produce():
            yield from _producing(state, move)
        case m.Buy(resource=resource, amount=amount):
            supply = state.markers(resource).supply
            if supply is not None and amount > supply:
                yield say("short-supply", resource=resource, supply=supply)


def is_legal(state: State, move: SteamMove) -> bool:
    return next(check(state, move), None) is None


def _timing(state: State, move: SteamMove, stage: m.Stage) -> Iterator[Message]:
    seat = getattr(move, "seat", None)
    if stage != state.stage:
        yield say("wrong-stage", stage=f"stage-{state.stage}")
    elif seat is None or stage == "zone-auction":
        return
    elif stage in ("hire", "tally"):
        if seat not in state.waiting:
            yield say("once-a-round", seat=seat)
    elif seat != state.turn:
        yield say("out-of-turn", seat=seat, expected=state.turn)


def _payment(state: State, move: SteamMove) -> Iterator[Message]:
    seat = getattr(move, "seat", None)
    if seat is None:
        return
    for holding, change in changes(state, move).items():
        has = state.players[seat][holding]
        if has + change < 0 and holding not in CONVERTERS.values():
            yield say("cannot-pay", seat=seat, holding=holding, has=has)


def _hiring(state: State, move: m.Hire) -> Iterator[Message]:
    if not move.bid:
        yield say("bid-too-low")
    if len(move.specialists) > 1 and len(state.order) > MOST_PLAYERS_WITH_DOUBLE_CARDS:
        yield say("double-card")
    for specialist in move.specialists:
        if (employer := state.employer(specialist)) is not None:
            yield say("already-hired", seat=employer, specialist=specialist)
    if move.bonus and move.bonus not in state.bonus_box:
        yield say("not-in-the-box", resource=move.bonus)


def _building(state: State, move: m.Build) -> Iterator[Message]:
    player = state.players[move.seat]
    if move.item in CERTIFICATES:
        yield say("only-as-certificate")
    if "tanks" in PURCHASES[move.item] and player["tanks"] >= player["zones"]:
        yield say("no-free-zone", seat=move.seat)
    if move.item == "local-tank" and state.tanks_on_sale == 0:
        yield say("no-local-tanks")
    if move.item == "supercharger" and player["superchargers"] >= player["tanks"]:
        yield say("no-tank-to-supercharge", seat=move.seat)
    if move.item in CONVERTS_TO and not production.tanks_making(state, move.seat, move.converts):
        yield say("no-tank-to-convert", seat=move.seat, resource=move.converts)


def _producing(state: State, move: m.Produce) -> Iterator[Message]:
    if move.fuel > (most := production.most_fuel(state, move.seat)):
        yield say("too-much-fuel", seat=move.seat, most=most)
    stored = state.players[move.seat]["energy"]
    if stored < move.fuel <= stored + move.energy:  # any more is `cannot-pay`
        yield say("fresh-energy", seat=move.seat, has=stored)
    for_ore = production.fuel_for_ore(state, move.seat, move.fuel, move.quartz)
    for resource in RESOURCES:
        fuel = for_ore if resource == "ore" else move.fuel
        most = production.most_yield(state, move.seat, resource, fuel)
        if getattr(move, resource) > most:
            yield say("too-much-yield", seat=move.seat, resource=resource, most=most)
