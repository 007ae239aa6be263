"""What is allowed, and what each move does."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.engines.contract import Resume
from games.engines.errors import Impossible
from games.engines.franks_zoo import scoring, tricks
from games.engines.franks_zoo.animals import DECK, Cards, flaws, named, shortcomings
from games.engines.franks_zoo.model import (
    SET_ASIDE,
    Adjust,
    Bonus,
    Follow,
    Hand,
    Lead,
    Out,
    Play,
    ScoreHand,
    SkipHand,
    State,
    ZooMove,
)
from games.engines.messages import Message, say
from games.engines.seating import put


def check(state: State, move: ZooMove) -> Iterator[Message]:
    hand = state.hand
    scores = isinstance(move, Bonus | ScoreHand) or (isinstance(move, Adjust) and move.points)
    if scores and not state.options.match:
        raise Impossible(say("not-a-match"))
    match move:
        case Lead() | Follow():
            yield from _check_play(hand, move)
        case Out(seat) if seat in hand.out:
            yield say("already-out", seat=seat)
        case Out() if hand.is_over:
            yield say("hand-is-over")
        case Out(seat) if not hand.skipped and (size := hand.sizes[seat]):
            yield say("still-has-cards", seat=seat, count=size)
        case Bonus() if not state.has_bonuses:
            yield say("no-bonus-yet")
        case ScoreHand(set_aside):
            for pair in move.pairs:
                yield from _check_partners(hand, pair.junior, pair.senior)
            yield from _check_scoring(scoring.paired_as(state, move.pairs), set_aside)


def _check_play(hand: Hand, play: Play) -> Iterator[Message]:
    _check_deck(hand, play.cards)
    if isinstance(play, Follow) and not hand.trick:
        raise Impossible(say("nothing-to-follow"))
    if play.from_partner >= len(play.cards):
        raise Impossible(say("none-of-their-own", seat=play.seat))
    if hand.is_over:
        yield say("hand-is-over")
        return
    yield from flaws(play.cards)
    yield from _check_hands(hand, play)
    if play.from_partner and (isinstance(play, Lead) or hand.senior_of(play.seat) is None):
        yield say("no-help")
    elif (helper := hand.helper(play)) is not None:
        yield from _check_partners(hand, play.seat, helper)
    if isinstance(play, Follow):
        if play.seat == hand.trick[-1].seat:
            yield say("own-set", seat=play.seat)
        yield from shortcomings(play.cards, hand.trick[-1].cards)
    elif play.seat != (due := tricks.leader(hand)) and not tricks.leads_past_chameleon(
        hand, play.seat, play.cards
    ):
        yield say("wrong-leader", seat=play.seat, expected=due)


def _check_partners(hand: Hand, seat: int, partner: int) -> Iterator[Message]:
    if hand.partner(seat) != partner:
        yield say("not-partners", seat=seat, partner=partner)


def _check_hands(hand: Hand, play: Play) -> Iterator[Message]:
    # A hand's size rests on the deal and on every set since, so it proves nothing.
    givers = tricks.shares(hand, play)
    for seat, count in givers.items():
        size = hand.sizes[seat]
        if seat in hand.out:
            yield say("already-out", seat=seat)
        elif size is not None and count > size:
            yield say("too-few-cards", seat=seat, count=size)
    if hand.stuck is not None and (hand.stuck in givers or "chameleon" in play.cards):
        yield say("holds-the-chameleon", seat=hand.stuck)


def _check_deck(hand: Hand, cards: Cards) -> None:
    shown = [card for play in hand.played for card in play.cards] + list(cards)
    for card in dict.fromkeys(cards):
        if shown.count(card) > (most := DECK[card]):
            raise Impossible(say("not-in-deck", count=most, animals=named(card, most)))


def _check_scoring(state: State, set_aside: Cards) -> Iterator[Message]:
    _check_deck(state.hand, set_aside)
    if not state.hand.is_over:
        yield say("hand-goes-on", seats=state.hand.still_in)
    if seats := scoring.uncounted(state):
        yield say("not-counted", seats=seats)
    if set_aside and not state.has_set_aside:
        yield say("nothing-set-aside")
    elif scoring.awaits_set_aside(state) and len(set_aside) < SET_ASIDE:
        yield say("set-aside-unknown")


def apply(state: State, move: ZooMove) -> State:
    hand = state.hand
    match move:
        case ScoreHand(set_aside):
            return scoring.score_hand(scoring.paired_as(state, move.pairs), set_aside)
        case Adjust():
            return _adjust(state, move)
        case Lead() | Follow():
            hand = tricks.put_down(hand, move)
        case Out(seat):
            missed_sets = bool(hand.sizes[seat]) and not hand.is_over
            hand = replace(hand, has_gaps=hand.has_gaps or missed_sets)
            hand = hand if hand.is_over else tricks.recount(hand, seat, 0)
        case Bonus(seat, points):
            hand = replace(hand, bonuses=put(hand.bonuses, seat, points))
        case SkipHand():
            hand = replace(tricks.lose_track(hand), skipped=True)
        case Resume(seat):
            hand = replace(tricks.lose_track(hand), leader=seat, skipped=False)
    return replace(state, hand=replace(hand, begun=True))


def _adjust(state: State, move: Adjust) -> State:
    total = state.totals[move.seat] + move.points
    state = replace(state, totals=put(state.totals, move.seat, total))
    if state.scored and not state.hand.begun:
        # Between hands, the pairs and the lead follow the corrected totals.
        state = scoring.deal_to_pairs(state)
    if move.cards is None:
        return state
    hand = tricks.recount(state.hand, move.seat, move.cards)
    return replace(state, hand=replace(hand, begun=True))
