"""A plausible player, for simulation."""

from random import Random

from games.engines.three_little_pigs.buying import affordable, leaves_change, sites
from games.engines.three_little_pigs.houses import COST
from games.engines.three_little_pigs.model import (
    ROLLS,
    WHITE_DICE,
    Blow,
    Build,
    Face,
    FaceOrKept,
    Pass,
    PigsMove,
    Roll,
    State,
)
from games.engines.three_little_pigs.odds import SPINNER
from games.engines.three_little_pigs.rules import targets


def sample(state: State, chance: Random) -> PigsMove:
    turn, seat = state.turn, state.turn.seat
    stacks = affordable(state, turn)
    may_roll = not (turn.wolf_came or turn.bought or turn.rolls >= ROLLS)
    if may_roll and (turn.dice is None or not stacks or chance.random() < 0.55):
        return _roll(state, chance)
    if turn.wolf_came and (victims := targets(state, seat)):
        [material] = chance.choices(list(SPINNER), list(SPINNER.values()))
        return Blow(seat, *chance.choice(victims), material)
    if not stacks:
        return Pass(seat)
    [stack] = chance.choices(stacks, [COST[material] ** 4 for _, material in stacks])
    house = sites(state, seat, stack[0])[0]
    return Build(seat, *stack, house, chance.random() < 0.25, leaves_change(state, turn, stack))


def _roll(state: State, chance: Random) -> Roll:
    """Keep the wolves, as one must, and the commonest symbol."""
    options, held = state.options, state.turn.dice
    dice: list[tuple[Face, ...]] = [options.white_dice] * WHITE_DICE
    dice += [options.black_die_1, options.black_die_2, options.black_die_3]
    kept: set[Face] = set()
    if held:
        kept = {"wolf", max(held, key=held.count)}
        if kept >= set(held):
            kept = {"wolf"}
    faces: list[FaceOrKept] = [
        "kept" if held and held[die] in kept else chance.choice(sides)
        for die, sides in enumerate(dice)
    ]
    return Roll(state.turn.seat, tuple(faces))
