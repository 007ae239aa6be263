"""What a merge of games left in a group."""

from django.db import models

from games.models import NAME_LENGTH
from ledger.models.vocabulary import GroupGame


class StandIn(models.Model):
    """The group got this game only because one of its own was merged into it."""

    game = models.OneToOneField(GroupGame, models.CASCADE, related_name="stand_in")
    own_name = models.CharField(max_length=NAME_LENGTH, blank=True)
    """The name that was carried over, which an undo takes back."""

    def __str__(self) -> str:
        return str(self.game)
