"""The index that finds games by name."""

from django.db import models

from games.models.catalog import Game


class SearchTerm(models.Model):
    """One way into one name of a listed game. `games.search.index` derives them all."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    term = models.BinaryField()
    """Bytes, which both databases keep in the same order whatever their collation."""
    words = models.TextField()
    """The whole name, as `games.search.matching.spell` writes it."""
    fame = models.PositiveIntegerField()
    """A rank: the lower, the better known."""
    tier = models.PositiveSmallIntegerField()
    """The fame, coarsely, so that the index gives a prefix's best-known games first."""

    class Meta:
        default_permissions = ()
        indexes = [models.Index(fields=["tier", "term"], name="games_by_term")]

    def __str__(self) -> str:
        return self.words
