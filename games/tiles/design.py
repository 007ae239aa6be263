"""Choosing a tile's motif, colours and type. The same game always gets the same."""

import re
import tomllib
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import Any, TypeVar

from msgspec import Struct, convert

from games.plumbing.names import fold
from games.tiles.backdrops import BACKDROPS, BY_CATEGORY, PATTERNS
from games.tiles.lettering import FACES, Face, split_title

ANY_CATEGORY = "any"
WORD = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+")
"""Chinese has no spaces, so each character counts as a word."""
PREPOSITION = re.compile(" (?:of|in|on|to|for|and|&) ")
EDGES = (
    "M0 0h100",
    "M0 3q50-9 100 0",
    "M0-3q50 8 100 0",
    "M0 2l100-6",
    "M0 0q25-6 50-1t50-2",
    "M0-3l50 5l50-5",
)
"""The edge of the band that holds the title."""


class Palette(Struct, frozen=True):
    ground: str
    dark: str
    light: str
    warm: str
    cool: str
    words: str

    @property
    def paper(self) -> str:
        """The ground, thinned with white. A white band would vanish into the page."""
        thinned = (round(part + (255 - part) * 0.68) for part in bytes.fromhex(self.ground[1:]))
        return f"#{bytes(thinned).hex()}"


class Motif(Struct, frozen=True):
    art: str
    words: str
    categories: tuple[str, ...] = ()
    backdrops: tuple[str, ...] = ()


class Design(Struct, frozen=True):
    palette: Palette
    motif: Motif
    backdrop: str
    edge: str
    face: Face
    title_on_top: bool
    pale_band: bool

    @property
    def band(self) -> str:
        return self.palette.paper if self.pale_band else self.palette.dark

    @property
    def ink(self) -> str:
        return self.palette.dark if self.pale_band else self.palette.light

    @property
    def second_ink(self) -> str:
        return self.palette.dark if self.pale_band else self.palette.warm


Choice = TypeVar("Choice")
Worded = TypeVar("Worded", Palette, Motif)


def design_for(name: str, categories: Sequence[str] = ()) -> Design:
    """A series, such as "Exit: …", keeps one motif and one type, and each part has its colours."""
    series, part = map(fold, split_title(name))
    known = sorted(set(categories) & BY_CATEGORY.keys())
    category = _pick(known or [ANY_CATEGORY], series, "category")
    of_category = [each for each in motifs().values() if category in each.categories]
    named = _named_in(series, motifs()) or _named_in(part, motifs())
    motif = _pick(named or of_category, series, "motif")
    colours = _named_in(part or series, palettes()) or list(palettes().values())
    backdrops = motif.backdrops or BY_CATEGORY.get(category, PATTERNS)
    return Design(
        palette=_pick(colours, series + part, "palette"),
        motif=motif,
        backdrop=BACKDROPS[_pick(backdrops, series + part, "backdrop")],
        edge=_pick(EDGES, series, "edge"),
        face=_pick(FACES, series, "face"),
        title_on_top=_pick((True, False, False), series, "layout"),
        pale_band=_pick((True, False, False), series + part, "band"),
    )


@cache
def motifs() -> dict[str, Motif]:
    return convert(_read("motifs.toml"), dict[str, Motif])


@cache
def palettes() -> dict[str, Palette]:
    return convert(_read("palettes.toml"), dict[str, Palette])


def _read(file: str) -> dict[str, Any]:
    return tomllib.loads(files("games.tiles").joinpath(file).read_text("utf-8"))


def _named_in(text: str, among: dict[str, Worded]) -> list[Worded]:
    """Those that go with the word that says most: "Happy Salmon" and "Fox in the Forest" are
    about a salmon and a fox, so it is the last one of the first phrase."""
    for phrase in PREPOSITION.split(text):
        for word in reversed(WORD.findall(phrase)):
            if found := [each for each in among.values() if re.fullmatch(each.words, word)]:
                return found
    return []


def _pick(choices: Sequence[Choice], name: str, what: str) -> Choice:
    digest = sha256(f"{what} {name}".encode()).digest()
    return choices[int.from_bytes(digest[:4]) % len(choices)]
