"""Plausible play for simulation. Every printed value here is made up, and stays here."""

from random import Random

from games.engines.artifact import pad, turns
from games.engines.artifact.moves import (
    EARLY_ENDINGS,
    PILES,
    SITES,
    AnyAction,
    ArtifactMove,
    Buy,
    Dig,
    Exhibit,
    Extra,
    FinalYear,
    Hut,
    Income,
    Marker,
    Pass,
    Research,
    Sell,
    Ship,
    StartingMoney,
    Swap,
    Take,
    Tally,
    YearEnd,
    usual_marker,
    worker,
)
from games.engines.artifact.state import State

MADE_UP_MONEY = 10
MADE_UP_INCOME = 6
MADE_UP_INCOME_TOKENS = 6


def sample(state: State, chance: Random) -> ArtifactMove:
    seat = pad.turn(state)
    if state.needs_starting_money:
        return StartingMoney(MADE_UP_MONEY)
    if state.is_tallying:
        return _tally(state, chance)
    if state.phase == "huts":
        return Hut(seat, chance.choice([s for s in SITES if state.on_track(worker(s))]))
    if state.phase == "markers":
        return Take(seat, _wanted(state, seat, chance))
    if state.phase == "income":
        known = state.known_income
        return Income(MADE_UP_INCOME + state.gone("income-track") if known is None else known)
    if state.extra_kinds and chance.random() < 0.03:
        kind, number = chance.choice(state.extra_kinds), chance.randint(1, 6)
        return Extra(seat, kind, number, chance.randint(0, 3), chance.randint(0, 2))
    if not state.ending and state.round > 5 and chance.random() < 0.008:
        return FinalYear("last-card")
    moves = (_turn(state, each, chance) for each in pad.seats_with_a_move(state))
    return next(filter(None, moves), None) or Pass(turns.may_begin_turn(state)[-1])


def _turn(state: State, seat: int, chance: Random) -> ArtifactMove | None:
    """None lets the turn go by."""
    player = state.players[seat]
    if seat not in state.passed:
        return _action(state, seat, chance) if chance.random() < 0.7 else None
    wanted = _wanted(state, seat, chance)
    if player.has_room:
        return Take(seat, wanted)
    idle = [worker(s) for s in SITES if player.holds(worker(s)) and not player.huts[s - 1]]
    return Swap(seat, idle[0], wanted) if idle and idle[0] != wanted else None


def _wanted(state: State, seat: int, chance: Random) -> Marker:
    player = state.players[seat]
    idle = [worker(site) for site in SITES if not player.huts[site - 1]]
    weights = [(0.1 if m in idle else 1) / (1 + player.holds(m)) ** 2 for m in state.markers_left]
    return chance.choices(state.markers_left, weights)[0]


def _action(state: State, seat: int, chance: Random) -> AnyAction | None:
    player = state.players[seat]
    to_spend = max(player.money - state.price("ship"), 0)
    wishes: list[tuple[AnyAction, float]] = [
        *((Dig(seat=seat, site=site), 3) for site in SITES if player.huts[site - 1]),
        (Research(seat=seat, site=chance.choice(SITES)), 1),
    ]
    if state.round > 1:
        wishes += [
            (Ship(seat=seat), 3),
            (Buy(seat=seat, money=min(chance.randint(2, 5), to_spend)), 0.7),
            (Sell(seat=seat, money=chance.randint(3, 7)), 0.7),
        ]
    if state.round > player.tokens + 1 and (exhibit := _exhibit(state, seat, chance)):
        wishes.append((exhibit, 5))
    able = [wish for wish in wishes if state.can_use(seat, usual_marker(wish[0]))]
    return chance.choices(able, [weight for _, weight in able])[0][0] if able else None


def _exhibit(state: State, seat: int, chance: Random) -> Exhibit | None:
    piles = [pile for pile in (*PILES, "income-track") if state.left(pile) != 0]
    if not piles:
        return None
    pile = chance.choice(piles)
    gone = state.gone(pile)
    last = state.left(pile) is None and gone + 1 >= MADE_UP_INCOME_TOKENS
    return Exhibit(seat=seat, pile=pile, prestige=3 + gone, bonus=max(2 - gone, 1), last=last)


def _tally(state: State, chance: Random) -> Tally | YearEnd:
    seat = turns.next_to_tally(state)
    if seat is None:
        if state.is_last_year:
            return YearEnd()
        if state.round > 5 and chance.random() < 0.3:
            return YearEnd(ending=chance.choice(EARLY_ENDINGS))
        return YearEnd(chance.choice(state.order))
    player, money = state.players[seat], chance.randint(0, 6 + 2 * state.round)
    if state.round == 1 or chance.random() < 0.5:
        return Tally(seat, money)
    bonus = None if state.options.by_year else player.bonus + 1
    return Tally(seat, money, player.prestige + chance.randint(3, 6), player.tokens + 1, bonus)
