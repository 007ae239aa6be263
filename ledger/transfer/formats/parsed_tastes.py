"""What a parser makes of a collection's ratings and marks, whatever its format. Plain Python."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from ledger.transfer.formats.parsed import ParsedFile, Remark
from ledger.transfer.formats.parsed_copies import Collection

TASTES = "tastes"
"""Their code among a file's extras."""
WANT, NOT_AGAIN = "want", "not_again"


class ParsedTaste(Struct, frozen=True, kw_only=True):
    """A field is unset where the file does not say, and empty where it says that there is none."""

    key: str
    """The source and its name for the game."""
    game: str
    """The game's key."""
    title: str
    rating: Decimal | UnsetType | None = UNSET
    mark: str | UnsetType = UNSET
    modified: str = ""

    @property
    def is_blank(self) -> bool:
        return not (self.rating or self.mark)


class ParsedTastes(Struct, frozen=True):
    """One step of an import."""

    collection: Collection
    my_name: str
    """The name of the collection's `me`."""
    tastes: Sequence[ParsedTaste]


def one_a_game(of_copies: Iterable[ParsedTaste], file: ParsedFile) -> list[ParsedTaste]:
    """Each copy has a rating of its own. The one changed last counts, or else the first."""
    by_game: dict[str, list[ParsedTaste]] = {}
    for taste in of_copies:
        by_game.setdefault(taste.key, []).append(taste)
    tastes = []
    for copies in by_game.values():
        copies.sort(key=lambda each: each.modified, reverse=True)
        if len({each.rating for each in copies if each.rating}) > 1:
            file.remarks.append(Remark("ratings-differ", copies[0].title))
        rated = max(copies, key=lambda each: (bool(each.rating), each.rating is UNSET))
        marked = max(copies, key=lambda each: (bool(each.mark), each.mark is UNSET))
        telling = marked if rated.is_blank else rated
        tastes.append(
            replace(telling, rating=rated.rating, mark=marked.mark, modified=copies[0].modified)
        )
    return tastes


def in_steps(
    tastes: Sequence[ParsedTaste], collection: Collection, my_name: str = ""
) -> list[ParsedTastes]:
    """Most games have no taste, which matters only where they had one. Those are one step."""
    steps = [[taste] for taste in tastes if not taste.is_blank]
    steps.append([taste for taste in tastes if taste.is_blank])
    return [ParsedTastes(collection, my_name, step) for step in steps if step]
