"""What the table will want to hear again. None needs a board."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from games.engines.contract import Resume
from games.engines.messages import Parameter, say
from games.engines.reviewing import Award, Played
from games.engines.standouts import sole_top
from games.engines.woolfy.insights import WOLF_ODDS
from games.engines.woolfy.model import PIGS, Pig, Roll, State, WolfRoll, WoolfyMove
from games.engines.woolfy.rules import outcome, roller

Play = Played[State, WoolfyMove]


class Turn(NamedTuple):
    move: int
    seat: int
    pig: Pig
    is_wolf: bool
    caught: tuple[Pig, ...]
    freed: bool
    built: bool


def awards(play: Play) -> Iterator[Award]:
    if not (turns := list(_turns(play))):
        return
    yield from _ending(play, turns[-1])
    yield from _dice(turns)
    yield from _helpers(play, turns)
    yield from _wolf(turns)
    yield from _pigs(play, turns)


def _turns(play: Play) -> Iterator[Turn]:
    for move, step in enumerate(play.steps, start=1):
        if isinstance(roll := step.move, Roll):
            was, now = step.before.pigs_in("cauldron"), step.after.pigs_in("cauldron")
            yield Turn(
                move=move,
                seat=roller(step.before, roll),
                pig=roll.pig,
                is_wolf=isinstance(roll, WolfRoll),
                caught=tuple(pig for pig in now if pig not in was),
                freed=len(now) < len(was),
                built=step.after.parts_left < step.before.parts_left,
            )


def _award(code: str, weight: float, move: int | None = None, **params: Parameter) -> Award:
    seats = (seat,) if isinstance(seat := params.get("seat"), int) else ()
    return Award(say(f"award.{code}", **params), seats, min(0.95, weight), move)


def _ending(play: Play, last: Turn) -> Iterator[Award]:
    if not (end := outcome(play.state)) or last.move < len(play.steps):
        return
    if play.winners not in (None, frozenset(end.winners)):
        return  # the table named other winners
    states = [step.after for step in play.steps]
    if end.winners:
        yield _award("last-home", 0.45, last.move, seat=last.seat, pig=last.pig)
        close = [n for n, state in enumerate(states, 1) if len(state.pigs_in("cauldron")) == 2]
        if close:
            yield _award("close-escape", 0.85, close[0])
        return
    yield _award("last-caught", 0.3, last.move, seat=last.seat)
    nearly = [n for n, state in enumerate(states, 1) if len(state.pigs_in("brick-house")) == 2]
    if nearly:
        yield _award("so-near", 0.85, nearly[-1])
    elif left := play.state.parts_left:
        yield _award("unfinished", 0.2 + 0.12 * left, count=left)
    else:
        yield _award("empty-house", 0.35)


def _dice(turns: Sequence[Turn]) -> Iterator[Award]:
    rolls = Counter(turn.seat for turn in turns)
    wolves = Counter(turn.seat for turn in turns if turn.is_wolf)
    # In standard deviations of a fair die.
    excess = {
        seat: (wolves[seat] - count * WOLF_ODDS) / (count * WOLF_ODDS * (1 - WOLF_ODDS)) ** 0.5
        for seat, count in rolls.items()
    }
    for seat in sole_top(wolves, 2):
        if excess[seat] >= 0.7:
            weight = 0.3 + 0.25 * excess[seat]
            yield _award("wolf-caller", weight, seat=seat, wolves=wolves[seat], count=rolls[seat])
    for seat in sole_top({seat: -each for seat, each in excess.items()}, 1):
        code = "quiet-hand" if wolves[seat] else "no-wolves"
        weight = 0.3 - 0.25 * excess[seat]
        yield _award(code, weight, seat=seat, wolves=wolves[seat], count=rolls[seat])
    fed = Counter(turn.seat for turn in turns for _ in turn.caught)
    for seat in sole_top(fed, 3):
        if not any(len(turn.caught) == fed[seat] for turn in turns):  # else that is the mouthful
            weight = 0.2 + 0.45 * fed[seat] / fed.total()
            yield _award("cook", weight, seat=seat, count=fed[seat], total=fed.total())


def _helpers(play: Play, turns: Sequence[Turn]) -> Iterator[Award]:
    built = Counter(turn.seat for turn in turns if turn.built)
    for seat in sole_top(built, 2):
        yield _award("builder", 0.15 + 0.2 * built[seat], seat=seat, count=built[seat])
    for turn in turns:
        is_last_part = turn.built and not play.steps[turn.move - 1].after.parts_left
        if is_last_part and built[turn.seat] == 1:
            yield _award("roof", 0.25, turn.move, seat=turn.seat, pig=turn.pig)
    rescues = [turn for turn in turns if turn.freed]
    freed = Counter(turn.seat for turn in rescues)
    for seat in sole_top(freed, 2):
        yield _award("rescuer", 0.45 + 0.1 * freed[seat], seat=seat, count=freed[seat])
    if len(rescues) == 1:
        yield _award("one-rescue", 0.55, rescues[0].move, seat=rescues[0].seat, pig=rescues[0].pig)


def _wolf(turns: Sequence[Turn]) -> Iterator[Award]:
    for turn in sole_top({turn: len(turn.caught) for turn in turns}, 2):
        count = len(turn.caught)
        yield _award("mouthful", 0.32 * count, turn.move, seat=turn.seat, count=count)
    wolves = [turn for turn in turns if turn.is_wolf]
    rows = groupby(enumerate(wolves), lambda each: each[1].move - each[0])
    streak = max(([turn for _, turn in row] for _, row in rows), key=len, default=[])
    if len(streak) >= 3:
        yield _award("streak", 0.14 * len(streak), streak[0].move, count=len(streak))
    if len(wolves) >= 3 and not any(turn.caught for turn in wolves):
        yield _award("hungry", 0.5 + 0.04 * len(wolves), count=len(wolves))
    elif wolves and len(turns) > 1:
        yield _award("wolves", 0.1, count=len(wolves), rolls=len(turns))
    elif not wolves and len(turns) >= 6:
        yield _award("asleep", 0.9, count=len(turns))


def _pigs(play: Play, turns: Sequence[Turn]) -> Iterator[Award]:
    caught = Counter(pig for turn in turns for pig in turn.caught)
    for pig in sole_top(caught, 2):
        yield _award("favourite", 0.3 + 0.12 * caught[pig], pig=pig, count=caught[pig])
    stewed = Counter(
        pig for turn in turns for pig in play.steps[turn.move - 1].before.pigs_in("cauldron")
    )
    for pig in sole_top(stewed, 6):
        weight = 0.15 + 0.5 * stewed[pig] / len(turns)
        yield _award("stewed", weight, pig=pig, count=stewed[pig], rolls=len(turns))
    dry = [pig for pig in PIGS if not caught[pig] and not stewed[pig]]
    if len(dry) == 1 and not any(isinstance(step.move, Resume) for step in play.steps):
        yield _award("never-caught", 0.5, pig=dry[0])
    rolled = Counter(turn.pig for turn in turns)
    for pig in sole_top(rolled, 3):
        yield _award("busiest", 0.12, pig=pig, count=rolled[pig], rolls=len(turns))
