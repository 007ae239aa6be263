"""One line a move. A bid's chance is told only once it is challenged, so it helps nobody."""

from games.engines.bluff.bids import chance, percent
from games.engines.bluff.model import (
    Adjust,
    Bid,
    BluffMove,
    Challenge,
    Cup,
    RoundOver,
    Showdown,
    State,
)
from games.engines.bluff.phrases import spoken
from games.engines.contract import Resume, Step
from games.engines.messages import Message, elaborate, say


def comment(step: Step[State, BluffMove]) -> Message:
    round, showdown = step.after.round, step.after.showdown
    match step.move:
        case Bid(seat) as bid:
            return say("said.bid", seat=seat, **spoken(bid))
        case Challenge(seat):
            bid, odds = round.bid, percent(chance(round.bid, round.total))
            return say("said.challenge", seat=seat, bidder=bid.seat, chance=odds, **spoken(bid))
        case Cup(seat, dice) if not showdown:
            if seat != round.bid.seat:
                return say("said.cup", seat=seat, dice=dice)
            odds = percent(chance(round.bid, round.total, dice))
            return say("said.bidders-cup", seat=seat, dice=dice, chance=odds)
        case Cup(seat, dice) if showdown:
            shown = say("said.cup", seat=seat, dice=dice)
            return elaborate(_verdict(step.after, showdown), before=shown)
        case RoundOver(losers, lost, starter):
            goes_on = len(step.after.playing) > 1
            starts = say("said.starter", seat=starter) if goes_on else None
            return elaborate(say("said.round-over", seats=losers, count=lost), starts)
        case Adjust(seat, dice_left):
            return say("said.adjust", seat=seat, count=dice_left)
        case Resume(seat):
            return say("said.resume", seat=seat)
    assert showdown
    return _verdict(step.after, showdown)


def _verdict(after: State, showdown: Showdown) -> Message:
    found, bid, loser = showdown.found, showdown.round.bid, showdown.loser
    losers = tuple(seat for seat in after.order if showdown.lost[seat])
    out = tuple(seat for seat in losers if seat not in after.playing)
    suffix = "-out" if out else ""
    if found == bid.count and losers == (loser,):
        return say(f"said.exact{suffix}", found=found, seat=loser)
    if found == bid.count and losers:
        return say(f"said.everyone{suffix}", found=found, seat=bid.seat, out=out)
    verdict = "true" if found >= bid.count else "false"
    return say(f"said.{verdict}{suffix}", found=found, seat=loser, count=showdown.lost[loser])
