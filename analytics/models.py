"""Projections. All of them can be thrown away and made again from the ledger."""

from django.db import models

from ledger.models import Group, Play, Player


class Contest(models.TextChoices):
    """Which win rate a play counts in, if any."""

    COMPETITIVE = "competitive"
    COOPERATIVE = "cooperative"
    NONE = "none"


class PlayFact(models.Model):
    """It records what it was made from, so that finding stale work is a query."""

    play = models.OneToOneField(Play, models.CASCADE, primary_key=True, related_name="fact")
    group = models.ForeignKey(Group, models.CASCADE)
    play_version = models.PositiveIntegerField()
    engine_revision = models.PositiveIntegerField()
    projector = models.PositiveSmallIntegerField()

    counted = models.BooleanField(default=False)
    contest = models.CharField(max_length=12, choices=Contest, default=Contest.NONE)
    has_winner = models.BooleanField(default=False)
    lowest_wins = models.BooleanField(default=False)
    minutes = models.PositiveIntegerField(null=True)
    moves = models.PositiveIntegerField(default=0)
    replay_failed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"facts of play {self.play_id}"


class SeatFact(models.Model):
    """A seat in a counted play.

    `player` is whoever the event names. Sums follow its `counts_as`, so merging or erasing a
    player makes no fact stale.
    """

    fact = models.ForeignKey(PlayFact, models.CASCADE, related_name="seats")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    won = models.BooleanField()
    place = models.PositiveSmallIntegerField(null=True)
    team = models.PositiveSmallIntegerField(null=True)
    score = models.FloatField(null=True)
    expected = models.FloatField()
    """Winners over seats, in a competitive play."""

    def __str__(self) -> str:
        return f"a seat in play {self.fact_id}"


class MoveFact(models.Model):
    """An engine's facts about one seat of a counted play, added up."""

    fact = models.ForeignKey(PlayFact, models.CASCADE, related_name="move_facts")
    insight = models.SlugField(db_index=False)
    label = models.SlugField(blank=True, db_index=False)
    across = models.SlugField(blank=True, db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    other = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    value = models.FloatField()
    count = models.PositiveIntegerField()
    expected = models.FloatField(null=True)

    def __str__(self) -> str:
        return f"{self.insight} in play {self.fact_id}"


class GroupTotals(models.Model):
    """The unfiltered overview, and the group's counter that it reflects."""

    group = models.OneToOneField(Group, models.CASCADE, primary_key=True, related_name="totals")
    counter = models.BigIntegerField()
    revisions = models.TextField()
    overview_json = models.TextField()

    def __str__(self) -> str:
        return f"totals of group {self.group_id}"
