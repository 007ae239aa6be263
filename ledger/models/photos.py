"""Photos of a play or a night. A row names two JPEG files, which go when it goes."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import models, transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from games.plumbing import busy_files
from ledger.models.groups import GroupRow
from ledger.models.plays import Actor, Play
from ledger.models.vocabulary import Night


class Photo(GroupRow):
    play = models.ForeignKey(Play, models.CASCADE, null=True, related_name="photos")
    night = models.ForeignKey(Night, models.CASCADE, null=True, related_name="photos")
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    added_by = models.ForeignKey(Actor, models.SET_NULL, null=True, related_name="+")
    added_at = models.DateTimeField(default=timezone.now)

    class Meta(GroupRow.Meta):
        ordering = ("added_at", "pk")
        constraints = [
            *GroupRow.Meta.constraints,
            models.CheckConstraint(
                condition=models.Q(play=None) ^ models.Q(night=None),
                name="photo_of_a_play_or_a_night",
            ),
        ]

    def __str__(self) -> str:
        return f"photo of {self.play or self.night}"

    @property
    def file(self) -> Path:
        return Path(settings.MEDIA_ROOT) / "photos" / str(self.group.uuid) / f"{self.uuid}.jpg"

    @property
    def thumbnail(self) -> Path:
        return self.file.with_suffix(".small.jpg")


@receiver(pre_delete, sender=Photo)
def _delete_files(instance: Photo, **kwargs: Any) -> None:
    """A signal, because purging a play or a group deletes photos by cascade."""
    file, thumbnail = instance.file, instance.thumbnail

    def delete() -> None:
        busy_files.delete(file)
        busy_files.delete(thumbnail)
        with suppress(OSError):  # the group has other photos
            file.parent.rmdir()

    transaction.on_commit(delete, robust=True)
