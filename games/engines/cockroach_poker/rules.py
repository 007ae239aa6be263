"""The rules: dealing, what is allowed, who takes the card, and who loses."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.engines.cockroach_poker.model import (
    CARDS_OF_EACH,
    CREATURES,
    Adjust,
    Call,
    Claim,
    Creature,
    Offer,
    OutOfCards,
    Pass,
    PokerMove,
    PokerOptions,
    State,
)
from games.engines.contract import Outcome, Resume
from games.engines.errors import Impossible
from games.engines.messages import Message, say
from games.engines.seating import put


def deal(order: tuple[int, ...], options: PokerOptions) -> State:
    duel = options.two_player_variant and len(order) == 2
    cards = len(CREATURES) * CARDS_OF_EACH - (10 if duel else 0)
    each, remainder = divmod(cards, len(order))
    dealt_one_more = order[:remainder] if options.deal_all else ()
    return State(
        order=order,
        limit=5 if duel else 4,
        hands=tuple(each + (seat in dealt_one_more) for seat in range(len(order))),
        face_up=((0,) * len(CREATURES),) * len(order),
        starter=order[0],
    )


def check(state: State, move: PokerMove) -> Iterator[Message]:
    if isinstance(move, Offer):
        yield from _starting(state, move.seat)
        if move.to == move.seat:
            raise Impossible(say("to-oneself", seat=move.seat))
        if state.hands and not state.hands[move.seat]:
            raise Impossible(say("empty-hand", seat=move.seat))
    elif isinstance(move, (Pass, Call)) and not state.chain:
        raise Impossible(say("no-card-in-play"))
    elif isinstance(move, Call):
        if not state.unseen(move.card):
            raise Impossible(say("ninth-card", creature=move.card))
    elif isinstance(move, Pass):
        if move.to == state.turn:
            raise Impossible(say("to-oneself", seat=move.to))
        if move.to in [claim.giver for claim in state.chain]:
            is_last = not state.yet_to_see
            yield (
                say("must-call", seat=state.turn) if is_last else say("already-seen", seat=move.to)
            )
    elif isinstance(move, Adjust):
        if move.count > most_possible(state, move.seat, move.creature):
            raise Impossible(say("ninth-card", creature=move.creature))
    elif isinstance(move, OutOfCards):
        yield from _starting(state, move.seat)
        if state.hands and state.hands[move.seat]:
            yield say("still-has-cards", seat=move.seat, count=state.hands[move.seat])


def _starting(state: State, seat: int) -> tuple[Message, ...]:
    if state.chain:
        raise Impossible(say("card-in-play", seat=state.turn))
    return () if seat == state.starter else (say("out-of-turn", seat=seat, expected=state.starter),)


def apply(state: State, move: PokerMove) -> State:
    match move:
        case Offer():
            seat, claim = move.seat, Claim(move.seat, move.to, move.claim)
            hands = state.hands and put(state.hands, seat, state.hands[seat] - 1)
            return replace(state, hands=hands, starter=seat, chain=(claim,))
        case Pass():
            return replace(state, chain=(*state.chain, Claim(state.turn, move.to, move.claim)))
        case Call():
            taker = who_takes(state.chain[-1], move)
            state = _lay_out(state, taker, move.card, state.showing(taker, move.card) + 1)
            empty_handed = taker if state.hands and not state.hands[taker] else None
            return replace(state, starter=taker, chain=(), out_of_cards=empty_handed)
        case Adjust(seat, creature, count):
            # Nobody knows whose hand the difference came from.
            hands = state.hands if count == state.showing(seat, creature) else None
            return replace(_lay_out(state, seat, creature, count), hands=hands)
        case OutOfCards(seat):
            return replace(state, out_of_cards=seat)
        case Resume(seat):
            return replace(state, starter=seat, chain=(), hands=None)


def is_right(claim: Claim, call: Call) -> bool:
    return call.believes == (call.card == claim.creature)


def who_takes(claim: Claim, call: Call) -> int:
    """A right call sends the card back to whoever handed it over; a wrong one keeps it."""
    return claim.giver if is_right(claim, call) else claim.receiver


def most_possible(state: State, seat: int, creature: Creature) -> int:
    return state.showing(seat, creature) + state.unseen(creature)


def outcome(state: State) -> Outcome | None:
    if state.has_too_many is not None:
        return _one_loser(state, state.has_too_many, "too-many")
    if state.out_of_cards is not None:
        return _one_loser(state, state.out_of_cards, "out-of-cards")
    return None


def _one_loser(state: State, loser: int, ending: str) -> Outcome:
    seats = range(len(state.order))
    return Outcome(
        ending,
        winners=tuple(seat for seat in seats if seat != loser),
        places=tuple(len(seats) if seat == loser else 1 for seat in seats),
    )


def _lay_out(state: State, seat: int, creature: Creature, count: int) -> State:
    row = put(state.face_up[seat], CREATURES.index(creature), count)
    loser = seat if count >= state.limit else None
    return replace(state, face_up=put(state.face_up, seat, row), has_too_many=loser)
