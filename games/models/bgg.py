"""What BoardGameGeek last said of a game."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.models.catalog import Game


class BggRecord(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="bgg_record")
    said = models.JSONField(default=dict)
    """The facts as they were last imported. Where the game differs, somebody here changed it."""
    wanted = models.BooleanField(default=False, db_index=True)
    """Worth keeping fresh: a group uses it, or a curator imported more than its rank."""
    looked_up_at = models.DateTimeField(null=True, db_index=True)
    """When the live service was last asked about it."""

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.game)


class BggJob(models.Model):
    """A curator's file, or a look-up, and what came of it."""

    class Kind(models.TextChoices):
        FILE = "file", _("File")
        NAME = "name", _("Look-up by name")
        IDS = "ids", _("Look-up by id")

    class Status(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")

    kind = models.CharField(_("kind"), max_length=8, choices=Kind)
    subject = models.TextField(_("what"))
    """The file's name, or what was looked up."""
    made_at = models.DateTimeField(_("when"), auto_now_add=True)
    status = models.CharField(
        _("status"), max_length=8, choices=Status, default=Status.WAITING, db_index=True
    )
    upload = models.BinaryField(default=b"")
    """Emptied when the job ends."""
    ids = models.JSONField(default=list)
    """The BoardGameGeek ids that a look-up has yet to ask for."""
    position = models.PositiveIntegerField(default=0)
    """How many games are saved, so that the job can go on from there."""
    added = models.PositiveIntegerField(_("added"), default=0)
    changed = models.PositiveIntegerField(_("changed"), default=0)
    unchanged = models.PositiveIntegerField(_("already there"), default=0)
    notes = models.JSONField(default=list)
    """Sentences on what was left out or kept, or on why the job failed."""

    class Meta:
        ordering = ("-pk",)
        default_permissions = ("add", "view")
        verbose_name = _("import from BoardGameGeek")
        verbose_name_plural = _("imports from BoardGameGeek")

    def __str__(self) -> str:
        return self.subject
