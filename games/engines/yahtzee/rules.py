"""What is allowed, what a move does, and who wins."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.engines.contract import Outcome, Resume
from games.engines.errors import Impossible
from games.engines.messages import Message, say
from games.engines.ranking import places
from games.engines.seating import next_seat, put
from games.engines.yahtzee import boxes
from games.engines.yahtzee.editions import EDITIONS
from games.engines.yahtzee.model import (
    ROLLS,
    Adjust,
    Card,
    Roll,
    Score,
    State,
    YahtzeeMove,
    YahtzeeOptions,
)


def start(order: tuple[int, ...], options: YahtzeeOptions) -> State:
    edition = EDITIONS[options.rules]
    return State(order, (Card(edition, (None,) * len(edition.boxes)),) * len(order), order[0])


def check(state: State, move: YahtzeeMove) -> Iterator[Message]:
    if isinstance(move, Score | Adjust) and move.box not in (*state.edition.boxes, "extra"):
        raise Impossible(say("no-such-box", box=move.box))
    if isinstance(move, Roll | Score):
        if move.seat != state.turn:
            yield say("out-of-turn", seat=move.seat, expected=state.turn)
        yield from _check_roll(state, move) if isinstance(move, Roll) else _check_score(state, move)


def _check_roll(state: State, move: Roll) -> Iterator[Message]:
    before, kept = state.dice_of(move.seat), tuple(sorted(move.kept))
    if before and state.rolls >= ROLLS:
        yield say("fourth-roll", seat=move.seat)
    if before and not boxes.are_among(kept, before):
        yield say("kept-not-rolled", kept=kept, dice=before)
    if not boxes.are_among(kept, move.dice):
        yield say("kept-not-there", kept=kept, dice=tuple(sorted(move.dice)))


def _check_score(state: State, move: Score) -> Iterator[Message]:
    card, dice = state.cards[move.seat], state.dice_of(move.seat)
    box = card.edition.term(move.box)
    if (held := card[move.box]) is not None:
        yield say("box-filled", seat=move.seat, box=box, points=held)
    elif not dice:
        possible = boxes.five_alike_points(card, move.box)
        if not move.five_alike:
            possible |= boxes.ordinary_points(card.edition, move.box)
        if move.points not in possible:
            code = "five-alike-cannot" if move.five_alike else "box-cannot-hold"
            yield say(code, box=box, points=move.points)
    elif move.box not in (offers := boxes.offers(card, dice)):
        yield say("joker-forced", boxes=tuple(offers))
    elif move.points != offers[move.box]:
        yield say("dice-give", dice=dice, box=box, due=offers[move.box], points=move.points)
    elif move.five_alike and not boxes.are_alike(dice):
        yield say("not-five-alike", dice=dice)


def has_five_alike(state: State, move: Score) -> bool:
    """By the table's word, by the logged dice, or by points that no other dice give."""
    return (
        move.five_alike
        or boxes.are_alike(state.dice_of(move.seat))
        or boxes.proves_five_alike(state.cards[move.seat], move.box, move.points)
    )


def apply(state: State, move: YahtzeeMove) -> State:
    card = state.cards[move.seat]
    match move:
        case Roll(seat, dice, kept):
            if card.is_full:
                return state
            earlier = state.rolls if state.dice_of(seat) else int(bool(kept))
            return replace(state, turn=seat, dice=tuple(sorted(dice)), rolls=earlier + 1)
        case Score(seat, box, points):
            extra = card.extra + card.extra_on_offer * has_five_alike(state, move)
            cards = put(state.cards, seat, replace(card.written(box, points), extra=extra))
            return _fresh_turn(replace(state, cards=cards), next_seat(state.order, seat))
        case Adjust(seat, line, held):
            card = replace(card, extra=held or 0) if line == "extra" else card.written(line, held)
            state = replace(state, cards=put(state.cards, seat, card))
            return _fresh_turn(state, state.turn) if state.cards[state.turn].is_full else state
        case Resume(seat):
            return _fresh_turn(state, seat)


def _fresh_turn(state: State, seat: int) -> State:
    """Whoever has a full card is passed over, so a turn that was missed comes at the end."""
    for _ in state.order:
        if not state.cards[seat].is_full:
            break
        seat = next_seat(state.order, seat)
    return State(state.order, state.cards, seat)


def totals(state: State) -> tuple[int, ...]:
    return tuple(card.total for card in state.cards)


def outcome(state: State) -> Outcome | None:
    if not all(card.is_full for card in state.cards):
        return None
    scores = totals(state)
    if len(scores) == 1:
        return Outcome("cards-full", (), scores=scores, undecided=True)
    winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
    return Outcome("cards-full", winners, places([-score for score in scores]), scores)
