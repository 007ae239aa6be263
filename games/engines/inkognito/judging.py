"""The end: whose cards are still needed, and who has won."""

from games.engines.contract import Outcome
from games.engines.inkognito.cards import team_of
from games.engines.inkognito.missions import Cast, is_accomplished
from games.engines.inkognito.state import State

AMBASSADORS_TEAM = 3


def unsettled(state: State) -> tuple[int, ...]:
    """The agents who entered no cards, or entered one that someone else claims too."""

    def is_settled(seat: int) -> bool:
        own = state.secrets(seat)
        if own is None or state.turned_up[seat]:
            return own is not None
        rest = (state.secrets(other) for other in state.agents if other != seat)
        return not any(set(own.cards) & set(held.cards) for held in rest if held)

    return tuple(seat for seat in state.agents if not is_settled(seat))


def settled_cards(state: State) -> Cast:
    doubtful = unsettled(state)
    return {s: held for s in state.agents if s not in doubtful and (held := state.secrets(s))}


def whole_cast(state: State) -> Cast | None:
    cast = settled_cards(state)
    return cast if len(cast) == len(state.agents) else None


def announced_rightly(state: State) -> bool | None:
    if state.agreed_accomplished is not None:
        return state.agreed_accomplished
    if state.announcement and (cast := whole_cast(state)):
        return is_accomplished(cast, state.announcement, len(state.order))
    return None


def ambassador_is_right(state: State, cast: Cast) -> bool | None:
    """None where his phone holds less than a whole answer, since he may have used paper."""
    if state.ambassador is None:
        return False
    if state.agreed_ambassador_right is not None:
        return state.agreed_ambassador_right
    lines = {w.whom: (w.identity, w.build) for w in state.sheets[state.ambassador].written}
    if not lines.keys() >= cast.keys():
        return None
    return all(lines[seat] == (held.identity, held.build) for seat, held in cast.items())


def teams(state: State) -> tuple[int, ...] | None:
    """None until everyone's cards are settled. It is a secret for as long as they are."""
    if not (cast := whole_cast(state)):
        return None
    seats = range(len(state.order))
    return tuple(team_of(cast[s].identity) + 1 if s in cast else AMBASSADORS_TEAM for s in seats)


def outcome(state: State) -> Outcome | None:
    if state.announcer is None or not (cast := whole_cast(state)):
        return None
    unmasked = ambassador_is_right(state, cast)
    if unmasked is None or not (sides := teams(state)):
        return None
    if unmasked:
        ending, winning = "unmasked", AMBASSADORS_TEAM
    elif announced_rightly(state):
        ending, winning = "accomplished", sides[state.announcer]
    else:
        ending, winning = "wrong-announcement", 2 if sides[state.announcer] == 1 else 1
    winners = tuple(seat for seat, side in enumerate(sides) if side == winning)
    return Outcome(ending, winners, teams=sides)
