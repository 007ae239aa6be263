"""What is allowed, and what each move changes."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.engines.contract import Resume
from games.engines.errors import Impossible
from games.engines.inkognito.cards import Secrets
from games.engines.inkognito.moves import (
    Adjust,
    Announce,
    Ask,
    CheckWriting,
    EndTurn,
    InkognitoMove,
    InkognitoOptions,
    OwnCards,
    PlaysAmbassador,
    PublicMove,
    RealCards,
    SecretMove,
    Shake,
    Shown,
    TurnUp,
    WriteDown,
)
from games.engines.inkognito.notes import has_right_cards
from games.engines.inkognito.state import Meeting, Note, Sheet, State
from games.engines.messages import Message, say
from games.engines.seating import next_seat, put


def start(order: tuple[int, ...], options: InkognitoOptions) -> State:
    count = len(order)
    ambassador = order[-1] if count == 5 else None
    return State(order, options, ambassador, order[0], (Sheet(),) * count, (None,) * count)


def may_ask(state: State, whom: int, through_ambassador: bool) -> bool:
    """A player is asked once a turn, or by the option once each way."""
    ways = {met.through_ambassador for met in state.meetings_this_turn if met.whom == whom}
    if state.options.ask_again_through_ambassador and state.turn != state.ambassador:
        return through_ambassador not in ways
    return not ways


def turned_up_by_others(state: State, seat: int) -> set[str]:
    rest = (held for other, held in enumerate(state.turned_up) if held and other != seat)
    return {card for held in rest for card in held.cards}


def check(state: State, move: InkognitoMove) -> Iterator[Message]:
    if isinstance(move, SecretMove):
        yield from _check_secret(state, move)
        return
    _refuse_the_impossible(state, move)
    if isinstance(move, Shake | Ask | EndTurn) and move.seat != state.turn:
        yield say("out-of-turn", seat=move.seat, expected=state.turn)
        state = _begin_turn(state, move.seat)
    match move:
        case Shake(seat) if seat == state.ambassador:
            yield say("ambassador-has-no-balls", seat=seat)
        case Shake(seat) if state.balls:
            yield say("shaken-already", seat=seat)
        case Ask(whom=whom) if whom == state.ambassador:
            yield say("ambassador-has-no-cards", seat=whom)
        case Ask(whom=whom) if not may_ask(state, whom, move.through_ambassador):
            yield say("asked-twice", seat=whom)


def _refuse_the_impossible(state: State, move: PublicMove) -> None:
    if isinstance(move, TurnUp | CheckWriting):
        if not state.is_revealed:
            raise Impossible(say("not-announced"))
    elif state.is_revealed and not isinstance(move, Adjust):
        raise Impossible(say("announced-already"))
    match move:
        case Ask(seat, whom) if seat == whom:
            raise Impossible(say("oneself", seat=seat))
        case PlaysAmbassador() | CheckWriting() if state.ambassador is None:
            raise Impossible(say("nobody-is-ambassador"))
        case Announce(seat) | Adjust(seat) | TurnUp(seat) if seat == state.ambassador:
            raise Impossible(say("not-an-agent", seat=seat))
        case Announce(owner=seat) if seat is not None and seat == state.ambassador:
            raise Impossible(say("not-an-agent", seat=seat))
        case Announce(on_owner=seat) if seat is not None and seat == state.ambassador:
            raise Impossible(say("not-an-agent", seat=seat))
        case Announce() if (move.figure, move.owner) == (move.on, move.on_owner):
            raise Impossible(say("on-itself"))
        case TurnUp(seat, identity, build, letter):
            if taken := turned_up_by_others(state, seat) & {identity, build, letter}:
                raise Impossible(say("card-taken", card=min(taken)))


def _check_secret(state: State, move: SecretMove) -> Iterator[Message]:
    """Only the move itself can make it impossible, and no other seat's sheet is looked at."""
    holder = move.seat
    if not isinstance(move, OwnCards):
        holder = move.whom if isinstance(move, WriteDown) else move.by
        if holder == move.seat:
            raise Impossible(say("oneself", seat=holder))
    if holder == state.ambassador:
        yield say("ambassador-has-no-cards", seat=holder)
    match move:
        case WriteDown(seat) | Shown(seat, occasion="overheard") if seat != state.ambassador:
            yield say("not-the-ambassador", seat=seat)
        case WriteDown() if state.is_revealed:
            yield say("written-too-late")
        case Shown() if not has_right_cards(state, move):
            yield say("wrong-cards")


def apply(state: State, move: InkognitoMove) -> State:
    if isinstance(move, SecretMove):
        return replace(state, sheets=put(state.sheets, move.seat, _entered(state, move)))
    if isinstance(move, Shake | Ask | EndTurn) and move.seat != state.turn:
        state = _begin_turn(state, move.seat)
    match move:
        case Shake(balls=balls):
            return replace(state, balls=balls)
        case Ask(seat, whom, about, through):
            meeting = Meeting(state.round, seat, whom, about, through or seat == state.ambassador)
            return replace(state, meetings=(*state.meetings, meeting))
        case EndTurn(seat):
            return _begin_turn(state, next_seat(state.order, seat))
        case Resume(seat):
            return _begin_turn(state, seat)
        case PlaysAmbassador(seat):
            return replace(state, ambassador=seat)
        case Announce(seat):
            return replace(state, announcer=seat, announcement=move)
        case TurnUp(seat, identity, build, letter):
            held = Secrets(identity, build, letter)
            return replace(state, turned_up=put(state.turned_up, seat, held))
        case CheckWriting(right):
            return replace(state, agreed_ambassador_right=right)
        case Adjust(seat, accomplished, right):
            return replace(
                state,
                announcer=seat,
                announcement=state.announcement if seat == state.announcer else None,
                agreed_accomplished=accomplished,
                agreed_ambassador_right=state.agreed_ambassador_right if right is None else right,
            )


def _entered(state: State, move: SecretMove) -> Sheet:
    sheet = state.sheets[move.seat]
    match move:
        case OwnCards(_, identity, build, letter):
            return replace(sheet, own=Secrets(identity, build, letter))
        case Shown() | RealCards():
            note = Note(move, state.round, len(state.meetings))
            return replace(sheet, notes=(*sheet.notes, note))
        case WriteDown(whom=whom):
            kept = (line for line in sheet.written if line.whom != whom)
            return replace(sheet, written=(*kept, move))


def _begin_turn(state: State, seat: int) -> State:
    has_gone_round = state.order.index(seat) < state.order.index(state.turn)
    return replace(
        state,
        turn=seat,
        round=state.round + has_gone_round,
        balls=(),
        meetings_before_turn=len(state.meetings),
    )
