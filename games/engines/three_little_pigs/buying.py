"""What the dice pay for, and where a tile can go."""

from collections import Counter
from collections.abc import Sequence

from games.engines.three_little_pigs.houses import (
    COST,
    PARTS,
    STACKS,
    Part,
    Stack,
    building_fault,
)
from games.engines.three_little_pigs.model import DICE, Face, PigsOptions, State, Turn


def pays_for(dice: Sequence[Face] | None, tiles: Sequence[Stack], options: PigsOptions) -> bool:
    """Where the dice were not logged, whether any five dice could."""
    if len(set(tiles)) < len(tiles):
        return False
    price: Counter[Part] = Counter()
    for part, material in tiles:
        price[part] += COST[material]
    if dice is None:
        return price.total() <= DICE
    for part in PARTS:
        if options.four_buy_straw_and_wood and {(part, "straw"), (part, "wood")} <= set(tiles):
            price[part] -= 1
    return all(dice.count(part) >= cost for part, cost in price.items())


def sites(state: State, seat: int, part: Part) -> list[int | None]:
    """The houses that this part may join, and None if it may begin a new one."""
    standing = [(number, house) for number, house in enumerate(state.houses[seat]) if house]
    return [number for number, house in [*standing, (None, ())] if not building_fault(house, part)]


def in_stock(state: State) -> list[Stack]:
    return [stack for stack, left in zip(STACKS, state.stacks, strict=True) if left]


def affordable(state: State, turn: Turn) -> list[Stack]:
    """The tiles that may be bought next."""
    if turn.wolf_came:
        return []
    return [
        stack
        for stack in in_stock(state)
        if pays_for(turn.dice, (*turn.bought, stack), state.options)
        and sites(state, turn.seat, stack[0])
    ]


def leaves_change(state: State, turn: Turn, first: Stack) -> bool:
    """Whether the dice would pay for another tile after this one."""
    return any(
        pays_for(turn.dice, (*turn.bought, first, second), state.options)
        for second in in_stock(state)
    )
