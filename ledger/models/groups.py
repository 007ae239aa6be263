"""A group, its members, and the players at its tables."""

import datetime as dt
from typing import TYPE_CHECKING
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from ledger.models.accounts import Account
from ledger.models.pictured import Pictured, check_emoji

if TYPE_CHECKING:
    from ledger.models.attendance import Guest


class Role(models.TextChoices):
    VIEWER = "viewer", _("Viewer")
    MEMBER = "member", _("Member")
    OWNER = "owner", _("Owner")


class Group(models.Model):
    uuid = models.UUIDField(default=uuid4, unique=True)
    name = models.CharField(_("name"), max_length=100)
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    is_demo = models.BooleanField(default=False)
    # A class or a family may not want to be ranked.
    shows_ratings = models.BooleanField(_("ratings"), default=True)
    shows_forecasts = models.BooleanField(_("forecasts"), default=True)
    shows_nemeses = models.BooleanField(_("nemeses"), default=True)
    shows_leaderboards = models.BooleanField(_("leaderboards"), default=True)
    shows_decisions = models.BooleanField(_("judged decisions"), default=True, db_default=True)
    counter = models.BigIntegerField(default=0)
    """Rises with every append, and every change of rows that statistics follow. It is the lock."""
    statistics_counter = models.BigIntegerField(default=0, db_default=0)
    """The counter at the last change that statistics follow. A move in mid-play is none."""

    class Meta:
        ordering = ("name", "pk")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("group", args=[self.uuid])

    def now(self) -> dt.datetime:
        return timezone.now().astimezone(ZoneInfo(self.time_zone))


class GroupRow(models.Model):
    """A row that events or the API name by UUID.

    The UUID is unique within the group only, so that one installation can hold a group twice.
    """

    group = models.ForeignKey(Group, models.CASCADE)
    uuid = models.UUIDField(default=uuid4)

    class Meta:
        abstract = True
        constraints = [models.UniqueConstraint(fields=["group", "uuid"], name="one_%(class)s_id")]


class Player(GroupRow, Pictured):
    COLOURS, EMOJI_LENGTH = 12, 16

    name = models.CharField(_("name"), max_length=100)
    colour = models.PositiveSmallIntegerField(default=0)
    emoji = models.CharField(max_length=EMOJI_LENGTH, blank=True, validators=[check_emoji])
    retired = models.BooleanField(default=False)
    erased = models.BooleanField(default=False)
    merged_into = models.ForeignKey("self", models.SET_NULL, null=True, related_name="merged")
    counts_as = models.ForeignKey("self", models.SET_NULL, null=True, related_name="aliases")
    """The end of the chain of merges: usually this very row, and nobody once erased."""

    class Meta(GroupRow.Meta):
        ordering = ("name", "pk")

    def __str__(self) -> str:
        return gettext("Someone") if self.erased else self.name


class Membership(GroupRow):
    account = models.ForeignKey(Account, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=8, choices=Role)
    player = models.OneToOneField(Player, models.SET_NULL, null=True, related_name="claim")
    guest: "Guest | None" = None
    """Set where this is no stored membership, but a night's pass standing in for one."""
    is_locked_out = False
    """Set for the pages of a night that is locked to them, which then offer no change."""

    class Meta(GroupRow.Meta):
        ordering = ("pk",)
        constraints = [
            *GroupRow.Meta.constraints,
            models.UniqueConstraint(fields=["group", "account"], name="one_membership"),
        ]

    def __str__(self) -> str:
        return self.account.username

    def is_at_least(self, role: Role) -> bool:
        return Role.values.index(self.role) >= Role.values.index(role)

    @property
    def can_log(self) -> bool:
        return self.is_at_least(Role.MEMBER) and not self.is_locked_out

    @property
    def is_owner(self) -> bool:
        return self.is_at_least(Role.OWNER)


class Invitation(GroupRow):
    digest = models.CharField(max_length=64, unique=True)
    role = models.CharField(max_length=8, choices=Role)
    expires_at = models.DateTimeField()

    class Meta(GroupRow.Meta):
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"invitation to {self.group}"


class HouseRule(GroupRow):
    """A warning that the group has answered with "We play it this way"."""

    engine = models.SlugField()
    code = models.SlugField()

    class Meta(GroupRow.Meta):
        ordering = ("engine", "code")
        constraints = [
            *GroupRow.Meta.constraints,
            models.UniqueConstraint(fields=["group", "engine", "code"], name="one_house_rule"),
        ]

    def __str__(self) -> str:
        return f"{self.engine}: {self.code}"
