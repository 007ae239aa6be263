"""Add photos to plays and nights. Deleting a row is all that removing one takes."""

from contextlib import suppress
from typing import IO
from uuid import UUID, uuid4

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.engines.errors import Refusal
from ledger.models import Actor, Night, Photo, Play
from ledger.photos.pictures import Picture, prepare
from ledger.store.lock import locked

MAX_PHOTOS = 50
"""For one play, or for one night besides its plays'."""


def add_photo(
    of: Play | Night, content: bytes | IO[bytes], by: Actor, id: UUID | None = None
) -> Photo:
    """With the id of a photo that is there already, it returns that one, so a retry is safe."""
    picture, group = prepare(content), of.group
    with locked(group):
        if id and (known := group.photo_set.filter(uuid=id).first()):
            return known
        if not type(of).objects.filter(pk=of.pk).exists():
            raise Refusal(_("Its play or night no longer exists."))
        if of.photos.count() >= MAX_PHOTOS:
            reason = _("A play or a night has %(limit)d photos at most; remove one first.")
            raise Refusal(reason % {"limit": MAX_PHOTOS})
        photo = of.photos.create(
            group=group, uuid=id or uuid4(), added_by=by, width=picture.width, height=picture.height
        )
        _write(photo, picture)
    return photo


def write_files(photo: Photo, content: bytes) -> None:
    """Give a row from elsewhere its files and its size. The content is checked like an upload."""
    picture = prepare(content, holds_lock=True)
    photo.width, photo.height = picture.width, picture.height
    _write(photo, picture)


def of_night(photos: QuerySet[Photo], night: UUID) -> QuerySet[Photo]:
    """A night's own photos, and those of its plays that are not voided."""
    of_its_plays = Q(play__night__uuid=night) & ~Q(play__status=Play.Status.VOIDED)
    return photos.filter(Q(night__uuid=night) | of_its_plays)


def _write(photo: Photo, picture: Picture) -> None:
    try:
        for folder in reversed(photo.file.parents[:3]):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        photo.file.write_bytes(picture.jpeg)
        photo.thumbnail.write_bytes(picture.thumbnail)
    except OSError as error:
        for file in (photo.file, photo.thumbnail):
            with suppress(OSError):
                file.unlink()
        reason = _("The server could not store the photo: %(cause)s.")
        raise Refusal(reason % {"cause": error.strerror}) from error
