"""Projections, like the other tables of this app. They hold no names."""

from django.db import models

from analytics.models.printings import Printed
from ledger.models import Group, GroupGame, Play, Player


class Kind(models.TextChoices):
    """In the order in which one play's feats are told."""

    TITLE = "title"
    TITLE_INHERITED = "title-inherited"
    TITLE_LOST = "title-lost"
    GAME_RECORD = "game-record"
    TABLE_RECORD = "table-record"
    PERSONAL_RECORD = "personal-record"
    STREAK = "streak"
    WINS = "wins"
    PLAYS = "plays"
    GAMES = "games"
    H_INDEX = "h-index"
    GAME_PLAYS = "game-plays"


TITLES = (Kind.TITLE, Kind.TITLE_INHERITED, Kind.TITLE_LOST)
RECORDS = (Kind.GAME_RECORD, Kind.TABLE_RECORD, Kind.PERSONAL_RECORD)
MILESTONES = tuple(kind for kind in Kind if kind not in TITLES + RECORDS)


class Feat(Printed):
    group = models.ForeignKey(Group, models.CASCADE, related_name="+")
    play = models.ForeignKey(Play, models.CASCADE, related_name="feats")
    number = models.PositiveIntegerField()
    """The play's, among the group's counted plays in played order."""
    kind = models.CharField(max_length=16, choices=Kind)
    game = models.ForeignKey(GroupGame, models.CASCADE, related_name="+")
    """The play's, except where a title passes on after a retired player's last play."""
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    """After merges. None for the group's own milestone, or an anonymous seat's record."""
    value = models.FloatField()
    """A record's score, a champion's wins, or the count that a milestone reached."""
    previous = models.FloatField(null=True)
    """The record that was beaten."""
    shared = models.BooleanField(default=False)
    """A title that others hold too."""

    shown_in = "feats_printing"

    class Meta:
        indexes = [models.Index(fields=["group", "number"])]

    def __str__(self) -> str:
        return f"{self.kind} in play {self.play_id}"


class FeatBookmark(models.Model):
    """The running counts as they stood a few plays before the last, to go on from."""

    group = models.OneToOneField(Group, models.CASCADE, primary_key=True, related_name="+")
    basis = models.CharField(max_length=64)
    """A hash of what the counts rest on besides plays: the code, merges and retirements."""
    counts = models.BinaryField()

    def __str__(self) -> str:
        return f"bookmark of group {self.group_id}"
