"""Which words of a line may be a game's name."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.search.matching import ARTICLES, typos_allowed
from ledger.one_line.numbers import SPELT
from ledger.one_line.setting import Games, Title
from ledger.one_line.words import Word, length_of

LONGEST = 14
"""In words or Chinese characters."""
ROUGH_LOOKUPS = 10
SHORTEST_PART = 3
"""In bytes, which one Chinese character has too few of to tell and two have enough."""
_ENGLISH = {str(value): word for word, value in reversed(SPELT.items())}


class Closeness(Enum):
    WHOLE = "whole"
    PART = "part"
    """Some of its words, or their beginning: "Quacks", "Wing"."""
    TYPO = "typo"


class Mention(NamedTuple):
    start: int
    end: int
    title: Title
    closeness: Closeness

    @property
    def cost(self) -> float:
        """On the scale of `line.py`, where a word that is not understood costs 3."""
        ours, theirs = {
            Closeness.WHOLE: (0, 1),
            Closeness.PART: (1.2, 2),
            Closeness.TYPO: (1.5, 1.9),
        }[self.closeness]
        return (ours if self.title.in_group else theirs) + 0.3 * self.title.is_expansion


def _key(words: Iterable[str]) -> str:
    """Dictation writes "seven wonders" and "just 1"."""
    return "".join(str(SPELT.get(word, word)) for word in words)


@lru_cache(maxsize=20_000)
def _keys(title: str) -> tuple[frozenset[str], frozenset[str]]:
    """The ways to say all of a title, and to say some of its words."""
    words = title.split()[: 2 * LONGEST]
    bare = words[1:] if words[0] in ARTICLES and words[1:] else words
    whole = {_key(words), "".join(words), _key(bare), _key(["the", *bare])}
    runs = (words[a:b] for a in range(len(words)) for b in range(a + 1, len(words) + 1))
    return frozenset(whole), frozenset(map(_key, runs))


def mentions_in(words: Sequence[Word], unknown: set[int], games: Games) -> list[Mention]:
    """The likeliest first. Only words with an `unknown` one among them are matched roughly."""
    spans = [
        (start, end)
        for start in range(len(words))
        for end in range(start + 1, min(start + LONGEST, len(words)) + 1)
    ]
    said = {span: [word.key for word in words[slice(*span)]] for span in spans}
    # "Pandemic the" is not how anybody shortens "Pandemic: The Cure".
    rough = [
        span
        for span in spans
        if not unknown.isdisjoint(range(*span)) and said[span][-1] not in ARTICLES
    ]
    ours = list(_matches(said, rough, games.of_the_group()))
    explained = {n for m in ours if m.closeness is Closeness.WHOLE for n in range(m.start, m.end)}
    # A title begins where the line does, or where the words that mean nothing else do.
    starts = [n for n in range(len(words)) if not n or (n in unknown and n - 1 not in unknown)]
    asked = [
        span
        for span in rough
        if span[0] in starts and span[1] - 1 in unknown - explained and span[1] - span[0] <= 6
    ]
    spellings = {
        each
        for keys in said.values()
        for plain in ("".join(keys), _key(keys), "".join(_ENGLISH.get(key, key) for key in keys))
        for each in (plain, f"the{plain}")
    }
    roughly = [" ".join(said[span]) for span in asked[:ROUGH_LOOKUPS]]
    theirs = _matches(said, rough, games.in_the_library(sorted(spellings), roughly))
    found = [*ours, *theirs]
    wholes = [each for each in found if each.closeness is Closeness.WHOLE]
    found = [each for each in found if not _swallows_a_word(each, wholes)]
    return sorted(found, key=lambda m: m.cost - 3 * length_of([words[n] for n in _new(m, unknown)]))


def _swallows_a_word(mention: Mention, wholes: list[Mention]) -> bool:
    """In "Azul 2", the 2 is no slip of the finger."""
    return mention.closeness is Closeness.TYPO and any(
        each.title.game == mention.title.game
        and mention.start <= each.start < each.end <= mention.end
        for each in wholes
    )


def _new(mention: Mention, unknown: set[int]) -> set[int]:
    return unknown.intersection(range(mention.start, mention.end))


def _matches(
    said: dict[tuple[int, int], list[str]], rough: list[tuple[int, int]], titles: Sequence[Title]
) -> Iterator[Mention]:
    whole, parts = defaultdict(list), defaultdict(list)
    for title in titles:
        all_of_it, some_of_it = _keys(title.words)
        for key in all_of_it:
            whole[key].append(title)
        for key in some_of_it:
            parts[key].append(title)
    for span, keys in said.items():
        for title in whole.get(_key(keys)) or whole.get("".join(keys), []):
            yield Mention(*span, title, Closeness.WHOLE)
    every_key = list(parts)
    for span in rough:
        key = _key(said[span])
        if len(key.encode()) <= SHORTEST_PART and key not in parts:
            continue
        begun = [title for name in whole if name.startswith(key) for title in whole[name]]
        found = dict.fromkeys([*begun, *parts.get(key, ())] if len(key) > 1 else ())
        yield from (Mention(*span, title, Closeness.PART) for title in found)
        if not found and (slips := typos_allowed(key)):
            near = process.extract(key, every_key, scorer=OSA.distance, score_cutoff=slips)
            for name, _, _ in sorted(near, key=lambda each: (each[1], each[0] not in whole)):
                for title in whole.get(name) or (parts[name] if len(key) > 5 else ()):
                    yield Mention(*span, title, Closeness.TYPO)
