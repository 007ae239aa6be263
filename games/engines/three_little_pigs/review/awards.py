"""What is worth reading aloud."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from games.engines.messages import say
from games.engines.reviewing import Award, Played, percent
from games.engines.three_little_pigs import houses
from games.engines.three_little_pigs.houses import House
from games.engines.three_little_pigs.insights import PigsStep, points_lost
from games.engines.three_little_pigs.model import Blow, Build, LastRoll, Pass, PigsMove, Roll, State
from games.engines.three_little_pigs.review.judging import verdicts
from games.engines.three_little_pigs.review.search import value_of
from games.engines.three_little_pigs.review.telling import alike_first
from games.engines.three_little_pigs.rules import tile_term
from games.engines.three_little_pigs.scoring import (
    finished_houses,
    is_over,
    outcome,
    scores,
    stacks_to_end,
)

K = TypeVar("K")

LEAST_SWING = 5
"""In points of chance."""


def awards(play: Played[State, PigsMove]) -> Iterator[Award]:
    yield from _of_the_wolf(play.steps)
    yield from _of_the_dice(play.steps)
    yield from _of_the_turns(play.steps)
    yield from _of_the_bricks(play.steps)
    yield from _of_the_houses(play.state)
    if result := outcome(play.state):
        yield from _of_the_roofless(play.state)
        # Where the table named other winners, the moves do not say how the game was won.
        if play.winners == frozenset(result.winners):
            yield from _of_the_tie_break(play.state, result.winners)
            yield from _of_the_last_tile(play.steps, result.winners)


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
            step = steps[number - 1]
            seat, faces = step.after.turn.seat, alike_first(step.after.turn.dice or ())
            before, after = (_percent(state, seat) for state in (step.before, step.after))
            # The chart's step also holds the cost of the dice that were kept.
            if LEAST_SWING <= sign * (after - before) <= 2 * count:
                text = say(code, seat=seat, faces=faces, before=before, after=after)
                yield Award(text, (seat,), _weight(count, 22), number)


def _percent(state: State, seat: int) -> int:
    """As the chart rounds it."""
    return percent(round(float(value_of(state)[seat]), 4))


def _of_the_turns(steps: Sequence[PigsStep]) -> Iterator[Award]:
    empty, doubles = Counter[int](), Counter[int]()
    for step in steps:
        move = step.move
        bought = step.before.turn_of(move.seat).bought
        empty[move.seat] += isinstance(move, Pass) and not bought
        doubles[move.seat] += isinstance(move, Build) and len(bought) == 1
    for code, counts, remarkable in (
        ("award.empty-handed", empty, 2.8),
        ("award.two-at-a-time", doubles, 5.5),
    ):
        for seat, count in _alone_at_the_top(counts, 2):
            yield Award(say(code, seat=seat, count=count), (seat,), _weight(count, remarkable))


def _of_the_bricks(steps: Sequence[PigsStep]) -> Iterator[Award]:
    builds = (step.move for step in steps if isinstance(step.move, Build))
    bought = Counter(build.seat for build in builds if build.material == "brick")
    for seat, count in _alone_at_the_top(bought, 2):
        old, new = (
            sum(tile.material == "brick" for house in state.houses[seat] for tile in house)
            for state in (steps[0].before, steps[-1].after)
        )
        lost = old + count - new
        code = "award.bricklayer-blown" if lost else "award.bricklayer"
        yield Award(say(code, seat=seat, count=count, lost=lost), (seat,), _weight(count, 3))


def _of_the_houses(state: State) -> Iterator[Award]:
    finished = {seat: finished_houses(state, seat) for seat in state.order}

    def worth(house: House) -> int:
        extra = 0 if state.options.bonus_cards else houses.pots(house) + 1
        return houses.tile_points(house) + extra

    dearest = {seat: max(map(worth, own), default=0) for seat, own in finished.items()}
    for code, figures, least, remarkable in (
        ("award.mansion", dearest, 4, 14),
        ("award.street", {seat: len(own) for seat, own in finished.items()}, 3, 4.6),
    ):
        for seat, count in _alone_at_the_top(figures, least):
            yield Award(say(code, seat=seat, count=count), (seat,), _weight(count, remarkable))
    pots = {seat: sum(map(houses.pots, state.houses[seat])) for seat in state.order}
    for seat, count in _alone_at_the_top(pots, 2):
        bare = count - sum(map(houses.pots, finished[seat]))
        code = "award.gardener-roofless" if bare else "award.gardener"
        yield Award(say(code, seat=seat, count=count, bare=bare), (seat,), _weight(count, 4.2))


def _of_the_roofless(state: State) -> Iterator[Award]:
    roofless = {
        seat: sum(houses.tile_points(house) for house in own if not houses.is_finished(house))
        for seat, own in enumerate(state.houses)
    }
    for seat, count in _alone_at_the_top(roofless, 2):
        code = "award.unfinished" if finished_houses(state, seat) else "award.roofless"
        yield Award(say(code, seat=seat, count=count), (seat,), _weight(count, 11))


def _of_the_tie_break(state: State, winners: tuple[int, ...]) -> Iterator[Award]:
    points = scores(state)
    top, roofs = max(points), {seat: len(finished_houses(state, seat)) for seat in state.order}
    if level := [seat for seat, own in enumerate(points) if own == top and seat not in winners]:
        most, fewer = roofs[winners[0]], max(roofs[seat] for seat in level)
        text = say("award.tie-break", seats=winners, points=top, count=most, fewer=fewer)
        yield Award(text, winners, 1)


def _of_the_last_tile(steps: Sequence[PigsStep], winners: tuple[int, ...]) -> Iterator[Award]:
    """Nobody ended a game that the table played on."""
    if any(is_over(step.before) and isinstance(step.move, Build | Blow) for step in steps):
        return
    for number, step in enumerate(steps, start=1):
        was_open = step.before.stacks.count(0) < stacks_to_end(step.before)
        is_last = was_open and step.after.stacks.count(0) == stacks_to_end(step.after)
        if is_last and isinstance(last := step.move, Build):
            if last.seat not in winners:
                code, weight = "award.own-goal", 0.45
            else:
                code, weight = "award.last-word-shared" if winners[1:] else "award.last-word", 0.25
            text = say(code, seat=last.seat, tile=tile_term(last.part, last.material))
            yield Award(text, (last.seat,), weight, number)
