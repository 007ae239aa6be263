"""The consequences of a roll that are legal and worth a button. The sampler picks among them."""

from itertools import combinations

from games.engines.woolfy.model import Destination, Pig, State
from games.engines.woolfy.movement import Reach, in_wolfs_way, within_wolfs_reach
from games.engines.woolfy.rules import houses_with_room, walks


def after_number(state: State, pig: Pig, steps: int) -> Reach:
    """Empty for a pig that is hemmed in. A special space that does nothing now is just track."""
    ends = walks(state, pig, steps)
    if "track" in ends:
        if not state.parts_left:
            ends.pop("brick-space", None)
        if not set(state.pigs_in("cauldron")) - {pig}:
            ends.pop("exit", None)
    return ends


def after_house(state: State, pig: Pig) -> tuple[Destination | None, ...]:
    houses = houses_with_room(state, pig)
    if state.place(pig) == "cauldron":
        return houses
    return (*([state.brick_space] if state.parts_left else []), *houses, None)


def after_wolf(state: State) -> list[tuple[Pig, ...]]:
    certain = set(in_wolfs_way(state))
    return [pigs for pigs in groups_of(within_wolfs_reach(state)) if certain <= set(pigs)]


def groups_of(pigs: tuple[Pig, ...]) -> list[tuple[Pig, ...]]:
    return [group for size in range(len(pigs) + 1) for group in combinations(pigs, size)]
