"""What players think of games, and where that was imported from."""

from decimal import Decimal

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import pgettext_lazy

from ledger.models.groups import Group, GroupRow, Player
from ledger.models.imports import Import
from ledger.models.vocabulary import GroupGame

LOWEST, HIGHEST, PLACES = Decimal(1), Decimal(10), 5
"""BoardGameGeek's scale."""


class Opinionated(models.Model):
    class Mark(models.TextChoices):
        WANT = "want", pgettext_lazy("taste", "Want to play")
        NOT_AGAIN = "not_again", pgettext_lazy("taste", "Not again")

    rating = models.DecimalField(
        max_digits=2 + PLACES,
        decimal_places=PLACES,
        null=True,
        validators=[MinValueValidator(LOWEST), MaxValueValidator(HIGHEST)],
    )
    mark = models.CharField(max_length=16, choices=Mark, blank=True)

    class Meta:
        abstract = True


class Taste(GroupRow, Opinionated):
    """Merges leave it as it is and are followed on reading, in `ledger.tastes.opinions`.

    What is taken back leaves the row with its time, so that no import or merge brings it back.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="tastes")
    game = models.ForeignKey(GroupGame, models.RESTRICT, related_name="tastes")
    rated_at = models.DateTimeField(null=True)
    """When the rating was given or taken back here. None for one that an import brought."""
    marked_at = models.DateTimeField(null=True)
    """The same for the mark."""

    class Meta(GroupRow.Meta):
        ordering = ("pk",)
        constraints = [
            *GroupRow.Meta.constraints,
            models.UniqueConstraint(fields=["player", "game"], name="one_taste_a_game"),
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.game}"


class SourceTaste(Opinionated):
    """A taste as one source last described it, which tells what a later file has changed."""

    group = models.ForeignKey(Group, models.CASCADE)
    key = models.CharField(max_length=64)
    """The source, and a digest of the player and of its name for the game."""
    taste = models.ForeignKey(Taste, models.CASCADE, related_name="sources")
    modified = models.CharField(max_length=32, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "key"], name="one_source_taste")]

    def __str__(self) -> str:
        return self.key


class TasteStep(models.Model):
    """What one import did to one taste, and what its source row said before."""

    job = models.ForeignKey(Import, models.CASCADE, related_name="taste_steps")
    source = models.ForeignKey(SourceTaste, models.CASCADE, related_name="steps")
    source_before = models.JSONField(default=dict)
    """Empty if the import added the source row."""
    overwritten = models.JSONField(default=dict)
    """What the taste had in the fields that the import changed."""

    def __str__(self) -> str:
        return f"{self.job}: {self.source}"
