"""Sentences to read aloud, from the dice, the battles and the flags."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt

from games.engines.messages import Parameter, say
from games.engines.rebellion_1775.moves import Roll
from games.engines.rebellion_1775.pieces import FACES, FACTIONS, REGIONS, SIDES, Side, side_of
from games.engines.rebellion_1775.review import war
from games.engines.rebellion_1775.review.war import Play
from games.engines.rebellion_1775.state import State
from games.engines.reviewing import Award

LEAST_DICE = 6
REMARKABLE = 1.2
"""Standard deviations from what a die's faces give."""


def awards(play: Play) -> Iterator[Award]:
    if play.state.seats:
        for find in (_dice, _generals, _battlefield, _flag_bearer, _result, _course, _peace):
            yield from find(play)


def _to_a_player(code: str, seat: int, weight: float, **params: Parameter) -> Award:
    return Award(say(f"award.{code}", seat=seat, **params), (seat,), min(1, weight))


def _to_a_side(code: str, state: State, side: Side, weight: float, **params: Parameter) -> Award:
    return Award(say(f"award.{code}", side=side, **params), state.seats_of(side), min(1, weight))


def _dice(play: Play) -> Iterator[Award]:
    rolls = [step.move for step in play.steps if isinstance(step.move, Roll)]
    for faction in FACTIONS:
        own = [roll for roll in rolls if roll.force == faction]
        die, count = play.state.options.die(faction), sum(roll.dice for roll in own)
        if not die or count < LEAST_DICE:
            continue
        hits, flees = sum(roll.hits for roll in own), sum(roll.flees for roll in own)
        for faces, times, high, low in (
            (die.hits, hits, "sharp", "blunt"),
            (die.flees, flees, "fled", "steady"),
        ):
            expected = count * faces / FACES
            spread = sqrt(expected * (1 - faces / FACES))
            if spread and (off := abs(times - expected) / spread) >= REMARKABLE:
                yield _to_a_player(
                    high if times > expected else low,
                    play.state.seat_of(faction),
                    0.15 + 0.25 * off,
                    faction=faction,
                    times=times,
                    count=count,
                    expected=round(expected),
                )


def _generals(play: Play) -> Iterator[Award]:
    attacks, won = Counter[int](), Counter[int]()
    for each in war.battles(play):
        attacks[seat := play.state.seat_of(each.led_by)] += 1
        won[seat] += each.battle.winner == each.battle.attacker
    for seat, count in attacks.items():
        if count > 1 and won[seat] in (0, count):
            code = "unbeaten" if won[seat] else "repulsed"
            yield _to_a_player(code, seat, 0.2 + 0.13 * count, count=count)
        elif count > 2 and 2 * count > attacks.total():
            yield _to_a_player("warlike", seat, 0.4, count=count, battles=attacks.total())


def _battlefield(play: Play) -> Iterator[Award]:
    for region, count in Counter(battle.region for battle in play.state.fought).items():
        if count > 2:
            text = say("award.battlefield", region=region, count=count)
            yield Award(text, (), min(1, 0.1 + 0.1 * count))


def _flag_bearer(play: Play) -> Iterator[Award]:
    raised = Counter[int]()
    for step in play.steps:
        if turn := step.before.turn:
            side, flags = side_of(turn.faction), (step.before.flags, step.after.flags)
            if flags[1].count(side) > flags[0].count(side):
                raised[play.state.seat_of(turn.faction)] += 1
    seat, second = sorted(play.state.order, key=lambda seat: -raised[seat])[:2]
    if (count := raised[seat]) > max(1, raised[second]) and len(play.state.order) > len(SIDES):
        yield _to_a_player("flags", seat, 0.25 + 0.06 * count, count=count)


def _result(play: Play) -> Iterator[Award]:
    state = play.state
    if side := war.victor(play):
        margin, flags = war.lead(state, side), war.flags(state, side)
        code, weight = ("whisker", 0.5) if margin == 1 else ("map", 0.1 * margin)
        yield _to_a_side(code, state, side, weight, **flags)
    elif state.ending and not play.winners and not war.lead(state, SIDES[0]):
        yield Award(say("award.draw", **war.flags(state, SIDES[0])), (), 0.6)
    if state.ending and (count := state.flags.count("nobody")):
        yield Award(say("award.neutral", count=count, regions=len(REGIONS)), (), 0.05)


def _course(play: Play) -> Iterator[Award]:
    """By the flags at the end of each round."""
    state, side = play.state, war.victor(play)
    if not side or len(state.tallies) < 2:
        return
    sign = 1 if side == "british" else -1
    worst, round = min((sign * (t.british - t.american), -t.round) for t in state.tallies)
    if worst < 0:
        yield _to_a_side("comeback", state, side, 0.45 - 0.15 * worst, count=-worst, round=-round)
    else:
        yield _to_a_side("never-behind", state, side, 0.25)


def _peace(play: Play) -> Iterator[Award]:
    state, called = play.state, war.truce_called(play)
    if state.ending == "last-round":
        yield Award(say("award.no-peace", round=state.round), (), 0.2)
    elif called and state.ending:
        side, winner = called[1], war.victor(play)
        if winner == side:
            yield _to_a_side("peace", state, side, 0.3)
        elif winner:
            yield _to_a_side("bad-peace", state, side, 0.75)
        elif not play.winners:
            yield _to_a_side("even-peace", state, side, 0.3)
