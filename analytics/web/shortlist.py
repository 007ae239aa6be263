"""What a page shows of a long list: its top, the reader's own row, and whatever they look for."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar
from uuid import UUID
from zlib import crc32

from django.http import HttpRequest
from django.utils.translation import gettext as _
from msgspec import Struct

from analytics.sums.part import Part, total_of
from games.plumbing.names import fold, search_key, tidy
from games.search.matching import LONGEST_TEXT
from ledger.models import GroupGame, Player
from ledger.store.lookups import SMALL

LONGEST = 30
"""A longer list is shortened, in a group of more than `SMALL` players or games."""
TOP, TOP_DRAWN = 20, 9
"""The rows that are left, and the players where each takes a column or a bar."""
APART = "apart"
"""The title of the list of those who are not ranked."""
NAMED_ELSEWHERE = 3
T = TypeVar("T")
U = TypeVar("U")


class LeftOut(Struct, frozen=True, kw_only=True):
    """What a page says under a list that it has shortened."""

    id: str
    top: int
    total: int
    more: int
    picked: list[tuple[str, int]]
    """The name and the place of each row that is shown after the top."""
    sought: str
    found: int
    among_the_top: tuple[str, int] | None = None
    """The only row that fits, if it was on show already."""
    elsewhere: str = ""
    """Says who fits in the other half of a ranking."""


class Shortlist(Part[T]):
    def __init__(self, rows: Iterable[T], total: int, left_out: LeftOut | None = None) -> None:
        super().__init__(rows, total)
        self.left_out = left_out

    def map(self, change: Callable[[T], U]) -> "Shortlist[U]":
        return Shortlist(map(change, self), self.total, self.left_out)


@dataclass(frozen=True)
class Reading:
    """Who reads a page, and what they look for in which of its lists."""

    groups: Sequence[int] = ()
    """The keys of those that the page is about."""
    reader: UUID | None = None
    sought: str = ""
    within: str = ""
    kept: Sequence[tuple[str, str]] = ()
    """The rest of the page's address."""
    other_half: Mapping[str, tuple[list[str], str]] = field(default_factory=dict)
    """By the id of each half of a ranking: the names in the other, and what is said of them."""

    @classmethod
    def of(
        cls, request: HttpRequest, groups: Sequence[int], reader: Player | None = None
    ) -> "Reading":
        asked, who = request.GET, reader and reader.counts_as
        kept = [(k, v) for k, values in asked.lists() if k not in ("find", "in") for v in values]
        sought = tidy(asked.get("find", ""))[:LONGEST_TEXT]
        return cls(groups, who.uuid if who else None, sought, asked.get("in", ""), kept)

    def of_ranking(
        self,
        title: str,
        ranked: Sequence[T],
        unranked: Sequence[T],
        name: Callable[[T], str],
        heading: str,
    ) -> "Reading":
        """Searches the lists `title` and `APART` as one. The second is under that heading."""
        if self.within not in (_id(title), _id(APART)):
            return self
        below = _("Not ranked, so under “%(heading)s”:") % {"heading": heading}
        halves = {
            _id(title): (list(map(name, unranked)), below),
            _id(APART): (list(map(name, ranked)), _("Ranked, so in the list above:")),
        }
        return replace(self, other_half=halves)

    def shortlist(
        self,
        title: str,
        rows: Sequence[T],
        name: Callable[[T], str],
        whose: Callable[[T], UUID | None] = lambda row: None,
        top: int = TOP,
    ) -> Shortlist[T]:
        """`title` tells the list from the page's others."""
        if len(rows) <= LONGEST or not self._is_crowd:
            return Shortlist(rows, len(rows))
        id = _id(title)
        found, elsewhere = self._search(id, map(name, rows))
        own = [n for n, row in enumerate(rows) if whose(row) == self.reader] if self.reader else []
        shown = sorted({*range(top), *own[:top], *found[:top]})
        is_on_top = len(found) == 1 and found[0] < top
        left_out = LeftOut(
            id=id,
            top=top,
            total=total_of(rows),
            more=total_of(rows) - len(shown),
            picked=[(name(rows[n]), n + 1) for n in shown[top:]],
            sought=self.sought if found or self.within == id else "",
            found=len(found),
            among_the_top=(name(rows[found[0]]), found[0] + 1) if is_on_top else None,
            elsewhere=elsewhere,
        )
        return Shortlist((rows[n] for n in shown), left_out.total, left_out)

    @property
    def needs(self) -> int | None:
        """How many of a list's first rows will do, as a `Part`. None where any row may be shown."""
        return LONGEST + 1 if not (self.reader or self.sought) and self._is_crowd else None

    def _search(self, id: str, names: Iterable[str]) -> tuple[list[int], str]:
        """The places that fit, and what there is to say of the other half."""
        if not self.sought or (id != self.within and id not in self.other_half):
            return [], ""
        own, (others, lead) = list(names), self.other_half.get(id, ([], ""))
        places = _fitting(own + others, self.sought)
        beyond = [others[n - len(own)] for n in places if n >= len(own) and id == self.within]
        named = ", ".join(beyond[:NAMED_ELSEWHERE]) + ", …" * (len(beyond) > NAMED_ELSEWHERE)
        return [n for n in places if n < len(own)], f"{lead} {named}" if beyond else ""

    @cached_property
    def _is_crowd(self) -> bool:
        tables = (Player.objects.all(), GroupGame.objects.all())
        return any(
            rows.filter(group__in=self.groups).order_by()[SMALL:].exists() for rows in tables
        )


WHOLE = Reading()
"""For programs, which get every row."""


def _id(title: str) -> str:
    return f"list-{crc32(title.encode()):x}"


def _fitting(names: list[str], sought: str) -> list[int]:
    """The places of the names that are the text, or else of those that have it in them."""
    plain = search_key if search_key(sought) else fold  # a name may be all emoji
    wanted, keys = plain(sought), list(map(plain, names))
    places = [n for n, key in enumerate(keys) if wanted in key]
    return [n for n in places if keys[n] == wanted] or places
