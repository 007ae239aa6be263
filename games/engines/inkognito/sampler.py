"""A plausible table: honest answers, careful notes, and now and then a rash announcement."""

from itertools import combinations, product
from random import Random

from games.engines.inkognito.cards import (
    BALLS,
    BUILDS,
    IDENTITIES,
    LETTERS,
    TOPICS,
    Clue,
    Secrets,
    Shape,
)
from games.engines.inkognito.judging import settled_cards, unsettled
from games.engines.inkognito.missions import Cast, is_accomplished
from games.engines.inkognito.moves import (
    SPACES,
    Announce,
    Ask,
    CheckWriting,
    EndTurn,
    InkognitoMove,
    OwnCards,
    RealCards,
    Shake,
    Shown,
    TurnUp,
    WriteDown,
)
from games.engines.inkognito.notebook import DEALS, notebook, partner_places, seat_at
from games.engines.inkognito.notes import occasion_for, pair_up, penalty_owed
from games.engines.inkognito.rules import may_ask
from games.engines.inkognito.state import State
from games.engines.seating import others

PATIENCE = 8
"""After this many rounds, a player announces on a hunch."""


def sample(state: State, chance: Random) -> InkognitoMove:
    cast = settled_cards(state)
    if missing := unsettled(state):
        taken = {card for held in cast.values() for card in held.cards}
        return (TurnUp if state.is_revealed else OwnCards)(
            missing[0],
            chance.choice([card for card in IDENTITIES if card not in taken]),
            chance.choice([card for card in BUILDS if card not in taken]),
            chance.choice([card for card in LETTERS if card not in taken]),
        )
    if state.is_revealed:
        return CheckWriting(False)
    if note := _note_due(state, cast, chance):
        return note
    seat = state.turn
    if state.awaits_balls:
        return Shake(seat, tuple(chance.sample(BALLS * 2, 3)))
    if move := _write(state, chance) if seat == state.ambassador else _act(state, cast, chance):
        return move
    through = seat != state.ambassador and chance.random() < 0.25
    askable = [s for s in others(state.agents, seat) if may_ask(state, s, through)]
    if askable and chance.random() < (0.25 if state.meetings_this_turn else 0.85):
        return Ask(seat, chance.choice(askable), chance.choice(TOPICS), through)
    return EndTurn(seat)


def _note_due(state: State, cast: Cast, chance: Random) -> Shown | None:
    seat = state.turn
    if owed := penalty_owed(state, seat):
        by, count = owed
        return Shown(seat, by, _honest(cast[by], (count, 0), chance), "penalty")
    for noter in (seat, state.ambassador):
        if noter is None or not (waiting := pair_up(state, noter)[1]):
            continue
        met = waiting[-1]
        cards = _honest(cast[met.whom], met.shape, chance)
        for position, answered in pair_up(state, met.seat)[0].items():
            noted = state.sheets[met.seat].notes[position].move
            if answered is met and isinstance(noted, Shown):
                cards = noted.cards  # The Ambassador sees what the asker saw.
        return Shown(noter, met.whom, cards, occasion_for(noter, met))
    return None


def _honest(held: Secrets, shape: Shape, chance: Random) -> tuple[Clue, ...]:
    ways = product(combinations(IDENTITIES, shape[0]), combinations(BUILDS, shape[1]))
    who, build = chance.choice([(i, b) for i, b in ways if held.identity in i or held.build in b])
    return (*build, *who) if len(build) > len(who) else (*who, *build)


def _write(state: State, chance: Random) -> WriteDown | None:
    """Once few deals are left, the Ambassador keeps one of them written down."""
    book = notebook(state, state.turn)
    if not 0 < book.count <= 12:
        return None
    who, build = DEALS[book.fitting.bit_length() - 1]
    lines = (WriteDown(state.turn, s, who[p], build[p]) for p, s in enumerate(state.agents))
    stale = [line for line in lines if line not in state.sheets[state.turn].written]
    return chance.choice(stale) if stale else None


def _act(state: State, cast: Cast, chance: Random) -> RealCards | Announce | None:
    seat = state.turn
    places = partner_places(notebook(state, seat).fitting, cast[seat])
    if len(places) != 1:
        is_rash = state.round > PATIENCE and chance.random() < 0.3
        return _announce(state, cast, chance, rightly=False) if is_rash else None
    partner = seat_at(state.agents, places[0])
    if partner is not None:
        if not _has_confided(state, seat, partner):
            return RealCards(partner, seat, cast[seat].cards) if chance.random() < 0.7 else None
        if not _has_confided(state, partner, seat):
            return None
    if state.round > 3 and chance.random() < (0.08 if partner is None else 0.4):
        return _announce(state, cast, chance, rightly=chance.random() < 0.8)
    return None


def _has_confided(state: State, by: int, to: int) -> bool:
    return any(isinstance(n.move, RealCards) and n.move.by == by for n in state.sheets[to].notes)


def _announce(state: State, cast: Cast, chance: Random, rightly: bool) -> Announce:
    seat, figures = state.turn, list(product(state.agents, BUILDS))
    ways = [Announce(seat, "ambassador", "embassy")]
    ways += [Announce(seat, "ambassador", "space", space=n) for n in SPACES]
    for owner, build in figures:
        ways += [Announce(seat, build, place, owner) for place in ("ambassador", "embassy")]
        ways += [Announce(seat, build, "space", owner, space=n) for n in SPACES]
        ways += [Announce(seat, build, b, owner, o) for o, b in figures if owner == seat != o]
    players = len(state.order)
    return chance.choice([way for way in ways if is_accomplished(cast, way, players) == rightly])
