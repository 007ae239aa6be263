"""Files that members have asked for, and what importing an archive has done."""

import datetime as dt
from pathlib import Path

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from ledger.models.accounts import Account
from ledger.models.groups import Group, GroupRow
from ledger.models.imports import Import


class Export(GroupRow):
    """Only the member who asked for it can see it, and only for a day."""

    LIFE = dt.timedelta(days=1)

    class Format(models.TextChoices):
        ARCHIVE = "archive", _("Archive")
        XLSX = "xlsx", _("Excel workbook")
        CSV = "csv", _("CSV")
        BGSTATS = "bgstats", _("BG Stats")

    class Status(models.TextChoices):
        WRITING = "writing", _("Being written")
        READY = "ready", _("Ready")
        FAILED = "failed", _("Stopped")

    account = models.ForeignKey(Account, models.CASCADE, related_name="+")
    format = models.CharField(max_length=16, choices=Format)
    status = models.CharField(max_length=8, choices=Status, default=Status.WRITING)
    created_at = models.DateTimeField(auto_now_add=True)
    total = models.PositiveIntegerField(default=0)
    done = models.PositiveIntegerField(default=0)
    size = models.PositiveBigIntegerField(default=0)
    left_out = models.JSONField(default=list)
    """The UUIDs of plays with unrevealed secrets."""
    error = models.TextField(blank=True)

    class Meta(GroupRow.Meta):
        ordering = ("-pk",)

    def __str__(self) -> str:
        return self.get_format_display()

    def get_absolute_url(self) -> str:
        return reverse("export", args=[self.group.uuid, self.uuid])

    @staticmethod
    def folder() -> Path:
        return Path(settings.MEDIA_ROOT) / "exports"

    @property
    def file(self) -> Path:
        return self.folder() / str(self.uuid)

    @property
    def expires_at(self) -> dt.datetime:
        return self.created_at + self.LIFE


class ArchiveStep(models.Model):
    """What importing an archive did to one row or play.

    A row's last step is the common ancestor when both a newer archive and the group have
    changed it.
    """

    group = models.ForeignKey(Group, models.CASCADE)
    job = models.ForeignKey(Import, models.CASCADE, related_name="archive_steps")
    table = models.CharField(max_length=32)
    key = models.CharField(max_length=160)
    exported_at = models.DateTimeField()
    theirs = models.CharField(max_length=64)
    """A digest of the archive's record."""
    ours = models.CharField(max_length=64)
    """A digest of the row as the step left it."""
    before = models.TextField(blank=True)
    """What undoing goes back to, as JSON. Empty if the step added the row."""
    undone = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["group", "table", "key"])]

    def __str__(self) -> str:
        return f"{self.job}: {self.table} {self.key}"
