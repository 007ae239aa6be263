"""How an engine describes the moves on offer: a tree of questions, one tap an answer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from games.engines.messages import Message, say


class Amount(Struct, frozen=True):
    """A whole number, keyed in on the pad, for where there are too many to list."""

    field: str
    least: int
    most: int
    start: int | None = None
    """Offered ready to accept, and replaced by the first digit."""
    in_list: bool = False
    """The number joins a list in that field."""

    def as_sets(self, value: int) -> dict[str, Any]:
        return {self.field: [value] if self.in_list else value}


class Choice(Struct, frozen=True):
    """One button. Its `sets` go into the move, and its `then` are asked next, in order."""

    label: Message
    sets: Mapping[str, Any] = {}
    then: tuple["Question", ...] = ()
    picture: Mapping[str, Any] = {}
    """What the game's `picture.html` needs to draw the button."""
    on_table: bool = False
    """It is tapped on the drawn table, where an element's `data-pick` is part of its `sets`."""
    amount: Amount | None = None
    """The button accepts a number from a keypad. A question has one such choice at most."""
    warning: Message | None = None
    """What a move made through this choice does that cannot be undone. After the last answer the
    pad says so, and waits for one more tap."""
    unticked: Mapping[str, Any] | None = None
    """Makes it a tick box, which has no `then`, and gives the move this if it is left unticked."""

    def with_amount(self, value: int) -> "Choice":
        assert self.amount
        return replace(self, sets={**self.sets, **self.amount.as_sets(value)})


class Question(Struct, frozen=True):
    """A set of buttons. The pad answers a follow-up with a single choice by itself,
    unless that choice takes an amount, or the last move came from another phone."""

    text: Message
    choices: tuple[Choice, ...]
    columns: int = 2
    always_asked: bool = False
    """Even a single choice waits for its tap, because the button before did not name it."""
    note: Message | None = None
    """A line of small print under the text."""
    ticks: int = 0
    """So many ticks answer it, and any other choice is taken in their place. With 0, any number
    of its boxes may be ticked, and another choice ends it."""
    unchecked: bool = False
    """It asks what is turned up, so it offers answers that get a warning too: leaving them out
    would give the table a hint. Or it lets any cell be written over, or a phone's waiting moves
    may have made an answer legal.
    Only for the first question of a `prompt`."""


def given_by(question: Question, taken: Sequence[Choice]) -> list[Mapping[str, Any]]:
    """What a whole answer sets. Boxes count in their own order, however they were ticked."""
    last = [] if taken[-1].unticked is not None else [taken[-1].sets]
    if last and question.ticks:
        return last
    boxes = ((box, box.unticked) for box in question.choices if box.unticked is not None)
    return [box.sets if box in taken else unticked for box, unticked in boxes] + last


def joined(move: Mapping[str, Any], given: Iterable[Mapping[str, Any]]) -> dict[str, Any]:
    """A later value replaces an earlier one, except that lists are joined."""
    whole = dict(move)
    for sets in given:
        for name, value in sets.items():
            whole[name] = [*whole.get(name, []), *value] if isinstance(value, list) else value
    return whole


def answer(question: Question, choose: Callable[[Question], Choice]) -> dict[str, Any]:
    """Walk the tree as the move pad does, and return the move that the answers add up to."""
    move: dict[str, Any] = {}
    pending = [question]
    while pending:
        asked = pending.pop(0)
        taken = [choose(asked)]
        while taken[-1].unticked is not None and len(taken) != asked.ticks:
            left = tuple(choice for choice in asked.choices if choice not in taken)
            taken.append(choose(replace(asked, choices=left)))
        move = joined(move, given_by(asked, taken))
        pending[:0] = taken[-1].then
    return move


def seat_choice(seat: int, sets: Mapping[str, Any], *then: Question) -> Choice:
    return Choice(say("seat", seat=seat), sets, then, picture={"seat": seat})


def ask_amount(text: Message, amount: Amount, *shortcuts: Choice) -> Question:
    return Question(text, (Choice(say("choice.ok"), amount=amount), *shortcuts), columns=3)


def resume_choice(seats: Iterable[int]) -> Choice:
    """The way back in for a table that missed some moves."""
    whose_turn = tuple(seat_choice(seat, {"seat": seat}) for seat in seats)
    return Choice(
        say("choice.resume"), {"type": "resume"}, (Question(say("ask.resume"), whose_turn),)
    )
