"""Cut a line into words. Each Chinese character is a word, as it is to the search for games."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from games.plumbing.names import tidy
from games.search.matching import UNSPACED, spell

_LETTER = rf"[^\W\d_{UNSPACED}]"
_FIGURE = (
    r"[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])"
    r"|[0-9]+(?:\+[0-9]+)+"
    r"|[0-9]+\.[0-9]+"
    r"|(?<![0-9],)[0-9]+,[0-9]{1,2}(?!,?[0-9])"  # "7,5", but not in "7,5,3"
    r"|[0-9]+"
)
_WORD = re.compile(rf"{_FIGURE}|{_LETTER}+(?:['’]{_LETTER}+)*|\S")
_ANDS = ("&", "+", "、")
_PAUSES = set(",;.!?。()")
DASHES = ("-", "−", "–")

Keys = tuple[str, ...]


@dataclass(frozen=True)
class Word:
    text: str
    key: str
    """Without case, accents or punctuation."""
    gap: str
    """The spaces and punctuation before it."""

    @property
    def after_pause(self) -> bool:
        return not _PAUSES.isdisjoint(self.gap)

    @property
    def is_figure(self) -> bool:
        return self.text[0] in "0123456789"

    @property
    def is_unspaced(self) -> bool:
        return bool(re.match(f"[{UNSPACED}]", self.text))


def words_of(line: str) -> list[Word]:
    line = tidy(unicodedata.normalize("NFKC", line))
    words, end = [], 0
    for found in _WORD.finditer(line):
        text = found[0]
        if text[0].isalnum() or text in _ANDS or unicodedata.category(text[0]) == "So":
            key = "and" if text in _ANDS else spell(text).replace(" ", "")
            words.append(Word(text, key, line[end : found.start()]))
            end = found.end()
    return words


@lru_cache(maxsize=5000)
def keys_of(text: str) -> Keys:
    return tuple(word.key for word in words_of(text))


def as_said(words: Sequence[Word]) -> str:
    return "".join(word.gap + word.text for word in words)[len(words[0].gap) :]


def length_of(words: Sequence[Word]) -> float:
    """In words of a spaced script, for which Chinese takes about two characters."""
    return sum(0.5 if word.is_unspaced else 1 for word in words)
