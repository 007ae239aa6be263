"""A night's cup. These rows hold its rules and its deals; the standings are counted anew."""

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from ledger.models.groups import GroupRow, Player
from ledger.models.seasons import PointRules
from ledger.models.tables import DealtTable
from ledger.models.vocabulary import Night


class Cup(GroupRow, PointRules):
    """Its points are a copy of a season's, so that changing the season crowns nobody else."""

    night = models.OneToOneField(Night, models.CASCADE, related_name="cup")
    bye_points = models.DecimalField(max_digits=6, decimal_places=2, null=True)
    """None for as much as a win at the round's smallest table."""
    left = models.ManyToManyField(Player, blank=True, related_name="+")
    ended = models.BooleanField(default=False)
    """The host has ended it as it stands, without waiting for a final."""

    def __str__(self) -> str:
        return f"cup of {self.night}"

    def get_absolute_url(self) -> str:
        return reverse("night-cup", args=[self.group.uuid, self.night.uuid])


class CupRound(GroupRow):
    """It counts while one of its tables does, so undoing the deal need not know of the cup."""

    class Stage(models.TextChoices):
        STANDINGS = "standings", _("A round by the standings")
        FINAL = "final", _("A final table")
        KNOCKOUT = "knockout", pgettext_lazy("cup", "A knock-out")

    cup = models.ForeignKey(Cup, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    """Within the cup. The night may have had rounds before it."""
    stage = models.CharField(max_length=16, choices=Stage)
    size = models.PositiveSmallIntegerField()
    """Of a table, as the host asked for it."""
    tables = models.ManyToManyField(DealtTable, blank=True, related_name="+")
    away = models.ManyToManyField(Player, blank=True, related_name="+")
    """Those who had left, and so were not passed over."""

    class Meta(GroupRow.Meta):
        ordering = ("number",)
        constraints = [
            *GroupRow.Meta.constraints,
            models.UniqueConstraint(fields=["cup", "number"], name="one_cup_round_a_number"),
        ]

    def __str__(self) -> str:
        return f"round {self.number} of the {self.cup}"


class CupSeat(GroupRow):
    """Where the deal put someone. Who really sat there, and how they did, is in the play."""

    class Tie(models.TextChoices):
        LOT = "lot"
        HOST = "host"

    round = models.ForeignKey(CupRound, models.CASCADE, related_name="seats")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    table = models.PositiveSmallIntegerField(null=True)
    """Its number. None for a bye."""
    seed = models.PositiveSmallIntegerField(null=True)
    """In a final or a knock-out, from 1 for the best."""
    tie = models.CharField(max_length=8, choices=Tie, blank=True)
    """How they got the seat, if someone who did not was level with them."""
    left = models.BooleanField(default=False)
    """They gave the seat up before the table had a result."""
    replaces = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    goes_on = models.BooleanField(default=False)
    """The host's choice at a table without a single winner."""

    class Meta(GroupRow.Meta):
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"{self.player} in {self.round}"
