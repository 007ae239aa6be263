"""Sentences to read aloud, from the questions, the note sheets and the cards turned up."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from games.engines.inkognito.cards import PARTNER
from games.engines.inkognito.judging import outcome, settled_cards, whole_cast
from games.engines.inkognito.missions import mission_of
from games.engines.inkognito.notebook import notebook
from games.engines.inkognito.review.discoveries import Discovery, Play, discoveries
from games.engines.inkognito.state import State
from games.engines.messages import Parameter, say
from games.engines.reviewing import Award


def awards(play: Play) -> Iterator[Award]:
    state, found = play.state, discoveries(play)
    yield from _questions(state)
    yield from _partners(state)
    yield from _detectives(found)
    yield from _covers(state, found)
    yield from _ending(play)


def _award(
    code: str, seat: int, weight: float, move: int | None = None, **params: Parameter
) -> Award:
    return Award(say(f"award.{code}", seat=seat, **params), (seat,), min(1, weight), move)


def _questions(state: State) -> Iterator[Award]:
    meetings = state.meetings
    asked = Counter(met.seat for met in meetings)
    for (seat, whom), times in Counter((met.seat, met.whom) for met in meetings).items():
        if times > 2 and (share := times / asked[seat]) > 0.6:
            yield _award("obsessed", seat, 0.6 * share, whom=whom, times=times, count=asked[seat])
    through = Counter(met.seat for met in meetings if met.through_ambassador)
    for seat, count in through.items():
        if count > 2 and seat != state.ambassador:
            yield _award("diplomat", seat, 0.15 + 0.08 * count, count=count)
    grilled = Counter(met.whom for met in meetings)
    seat, second = sorted(state.order, key=lambda seat: -grilled[seat])[:2]
    if (count := grilled[seat]) > max(2, grilled[second]):
        yield _award("grilled", seat, 0.25 + 0.05 * (count - grilled[second]), count=count)


def _partners(state: State) -> Iterator[Award]:
    cast = settled_cards(state)
    for one, other in combinations(cast, 2):
        if PARTNER[cast[one].identity] == cast[other].identity:
            met = sum({each.seat, each.whom} == {one, other} for each in state.meetings)
            strangers = len(state.meetings) > len(state.order) and not met
            code, weight = ("award.strangers", 0.7) if strangers else ("award.partners", 0.1)
            yield Award(say(code, seat=one, partner=other), (one, other), weight)
    identities = {held.identity for held in cast.values()}
    for seat, held in cast.items():
        if len(cast) == len(state.agents) and PARTNER[held.identity] not in identities:
            yield _award("alone", seat, 0.3, identity=PARTNER[held.identity])


def _detectives(found: Sequence[Discovery]) -> Iterator[Award]:
    answers = Counter[int]()
    for each in found:
        seat = each.note.seat
        answers[seat] += each.is_answer
        if each.is_answer and each.partner is not None:
            weight, count = 0.85 - 0.12 * answers[seat], answers[seat]
            yield _award("quick", seat, max(0.1, weight), each.move, count=count)
        if each.is_answer and each.solves:
            yield _award("sleuth", seat, 0.55, each.move, round=each.round)
    idle = Counter(each.note.seat for each in found if each.is_answer and each.is_idle)
    for seat, times in idle.items():
        if times > 1:
            weight = 0.2 + 0.7 * times / answers[seat]
            yield _award("in-circles", seat, weight, times=times, count=answers[seat])


def _covers(state: State, found: Sequence[Discovery]) -> Iterator[Award]:
    for seat, held in settled_cards(state).items():
        count = sum(each.is_answer and each.note.by == seat for each in found)
        knowing = [each for each in found if seat in each.unmasked]
        if count > 2 and not knowing:
            yield _award("cover", seat, 0.4 + 0.07 * count, count=count, identity=held.identity)
        elif sum(each.is_answer for each in knowing) == len(state.order) - 1:
            yield _award("open-book", seat, 0.5, knowing[-1].move, identity=held.identity)


def _ending(play: Play) -> Iterator[Award]:
    """Unless the table named other winners."""
    state, ended = play.state, outcome(play.state)
    seat, cast = state.announcer, whole_cast(state)
    if not (ended and cast) or seat is None or play.winners != frozenset(ended.winners):
        return
    mission = mission_of(cast, seat, len(state.order))
    yield _award("mission", seat, 0.12, mission=mission)
    if ended.ending == "unmasked":
        yield _award("ambassador", ended.winners[0], 0.95)
    elif ended.ending == "wrong-announcement":
        yield _award("too-soon", seat, 0.75, identity=cast[seat].identity)
    elif state.sheets[seat].notes and (count := notebook(state, seat).count) > 1:
        yield _award("nerve", seat, 0.3 + 0.03 * count, count=count)
    else:
        yield _award("hero", seat, 0.3, identity=cast[seat].identity)
