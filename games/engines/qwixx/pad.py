"""The move pad: one tap on the card for a cross or a misthrow."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from games.engines.contract import plain
from games.engines.messages import say
from games.engines.prompts import Choice, Question, resume_choice, seat_choice
from games.engines.qwixx.card import MOST_MISTHROWS, NUMBERS, ROWS, Row
from games.engines.qwixx.dice import owes_a_mark
from games.engines.qwixx.model import FACES, Adjust, Misthrow, Recount, State
from games.engines.qwixx.rules import is_lawful, lawful_crosses

NO_DICE = Choice(say("choice.no-dice"), {"type": "no-dice"}, warning=say("warn.no-dice"))


def prompt(state: State) -> Question:
    spots = [choice for seat in state.order for choice in _on_card(state, seat)]
    if state.ending:
        add_up = Choice(say("choice.add-up"), {"type": "add-up"}, picture={"main": True})
        return Question(say("ask.last-crosses"), (*spots, add_up), 1)
    roll = _roll(state, state.order if state.next_roller is None else ())
    buttons = (NO_DICE, roll) if state.throws else (roll,)
    # A roll stays on offer while a mark is owed, which may be waiting on this very phone.
    roller = owes_a_mark(state)
    text = say("ask.cross") if roller is None else say("ask.roller", seat=roller)
    return Question(text, (*spots, *buttons), len(buttons), unchecked=roller is not None)


def loose_prompt(state: State) -> Question:
    def marks(seat: int) -> Question:
        card = state.cards[seat]
        choices = [
            _row(row, {"type": "cross"}, _numbers(row, free))
            for row in ROWS
            if (free := [number for number in NUMBERS[row] if number not in card.crossed(row)])
        ]
        if card.misthrows < MOST_MISTHROWS:
            choices.append(Choice(say("choice.misthrow"), {"type": "misthrow"}))
        return Question(say("ask.row"), tuple(choices))

    players = (seat_choice(s, {"seat": s}, own) for s in state.order if (own := marks(s)).choices)
    return Question(say("ask.who"), (*players, _roll(state, state.order)))


def repairs(state: State) -> tuple[Choice, ...]:
    def toggles(seat: int, row: Row) -> Question:
        crossed = state.cards[seat].crossed(row)
        choices = (
            Choice(
                say("choice.crossed" if number in crossed else "number", number=number),
                {"number": number, "crossed": number not in crossed},
            )
            for number in NUMBERS[row]
        )
        return Question(say("ask.wrong-number"), tuple(choices), 6)

    counts = (Choice(say("number", number=n), {"misthrows": n}) for n in range(MOST_MISTHROWS + 1))
    how_many = Question(say("ask.misthrows"), tuple(counts), MOST_MISTHROWS + 1)
    recount = Choice(say("choice.misthrows"), {"type": "recount"}, (how_many,))

    def parts(seat: int) -> Question:
        rows = (_row(row, {"type": "adjust"}, toggles(seat, row)) for row in ROWS)
        return Question(say("ask.row"), (*rows, recount))

    cards = tuple(seat_choice(seat, {"seat": seat}, parts(seat)) for seat in state.order)
    adjust = Choice(say("choice.adjust"), {}, (Question(say("ask.whose"), cards),))
    return resume_choice(state.order), adjust


def _on_card(state: State, seat: int) -> Iterator[Choice]:
    card = state.cards[seat]
    for cross in lawful_crosses(state, seat):
        label = say("spot.cross", seat=seat, row=cross.row, number=cross.number)
        yield Choice(label, plain(cross), on_table=True)
    if is_lawful(state, Misthrow(seat)):
        yield Choice(say("spot.misthrow", seat=seat), plain(Misthrow(seat)), on_table=True)
    for row in ROWS:
        for number in card.crossed(row)[-1:]:
            yield _take_back(Adjust(seat, row, number, False), "cross", row=row, number=number)
    if card.misthrows:
        yield _take_back(Recount(seat, card.misthrows - 1), "misthrow")


def _take_back(move: Adjust | Recount, what: str, **named: str | int) -> Choice:
    """It takes a second tap elsewhere, so that a double tap does not rub its own cross out."""
    text = say(f"ask.take-back-{what}", seat=move.seat, **named)
    sure = Question(text, (Choice(say("choice.take-back")),), always_asked=True)
    return Choice(text, plain(move), (sure,), on_table=True)


def _roll(state: State, rollers: Sequence[int]) -> Choice:
    def die(colour: str, text: str, **named: str) -> Question:
        choices = (
            Choice(
                say("number", number=face),
                {colour: [face] if colour == "white" else face},
                picture={"die": colour, "face": face},
            )
            for face in FACES
        )
        return Question(say(text, **named), tuple(choices), len(FACES))

    dice = (
        die("white", "ask.white"),
        die("white", "ask.other-white"),
        *(die(row, "ask.die", row=row) for row in ROWS if row not in state.closed),
    )
    if not rollers:
        return Choice(say("choice.roll"), {"type": "roll", "roller": None}, dice)
    who = Question(say("ask.who-rolls"), tuple(seat_choice(s, {"roller": s}) for s in rollers))
    return Choice(say("choice.roll"), {"type": "roll"}, (who, *dice))


def _row(row: Row, sets: Mapping[str, Any], then: Question) -> Choice:
    return Choice(say("term", term=row), {**sets, "row": row}, (then,), {"row": row})


def _numbers(row: Row, numbers: Sequence[int]) -> Question:
    choices = (Choice(say("number", number=number), {"number": number}) for number in numbers)
    return Question(say("ask.number", row=row), tuple(choices), 6, always_asked=True)
