"""The words of a search, and where a text has them.

All of it is Python, because SQLite and PostgreSQL disagree about case and accents.
"""

import datetime as dt
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import pairwise

from games.search.matching import UNSPACED, Fit, Query, spell
from ledger.search.dates import CHINESE_DATE, Days, dates_in

JOINING = {"with", "and", "at", "in", "on", "of", "s", "se", "v", "ve", "u", "na"}
"""Passed over between other words, as in "Azul with Bo"."""
_LETTER = rf"[^\W{UNSPACED}]"
_PART = re.compile(rf"{_LETTER}+|\S")


class _PlainLetters(dict[int, str]):
    """A table for `str.translate`, which is quick enough for all of a group's notes."""

    def __missing__(self, code: int) -> str:
        sign = chr(code)
        kind = unicodedata.category(sign)
        if kind[0] in "LN":
            self[code] = spell(sign)
        else:  # an emoji is kept, since it may be all that a tag says
            self[code] = "" if kind[0] == "M" or kind == "Cf" else sign if kind == "So" else " "
        return self[code]


_PLAIN = _PlainLetters()


def plain(text: str) -> str:
    """Without case, accents or width, and with spaces for punctuation."""
    return text.translate(_PLAIN)


class Word:
    """It fits where a word begins with it. A number must be whole, and Chinese fits anywhere."""

    def __init__(self, typed: str, dates: list[Days]) -> None:
        self.typed, self.dates, self._query = typed, dates, Query(typed)
        parts = _PART.findall(plain(typed))
        self._longest_part = max(parts, key=len)
        self._is_number = parts[-1][-1].isdigit()
        pattern = rf"(?<!{_LETTER})" if re.match(_LETTER, parts[0]) else ""
        for part, following in pairwise(parts):
            pattern += re.escape(part) + (" +" if (part[-1] + following[0]).isdigit() else " *")
        pattern += re.escape(parts[-1]) + (r"(?!\d)" if self._is_number else "")
        self._pattern = re.compile(pattern)

    def is_in(self, plain_text: str) -> bool:
        return self._longest_part in plain_text and bool(self._pattern.search(plain_text))

    def is_in_name(self, name: str) -> bool:
        """A name's spaces and plural do not matter either: "coop" is in "Co-op"."""
        fit = self._fit(name)
        return (fit is not None and fit <= Fit.LATER_WORD) or self.is_in(plain(name))

    def is_near(self, name: str) -> bool:
        """It is in the middle of one of the name's words, or has a slip."""
        return self._fit(name) is not None

    def spans_in(self, text: str) -> list[tuple[int, int]]:
        """Where it is, in the text as it was written."""
        origins = [at for at, sign in enumerate(text) for _letter in plain(sign)] + [len(text)]
        return [
            (origins[match.start()], max(origins[match.end()], origins[match.end() - 1] + 1))
            for match in self._pattern.finditer(plain(text))
        ]

    def _fit(self, name: str) -> Fit | None:
        return None if self._is_number else self._query.fit(spell(name))


def words_of(text: str, names: Iterable[str], today: dt.date) -> list[Word]:
    """Chinese has no spaces, so it is parted at dates, and at the `names` that the group knows."""
    typed = [word for word in _parted(text, names) if plain(word).strip()]
    last = len(typed) - 1
    typed = [word for at, word in enumerate(typed) if at in (0, last) or plain(word) not in JOINING]
    return [Word(*each) for each in zip(typed, dates_in(typed, today), strict=True)]


def _parted(text: str, names: Iterable[str]) -> Iterator[str]:
    runs = set()
    if re.search(f"[{UNSPACED}]", text):
        unspaced = (name.replace(" ", "") for name in names)
        runs = {run for name in unspaced for run in re.findall(f"[{UNSPACED}]{{2,}}", name)}
    known = "|".join(sorted((run for run in runs if run in text), key=len, reverse=True))
    for word in re.split(r"[\s,;，、；]+", text):
        for part in CHINESE_DATE.split(word):
            if CHINESE_DATE.fullmatch(part):
                yield part
            else:
                for run in re.split(f"([{UNSPACED}]+)", part):
                    yield from re.split(f"({known})", run) if known else [run]
