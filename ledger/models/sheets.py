"""A group's own score sheets."""

from django.db import models
from django.urls import reverse

from games.models import Sheet, SheetRow
from ledger.models.groups import GroupRow
from ledger.models.vocabulary import GroupGame


class GroupSheet(GroupRow, SheetRow):
    game = models.ForeignKey(GroupGame, models.CASCADE, related_name="sheets")
    offer = models.ForeignKey(Sheet, models.SET_NULL, null=True, related_name="+")
    """The copy that was last sent to the curators."""
    removed = models.BooleanField(default=False)
    """It is offered for no more plays, but can be brought back."""

    class Meta(GroupRow.Meta):
        ordering = ("-pk",)

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.group.uuid, self.uuid])
