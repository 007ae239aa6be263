"""Each play's review, and what sums over many plays need of it. They hold no names."""

from django.db import models
from django.db.models import Q

from analytics.models.facts import PlayFact
from ledger.models import Group, Play, Player


class PlayReview(models.Model):
    """It records what it was made from, so that finding stale work is a query."""

    play = models.OneToOneField(Play, models.CASCADE, primary_key=True, related_name="review")
    group = models.ForeignKey(Group, models.CASCADE, related_name="+")
    play_version = models.PositiveIntegerField()
    revision = models.CharField(max_length=32)
    precedents = models.CharField(max_length=16, default="")
    """A digest of the earlier plays that it drew on, with their versions."""
    body = models.TextField()
    """A `Review` as JSON. Empty where the reviewer failed."""
    comeback = models.FloatField(null=True)
    """The lowest chance that a winner came back from."""

    class Meta:
        indexes = [models.Index(fields=["group"], condition=Q(body=""), name="failed_reviews")]

    def __str__(self) -> str:
        return f"review of play {self.play_id}"


class SeatReview(models.Model):
    """A seat of a play with chances, luck or judged decisions."""

    review = models.ForeignKey(PlayReview, models.CASCADE, related_name="seats")
    fact = models.ForeignKey(PlayFact, models.DO_NOTHING, db_constraint=False, related_name="+")
    """The same play's. Facts are made anew more often than reviews, under the same key."""
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    number = models.PositiveSmallIntegerField()
    unit = models.CharField(max_length=8)
    decisions = models.PositiveIntegerField()
    cost = models.FloatField()
    mistakes = models.PositiveIntegerField()
    luck = models.FloatField(null=True)
    comeback = models.FloatField(null=True)
    """For the seat that came back, its lowest chance."""

    def __str__(self) -> str:
        return f"a seat in the review of play {self.review_id}"


class MistakeSum(models.Model):
    """A seat's mistakes of one kind."""

    seat = models.ForeignKey(SeatReview, models.CASCADE, related_name="kinds")
    kind = models.CharField(max_length=64)
    count = models.PositiveIntegerField()
    cost = models.FloatField()

    def __str__(self) -> str:
        return f"{self.kind} of seat {self.seat_id}"


class ReviewSurvey(models.Model):
    """When a group's outdated reviews were last thrown away, so that idling reads no play."""

    group = models.OneToOneField(Group, models.CASCADE, primary_key=True, related_name="survey")
    counter = models.BigIntegerField()
    """The group's `statistics_counter` then."""
    revisions = models.TextField()
    """Of the reviewers that its plays need."""
    is_done = models.BooleanField()
    """No play was left without a review."""

    def __str__(self) -> str:
        return f"survey of the reviews of group {self.group_id}"
