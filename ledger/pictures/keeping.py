"""Give a game or a player a picture, and take it away."""

from io import BytesIO
from typing import IO, Any, NamedTuple
from uuid import uuid4

from django.utils import timezone
from django.utils.translation import gettext as _
from PIL import Image, ImageOps

from games.curation.covers import LONGEST_SIDE
from games.display.picture_faults import lack_of
from games.engines.errors import Refusal
from games.plumbing.pictures import MissingCodec, require_codec
from ledger.models import Actor, GroupGame, Picture, Player
from ledger.photos.pictures import decode
from ledger.store.lock import locked
from ledger.store.merged_games import counts_as
from ledger.store.shown_pictures import pictures_of, show_picture
from ledger.store.withdrawn_games import keep_for_good

LARGE_SIDE, SMALL_SIDE = 360, 128
"""The shorter side: twice the 180 and 64 px that pages show, for a phone's finer screen."""


class Sizes(NamedTuple):
    whole: bytes
    large: bytes
    small: bytes


def in_sizes(content: bytes | IO[bytes], holds_lock: bool = False) -> Sizes:
    """Upright, and nothing but pixels, like a photo. Raises `Refusal`."""
    try:
        require_codec("WEBP")
    except MissingCodec as fault:
        raise Refusal(lack_of(fault)) from None
    return decode(content, LONGEST_SIDE, _sizes, holds_lock)


def set_picture(of: GroupGame | Player, content: bytes | IO[bytes], by: Actor | None) -> Picture:
    """It replaces the one that was there."""
    sizes = in_sizes(content)
    with locked(of.group):
        row = _survivor(of)
        if isinstance(row, GroupGame):
            keep_for_good(row)
        return store(row, sizes, by)


def store(
    row: GroupGame | Player, sizes: Sizes, by: Actor | None, fetched: bool = False
) -> Picture:
    """Under the group's lock."""
    whose: dict[str, Any] = {"player" if isinstance(row, Player) else "game": row}
    about = {"key": uuid4(), "fetched": fetched, "added_by": by, "added_at": timezone.now()}
    picture, _is_new = Picture.objects.update_or_create(
        about | sizes._asdict(), group=row.group, **whose
    )
    show_picture(row)
    return picture


def remove_picture(of: GroupGame | Player) -> None:
    """With those of the rows merged into it, one of which would otherwise take its place."""
    with locked(of.group):
        row = _survivor(of)
        pictures_of(row).delete()
        show_picture(row)


def _survivor(row: GroupGame | Player) -> GroupGame | Player:
    """As it is now that the lock is held."""
    if isinstance(row, Player):
        if player := Player.objects.filter(aliases=row.pk).first():
            return player
        raise Refusal(_("This player has been erased."))
    if game := GroupGame.objects.filter(pk=row.pk).select_related("game").first():
        return counts_as(game)
    raise Refusal(_("This group has no such game."))


def _sizes(pixels: Image.Image, jpeg: bytes) -> Sizes:
    return Sizes(jpeg, _webp(pixels, LARGE_SIDE), _webp(pixels, SMALL_SIDE))


def _webp(pixels: Image.Image, short_side: int) -> bytes:
    side, file = min(short_side, *pixels.size), BytesIO()
    ImageOps.cover(pixels, (side, side), Image.Resampling.LANCZOS).save(file, "WEBP", quality=80)
    return file.getvalue()
