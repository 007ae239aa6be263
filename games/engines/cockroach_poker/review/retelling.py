"""A move as a turning point: the claim that it answers, and the pile that is at stake."""

from games.engines.cockroach_poker import ENGINE
from games.engines.cockroach_poker.model import Call, Offer, Pass, PokerMove, State
from games.engines.messages import Message, say
from games.engines.reviewing import Position


def retell(position: Position[State, PokerMove]) -> list[Message]:
    step = position.steps[-1]
    move, after, told = step.move, step.after, [ENGINE.comment(step)]
    if isinstance(move, Pass | Call):
        claim = step.before.chain[-1]
        told.insert(0, say("said.offer", seat=claim.giver, to=claim.receiver, claim=claim.creature))
    if isinstance(move, Offer | Pass) and (count := after.showing(move.to, move.claim)):
        told.append(say("told.has", seat=move.to, number=count, limit=after.limit))
    elif isinstance(move, Call):
        seat = after.starter
        code = "told.too-many" if after.has_too_many == seat else "told.pile"
        told.append(say(code, seat=seat, number=after.showing(seat, move.card), limit=after.limit))
        if after.out_of_cards is not None:
            told.append(say("said.out-of-cards", seat=after.out_of_cards))
    return told
