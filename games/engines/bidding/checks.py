"""Which numbers may go into a cell, and the warning for one that may not."""

from collections.abc import Iterator

from games.engines.bidding.bonuses import LOOT, is_left
from games.engines.bidding.model import (
    Adjust,
    Alliance,
    Bid,
    BiddingMove,
    Bonus,
    Cannonball,
    Entry,
    Finish,
    NobodyElse,
    Resume,
    Round,
    State,
    Took,
)
from games.engines.bidding.rules import totals
from games.engines.errors import Impossible
from games.engines.messages import Message, say
from games.engines.standouts import leader


def barred_bid(state: State, round: Round, seat: int) -> int | None:
    """The last bid that would let everyone be right, where the table does not allow that."""
    rule = state.rulebook.even_bids
    if rule == "allowed" or set(round.to_bid) - {seat}:
        return None
    even = round.cards - round.bids + (round.lines[seat].bid or 0)
    if even < 0 or (rule == "with-one-card" and round.cards == 1):
        return None
    if rule == "not-by-leader" and not (even and seat == round.dealer == leader(totals(state))):
        return None
    return even


def legal_bids(state: State, round: Round, seat: int) -> list[int]:
    barred = barred_bid(state, round, seat)
    return [bid for bid in range(round.cards + 1) if bid != barred]


def legal_tricks(state: State, round: Round, seat: int) -> range:
    left = max(0, round.cards - round.taken + (round.lines[seat].took or 0))
    is_last = not set(round.to_count) - {seat}
    return range(max(0, left - state.rulebook.may_lose(round.cards)) if is_last else 0, left + 1)


def tricks_left(state: State, round: Round, seat: int) -> int | None:
    """For a player with none written down, where the others' leave only one number."""
    legal = legal_tricks(state, round, seat)
    return legal[0] if round.lines[seat].took is None and len(legal) == 1 else None


def adds_up(state: State, round: Round) -> bool:
    return 0 <= round.cards - round.taken <= state.rulebook.may_lose(round.cards)


def check(state: State, move: BiddingMove) -> Iterator[Message]:
    if isinstance(move, Finish | Adjust):
        if isinstance(move, Finish) and state.current:
            yield say("round-open", round=state.current.number)
        return
    if (move.round or 0) > len(state.rounds):
        raise Impossible(say("no-such-round", round=move.round or 0, last=len(state.rounds)))
    if isinstance(move, Resume):
        return
    round, current = state.round(move.round), state.current
    if round.missed:
        yield say("round-missed", round=round.number)
    elif current and round.number > current.number and len(round.to_bid) == len(round.order):
        yield say("round-open", round=current.number)
    yield from _entry(state, round, move)


def _entry(state: State, round: Round, move: Entry) -> Iterator[Message]:
    if isinstance(move, Took | NobodyElse) and round.to_bid:
        yield say("bid-missing", seat=round.to_bid[0])
    if isinstance(move, Bid | Took) and (change := _agreed_since(state, round, move.seat)):
        yield say("total-agreed", seat=move.seat, change=change)
    match move:
        case Bid(_, seat, tricks):
            yield from _bid(state, round, seat, tricks)
        case Took(_, seat, tricks) if tricks not in legal_tricks(state, round, seat):
            yield _wrong_sum(round, round.taken - (round.lines[seat].took or 0) + tricks)
        case NobodyElse() if not adds_up(state, round):
            yield _wrong_sum(round, round.taken)
        case Bonus(_, seat) if round.lines[seat].took == 0:
            yield say("bonus-without-trick", seat=seat)
        case Bonus(_, _, card) if not is_left(round, card):
            yield say("bonus-used-up")
        case Alliance(_, seat, ally) if seat == ally:
            yield say("own-ally")
        case Alliance() if len(round.alliances) >= LOOT.in_deck:
            yield say("bonus-used-up")
        case Cannonball() if not state.rulebook.has_cannonballs:
            yield say("no-cannonballs")


def _agreed_since(state: State, round: Round, seat: int) -> int:
    """What the table added to a total by hand, which may have made up for this very round."""
    later = state.rounds[round.number :] if round.points else ()
    return sum(each.lines[seat].agreed for each in later)


def _bid(state: State, round: Round, seat: int, tricks: int) -> Iterator[Message]:
    if not state.rulebook.bids_at_once and seat in round.to_bid[1:]:
        yield say("out-of-turn", seat=seat, expected=round.to_bid[0])
    if tricks > round.cards:
        yield say("bid-too-high", count=round.cards)
    elif tricks == barred_bid(state, round, seat):
        yield say("even-bids", seat=seat, bid=tricks)


def _wrong_sum(round: Round, taken: int) -> Message:
    return say("wrong-sum", round=round.number, taken=taken, cards=round.cards)
