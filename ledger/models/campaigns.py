"""Campaigns. Which plays belong to one, and what they did to its counters, is in their events."""

from django.db import models
from django.urls import reverse
from django.utils.translation import pgettext_lazy

from games.models import NAME_LENGTH
from ledger.models.groups import GroupRow, Player
from ledger.models.vocabulary import GroupGame


class Campaign(GroupRow):
    """Merges leave it as it is and are followed on reading, so undoing one needs nothing here."""

    class Status(models.TextChoices):
        GOING = "going", pgettext_lazy("campaign", "Going")
        PAUSED = "paused", pgettext_lazy("campaign", "Paused")
        FINISHED = "finished", pgettext_lazy("campaign", "Finished")

    name = models.CharField(max_length=NAME_LENGTH)
    game = models.ForeignKey(GroupGame, models.RESTRICT, related_name="campaigns")
    status = models.CharField(max_length=8, choices=Status, default=Status.GOING)
    removed = models.BooleanField(default=False)
    """The row stays, since events name it."""

    class Meta(GroupRow.Meta):
        ordering = ("-pk",)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.group.uuid, self.uuid])


class PartyMember(GroupRow):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    character = models.CharField(max_length=NAME_LENGTH, blank=True)
    chosen_after = models.CharField(max_length=24, blank=True)
    """`Play.played` of the last play when `character` was chosen. A later play's role overrules."""
    has_left = models.BooleanField(default=False)

    class Meta(GroupRow.Meta):
        ordering = ("pk",)
        constraints = [
            *GroupRow.Meta.constraints,
            models.UniqueConstraint(fields=["campaign", "player"], name="one_place_in_a_party"),
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.campaign}"


class CampaignCounter(GroupRow):
    """Something that a campaign keeps count of, such as gold."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="counters")
    name = models.CharField(max_length=NAME_LENGTH)
    start = models.DecimalField(max_digits=12, decimal_places=2, default=0)
    removed = models.BooleanField(default=False)
    """The row stays, since events name it."""

    class Meta(GroupRow.Meta):
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name
