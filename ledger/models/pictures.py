"""A group's own pictures of its games and players, and where covers can be fetched from."""

from uuid import uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from ledger.models.groups import Group, GroupRow, Player
from ledger.models.plays import Actor
from ledger.models.vocabulary import GroupGame


class Picture(GroupRow):
    """The pixels are in the row, so that they go when it goes, and a backup cannot miss them."""

    PIXELS = ("whole", "large", "small")

    key = models.UUIDField(default=uuid4, unique=True)
    """In its address. New pixels get a new one, so that no browser shows the old."""
    game = models.OneToOneField(GroupGame, models.CASCADE, null=True, related_name="+")
    player = models.OneToOneField(Player, models.CASCADE, null=True, related_name="+")
    whole = models.BinaryField()
    """A JPEG. The other two sizes are WebP."""
    large = models.BinaryField()
    small = models.BinaryField()
    fetched = models.BooleanField(default=False)
    added_by = models.ForeignKey(Actor, models.SET_NULL, null=True, related_name="+")
    added_at = models.DateTimeField(default=timezone.now)

    class Meta(GroupRow.Meta):
        constraints = [
            *GroupRow.Meta.constraints,
            models.CheckConstraint(
                condition=models.Q(game=None) ^ models.Q(player=None),
                name="picture_of_a_game_or_a_player",
            ),
        ]

    def __str__(self) -> str:
        return f"picture of {self.game or self.player}"


class CoverSource(models.Model):
    """The addresses that a group's imports gave for a game's cover, and how fetching it went."""

    MOST_ADDRESSES = 6

    class Failure(models.TextChoices):
        ELSEWHERE = "elsewhere", _("The address is not on BoardGameGeek’s image host.")
        REDIRECTED = "redirected", _("The address leads on to somewhere else.")
        GONE = "gone", _("BoardGameGeek no longer has this picture.")
        REFUSED = "refused", _("BoardGameGeek would not give this picture.")
        TOO_LARGE = "too-large", _("The picture is too large.")
        NOT_A_PICTURE = "not-a-picture", _("What came is no picture that can be read.")
        TOO_SLOW = "too-slow", _("The picture took too long to come.")
        BUSY = "busy", _("BoardGameGeek is busy; try again later.")
        UNREACHABLE = "unreachable", _("BoardGameGeek cannot be reached; try again later.")

    group = models.ForeignKey(Group, models.CASCADE)
    game = models.OneToOneField(GroupGame, models.CASCADE, related_name="+")
    addresses = models.JSONField(default=list)
    """The best first."""
    fetched = models.BooleanField(default=False)
    """It stays set when the cover is removed, so that no later fetch brings that back."""
    asked = models.BooleanField(default=False)
    """It is among those that an owner last chose to fetch."""
    due_at = models.DateTimeField(null=True, db_index=True)
    """Set while it waits. A worker that takes it moves this on, so that no other does."""
    tries = models.PositiveSmallIntegerField(default=0)
    failure = models.CharField(max_length=16, choices=Failure, blank=True)

    def __str__(self) -> str:
        return f"source of the cover of {self.game}"
