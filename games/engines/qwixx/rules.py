"""What is allowed, what a move does, and who wins.

Marks come from several phones in any order, mostly without their dice. So a lock or an ending
shuts nobody out at once: each other seat may still make its cross from the same roll.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from games.engines.contract import Options, Outcome, Resume
from games.engines.errors import Impossible
from games.engines.messages import Message, elaborate, say
from games.engines.qwixx.card import (
    CROSSES_TO_CLOSE,
    MOST_MISTHROWS,
    NUMBERS,
    ROWS,
    Card,
    closes,
    place_of,
)
from games.engines.qwixx.dice import owes_a_mark, throw_of
from games.engines.qwixx.model import (
    AddUp,
    Adjust,
    Closing,
    Cross,
    Mark,
    Misthrow,
    NoDice,
    QwixxMove,
    Recount,
    Roll,
    State,
    Throw,
)
from games.engines.ranking import places
from games.engines.seating import next_seat, put


def start(order: tuple[int, ...], options: Options) -> State:
    return State(order, (Card(),) * len(order), (None,) * len(order), next_roller=order[0])


def check(state: State, move: QwixxMove) -> Iterator[Message]:
    match move:
        case Cross(seat, row, number):
            if number in state.cards[seat].crossed(row):
                raise Impossible(say("crossed-already", seat=seat, row=row, number=number))
            yield from _against_the_card(state.cards[seat], move)
            yield from _against_the_table(state, move)
        case Misthrow(seat):
            if state.cards[seat].misthrows == MOST_MISTHROWS:
                raise Impossible(say("no-fifth-misthrow", seat=seat))
            yield from _against_the_table(state, move)
        case Roll(roller):
            if state.ending:
                yield say("no-more-rolls")
            elif (idle := owes_a_mark(state)) is not None:
                yield say("misthrow-owed", seat=idle)
            if roller is not None and state.next_roller not in (None, roller):
                yield say("out-of-turn", seat=roller, expected=turn(state))
        case AddUp() if not state.ending:
            yield say("not-ended")


def lawful_crosses(state: State, seat: int) -> list[Cross]:
    card = state.cards[seat]
    ahead = (Cross(seat, row, number) for row in ROWS for number in NUMBERS[row][card.reach(row) :])
    return [cross for cross in ahead if is_lawful(state, cross)]


def is_lawful(state: State, move: QwixxMove) -> bool:
    try:
        return not any(check(state, move))
    except Impossible:
        return False


def _against_the_card(card: Card, cross: Cross) -> Iterator[Message]:
    seat, row, crossed = cross.seat, cross.row, card.crossed(cross.row)
    if place_of(row, cross.number) < card.reach(row):
        yield say("passed-over", seat=seat, row=row, number=cross.number, last=crossed[-1])
    elif closes(row, cross.number) and len(crossed) < CROSSES_TO_CLOSE:
        yield say("too-few-to-close", seat=seat, row=row, number=cross.number, has=len(crossed))


def _against_the_table(state: State, mark: Mark) -> Iterator[Message]:
    if state.ending and (isinstance(mark, Misthrow) or mark.seat in state.done):
        yield say("ended" if isinstance(mark, Cross) else "ended-first", seat=mark.seat)
    elif isinstance(mark, Cross) and mark.row in state.closed and not _is_in_time(state, mark):
        yield say("row-closed", row=mark.row)
    elif state.throws and throw_of(state, mark) is None:
        yield elaborate(_against_the_dice(state.throws[0], mark), say("hint.dice-dropped"))


def _is_in_time(state: State, cross: Cross) -> bool:
    """Whether a cross in a closed row can be from the roll that closed it.

    That roll had a white 6 for a 12, or a white 1 for a 2. Its white sum is therefore a 7, or
    lies to the right of the 7.
    """
    if state.throws:
        return throw_of(state, cross) is not None
    return place_of(cross.row, cross.number) >= place_of(cross.row, 7) and any(
        closing.row == cross.row and cross.seat not in closing.seats for closing in state.closings
    )


def _against_the_dice(throw: Throw, mark: Mark) -> Message:
    seat, roller = mark.seat, throw.roller
    if isinstance(mark, Misthrow):
        if seat != roller:
            return say("not-the-roller", seat=seat, roller=roller)
        return say("no-misthrow-owed", seat=seat)
    if len(throw.marks_of(seat)) > (seat == roller):
        return say("roll-used", seat=seat)
    if seat != roller:
        return say("not-the-white-sum", seat=seat, sum=sum(throw.roll.white))
    return say("not-on-the-dice", seat=seat, row=mark.row, number=mark.number)


def apply(state: State, move: QwixxMove) -> State:
    match move:
        case Cross() | Misthrow():
            return _marked(state, move)
        case Roll():
            if (roller := roller_of(state, move)) is None:
                return replace(state, closings=())
            throws = (Throw(replace(move, roller=roller), state.closed), *state.throws[:1])
            following = next_seat(state.order, roller)
            return replace(state, throws=throws, closings=(), next_roller=following)
        case NoDice():
            return replace(state, throws=(), next_roller=None)
        case AddUp():
            return replace(state, added_up=state.ending is not None)
        case Adjust(seat, row, number, crossed):
            after = _set_right(state, seat, state.cards[seat].with_number(row, number, crossed))
            return after if crossed else _without(after, Cross(seat, row, number))
        case Recount(seat, misthrows):
            after = _set_right(state, seat, replace(state.cards[seat], misthrows=misthrows))
            is_fewer = misthrows < state.cards[seat].misthrows
            return _without(after, Misthrow(seat)) if is_fewer else after
        case Resume(seat):
            return replace(state, next_roller=seat, throws=(), closings=(), done=())


def roller_of(state: State, roll: Roll) -> int | None:
    """None where nobody is named and the turn is not known. Such a roll checks nothing."""
    return state.next_roller if roll.roller is None else roll.roller


def _marked(state: State, mark: Mark) -> State:
    seat, card = mark.seat, state.cards[mark.seat]
    closings = [Closing(each.row, (*each.seats, seat)) for each in state.closings]
    if isinstance(mark, Misthrow):
        card = replace(card, misthrows=card.misthrows + 1)
    else:
        card = card.with_number(mark.row, mark.number)
        if closes(mark.row, mark.number) and mark.row not in state.closed:
            closings.append(Closing(mark.row, (seat,)))
    # A mark that no logged roll allows most likely follows one that was not logged.
    throws: tuple[Throw, ...] = ()
    if (at := throw_of(state, mark)) is not None:
        throw = state.throws[at]
        throws = put(state.throws, at, replace(throw, marks=(*throw.marks, mark)))
    after = replace(
        state,
        cards=put(state.cards, seat, card),
        latest=put(state.latest, seat, mark),
        next_roller=state.next_roller if throws else None,
        throws=throws,
        closings=tuple(each for each in closings if fit_one_roll(each.seats)),
    )
    return replace(after, done=(*state.done, seat)) if after.ending else after


def fit_one_roll(seats: tuple[int, ...]) -> bool:
    """Everyone has one mark on a roll, and the roller one more."""
    return len(seats) <= len(set(seats)) + 1


def _set_right(state: State, seat: int, card: Card) -> State:
    after = replace(state, cards=put(state.cards, seat, card))
    closings = tuple(each for each in state.closings if each.row in after.closed)
    return replace(after, closings=closings, done=state.done if after.ending else ())


def _without(state: State, slip: Mark) -> State:
    """A mark that is taken back at once leaves its player free to make the right one."""
    if state.latest[slip.seat] != slip:
        return state

    def but_last(seats: tuple[int, ...]) -> tuple[int, ...]:
        at = max((at for at, seat in enumerate(seats) if seat == slip.seat), default=len(seats))
        return seats[:at] + seats[at + 1 :]

    return replace(
        state,
        latest=put(state.latest, slip.seat, None),
        throws=tuple(
            replace(throw, marks=tuple(mark for mark in throw.marks if mark != slip))
            for throw in state.throws
        ),
        closings=tuple(Closing(each.row, but_last(each.seats)) for each in state.closings),
        done=but_last(state.done),
    )


def turn(state: State) -> int:
    """Who rolls next, as far as is known."""
    return state.order[0] if state.next_roller is None else state.next_roller


def outcome(state: State) -> Outcome | None:
    if not state.added_up or not (ending := state.ending):
        return None
    scores = state.scores
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    return Outcome(ending, winners, places([-score for score in scores]), scores)
