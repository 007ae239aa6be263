"""What is worth reading aloud."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from games.engines.messages import say
from games.engines.reviewing import Award, Played
from games.engines.three_little_pigs import houses
from games.engines.three_little_pigs.insights import PigsStep, points_lost
from games.engines.three_little_pigs.model import Blow, Build, LastRoll, Pass, PigsMove, Roll, State
from games.engines.three_little_pigs.review.judging import verdicts
from games.engines.three_little_pigs.rules import tile_term
from games.engines.three_little_pigs.scoring import finished_houses, is_over

K = TypeVar("K")

LEAST_SWING = 5
"""In points of chance."""


def awards(play: Played[State, PigsMove]) -> Iterator[Award]:
    yield from _of_the_wolf(play.steps)
    yield from _of_the_dice(play.steps)
    yield from _of_the_turns(play.steps)
    yield from _of_the_houses(play.state)
    if is_over(play.state) and play.winners is not None:
        yield from _of_the_end(play.steps, play.winners)


def _alone_at_the_top(figures: Mapping[K, int], least: int) -> Iterator[tuple[K, int]]:
    """One, or none."""
    top = max(figures.values(), default=0)
    leaders = [key for key, figure in figures.items() if figure == top]
    if top >= least and len(leaders) == 1:
        yield leaders[0], top


def _weight(figure: float, remarkable: float) -> float:
    """A half at what is just remarkable."""
    return figure**2 / (figure**2 + remarkable**2)


def _of_the_wolf(steps: Sequence[PigsStep]) -> Iterator[Award]:
    blows = {n: s.move for n, s in enumerate(steps, start=1) if isinstance(s.move, Blow)}
    damage = {number: points_lost(steps[number - 1], blow) for number, blow in blows.items()}
    visits, tries = (Counter(getattr(b, who) for b in blows.values()) for who in ("target", "seat"))
    lost, felled = Counter[int](), Counter[int]()
    for number, blow in blows.items():
        lost[blow.target] += damage[number]
        felled[blow.seat] += damage[number]

    for seat, count in _alone_at_the_top(visits, 2):
        if lost[seat]:
            text = say("award.victim", seat=seat, visits=count, count=lost[seat])
            yield Award(text, (seat,), _weight(count + lost[seat] / 2, 5))
    for seat, count in _alone_at_the_top({s: n for s, n in visits.items() if not lost[s]}, 2):
        yield Award(say("award.sturdy", seat=seat, count=count), (seat,), _weight(count, 1.7))
    # Between two players, that would be the same fact again, and a grudge would be no choice.
    is_crowd = bool(steps) and len(steps[0].before.order) > 2
    in_vain = {seat: count for seat, count in tries.items() if is_crowd and not felled[seat]}
    for seat, count in _alone_at_the_top(in_vain, 2):
        yield Award(say("award.breathless", seat=seat, count=count), (seat,), _weight(count, 1.8))
    for number, count in _alone_at_the_top(damage, 4):
        seat, target = blows[number].seat, blows[number].target
        text = say("award.gust", seat=seat, target=target, count=count)
        yield Award(text, (seat,), _weight(count, 4.5), number)
    for (seat, target), count in _alone_at_the_top(
        Counter((blow.seat, blow.target) for blow in blows.values()), 3
    ):
        if count == tries[seat] and is_crowd:
            text = say("award.grudge", seat=seat, target=target, count=count)
            yield Award(text, (seat,), _weight(count, 2))


def _of_the_dice(steps: Sequence[PigsStep]) -> Iterator[Award]:
    swings = {
        verdict.move: round(100 * float(verdict.luck[move.seat]))
        for verdict in verdicts(steps)
        if isinstance(move := steps[verdict.move - 1].move, Roll | LastRoll)
    }
    for code, sign in (("award.lucky-roll", 1), ("award.cruel-roll", -1)):
        signed = {number: sign * swing for number, swing in swings.items()}
        for number, count in _alone_at_the_top(signed, LEAST_SWING):
            turn = steps[number - 1].after.turn
            faces = tuple(sorted(turn.dice or ()))
            text = say(code, seat=turn.seat, faces=faces, count=count)
            yield Award(text, (turn.seat,), _weight(count, 22), number)


def _of_the_turns(steps: Sequence[PigsStep]) -> Iterator[Award]:
    empty, doubles, bricks = Counter[int](), Counter[int](), Counter[int]()
    for step in steps:
        move = step.move
        bought = step.before.turn_of(move.seat).bought
        empty[move.seat] += isinstance(move, Pass) and not bought
        doubles[move.seat] += isinstance(move, Build) and len(bought) == 1
        bricks[move.seat] += isinstance(move, Build) and move.material == "brick"
    for code, counts, remarkable in (
        ("award.empty-handed", empty, 2.8),
        ("award.two-at-a-time", doubles, 5.5),
        ("award.bricklayer", bricks, 3),
    ):
        for seat, count in _alone_at_the_top(counts, 2):
            yield Award(say(code, seat=seat, count=count), (seat,), _weight(count, remarkable))


def _of_the_houses(state: State) -> Iterator[Award]:
    finished = {seat: finished_houses(state, seat) for seat in state.order}
    dearest = {s: max(map(houses.tile_points, own), default=0) for s, own in finished.items()}
    pots = {seat: sum(map(houses.pots, own)) for seat, own in finished.items()}
    for code, figures, least, remarkable in (
        ("award.mansion", dearest, 4, 12),
        ("award.gardener", pots, 2, 3.8),
        ("award.street", {seat: len(own) for seat, own in finished.items()}, 2, 4.6),
    ):
        for seat, count in _alone_at_the_top(figures, least):
            yield Award(say(code, seat=seat, count=count), (seat,), _weight(count, remarkable))


def _of_the_end(steps: Sequence[PigsStep], winners: frozenset[int]) -> Iterator[Award]:
    roofless = {
        seat: sum(houses.tile_points(house) for house in own if not houses.is_finished(house))
        for seat, own in enumerate(steps[-1].after.houses)
    }
    for seat, count in _alone_at_the_top(roofless, 2):
        yield Award(say("award.roofless", seat=seat, count=count), (seat,), _weight(count, 11))
    number, last = next(
        (number, step.move)
        for number, step in reversed(list(enumerate(steps, start=1)))
        if isinstance(step.move, Build) and step.after.stacks.count(0) > step.before.stacks.count(0)
    )
    code, weight = ("award.last-word", 0.25) if last.seat in winners else ("award.own-goal", 0.45)
    text = say(code, seat=last.seat, tile=tile_term(last.part, last.material))
    yield Award(text, (last.seat,), weight, number)
