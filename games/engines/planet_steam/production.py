"""Bounds on what tanks yield. The map is not known, so the exact figure comes from the table."""

from games.engines.planet_steam.moves import Resource
from games.engines.planet_steam.state import State


def tanks_making(state: State, seat: int, resource: Resource) -> int:
    """At most, since missed moves may have converted any of them."""
    player = state.players[seat]
    return player["tanks"] if state.missed_moves else player.tanks_for(resource)


def most_fuel(state: State, seat: int) -> int:
    """One energy a tank, but energy tanks run free."""
    player = state.players[seat]
    return max(0, player["tanks"] - (0 if state.missed_moves else player.tanks_for("energy")))


def most_yield(state: State, seat: int, resource: Resource, fuel: int) -> int:
    """With the tanks all joined, under the airship, given every supercharger, and on the river."""
    running = tanks_making(state, seat, resource)
    if resource in ("ore", "quartz"):
        running = min(running, fuel)
    if not running:
        return 0
    supercharged = min(running, state.players[seat]["superchargers"])
    under_airship = running if state.airship or state.missed_moves else 0
    return running + supercharged + (running - 1) + under_airship


def fuel_for_ore(state: State, seat: int, fuel: int, quartz: int) -> int:
    """What is left once the fewest tanks that could yield this quartz have burnt theirs."""
    enough = (n for n in range(fuel + 1) if most_yield(state, seat, "quartz", n) >= quartz)
    return fuel - next(enough, 0)
