"""Which of the group's players some words may name."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from games.plumbing.names import fold
from games.search.matching import typos_allowed
from ledger.one_line.keywords import KEYWORDS
from ledger.one_line.numbers import SPELT
from ledger.one_line.setting import Person
from ledger.one_line.words import Keys, Word, as_said, keys_of

_SOFTENED = (("ch", "s"), ("k", "c"), ("h", "z"), ("g", "z"))


class Likeness(IntEnum):
    """Best first."""

    WHOLE = 0
    PART = 1
    """A first name or a surname."""
    INFLECTED = 2
    BEGINNING = 3
    TYPO = 4


class Named(NamedTuple):
    length: int
    people: dict[Person, Likeness]

    @property
    def likeness(self) -> Likeness:
        return min(self.people.values())


@lru_cache(maxsize=5000)
def czech_forms(name: str) -> frozenset[str]:
    """A name's other cases, without accents: Petr gives "petrem", and Anna "annou"."""
    stem, last = name[:-1], name[-1]
    if last == "a":
        forms = [stem + end for end in ("ou", "u", "e", "y", "i", "ovi")]
        forms += [
            stem[: -len(hard)] + f"{soft}e" for hard, soft in _SOFTENED if stem.endswith(hard)
        ]
    elif last == "e":
        forms = [f"{stem}i", f"{name}m", f"{stem}ovi", f"{name}ho"]
    elif last in "iy":
        forms = [f"{name}m", f"{name}ho", f"{name}mu", f"{stem}eho", f"{stem}emu", f"{name}em"]
    elif last == "o":
        forms = [f"{stem}em", f"{stem}a", f"{stem}ovi", f"{name}em", f"{name}a"]
    else:  # Marek and Pavel lose their last "e"
        stems = [name, name[:-2] + last] if name.endswith(("ek", "el", "ec")) else [name]
        forms = [each + end for each in stems for end in ("em", "a", "e", "ovi", "u")]
    return frozenset(forms)


def _likeness(said: str, name: str) -> Likeness | None:
    """Of one word to one word of a name."""
    if said == name:
        return Likeness.PART
    if not said.isascii() or not said.isalpha() or (said,) in KEYWORDS or said in SPELT:
        return None
    if said in czech_forms(name):
        return Likeness.INFLECTED
    if name.startswith(said):
        return Likeness.BEGINNING
    slips = typos_allowed(name)
    return Likeness.TYPO if slips and OSA.distance(said, name) <= slips else None


class Names:
    def __init__(self, people: Sequence[Person]) -> None:
        self.people = people
        self._names = [
            (person, keys)
            for person in people
            for name in (person.name, *person.former_names)
            if (keys := keys_of(name))
        ]
        self._first_words = {keys[0] for _, keys in self._names}
        self._found: dict[tuple[Word, ...], Named | None] = {}

    def at(self, words: Sequence[Word]) -> Named | None:
        """Those whose names take the most of these words, from the first on."""
        if (key := tuple(words)) not in self._found:
            self._found[key] = self._longest(words)
        return self._found[key]

    def near(self, said: str) -> list[Person]:
        """Whom a name that fits nobody might be a slip for."""
        key = "".join(keys_of(said))
        near = (p for p, keys in self._names if OSA.distance(key, keys[0]) <= 1 + (len(key) > 4))
        return list(dict.fromkeys(near))

    def _longest(self, words: Sequence[Word]) -> Named | None:
        said = tuple(word.key for word in words)
        fits = [
            (length, likeness, person)
            for person, name in self._names
            for length, likeness in self._fits(words, said, name)
        ]
        if not fits:
            return None
        longest = max(length for length, _, _ in fits)
        people: dict[Person, Likeness] = {}
        for length, likeness, person in sorted(fits, key=lambda fit: fit[1]):
            if length == longest:
                people.setdefault(person, likeness)
        text = fold(as_said(words[:longest]))
        # Accents may be left out, but those that were typed tell Míla from Mila.
        if not text.isascii() and (spelt := [p for p in people if fold(p.name) == text]):
            people = {p: each for p, each in people.items() if each or p in spelt}
        return Named(longest, people)

    def _fits(
        self, words: Sequence[Word], said: Keys, name: Keys
    ) -> Iterator[tuple[int, Likeness]]:
        pauses = [word.after_pause and "." not in word.gap for word in words[1 : len(name)]]
        if said[: len(name)] == name and not any(pauses):
            yield len(name), Likeness.WHOLE
        elif words[0].is_unspaced:  # 王小明 is also 小明
            if len(name) > 2 and said[:2] == name[-2:]:
                yield 2, Likeness.PART
        elif len(said[0]) > 1 and not words[0].is_figure and (said[0],) not in KEYWORDS:
            if first := _likeness(said[0], name[0]):
                yield 1, first
                # In "Ann Bo", Bo is a player, and not how Ann Boleyn's surname begins.
                if said[1:] and not words[1].after_pause:
                    for later in name[1:]:
                        second = _likeness(said[1], later)
                        if second and (said[1] == later or said[1] not in self._first_words):
                            is_initial = second == Likeness.BEGINNING
                            yield 2, first if is_initial else max(first, second)
            elif (last := _likeness(said[0], name[-1])) in (Likeness.PART, Likeness.INFLECTED):
                yield 1, last
