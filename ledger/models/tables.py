"""The tables that a host has dealt."""

from django.db import models

from ledger.models.groups import GroupRow, Player
from ledger.models.plays import Play
from ledger.models.vocabulary import Night


class DealtTable(GroupRow):
    """Which table of which round a play was. Who sat there is in the play's events."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="tables")
    play = models.OneToOneField(Play, models.CASCADE, related_name="table")
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    newcomers = models.ManyToManyField(Player, blank=True, related_name="dealt_in_at")
    """Those whom the deal added to the group, and whom undoing it retires."""

    class Meta(GroupRow.Meta):
        ordering = ("round", "number")

    def __str__(self) -> str:
        return f"table {self.number} of round {self.round}"
