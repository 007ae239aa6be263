"""What an engine says: a stable code with parameters, put into words at the edge."""

from collections.abc import Callable, Mapping

from msgspec import Struct

Parameter = int | str | tuple[int | str, ...]

Phrase = str | tuple[str, str]
"""A format string, or a singular and a plural one that the parameter `count` chooses between.

`{to:seat}` gives the name of whoever sits there and `{card:term}` looks a term up. Both take
a tuple too, and list it.
"""


class Message(Struct, frozen=True):
    code: str
    params: dict[str, Parameter] = {}


def say(code: str, **params: Parameter) -> Message:
    return Message(code, params)


class Passage(Message, frozen=True, kw_only=True):
    """A message that is told among others. Programs get its own code, and people every sentence."""

    sentences: tuple[Message, ...]


def elaborate(main: Message, *after: Message | None, before: Message | None = None) -> Message:
    """Add what the main sentence leaves out. A detail that is None is not worth telling."""
    sentences = tuple(each for each in (before, main, *after) if each)
    return Passage(main.code, main.params, sentences=sentences) if len(sentences) > 1 else main


def gist(message: Message) -> Message:
    """The main sentence, without what elaborates it."""
    return Message(message.code, message.params)


_translate: Callable[[str], str] = str


def translate_with(translator: Callable[[str], str]) -> None:
    global _translate
    _translate = translator


def gettext(text: str) -> str:
    """For a refusal in plain Python. It stays English unless Django has lent its translator."""
    return _translate(text)


def gettext_noop(text: str) -> str:
    """Mark text for translation without importing Django."""
    return text


def ngettext_noop(singular: str, plural: str) -> tuple[str, str]:
    return singular, plural


COMMON_PHRASES: Mapping[str, Phrase] = {
    "seat": "{seat:seat}",
    "term": "{term:term}",
    "number": "{number}",
    "change": "{number:+d}",
    "malformed": gettext_noop("This is not a move of this game: {detail}."),
    "no-such-seat": gettext_noop("There is no seat {number} at this table."),
    "after-the-end": gettext_noop("The game was already over."),
    "out-of-turn": gettext_noop("It is {expected:seat}’s turn, not {seat:seat}’s."),
    "secret": gettext_noop("A secret move."),
    "ask.who": gettext_noop("Who did it?"),
    "ask.repair": gettext_noop("What happened?"),
    "choice.ok": gettext_noop("OK"),
    "choice.breach": gettext_noop("A move that the pad did not offer"),
    "ask.resume": gettext_noop("Whose turn is it now?"),
    "choice.resume": gettext_noop("We missed some moves"),
    "said.resume": gettext_noop("Some moves were not logged. {seat:seat} carries on."),
}
