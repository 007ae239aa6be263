"""A move as a turning point. A cup or a count means nothing without the bid that it settles."""

from games.engines.bluff.bids import chance, matching, percent
from games.engines.bluff.commentary import comment
from games.engines.bluff.model import Bid, BluffMove, Count, Cup, State
from games.engines.bluff.phrases import spoken
from games.engines.messages import Message, gist, say
from games.engines.reviewing import Position


def retell(position: Position[State, BluffMove]) -> list[Message]:
    step = position.steps[-1]
    move, after, showdown = step.move, step.after, step.after.showdown
    round = showdown.round if showdown else after.round
    if isinstance(move, Bid):
        odds = percent(chance(move, round.total))
        return [comment(step), say("told.odds", total=round.total, chance=odds)]
    if not isinstance(move, Cup | Count) or round.challenger is None:
        return []
    bid = round.bid
    told = [say("told.challenge", seat=round.challenger, bidder=bid.seat, **spoken(bid))]
    if showdown:
        told.append(gist(comment(step)))
        if left := after.round.dice[showdown.loser]:
            told.append(say("told.left", seat=showdown.loser, count=left))
    elif isinstance(move, Cup):
        count = matching(move.dice, bid.face)
        told.append(say("told.cup" if count else "told.empty-cup", seat=move.seat, count=count))
    return told
