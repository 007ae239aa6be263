"""Seasons and challenges. These rows hold the rules; standings and progress come from plays."""

import datetime as dt

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.models import counted_game
from ledger.models.groups import GroupRow, Player
from ledger.models.plays import Play
from ledger.models.vocabulary import GroupGame, Night


class PointRules(models.Model):
    """What a play is worth, in a season or a cup."""

    class Points(models.TextChoices):
        PLACES = "places", _("By place and table size")
        SHARE = "share", _("By share of opponents beaten")

    points = models.CharField(max_length=16, choices=Points, default=Points.PLACES)
    place_points = models.JSONField(default=dict)
    """For a table size, each place's points as a decimal string: `{"3": ["5", "2.5", "0"]}`."""
    split_ties = models.BooleanField(default=True)
    """Seats that tie share out the points of the places they fill. If not, each takes the best."""
    share_points = models.DecimalField(max_digits=6, decimal_places=2, default=10)
    """For beating every opponent."""

    class Meta:
        abstract = True


class Season(GroupRow, PointRules):
    name = models.CharField(max_length=100)
    since = models.DateField()
    until = models.DateField(null=True)
    games = models.ManyToManyField(GroupGame, related_name="+")
    """Empty for every game."""

    only_chosen_nights = models.BooleanField(default=False)
    weekdays = models.JSONField(default=list)
    """From 1 for Monday to 7 for Sunday; empty for every day."""
    chosen_nights = models.ManyToManyField(Night, related_name="+")
    """They count on any day of the week."""
    skipped_nights = models.ManyToManyField(Night, related_name="+")

    turning_up_points = models.DecimalField(max_digits=6, decimal_places=2, default=0)
    best_nights = models.PositiveSmallIntegerField(null=True)

    class Meta(GroupRow.Meta):
        ordering = ("-since", "-pk")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("season-stats", args=[self.group.uuid, self.uuid])

    def nights_within(self) -> models.QuerySet[Night]:
        return self.group.night_set.filter(day__range=(self.since, self.until or dt.date.max))

    def nights_that_count(self) -> models.QuerySet[Night]:
        counts = models.Q(pk__in=self.chosen_nights.values("pk"))
        if not self.only_chosen_nights:
            counts |= models.Q(day__iso_week_day__in=self.weekdays or range(1, 8))
        return self.nights_within().filter(counts).exclude(pk__in=self.skipped_nights.values("pk"))

    def plays(self) -> models.QuerySet[Play]:
        """Those of its nights and its games, as the games stand after merges."""
        plays = self.group.play_set.filter(night__in=self.nights_that_count().values("pk"))
        games = list(self.games.values_list(counted_game("game"), flat=True))
        return plays.filter(game__game__in=games) if games else plays


class Challenge(GroupRow):
    """`game_count` games, `play_count` times each."""

    name = models.CharField(max_length=100, blank=True)
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    """None for the whole group."""
    since = models.DateField()
    until = models.DateField(null=True)
    game_count = models.PositiveSmallIntegerField()
    play_count = models.PositiveSmallIntegerField()
    hardcore = models.BooleanField(default=False)
    """The games are named first, and only later plays count."""

    class Meta(GroupRow.Meta):
        ordering = ("-since", "-pk")

    def __str__(self) -> str:
        return self.name or f"{self.game_count} × {self.play_count}"

    def get_absolute_url(self) -> str:
        return reverse("challenge-stats", args=[self.group.uuid, self.uuid])


class ChallengeGame(GroupRow):
    """A game on a challenge's list. A challenge without a list takes any games."""

    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="listed")
    game = models.ForeignKey(GroupGame, models.CASCADE, related_name="+")
    named_at = models.DateTimeField()

    class Meta(GroupRow.Meta):
        ordering = ("pk",)
        constraints = [
            *GroupRow.Meta.constraints,
            models.UniqueConstraint(fields=["challenge", "game"], name="one_listing_a_game"),
        ]

    def __str__(self) -> str:
        return f"{self.game} in {self.challenge}"
