"""Each play's facts, and the ratings and sums that are kept of them."""

from django.db import models

from analytics.models.printings import Printed
from games.models import NAME_LENGTH
from ledger.models import Group, GroupGame, Label, Play, Player

PROJECTOR = 11
"""Raise it with any change in `projection`, `sums.definitions` or a `Running`, to redo all."""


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
    filed_under = models.CharField(max_length=80, default="")
    """Its game, day and place, which a merge or an edited night changes without an event."""

    played = models.CharField(max_length=56, default="")
    """Sorts into played order, and no two of a group's plays share it."""
    counted = models.BooleanField(default=False)
    contest = models.CharField(max_length=12, choices=Contest, default=Contest.NONE)
    has_winner = models.BooleanField(default=False)
    lowest_wins = models.BooleanField(default=False)
    minutes = models.PositiveIntegerField(null=True)
    moves = models.PositiveIntegerField(default=0)
    replay_failed = models.BooleanField(default=False)

    # From the plays before it. `rating_walk` fills these in for competitive plays.
    winners_chance = models.FloatField(null=True)
    """What the forecast gave the winning side; the average, for a shared win."""
    even_chance = models.FloatField(null=True)
    """One over the number of sides."""
    upset = models.FloatField(null=True)
    """The even chance over the winners' chance."""
    called = models.FloatField(null=True)
    """In a scored play, 1 if the favourite won; a share of that if there were several."""
    scored = models.BooleanField(default=False)
    """Forecasts are judged on it: one winner, no teams, and nobody anonymous."""

    class Meta:
        indexes = [
            models.Index(fields=["group", "counted", "played"]),
            models.Index(fields=["group", "counted", "upset"]),
        ]

    def __str__(self) -> str:
        return f"facts of play {self.play_id}"


class SeatFact(models.Model):
    """A seat in a counted play.

    `player` is whoever the event names. Sums follow its `counts_as`, so merging or erasing a
    player makes no fact stale.
    """

    fact = models.ForeignKey(PlayFact, models.CASCADE, related_name="seats")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    number = models.PositiveSmallIntegerField(default=0)
    turn = models.PositiveSmallIntegerField(null=True)
    """1 for the seat that started. Empty where nobody said who did."""
    first_play = models.BooleanField(default=False)
    won = models.BooleanField()
    place = models.PositiveSmallIntegerField(null=True)
    team = models.PositiveSmallIntegerField(null=True)
    score = models.FloatField(null=True)
    expected = models.FloatField()
    """Winners over seats, in a competitive play."""

    # From the plays before it. `rating_walk` fills these in.
    experience = models.PositiveIntegerField(null=True)
    """The player's earlier counted plays of this game. Empty for an anonymous seat."""
    most_experienced = models.BooleanField(default=False)
    """In a competitive play, the one player who had more of them than any other."""
    streak = models.PositiveIntegerField(null=True)
    """Competitive wins in a row, with this play. Empty, like all below, in other plays."""
    chance = models.FloatField(null=True)
    """The forecast that this seat, or its team, would win."""
    rating_before = models.FloatField(null=True)
    rating_after = models.FloatField(null=True)
    deviation_after = models.FloatField(null=True)
    game_rating_before = models.FloatField(null=True)
    game_rating_after = models.FloatField(null=True)

    def __str__(self) -> str:
        return f"a seat in play {self.fact_id}"


class RoleFact(models.Model):
    """A role or faction that a seat had. A seat may have several."""

    seat = models.ForeignKey(SeatFact, models.CASCADE, related_name="roles")
    role = models.ForeignKey(Label, models.CASCADE, related_name="+")
    share = models.FloatField(default=1)
    """One over the seats with this role: three werewolves who win together are one win."""
    even = models.FloatField(default=0)
    """The share, times the winning sides over all sides."""

    def __str__(self) -> str:
        return f"a role of seat {self.seat_id}"


class SideFact(models.Model):
    """A side with a name, in a counted play. It is one row, however many seats were on it."""

    fact = models.ForeignKey(PlayFact, models.CASCADE, related_name="sides")
    label = models.ForeignKey(Label, models.CASCADE, null=True, related_name="+")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    """Without a label, the catalog's name. What people typed stays in labels, to be erased."""
    won = models.BooleanField()
    expected = models.FloatField()
    """The winning sides over all sides."""

    def __str__(self) -> str:
        return f"a side in play {self.fact_id}"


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
    variance = models.FloatField(null=True)

    def __str__(self) -> str:
        return f"{self.insight} in play {self.fact_id}"


class Rating(Printed):
    """What the model now believes of a player: their skill, or with a game their edge at it.

    Without a player, it is how far ratings tell in the group, or at the game.
    """

    group = models.ForeignKey(Group, models.CASCADE)
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    game = models.ForeignKey(GroupGame, models.CASCADE, null=True, related_name="+")
    mean = models.FloatField()
    variance = models.FloatField()
    plays = models.PositiveIntegerField()

    shown_in = "ratings_printing"

    def __str__(self) -> str:
        return f"a rating of player {self.player_id}"


class GroupTotals(models.Model):
    """The group's counter that its projections reflect."""

    group = models.OneToOneField(Group, models.CASCADE, primary_key=True, related_name="totals")
    counter = models.BigIntegerField()
    revisions = models.TextField()
    edition = models.BigIntegerField(default=0)
    """Rises whenever the facts of a counted play come or go."""
    walked = models.TextField(default="")
    """Names the facts and merges that the ratings were last worked out from."""
    written = models.BigIntegerField(default=0)
    """Rises with each piece that a walk stores, so that another walk notices."""
    ratings_printing = models.BigIntegerField(default=0)
    feats_printing = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return f"totals of group {self.group_id}"


class Settled(models.Model):
    """The part of a group's history that is stored as sums: the counted plays up to a line."""

    group = models.OneToOneField(Group, models.CASCADE, primary_key=True, related_name="+")
    line = models.CharField(max_length=56, default="")
    """The `played` of the last of them."""
    plays = models.PositiveIntegerField(default=0)
    projector = models.PositiveSmallIntegerField()
    """0 while the sums are outdated or half written. Pages then add up the facts themselves."""
    merges = models.CharField(max_length=64)
    """A digest of who counted as whom."""
    memory = models.BinaryField()
    """The ratings as they stood at the line."""

    def __str__(self) -> str:
        return f"settled plays of group {self.group_id}"


class SettledSums(models.Model):
    settled = models.ForeignKey(Settled, models.CASCADE, related_name="+", db_index=False)
    subject = models.CharField(max_length=32, blank=True)
    """A player, a game, "pairs" or a running figure; empty for the group."""
    sums = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["settled", "subject"], name="one_subject")]

    def __str__(self) -> str:
        return f"sums of {self.subject or 'the group'}"
