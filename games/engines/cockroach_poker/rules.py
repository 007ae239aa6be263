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
    if not state.chain and isinstance(move, (Pass, Call)):
        raise Impossible(say("no-card-in-play"))
    if isinstance(move, (Offer, OutOfCards)):
        if state.chain:
            raise Impossible(say("card-in-play", seat=state.turn))
        if move.seat != state.starter:
            yield say("out-of-turn", seat=move.seat, expected=state.starter)
    match move:
        case Offer(seat, to) if to == seat:
            raise Impossible(say("to-oneself", seat=seat))
        case Offer(seat) if state.hands and not state.hands[seat]:
            raise Impossible(say("empty-hand", seat=seat))
        case Pass(to) if to == state.turn:
            raise Impossible(say("to-oneself", seat=to))
        case Pass() if not state.yet_to_see:
            yield say("must-call", seat=state.turn)
        case Pass(to) if to not in state.yet_to_see:
            yield say("already-seen", seat=to)
        case Call(card=card) if not state.unseen(card):
            raise Impossible(say("ninth-card", creature=card))
        case Adjust(seat, creature, count) if count > most_possible(state, seat, creature):
            raise Impossible(say("ninth-card", creature=creature))
        case OutOfCards(seat) if state.hands and state.hands[seat]:
            yield say("still-has-cards", seat=seat, count=state.hands[seat])


def apply(state: State, move: PokerMove) -> State:
    match move:
        case Offer(seat, to, claim):
            hands = state.hands and put(state.hands, seat, state.hands[seat] - 1)
            return replace(state, hands=hands, starter=seat, chain=(Claim(seat, to, claim),))
        case Pass(to, claim):
            return replace(state, chain=(*state.chain, Claim(state.turn, to, claim)))
        case Call(card=card):
            taker = who_takes(state.chain[-1], move)
            state = _lay_out(state, taker, card, state.showing(taker, card) + 1)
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
    if max(map(max, state.face_up)) >= state.limit:
        loser = next(seat for seat in state.order if max(state.face_up[seat]) >= state.limit)
        return _one_loser(state, loser, "too-many")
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
    return replace(state, face_up=put(state.face_up, seat, row))
