"""How the usual family chooses: mostly as the sampler does, with half an eye on the wolf.

Each choice is made in proportion to its weight. The weights are round guesses, picked so that this
family wins about as often as the sampler on the stand-in board.
"""

from msgspec.structs import replace

from games.engines.seating import put
from games.engines.woolfy import offers
from games.engines.woolfy.model import PIGS, Destination, Face, Pig, Place, State
from games.engines.woolfy.movement import in_wolfs_way
from games.engines.woolfy.rules import dice_to_roll
from games.engines.woolfy.sampler import best_shelter, reluctance, steps_to_go

URGES = (400, 40, 2, 1)
"""To roll for a pig that can be freed, any other, one at home, and one that holds an exit."""
ALARM = 3
"""Multiplies the urge for a pig in the wolf's way."""
FAVOURED = 25
"""The weight of the straight way to the goal, where any other has 1."""
WARY = 0.5
"""Multiplies the weight of a space in the wolf's way."""

Weights = dict[Destination | None, float]


def is_exposed(state: State, pig: Pig, place: Place | None) -> bool:
    """Whether the wolf's next move would catch the pig there. None is where it stands."""
    if place is not None:
        state = replace(state, places=put(state.places, PIGS.index(pig), place))
    return pig in in_wolfs_way(state)


def urge(state: State, pig: Pig) -> float:
    """Leaving the wolf aside."""
    return URGES[reluctance(state, pig)]


def appeal(state: State, pig: Pig, face: Face) -> Weights:
    """Of every place that a number or the house allows, leaving the wolf aside."""
    assert face != "wolf"
    if face == "house":
        wish = best_shelter(state, pig)
        return {to: FAVOURED if to == wish else 1 for to in offers.after_house(state, pig)}
    left = {to: steps_to_go(state, pig, to) for to in offers.after_number(state, pig, face)}
    return {to: FAVOURED if left[to] == min(left.values()) else 1 for to in left} or {None: 1}


def dice_weights(state: State) -> dict[Pig, float]:
    exposed = in_wolfs_way(state)
    return {pig: urge(state, pig) * ALARM ** (pig in exposed) for pig in dice_to_roll(state)}


def place_weights(state: State, pig: Pig, face: Face) -> Weights:
    weights = appeal(state, pig, face).items()
    return {to: weight * WARY ** is_exposed(state, pig, to) for to, weight in weights}
