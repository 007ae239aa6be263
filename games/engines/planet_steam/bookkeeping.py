"""Enter a move in the books, whether or not it was legal."""

from functools import reduce

from msgspec.structs import replace

from games.engines.planet_steam import moves as m
from games.engines.planet_steam import rounds
from games.engines.planet_steam.costs import bought, changes
from games.engines.planet_steam.moves import RESOURCES, Resource, SteamMove
from games.engines.planet_steam.state import STARTING, TALLIED, State


def apply(state: State, move: SteamMove) -> State:
    stage, seat = rounds.stage_of(move), getattr(move, "seat", None)
    if stage:
        state = rounds.catch_up(state, stage)
    if seat is not None and (paid := changes(state, move)):
        state = state.with_player(seat, state.players[seat].changed_by(paid))
    state = _record(state, move)
    if stage == state.stage and isinstance(move, m.RestPass):
        return reduce(rounds.finish_turn, state.waiting, state)
    if stage == state.stage and not isinstance(move, m.Build):
        return rounds.finish_turn(state, seat)
    return state


def _record(state: State, move: SteamMove) -> State:
    """Everything but the payment."""
    match move:
        case m.Buy() | m.Sell() | m.Pass():
            return _trade(state, move)
        case m.RestPass():
            return _rest_pass(state, move)
        case m.Start():
            return _start(state, move)
        case m.Market(resource, price, supply):
            if _is_opening(state):
                state = state.noting("price", len(state.order), price, resource)
                state = state.noting("supply", len(state.order), supply, resource)
            return state.with_markers(resource, price, supply)
        case m.TankMarket(tanks):
            if _is_opening(state):
                state = state.noting("tank-market", len(state.order), tanks)
            return replace(state, tanks_on_sale=tanks)
        case m.Hire():
            return _take_bonus(_hire(state, move), move.bonus)
        case m.Airship(row=row):
            return replace(state, airship=row)
        case m.Build():
            return _build(state, move)
        case m.Produce(seat):
            return state.with_player(seat, replace(state.players[seat], last_production=move))
        case m.Prices():
            for each in RESOURCES:
                state = state.with_markers(each, getattr(move, each), state.markers(each).supply)
        case m.Tally(seat):
            counts = {holding: getattr(move, holding) for holding in TALLIED}
            return state.with_player(seat, state.players[seat].having(counts))
        case m.Adjust(seat, holding, count):
            return state.with_player(seat, state.players[seat].having({holding: count}))
        case m.ResumeAt():
            return rounds.resume(state, move)
    return state


def _is_opening(state: State) -> bool:
    is_untouched = not state.missed_moves and not state.bonuses_taken
    return state.round == 1 and state.stage in ("start", "hire") and is_untouched


def _start(state: State, move: m.Start) -> State:
    players = len(state.order)
    state = state.noting("credits", players, move.credits).noting("zones", players, move.zones)
    state = state.noting("tanks", players, move.tanks)
    for resource in RESOURCES:
        state = state.noting("resource", players, getattr(move, resource), resource)
    counts = {holding: getattr(move, holding) for holding in STARTING}
    return replace(state, players=tuple(player.having(counts) for player in state.players))


def _hire(state: State, move: m.Hire) -> State:
    players = tuple(
        replace(p, specialists=tuple(s for s in p.specialists if s not in move.specialists))
        for p in state.players
    )
    player = players[move.seat]
    player = replace(player, specialists=player.specialists + move.specialists)
    return replace(state, players=players).with_player(move.seat, player)


def _take_bonus(state: State, bonus: Resource | None) -> State:
    if bonus is None or bonus not in state.bonus_box:
        return state
    markers = state.markers(bonus)
    supply = None if markers.supply is None else markers.supply - 1
    state = state.with_markers(bonus, markers.price, supply)
    return replace(state, bonuses_taken=(*state.bonuses_taken, bonus))


def _build(state: State, move: m.Build) -> State:
    state = state.with_player(move.seat, replace(state.players[move.seat], paid_to_act=True))
    on_sale = state.tanks_on_sale
    if move.item != "local-tank" or not on_sale:
        return state
    return replace(state.noting("tank-price", on_sale, move.price), tanks_on_sale=on_sale - 1)


def _trade(state: State, move: m.Trade) -> State:
    """A price that ran down to 1 does not say how far it would have fallen."""
    before = state.markers(move.resource)
    supply = None if before.supply is None else max(0, before.supply - bought(move))
    if before.price is not None and move.new_price > 1:
        state = state.noting("price-change", supply, move.new_price - before.price, move.resource)
    return state.with_markers(move.resource, move.new_price, supply)


def _rest_pass(state: State, move: m.RestPass) -> State:
    """Passes leave the supply alone, so each moves the price alike, unless it ran down to 1."""
    before = state.markers(move.resource)
    if before.price is not None and state.traded == move.resource and move.new_price > 1:
        each, uneven = divmod(move.new_price - before.price, len(state.waiting))
        if not uneven:
            state = state.noting("price-change", before.supply, each, move.resource)
    return state.with_markers(move.resource, move.new_price, before.supply)
