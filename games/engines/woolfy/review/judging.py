"""A turn is a choice of die, the luck of its face, and a choice of where to go."""

from collections.abc import Iterator, Sequence

from games.engines.contract import Step
from games.engines.messages import Message, say
from games.engines.reviewing import Decision
from games.engines.woolfy.model import (
    HOUSES,
    Destination,
    Face,
    HouseRoll,
    Pig,
    Roll,
    State,
    Walk,
    WoolfyMove,
)
from games.engines.woolfy.movement import in_wolfs_way
from games.engines.woolfy.review.chances import after_face, by_die, by_place, is_mapped
from games.engines.woolfy.review.habits import is_exposed
from games.engines.woolfy.rules import roller

Steps = Sequence[Step[State, WoolfyMove]]


def decisions(steps: Steps) -> Iterator[Decision]:
    """Of a turn's two choices, the costlier."""
    for move, state, roll in _rolls(steps):
        if choices := [*_of_place(move, state, roll), *_of_die(move, state, roll)]:
            yield max(choices, key=lambda each: each.cost)


def luck(steps: Steps) -> tuple[float, ...] | None:
    if not (rolls := list(_rolls(steps))):
        return None
    sums = [0.0] * len(steps[0].before.order)
    for _, state, roll in rolls:
        fell = after_face(state, roll.pig, _face(roll))
        sums[roller(state, roll)] += fell - by_die(state)[roll.pig]
    return tuple(sums)


def _rolls(steps: Steps) -> Iterator[tuple[int, State, Roll]]:
    """A roll that broke a rule was none of the choices. Who rolled it changes no odds."""
    for move, step in enumerate(steps, start=1):
        is_legal = all(warning.code == "out-of-turn" for warning in step.warnings)
        if isinstance(step.move, Roll) and is_legal and is_mapped(step.before):
            yield move, step.before, step.move


def _face(roll: Roll) -> Face:
    if isinstance(roll, Walk):
        return roll.steps
    return "house" if isinstance(roll, HouseRoll) else "wolf"


def _of_die(move: int, state: State, roll: Roll) -> Iterator[Decision]:
    chances = by_die(state)
    if len(chances) > 1:
        best = max(chances, key=lambda pig: (chances[pig], pig == roll.pig))
        yield Decision(
            move=move,
            seat=roller(state, roll),
            cost=chances[best] - chances[roll.pig],
            chosen=say("chose.die", pig=roll.pig),
            best=say("better.die", pig=best),
            kind=_slip_of_die(state, roll.pig, best),
        )


def _of_place(move: int, state: State, roll: Roll) -> Iterator[Decision]:
    if not isinstance(roll, Walk | HouseRoll):
        return
    chances = by_place(state, roll.pig, _face(roll))
    chosen = state.brick_space if roll.to == "brick-space" else roll.to
    if len(chances) > 1 and chosen in chances:
        best = max(chances, key=lambda to: (chances[to], to == chosen))
        yield Decision(
            move=move,
            seat=roller(state, roll),
            cost=chances[best] - chances[chosen],
            chosen=_going("chose", state, roll.pig, chosen),
            best=_going("better", state, roll.pig, best),
            kind=_slip_of_place(state, roll.pig, chosen, best),
        )


def _going(voice: str, state: State, pig: Pig, to: Destination | None) -> Message:
    if to is None:
        return say(f"{voice}.stay", pig=pig)
    if not isinstance(to, int):
        return say(f"{voice}.house", pig=pig, house=to)
    if _builds(state, to):
        return say(f"{voice}.build", pig=pig)
    return say(f"{voice}.{'exit' if _rescues(state, pig, to) else 'space'}", pig=pig, space=to)


def _builds(state: State, to: Destination | None) -> bool:
    return state.parts_left > 0 and state.is_brick_space(to)


def _rescues(state: State, pig: Pig, to: Destination | None) -> bool:
    is_needed = any(other != pig for other in state.pigs_in("cauldron"))
    return is_needed and state.is_exit(state.place(pig) if to is None else to)


def _slip_of_die(state: State, chosen: Pig, best: Pig) -> str:
    if state.place(best) == "cauldron" or _rescues(state, chosen, None):
        return "slip.rescue"
    if best in in_wolfs_way(state) and chosen not in in_wolfs_way(state):
        return "slip.wolf"
    return "slip.shelter" if state.place(chosen) in HOUSES else "slip.pig"


def _slip_of_place(
    state: State, pig: Pig, chosen: Destination | None, best: Destination | None
) -> str:
    if is_exposed(state, pig, chosen) and not is_exposed(state, pig, best):
        return "slip.wolf"
    if _builds(state, best):
        return "slip.building"
    if _rescues(state, pig, best) and not _rescues(state, pig, chosen):
        return "slip.rescue"
    is_inside = {to: (to or state.place(pig)) in HOUSES for to in (chosen, best)}
    return "slip.shelter" if is_inside[best] and not is_inside[chosen] else "slip.way"
