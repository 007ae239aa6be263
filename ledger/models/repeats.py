"""Nights that come round again."""

from django.db import models

from ledger.models.groups import GroupRow
from ledger.models.vocabulary import Label, Night


class Repeat(GroupRow):
    class Every(models.TextChoices):
        WEEK = "week"
        FORTNIGHT = "fortnight"
        MONTH = "month"
        NTH_WEEKDAY = "nth-weekday"
        LAST_WEEKDAY = "last-weekday"

    every = models.CharField(max_length=16, choices=Every)
    since = models.DateField()
    """Its first day, which gives the others their weekday or their date."""
    time = models.TimeField(null=True, blank=True)
    place = models.ForeignKey(Label, models.SET_NULL, null=True, related_name="+")
    kept_on = models.DateField(null=True)
    """The evening for which its nights were last put in order."""

    class Meta(GroupRow.Meta):
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"every {self.every} since {self.since}"


class Occurrence(GroupRow):
    """A day of a repeat that has been dealt with, and so never gets a second night."""

    repeat = models.ForeignKey(Repeat, models.CASCADE, related_name="occurrences")
    day = models.DateField()
    """By the rule. Its night may have moved to another."""
    night = models.OneToOneField(Night, models.SET_NULL, null=True, related_name="occurrence")
    """None where the day is skipped."""

    class Meta(GroupRow.Meta):
        ordering = ("day", "pk")
        constraints = [
            *GroupRow.Meta.constraints,
            models.UniqueConstraint(fields=["repeat", "day"], name="one_occurrence_a_day"),
        ]

    def __str__(self) -> str:
        return f"{self.day} of {self.repeat}"
