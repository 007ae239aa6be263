"""The move pad: two taps for an offer, a pass or a call."""

from collections.abc import Iterable

from games.engines.cockroach_poker.model import CREATURES, Creature, State
from games.engines.cockroach_poker.rules import most_possible
from games.engines.messages import Message, say
from games.engines.prompts import Choice, Question, resume_choice, seat_choice
from games.engines.seating import others


def prompt(state: State) -> Question:
    if state.chain:
        return _respond(state, state.yet_to_see)
    return _offer(state, state.starter)


def loose_prompt(state: State) -> Question:
    if state.chain:
        return _respond(state, others(state.order, state.turn))
    able = (seat for seat in state.order if not state.hands or state.hands[seat])
    return Question(say("ask.who"), tuple(seat_choice(s, {}, _offer(state, s)) for s in able))


def repairs(state: State) -> tuple[Choice, ...]:
    whose = tuple(seat_choice(s, {"seat": s}, _recount(state, s)) for s in state.order)
    adjust = Choice(say("choice.adjust"), {"type": "adjust"}, (Question(say("ask.whose"), whose),))
    return resume_choice(state.order), adjust


def _offer(state: State, seat: int) -> Question:
    claim = _creatures(say("ask.claim", seat=seat), "claim", CREATURES)
    choices = [
        seat_choice(to, {"type": "offer", "seat": seat, "to": to}, claim)
        for to in others(state.order, seat)
    ]
    if state.hands is None:
        choices.append(Choice(say("choice.out-of-cards"), {"type": "out-of-cards", "seat": seat}))
    return Question(say("ask.offer", seat=seat), tuple(choices))


def _respond(state: State, receivers: Iterable[int]) -> Question:
    card = _creatures(say("ask.card"), "card", filter(state.unseen, CREATURES))
    claim = _creatures(say("ask.claim", seat=state.turn), "claim", CREATURES)
    calls = (
        Choice(say("choice.true"), {"type": "call", "believes": True}, (card,), {"call": "true"}),
        Choice(say("choice.lie"), {"type": "call", "believes": False}, (card,), {"call": "lie"}),
    )
    passes = (
        Choice(say("choice.pass", to=to), {"type": "pass", "to": to}, (claim,), {"seat": to})
        for to in receivers
    )
    text = say("ask.respond", seat=state.turn, creature=state.chain[-1].creature)
    return Question(text, (*calls, *passes))


def _creatures(text: Message, field: str, creatures: Iterable[Creature]) -> Question:
    choices = (Choice(say("term", term=c), {field: c}, picture={"creature": c}) for c in creatures)
    return Question(text, tuple(choices), columns=4)


def _recount(state: State, seat: int) -> Question:
    def how_many(creature: Creature) -> Question:
        counts = range(min(state.limit, most_possible(state, seat, creature)) + 1)
        choices = (Choice(say("number", number=count), {"count": count}) for count in counts)
        return Question(say("ask.count", seat=seat), tuple(choices), columns=3)

    choices = (
        Choice(say("term", term=c), {"creature": c}, (how_many(c),), {"creature": c})
        for c in CREATURES
    )
    return Question(say("ask.creature"), tuple(choices), columns=4)
