"""What curators did to the catalog, and what members would like them to do."""

from uuid import uuid4

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from games.models.catalog import NAME_LENGTH, Game


class GameChange(models.Model):
    """One fact of one game, before and after, in the words that the admin shows."""

    game = models.ForeignKey(
        Game, models.SET_NULL, null=True, related_name="changes", verbose_name=_("game")
    )
    game_name = models.CharField(_("game"), max_length=NAME_LENGTH)
    """Outlives the game."""
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("who"),
    )
    made_at = models.DateTimeField(_("when"), auto_now_add=True)
    field = models.CharField(_("what"), max_length=40)
    """The name of a field or relation of `Game`, which a refresh from elsewhere leaves alone."""
    old = models.TextField(_("before"), blank=True)
    new = models.TextField(_("after"), blank=True)

    class Meta:
        ordering = ("-pk",)
        default_permissions = ("view",)
        verbose_name = _("change")
        verbose_name_plural = _("history of changes")

    def __str__(self) -> str:
        return self.game_name


class Suggestion(models.Model):
    """A member's correction to a listed game."""

    class Status(models.TextChoices):
        OPEN = "open", _("Waiting for a curator")
        ACCEPTED = "accepted", _("Accepted")
        DISMISSED = "dismissed", _("Dismissed")

    uuid = models.UUIDField(default=uuid4, unique=True, editable=False)
    game = models.ForeignKey(
        Game, models.CASCADE, related_name="suggestions", verbose_name=_("game")
    )
    account = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    """Never shown to a curator: a member's name is often a player's."""
    made_at = models.DateTimeField(_("when"), auto_now_add=True)
    facts = models.JSONField(default=dict)
    """The suggested values, by the name of the game's field."""
    note = models.TextField(_("note"), blank=True)
    status = models.CharField(_("status"), max_length=12, choices=Status, default=Status.OPEN)

    class Meta:
        ordering = ("-pk",)
        default_permissions = ("view", "change")
        verbose_name = _("suggested correction")

    def __str__(self) -> str:
        return self.game.name


class GameMerge(models.Model):
    """That `game` counts as `into`, until it is undone. `into` may have been merged since."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="merges", verbose_name=_("game"))
    into = models.ForeignKey(
        Game, models.CASCADE, related_name="merges_into", verbose_name=_("merged into")
    )
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        verbose_name=_("who"),
    )
    made_at = models.DateTimeField(_("when"), auto_now_add=True)
    undone_at = models.DateTimeField(_("undone"), null=True)
    was_listed = models.BooleanField()
    by_group = models.BooleanField(default=False)
    """The one group that has `game` made it, and it is not the curators' to see or undo."""
    copies_facts = models.BooleanField(default=True)
    gifts = models.JSONField(default=list)
    """The facts that `into` gained, each a field's name and a value: `["year", 1995]`."""

    class Meta:
        ordering = ("-pk",)
        default_permissions = ("view", "change")
        verbose_name = _("merge")
        constraints = [
            models.UniqueConstraint(
                fields=["game"], condition=models.Q(undone_at=None), name="one_standing_merge"
            )
        ]

    def __str__(self) -> str:
        return f"{self.game} → {self.into}"


class Lookalike(models.Model):
    """Two games that the duplicate finder takes for one. `other` is the likelier survivor."""

    class Reason(models.IntegerChoices):
        BGG_ID = 1, _("Same BoardGameGeek id")
        NAME = 2, _("Same name")
        SPELLING = 3, _("Nearly the same name")

    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    other = models.ForeignKey(Game, models.CASCADE, related_name="+")
    reason = models.PositiveSmallIntegerField(_("why"), choices=Reason)
    dismissed = models.BooleanField(_("not duplicates"), default=False)

    class Meta:
        ordering = ("reason", "pk")
        default_permissions = ("view", "change")
        verbose_name = _("possible duplicate")
        constraints = [models.UniqueConstraint(fields=["game", "other"], name="one_lookalike")]

    def __str__(self) -> str:
        return f"{self.game} / {self.other}"


class GameToReview(Game):
    class Meta:
        proxy = True
        default_permissions = ("view", "change")
        verbose_name = _("game to review")
        verbose_name_plural = _("games to review")


class IncompleteGame(Game):
    class Meta:
        proxy = True
        default_permissions = ("view", "change")
        verbose_name = _("incomplete game")
