"""Put an engine's messages into the reader's language, with the players' names."""

from collections.abc import Callable, Mapping
from functools import reduce
from string import Formatter
from typing import Any

from django.utils.translation import gettext, ngettext
from msgspec import Struct

from games.display.percents import in_local_form
from games.engines.messages import COMMON_PHRASES, Message, Parameter, Passage, Phrase
from games.engines.registry import SHEET, AnyEngine


class Worded(Struct, frozen=True):
    """A message as programs and people get it."""

    code: str
    params: dict[str, Parameter]
    text: str


class Wording(Formatter):
    do_not_call_in_templates = True

    def __init__(
        self,
        engine: AnyEngine,
        names: Mapping[int, str] | None = None,
        own_term: Callable[[str], str] = str,
    ) -> None:
        """`own_term` words the terms that come with a play, as the rows of its score sheet do."""
        self.engine, self.names, self.own_term = engine, names or {}, own_term

    def __call__(self, message: Message) -> Worded:
        return Worded(message.code, message.params, self.text(message))

    def text(self, message: Message) -> str:
        if isinstance(message, Passage):
            return reduce(_run_on, map(self.text, message.sentences))
        phrase = self._phrase(message.code)
        if isinstance(phrase, str):
            return self.vformat(gettext(phrase), (), message.params)
        count = message.params["count"]
        assert isinstance(count, int)
        return self.vformat(ngettext(*phrase, count), (), message.params)

    def in_general(self, code: str) -> str:
        """The phrase with its particulars left open, to name a rule apart from any move."""
        phrase = self._phrase(code)
        parts = self.parse(gettext(phrase) if isinstance(phrase, str) else ngettext(*phrase, 2))
        return "".join(text + ("…" if field else "") for text, field, *_ in parts)

    def term(self, term: str) -> str:
        if self.engine.slug == SHEET:
            return self.own_term(term)
        return gettext(self.engine.terms[term])

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "dice":  # commas would run into the sentence's own
            return "·".join(map(str, value))
        if isinstance(value, tuple):
            return gettext(", ").join(self.format_field(each, format_spec) for each in value)
        if format_spec == "seat":
            return self.names[value]
        if format_spec == "term":
            return self.term(value)
        return in_local_form(format(value, format_spec))

    def _phrase(self, code: str) -> Phrase:
        return self.engine.phrases.get(code) or COMMON_PHRASES[code]


def _run_on(text: str, sentence: str) -> str:
    """A Chinese full stop holds its own space."""
    return text + ("" if text.endswith(("。", "！")) else " ") + sentence
