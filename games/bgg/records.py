"""What BoardGameGeek's files say, whatever their format."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from games.bgg.ratings import read_rating
from games.plumbing.names import tidy
from games.plumbing.prices import read_price

LONGEST_NAME = 200
LARGEST_ID = 2**31 - 1
LARGEST_COUNT = 2**15 - 1
WISHES = ("wishlist", "want", "wanttobuy", "preordered")
_READING = {"no": "none", "some": "little", "moderate": "little"}
_READING |= {"extensive": "much", "unplayable": "much"}


class Thing(Struct, frozen=True, kw_only=True):
    """A game. None, or nothing, is a fact that the file does not give."""

    bgg_id: int
    name: str
    other_names: tuple[str, ...] = ()
    year: int | None = None
    min_players: int | None = None
    max_players: int | None = None
    min_minutes: int | None = None
    max_minutes: int | None = None
    min_age: int | None = None
    weight: float | None = None
    bgg_rank: int | None = None
    is_expansion: bool | None = None
    cooperative: bool | None = None
    text_dependence: str | None = None
    summary: str | None = None
    designers: tuple[str, ...] = ()
    mechanics: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    """BoardGameGeek's own, with the lists that rank the game, such as "strategygames"."""
    expands: tuple[int, ...] = ()
    """The ids of the games that it is an expansion for."""
    expansions: tuple[int, ...] = ()


class Item(Struct, frozen=True, kw_only=True):
    """One line of somebody's collection. A game may have several, one for each copy."""

    thing: Thing
    title: str
    """What the owner's edition is called."""
    collection_id: int | None = None
    """BoardGameGeek's id of this line, which later exports keep."""
    owned: bool = False
    wished: bool = False
    """On the wish list, wanted in trade, wanted to buy, or ordered."""
    price: Decimal | None = None
    currency: str = ""
    quantity: int = 1
    location: str = ""
    """Where the owner keeps it."""
    comment: str = ""
    private_comment: str = ""
    image: str = ""
    """The address of the box's picture. Only the XML has it, and the thumbnail's."""
    thumbnail: str = ""
    rating: Decimal | UnsetType | None = UNSET
    """The owner's own. Unset where the file does not say: the XML has it only with `stats=1`."""
    wants_to_play: bool | None = None


class Contents(Struct):
    kind: Literal["things", "collection", "ranks"]
    things: list[Thing] = []
    """In a collection, each item's game, so a game may repeat."""
    items: list[Item] = []
    problems: list[str] = []
    """What was left out and why, a sentence each."""
    is_csv: bool = False

    @property
    def source(self) -> str:
        """A collection gives other facts as CSV than as XML."""
        return "collection-csv" if self.kind == "collection" and self.is_csv else self.kind

    @contextmanager
    def reading(self, where: str) -> Iterator["Values"]:
        """For one record, which is left out and reported if it is `Unreadable`."""
        try:
            yield Values(where, self.problems)
        except Unreadable as why:
            self.problems.append(f"{where} was left out: {why}.")

    def add(self, record: Thing | Item) -> None:
        if isinstance(record, Item):
            self.items.append(record)
        self.things.append(record.thing if isinstance(record, Item) else record)


class Unreadable(ValueError):
    """One record is no use. The text completes "… was left out: "."""


class Values:
    """Reads one record's values. A bad one becomes unknown, and is reported."""

    def __init__(self, where: str, problems: list[str]) -> None:
        self.where, self.problems = where, problems

    def identity(self, id: str | None, name: str | None) -> tuple[int, str]:
        number = _whole((id or "").strip())
        if number is None or not 0 < number <= LARGEST_ID:
            raise Unreadable(f"“{tidy(id or '')[:40]}” is not a BoardGameGeek id")
        if not (name := short(name)):
            raise Unreadable("it has no name")
        return number, name

    def whole(
        self, what: str, text: str | None, least: int = 0, most: int = LARGEST_COUNT
    ) -> int | None:
        """BoardGameGeek writes 0 for unknown."""
        if not text or not (text := _given(text)):
            return None
        number = _whole(text)
        if number is None or not least <= number <= most:
            self._report(what, text)
            return None
        return number or None

    def year(self, text: str | None) -> int | None:
        return self.whole("year", text, least=-LARGEST_COUNT)

    def rank(self, text: str | None) -> int | None:
        return self.whole("rank", text, most=LARGEST_ID)

    def spans(self, said: Callable[[str], str | None]) -> dict[str, Any]:
        """A `Thing`'s players and minutes, which every file gives under the same names."""
        players = self._span("player count", said("minplayers"), said("maxplayers"))
        longest = said("maxplaytime") or said("playingtime")
        minutes = self._span("playing time", said("minplaytime"), longest)
        fields = ("min_players", "max_players", "min_minutes", "max_minutes")
        return dict(zip(fields, (*players, *minutes), strict=True))

    def item(self, thing: Thing, title: str, said: Mapping[str, str]) -> Item:
        """`said` is by the names of the CSV's columns."""
        return Item(
            thing=thing,
            title=title or thing.name,
            collection_id=self.whole("collection id", said.get("collid"), most=10**12),
            owned=bool(self.flag("tick", said.get("own"))),
            wished=any(self.flag("tick", said.get(wish)) for wish in WISHES),
            price=self.price(said.get("pricepaid")),
            currency=short(said.get("ppcurrency")),
            quantity=self.whole("quantity", said.get("quantity")) or 1,
            location=short(said.get("invlocation")),
            private_comment=said.get("privatecomment", "").strip(),
            comment=(said.get("comment") or said.get("wishlistcomment") or "").strip(),
            image=said.get("image", "").strip(),
            thumbnail=said.get("thumbnail", "").strip(),
            rating=self.rating(said.get("rating")),
            wants_to_play=self.flag("tick", said.get("wanttoplay") or "0")
            if "wanttoplay" in said
            else None,
        )

    def rating(self, text: str | None) -> Decimal | UnsetType | None:
        try:
            return UNSET if text is None else read_rating(text)
        except ValueError:
            self._report("rating", text or "")
            return UNSET

    def weight(self, text: str | None) -> float | None:
        if not (text := _given(text)):
            return None
        if re.fullmatch(r"[0-5]([.,]\d+)?", text):
            weight = round(float(text.replace(",", ".")), 2)
            if not weight or 1 <= weight <= 5:
                return weight or None
        self._report("weight", text)
        return None

    def price(self, text: str | None) -> Decimal | None:
        if not (text := _given(text)):
            return None
        if price := read_price(text):
            return price[0]
        self._report("price", text)
        return None

    def flag(self, what: str, text: str | None) -> bool | None:
        if not (text := _given(text)):
            return None
        if text.lower() in ("1", "1.0", "true", "yes", "y"):
            return True
        if text.lower() in ("0", "0.0", "false", "no", "n"):
            return False
        self._report(what, text)
        return None

    def _span(self, what: str, low: str | None, high: str | None) -> tuple[int | None, int | None]:
        known = [n for n in (self.whole(what, low), self.whole(what, high)) if n]
        return (min(known), max(known)) if known else (None, None)

    def _report(self, what: str, text: str) -> None:
        self.problems.append(f"{self.where}: “{tidy(text)[:40]}” is no {what}, and was left out.")


def short(name: str | None) -> str:
    return tidy(name or "")[:LONGEST_NAME].strip()


def reading(vote: str | None) -> str | None:
    """The catalog's three levels of text, from the five of BoardGameGeek's poll."""
    return _READING.get((vote or "").strip().lower().partition(" ")[0])


def _given(text: str | None) -> str:
    text = (text or "").strip()
    return "" if text.lower() in ("not ranked", "n/a", "na", "null", "-") else text


def _whole(text: str) -> int | None:
    """Also as spreadsheets write it again: 13.0, or 224,517."""
    if text.isdecimal() and len(text) <= 12:
        return int(text)
    if re.fullmatch(r"-?[1-9]\d{0,2}([,.'\s]\d{3}){1,3}", text):
        return int(re.sub(r"[,.'\s]", "", text))
    found = re.fullmatch(r"(-?\d{1,12})([.,]0{1,2})?", text)
    return int(found[1]) if found else None
