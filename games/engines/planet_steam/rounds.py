"""The stages of a round, who acts in each, and how a round ends."""

from msgspec.structs import replace

from games.engines.planet_steam import moves as m
from games.engines.planet_steam.moves import Specialist, Stage, SteamMove
from games.engines.planet_steam.options import SteamOptions
from games.engines.planet_steam.state import TALLYING, Markers, Player, State
from games.engines.planet_steam.wealth import standings
from games.engines.seating import others

ROUNDS = {2: 7, 3: 6, 4: 5, 5: 4}
MOST_TANKS_ON_SALE = 14
SHORTAGE_RISE = 4

TRADING: tuple[Stage, ...] = ("trade-quartz", "trade-ore", "trade-water", "trade-energy")
POWERS: dict[Stage, Specialist] = {
    "airship": "airship-captain",
    "engineer": "engineer",
    "bank-agent": "bank-agent",
}
ACTIONS: tuple[Stage, ...] = (
    "hire",
    *POWERS,
    "zone-auction",
    "claim",
    "build",
    "produce",
    *TRADING,
    "certificate",
)
STAGES: tuple[Stage, ...] = ("start", *ACTIONS, "prices", "tally")
ONE_MOVE: tuple[Stage, ...] = ("start", *POWERS, "zone-auction", "prices")
STAGE_OF: dict[type, Stage] = {
    m.Start: "start",
    m.Hire: "hire",
    m.Airship: "airship",
    m.Engineer: "engineer",
    m.BankAgent: "bank-agent",
    m.ZoneAuction: "zone-auction",
    m.Claim: "claim",
    m.Build: "build",
    m.Done: "build",
    m.TakeWater: "build",
    m.Produce: "produce",
    m.Certificate: "certificate",
    m.Prices: "prices",
    m.Tally: "tally",
}


def begin(order: tuple[int, ...], options: SteamOptions) -> State:
    return State(
        order=order,
        options=options,
        rounds=options.rounds or ROUNDS[len(order)],
        players=(Player(),) * len(order),
        stage="prices" if options.round_by_round else "start",
        waiting=order,
        printed=options.printed,
        worth_before_tally=(0,) * len(order),
    )


def stage_of(move: SteamMove) -> Stage | None:
    """None for a move that can come at any time."""
    if isinstance(move, m.Trade | m.RestPass):
        return TRADING[m.RESOURCES.index(move.resource)]
    return STAGE_OF.get(type(move))


def catch_up(state: State, stage: Stage) -> State:
    """Follow a table that is ahead, so that one forgotten move does not upset all that follow."""
    if stage == "hire" and state.stage == "certificate" and state.round < state.rounds:
        return _end_round(state)
    if stage == state.stage:
        return state
    now, then = STAGES.index(state.stage), STAGES.index(stage)
    # A move from further ahead, such as a licence sold early, must not skip most of the round.
    is_next = then > now and all(between in ONE_MOVE for between in STAGES[now + 1 : then])
    return _enter(state, stage) if is_next else state


def finish_turn(state: State, seat: int | None) -> State:
    waiting = others(state.waiting, seat)
    if waiting and state.stage not in ONE_MOVE:
        return replace(state, waiting=waiting)
    if state.stage in ("certificate", "tally"):
        return _end_round(state)
    following = STAGES[STAGES.index(state.stage) + 1 :]
    return _enter(state, next(stage for stage in following if _actors(state, stage)))


def resume(state: State, move: m.ResumeAt) -> State:
    if move.round != state.round or move.stage == "hire":
        state = _clear_cards(state)
    state = _forget_supplies(_enter(state, move.stage))
    order = state.turn_order
    waiting = order[order.index(move.seat) :]
    if move.stage in ("hire", "tally"):
        waiting += order[: order.index(move.seat)]
    return replace(state, round=move.round, waiting=waiting, missed_moves=True)


def make_tanks(state: State) -> State:
    ore, energy = state.markers("ore"), state.markers("energy")
    if ore.supply is None or energy.supply is None or state.tanks_on_sale is None:
        return _forget_supplies(state)
    made = min(ore.supply, energy.supply, max(0, MOST_TANKS_ON_SALE - state.tanks_on_sale))

    def after(markers: Markers) -> tuple[int, int]:
        assert markers.price is not None
        assert markers.supply is not None
        price = markers.price + (0 if markers.supply else SHORTAGE_RISE)
        return min(price, m.MOST_PRICE), markers.supply - made

    state = replace(state, tanks_on_sale=state.tanks_on_sale + made)
    return state.with_markers("ore", *after(ore)).with_markers("energy", *after(energy))


def _actors(state: State, stage: Stage) -> tuple[int, ...]:
    if stage not in POWERS:
        return state.turn_order
    employer = state.employer(POWERS[stage])
    return () if employer is None else (employer,)


def _enter(state: State, stage: Stage) -> State:
    if stage in TALLYING:
        state = replace(state, worth_before_tally=standings(state))
    return replace(state, stage=stage, waiting=_actors(state, stage) or state.turn_order)


def _end_round(state: State) -> State:
    if state.is_tallying:
        # The tallies were taken after the market had made its tanks.
        state = replace(_forget_supplies(state), missed_moves=True)
    elif state.round < state.rounds or state.options.last_round_makes_tanks:
        state = make_tanks(state)
    state = _enter(replace(_clear_cards(state), round=state.round + 1, stage="hire"), "hire")
    return _enter(state, "prices") if state.options.round_by_round else state


def _clear_cards(state: State) -> State:
    players = tuple(replace(p, specialists=(), paid_to_act=False) for p in state.players)
    return replace(state, players=players, airship=None, bonuses_taken=())


def _forget_supplies(state: State) -> State:
    market = tuple(Markers(markers.price) for markers in state.market)
    return replace(state, market=market, tanks_on_sale=None)
