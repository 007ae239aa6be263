"""A line for each move."""

from games.engines.bidding.model import (
    Adjust,
    Alliance,
    Bid,
    BiddingMove,
    Bonus,
    Cannonball,
    Finish,
    NobodyElse,
    Resume,
    Round,
    State,
    Took,
)
from games.engines.bidding.rules import in_play
from games.engines.contract import Step
from games.engines.messages import Message, elaborate, say


def comment(step: Step[State, BiddingMove]) -> Message:
    match move := step.move:
        case Bid(number, seat, tricks):
            old, round = step.before.round(number).lines[seat].bid, step.after.round(number)
            said = say("said.bid", round=number, seat=seat, bid=tricks)
            return elaborate(said, _instead(old, tricks), None if round.to_bid else _balance(round))
        case Took(number, seat, tricks):
            was, line = step.before.round(number).lines[seat], step.after.round(number).lines[seat]
            code = "said.exact" if line.is_exact else "said.took"
            said = say(code, round=number, seat=seat, count=tricks)
            is_miss = line.bid is not None and not line.is_exact
            miss = say("said.missed", bid=line.bid or 0) if is_miss else None
            return elaborate(said, _instead(was.took, tricks), miss)
        case NobodyElse(number):
            return say("said.nobody-else", round=number)
        case Bonus(number, seat, card):
            return say("said.bonus", round=number, seat=seat, card=card)
        case Alliance(number, seat, ally):
            return say("said.alliance", round=number, seat=seat, ally=ally)
        case Cannonball(number, seat):
            return say("said.cannonball", round=number, seat=seat)
        case Finish():
            return say("said.finish")
        case Adjust(seat, total):
            return say("said.adjust", seat=seat, total=total)
        case Resume():
            now = in_play(step.before).number
            round = step.after.round(move.round or now)
            missed = say("said.skipped") if round.number > now else None
            return elaborate(say("said.deals", round=round.number, seat=round.dealer), missed)


def _instead(old: int | None, new: int) -> Message | None:
    return None if old is None or old == new else say("said.instead", old=old)


def _balance(round: Round) -> Message:
    if not (gap := round.bids - round.cards):
        return say("said.even")
    return say("said.overbid" if gap > 0 else "said.underbid", gap=abs(gap))
