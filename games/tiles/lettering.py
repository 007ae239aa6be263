"""Setting a name on a tile, in fonts that only the reader's device can measure."""

import re
import unicodedata
from itertools import combinations, pairwise

from msgspec import Struct

SERIF = "Georgia,'Noto Serif','Liberation Serif',serif"
SANS = "'Helvetica Neue',Arial,Roboto,'Liberation Sans',sans-serif"
EMS = {
    **dict.fromkeys(" iljI.,:;'’!|/", 0.29),
    **dict.fromkeys("ftr()-", 0.36),
    **dict.fromkeys("mwMW", 0.88),
}
"""The widths of bold letters that are far from the usual one."""
SMALL_WORDS = {"the", "a", "an", "of", "to", "and", "in", "on", "for", "vs", "der", "die", "das"}
UNFORTUNATE = {"SS", "SA", "HH", "NS", "KZ", "KK", "WC", "FU", "BJ", "BS", "CP"}
"""Initials that nobody wants on a shelf, least of all under a skull."""
SUBTITLE = re.compile(r":\s+|：|\s+[–—-]\s+|\s+(?=\(.*\)$)")
PIECE = re.compile(r"[\u3000-\u9fff][、。，！？」』）・ー]*\s*|[^\s\u3000-\u9fff-]*-?\s*")
"""What stays on one line: a word, or a Chinese character with the marks that follow it."""
MOST_PIECES = 24


class Face(Struct, frozen=True):
    family: str
    capitals: bool = False
    italic: bool = False


FACES = (
    Face(SERIF),
    Face(SANS, capitals=True),
    Face(SERIF, italic=True),
    Face(SANS),
    Face(SERIF, capitals=True),
)


class Block(Struct, frozen=True):
    lines: list[str]
    size: float


def split_title(name: str) -> tuple[str, str]:
    """The title and the subtitle, if there is one, as in "Camel Up (Second Edition)"."""
    title, *rest = SUBTITLE.split(name, maxsplit=1)
    if not (title and rest):
        return name, ""
    subtitle = rest[0].removeprefix("The Game – ")
    return title, subtitle[1:-1] if re.fullmatch(r"\([^()]*\)", subtitle) else subtitle


def monogram(name: str) -> str:
    """Two initials, the first two letters of a single word, or one Chinese character."""
    title = split_title(name)[0]
    words: list[str] = re.findall(r"[^\W_]+", re.sub("['’]", "", title))
    words = [word for word in words if word.lower() not in SMALL_WORDS] or words
    if not words:
        return title[:1]
    if _is_wide(words[0][0]):
        return words[0][0]
    initials = "".join(word[0] for word in words[:2]).upper()
    if len(words) == 1 or _is_wide(words[1][0]) or initials in UNFORTUNATE:
        return words[0][:2].capitalize()
    return initials


def ems(text: str) -> float:
    """About how wide the text is, in bold type of size 1."""
    return sum(map(_width, text))


def fit(text: str, room: float, sizes: tuple[float, ...], least: float) -> Block:
    """The text as large as it fits. `sizes` has the largest for one line, for two, and so on.

    What does not fit at the `least` size is cut off with an ellipsis.
    """
    pieces = _pieces(text, room / least)
    kept = pieces[:MOST_PIECES]
    while kept and ems("".join(kept).strip()) > len(sizes) * room / least:
        kept.pop()
    while True:
        shown = kept if kept == pieces else [*kept[:-1], kept[-1].rstrip() + "…"]
        blocks = []
        for count, largest in enumerate(sizes[: len(shown)], start=1):
            lines = _balanced(shown, count)
            blocks.append(Block(lines, min(largest, room / max(*map(ems, lines), 0.1))))
        best = max(blocks, key=lambda block: block.size, default=Block([], 0))
        if best.size >= least or len(kept) <= 1:
            return best
        kept.pop()


def _pieces(text: str, widest: float) -> list[str]:
    """A word that no line can hold is cut into lengths that one can."""
    pieces = []
    for word in filter(None, PIECE.findall(text)):
        pieces.append("")
        for letter in word:
            if ems((pieces[-1] + letter).strip()) > widest:
                pieces.append("")
            pieces[-1] += letter
    return pieces


def _balanced(pieces: list[str], count: int) -> list[str]:
    """In `count` lines, of which the longest is as short as it can be."""
    widths = [ems(piece) for piece in pieces]
    ways = ((0, *cuts, len(pieces)) for cuts in combinations(range(1, len(pieces)), count - 1))
    best = min(ways, key=lambda way: max(sum(widths[a:b]) for a, b in pairwise(way)))
    return ["".join(pieces[a:b]).strip() for a, b in pairwise(best)]


def _width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if _is_wide(letter):
        return 1
    return EMS.get(letter) or (0.71 if letter.isupper() else 0.58)


def _is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF"
