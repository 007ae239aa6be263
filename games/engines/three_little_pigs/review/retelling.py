"""A move as a turning point: what happened, and what it meant."""

from collections.abc import Iterator

from games.engines.messages import Message, say
from games.engines.three_little_pigs import houses
from games.engines.three_little_pigs.houses import STACKS
from games.engines.three_little_pigs.insights import PigsStep, points_lost
from games.engines.three_little_pigs.model import Blow, Build, LastRoll, Pass, Roll, State
from games.engines.three_little_pigs.review.board import board_of, tiles_to_go
from games.engines.three_little_pigs.review.retelling_rolls import of_a_roll
from games.engines.three_little_pigs.review.search import NEAR_THE_END
from games.engines.three_little_pigs.rules import tile_term
from games.engines.three_little_pigs.scoring import is_over, outcome, scores


def retell(step: PigsStep) -> list[Message]:
    """It gives scores and never winners, since the table has the last word on those."""
    if is_over(step.before):
        return []
    match step.move:
        case Roll() | LastRoll() if not step.after.turn.bought and not is_over(step.after):
            return list(of_a_roll(step))
        case Build() as build if say("house-finished") not in step.warnings:
            told = list(_of_a_tile(step, build))
        case Blow() as blow:
            told = [_of_a_blow(step, blow)]
        case Pass(seat):
            bought = step.before.turn_of(seat).bought
            told = [say("said.done" if bought else "turn.nothing", seat=seat)]
        case _:
            return []
    return [*told, *_of_the_table(step)]


def _of_a_tile(step: PigsStep, build: Build) -> Iterator[Message]:
    seat, tile = build.seat, tile_term(build.part, build.material)
    house = step.after.houses[seat][-1 if build.house is None else build.house]
    which = "tile" if step.after.stacks[STACKS.index((build.part, build.material))] else "last"
    if houses.is_finished(house):
        gain = scores(step.after)[seat] - scores(step.before)[seat]
        yield say(f"turn.finish-{which}", seat=seat, tile=tile, count=gain)
    else:
        how = "add" if len(house) > 1 else "begin"
        yield say(f"turn.{how}-{which}", seat=seat, tile=tile, count=houses.tile_points(house))
    if build.more:
        yield say("said.more")


def _of_a_blow(step: PigsStep, blow: Blow) -> Message:
    old, new = (state.houses[blow.target][blow.house] for state in (step.before, step.after))
    count = points_lost(step, blow)
    if not count:
        code = "turn.stands"
    elif houses.is_finished(old) and not houses.is_finished(new):
        code = "turn.unroofed" if new else "turn.flattened"
        count = scores(step.before)[blow.target] - scores(step.after)[blow.target]
    else:
        code = "turn.damaged" if new else "turn.site-cleared"
    return say(code, seat=blow.seat, target=blow.target, material=blow.material, count=count)


def _of_the_table(step: PigsStep) -> Iterator[Message]:
    state, to_go = step.after, board_of(step.after).stacks_to_go
    if to_go <= 0:
        if is_over(state):
            yield from _standing(state, "end")
        return
    tiles = tiles_to_go(state.stacks, to_go)
    matters = tiles <= NEAR_THE_END or scores(state) != scores(step.before)
    if matters and any(scores(state)) and not state.turn.bought:
        yield from _standing(state, "now")
    if tiles == 1 and state.stacks.count(1) == 1:
        yield say("turn.last-tile", tile=tile_term(*STACKS[state.stacks.index(1)]))
    elif tiles <= NEAR_THE_END:
        yield say("turn.one-to-go" if tiles == 1 else "turn.two-to-go")


def _standing(state: State, when: str) -> Iterator[Message]:
    points = scores(state)
    top, second = sorted(points, reverse=True)[:2]
    seats = tuple(seat for seat, own in enumerate(points) if own == top)
    if top > second:
        yield say(f"turn.{when}-lead", seat=seats[0], count=top, second=second)
    else:
        yield say(f"turn.{when}-level", seats=seats, count=top)
        if (result := outcome(state)) and result.winners != seats:
            yield say("turn.tie-break", seats=result.winners)
