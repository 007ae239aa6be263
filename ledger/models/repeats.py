"""Nights that come round again."""

import datetime as dt
from calendar import monthrange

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
    until = models.DateField(null=True, blank=True)
    """Its last day, once it has been stopped."""
    time = models.TimeField(null=True, blank=True)
    place = models.ForeignKey(Label, models.SET_NULL, null=True, related_name="+")
    kept_on = models.DateField(null=True)
    """The evening for which its nights were last put in order."""

    class Meta(GroupRow.Meta):
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"every {self.every} since {self.since}"

    @classmethod
    def can_begin(cls, every: str, day: dt.date) -> bool:
        """Its first day must be one of its days. A fifth Friday is rare, so that is the last."""
        if every == cls.Every.NTH_WEEKDAY and day.day > 4 * 7:
            return False
        if every == cls.Every.LAST_WEEKDAY and day.day + 7 <= monthrange(day.year, day.month)[1]:
            return False
        return 1900 <= day.year < 3000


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
