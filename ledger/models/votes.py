"""The games that are suggested for a night, and the votes for them."""

from django.db import models

from ledger.models.groups import GroupRow, Player
from ledger.models.vocabulary import GroupGame, Night


class Suggestion(GroupRow):
    """Merges leave it as it is: `ledger.nights.voting.tally` says what it counts as."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="suggestions")
    game = models.ForeignKey(GroupGame, models.CASCADE, related_name="suggestions")
    by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="suggestions")
    withdrawn = models.BooleanField(default=False)
    """It keeps its votes, so that this can be undone."""

    class Meta(GroupRow.Meta):
        ordering = ("pk",)
        constraints = [
            *GroupRow.Meta.constraints,
            models.UniqueConstraint(fields=["night", "game"], name="one_suggestion_of_a_game"),
        ]

    def __str__(self) -> str:
        return f"{self.game} for {self.night}"


class Vote(GroupRow):
    suggestion = models.ForeignKey(Suggestion, models.CASCADE, related_name="votes")
    player = models.ForeignKey(Player, models.CASCADE, related_name="votes")

    class Meta(GroupRow.Meta):
        ordering = ("pk",)
        constraints = [
            *GroupRow.Meta.constraints,
            models.UniqueConstraint(fields=["suggestion", "player"], name="one_vote_for_a_game"),
        ]

    def __str__(self) -> str:
        return f"{self.player} for {self.suggestion.game}"
