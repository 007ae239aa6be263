"""How well a typed text fits a name. Plain Python, shared by the index and a group's own games."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import lru_cache

from rapidfuzz.distance import OSA, LCSseq

from games.plumbing.names import fold

LONGEST_TEXT = 200
ARTICLES = ("the", "a", "an", "der", "die", "das", "le", "la", "les", "el", "il")
PLURALS = (("", "s"), ("y", "ies"), ("f", "ves"), *((end, f"{end}es") for end in "sxho"))
# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_SIGNS = re.compile("[™®©]")
# Thai, kana and Chinese characters: these scripts leave no spaces, so each counts as a word.
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff"
_WORD = re.compile(f"(?=\\w)[{UNSPACED}]|[^\\W_{UNSPACED}]+")


class Fit(IntEnum):
    """Best first."""

    EXACT = 0
    ALIKE = 1
    """But for a leading article or a plural."""
    START = 2
    LATER_WORD = 3
    SCATTERED_WORDS = 4
    INSIDE_A_WORD = 5
    TYPO = 6


@lru_cache(maxsize=20_000)
def spell(name: str) -> str:
    """The name's words, a space between, without case, accents, width or punctuation."""
    text = name
    if not text.isascii():
        parts = unicodedata.normalize("NFKD", _SIGNS.sub("", text)).casefold()
        text = "".join(c for c in parts if unicodedata.category(c)[0] != "M").translate(_PLAIN)
    words = _WORD.findall(text.lower().replace("&", " and "))
    return " ".join(words) or fold(name)  # a name may be all symbols


def tails(words: str) -> list[str]:
    """The name from each of its words on, without spaces."""
    parts = words.split(" ")
    return ["".join(parts[start:]) for start in range(len(parts))]


def alike_names(words: list[str]) -> set[str]:
    """The same name with another leading article or none, and its last word in the other number."""
    if not words:
        return set()
    *first, last = words[1:] if words[0] in ARTICLES and words[1:] else words
    endings = {last}
    for one, many in PLURALS:
        for ending, other in ((one, many), (many, one)):
            changed = last.removesuffix(ending) + other
            if last.endswith(ending) and min(len(last), len(changed)) >= 3:
                endings.add(changed)
    bare = [" ".join([*first, ending]) for ending in endings]
    return {*bare, *(f"{article} {name}" for article in ARTICLES for name in bare)}


def typos_allowed(key: str) -> int:
    shortest = 3 if re.match(f"[{UNSPACED}]", key) else 4
    return 0 if len(key) < shortest else 1 if len(key) < 9 else 2


class Query:
    def __init__(self, text: str) -> None:
        self.words = spell(text.strip()[:LONGEST_TEXT]).split()
        self.key = "".join(self.words)
        self.typos = typos_allowed(self.key)
        self.alike = alike_names(self.words)

    def fit(self, words: str) -> Fit | None:
        """`words` is a name as `spell` writes it."""
        name, key = words.replace(" ", ""), self.key
        if name == key:
            return Fit.EXACT
        if words in self.alike:
            return Fit.ALIKE
        if name.startswith(key):
            return Fit.START
        if all(word in name for word in self.words):
            ends = tails(words)
            if any(end.startswith(key) for end in ends):
                return Fit.LATER_WORD
            if all(any(end.startswith(word) for end in ends) for word in self.words):
                return Fit.SCATTERED_WORDS
            if len(key) >= 3 and key in name:
                return Fit.INSIDE_A_WORD
        if self.typos and LCSseq.similarity(key, name) >= len(key) - self.typos:
            lengths = range(len(key) - self.typos, len(key) + self.typos + 1)
            starts = (end[:length] for end in tails(words) for length in lengths)
            if any(OSA.distance(key, start) <= self.typos for start in starts):
                return Fit.TYPO
        return None

    def fits(self, names: Iterable[tuple[int, str]]) -> dict[int, Fit]:
        """The best fit of each key that has one. A key may come with several names."""
        found: dict[int, Fit] = {}
        for key, name in names:
            if (fit := self.fit(spell(name))) is not None:
                found[key] = min(fit, found.get(key, fit))
        return found


def best_first(fits: Mapping[int, Fit]) -> list[int]:
    """Equals keep their order. Slips count only where nothing else is found."""
    keys = sorted(fits, key=fits.__getitem__)
    return [key for key in keys if fits[key] != Fit.TYPO] or keys
