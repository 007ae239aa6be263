"""What each player is worth, and who is richest."""

from games.engines.contract import Outcome
from games.engines.planet_steam.moves import RESOURCES
from games.engines.planet_steam.state import Changes, State
from games.engines.ranking import places

VALUES: Changes = {"credits": 1, "zones": 25, "tanks": 25, "superchargers": 50, "quarters": 50}


def sources(state: State, seat: int) -> dict[str, int]:
    player = state.players[seat]
    resources = sum(player[r] * (state.markers(r).price or 0) for r in RESOURCES)
    return {"resources": resources, **{h: player[h] * value for h, value in VALUES.items()}}


def net_worths(state: State) -> tuple[int, ...]:
    return tuple(sum(sources(state, seat).values()) for seat in range(len(state.players)))


def standings(state: State) -> tuple[int, ...]:
    """Tallies count once all are in, or whoever is counted first would seem to take the lead."""
    if state.is_tallying and not state.is_over:
        return state.worth_before_tally
    return net_worths(state)


def outcome(state: State) -> Outcome | None:
    if not state.is_over:
        return None
    wealth = net_worths(state)
    richest = tuple(seat for seat, worth in enumerate(wealth) if worth == max(wealth))
    return Outcome("last-round", richest, places([-worth for worth in wealth]), wealth)
