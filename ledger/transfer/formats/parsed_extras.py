"""What a parser makes of a file's challenges, and of what it says about games. Plain Python."""

import datetime as dt
from collections.abc import Sequence
from uuid import UUID

from msgspec import Struct

GAME_DETAILS, CHALLENGES, COVER_ADDRESSES = "game-details", "challenges", "cover-addresses"
"""Their codes among a file's extras."""
LONGEST_ADDRESS = 500


class ParsedDetails(Struct, frozen=True, kw_only=True):
    game: str
    """The game's key."""
    bgg_id: int | None
    figures: dict[str, int]
    """Player counts, times, age and year, by the names of a game's fields."""
    are_owners: bool
    """The file's owner typed the figures, so they are more than BoardGameGeek's of some day."""
    lists: dict[str, list[str]]
    """`designers`, `boards` and `roles`."""


class ParsedCover(Struct, frozen=True):
    game: str
    """The game's key."""
    bgg_id: int | None
    addresses: tuple[str, ...]
    """The best first."""


def cover_at(game: str, bgg_id: int | None, boxes: Sequence[tuple[str, str]]) -> ParsedCover | None:
    """From each box's picture and thumbnail. A thumbnail is small, so it is a last resort."""
    pairs = [[each if _may_be_an_address(each) else "" for each in box] for box in boxes]
    thumbnails = list(dict.fromkeys(thumbnail for _image, thumbnail in pairs if thumbnail))
    images = dict.fromkeys(image for image, _ in pairs if image and image not in thumbnails)
    addresses = (*list(images)[:2], *thumbnails[:2])
    return ParsedCover(game, bgg_id, addresses) if addresses else None


def _may_be_an_address(text: str) -> bool:
    return "//" in text and len(text) <= LONGEST_ADDRESS and text.isprintable()


class ParsedChallenge(Struct, frozen=True, kw_only=True):
    id: UUID
    where: str
    name: str
    player: str | None
    """The player's key."""
    since: dt.date
    until: dt.date | None
    game_count: int
    play_count: int
    hardcore: bool
    games: tuple[str, ...]
    """The keys of its list."""
