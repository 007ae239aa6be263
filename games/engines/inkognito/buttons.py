"""Questions that the table's pad and a player's own pad both ask."""

from collections.abc import Collection, Iterable

from games.engines.inkognito.cards import BUILDS, IDENTITIES, LETTERS
from games.engines.messages import Message, say
from games.engines.prompts import Choice, Question, seat_choice


def card_choice(card: str, sets: dict[str, object], *then: Question) -> Choice:
    return Choice(say("term", term=card), sets, then, {"cards": [card]})


def ask_card(text: Message, field: str, cards: Iterable[str]) -> Question:
    return Question(text, tuple(card_choice(card, {field: card}) for card in cards), columns=4)


def ask_seat(text: Message, field: str, seats: Iterable[int]) -> Question:
    return Question(text, tuple(seat_choice(seat, {field: seat}) for seat in seats))


def ask_secrets(kind: str, seat: int, taken: Collection[str] = ()) -> Question:
    """A whole move that names the identity, build and letter of a seat."""
    build = ask_card(say("ask.build", seat=seat), "build", (b for b in BUILDS if b not in taken))
    letters = (letter for letter in LETTERS if letter not in taken)
    letter = ask_card(say("ask.letter", seat=seat), "letter", letters)
    choices = (
        card_choice(identity, {"type": kind, "seat": seat, "identity": identity}, build, letter)
        for identity in IDENTITIES
        if identity not in taken
    )
    return Question(say("ask.identity", seat=seat), tuple(choices), columns=4)
