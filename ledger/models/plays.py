"""Events, and the rows that `append` keeps in step with them."""

from typing import Any

import msgspec
from django.db import models
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.plumbing.bulk import unsaved
from ledger.events.codec import event_hash
from ledger.events.record import Snapshot
from ledger.models.accounts import Account
from ledger.models.campaigns import Campaign
from ledger.models.groups import GroupRow, Player
from ledger.models.vocabulary import GroupGame, Label, Night


class Actor(GroupRow):
    """The author of events. It outlives its account, so events never have to change."""

    class Kind(models.TextChoices):
        ACCOUNT = "account", _("A former member")
        GUEST = "guest", _("A guest")
        IMPORT = "import", _("An import")
        COMMAND = "command", _("A command")

    kind = models.CharField(max_length=16, choices=Kind)
    account = models.ForeignKey(Account, models.SET_NULL, null=True, related_name="+")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    """The name that a guest gave."""

    def __str__(self) -> str:
        if self.player and self.player.name:
            return gettext("%(name)s, as a guest") % {"name": self.player.name}
        if self.account is None:
            return self.get_kind_display()
        if self.kind == self.Kind.IMPORT:
            return gettext("An import by %(name)s") % {"name": self.account.username}
        return self.account.username


class Play(GroupRow):
    """The head of a play's events, and a copy of what they add up to, for lists and filters."""

    class Status(models.TextChoices):
        GOING = "going", _("Still going")
        FINISHED = "finished", _("Finished")
        VOIDED = "voided", _("Voided")

    COUNTED = models.Q(status=Status.FINISHED, excluded=False)
    """The plays that statistics count."""

    version = models.PositiveIntegerField(default=0)
    """The number of its last event."""
    head = models.CharField(max_length=64, blank=True)
    """The hash of its last event."""
    position = models.BigIntegerField(default=0)
    """The group's counter at its last append."""

    snapshot_json = models.TextField()
    status = models.CharField(max_length=8, choices=Status)
    game = models.ForeignKey(GroupGame, models.RESTRICT, related_name="plays", db_index=False)
    night = models.ForeignKey(Night, models.SET_NULL, null=True, related_name="plays")
    campaign = models.ForeignKey(Campaign, models.SET_NULL, null=True, related_name="plays")
    day = models.DateField(null=True)
    played = models.CharField(max_length=24)
    """Sorts into played order: the digits of day, time and order within the day."""
    seat_count = models.PositiveSmallIntegerField()
    minutes = models.PositiveIntegerField(null=True)
    excluded = models.BooleanField(default=False)
    """Left out of statistics."""
    engine = models.SlugField(blank=True, db_index=False)
    labels = models.ManyToManyField(Label, related_name="plays")
    expansions = models.ManyToManyField(GroupGame, related_name="expanded_plays")

    class Meta(GroupRow.Meta):
        ordering = ("-played", "-pk")
        indexes = [
            models.Index(fields=["group", "played"]),
            models.Index(fields=["group", "day"]),
            models.Index(fields=["group", "engine"]),
            models.Index(fields=["game", "played"]),
            models.Index(fields=["group", "position"]),
            # It holds all that the sums for each game need, so they read no rows.
            models.Index(
                fields=["group", "game", "status", "excluded", "day", "minutes", "seat_count"],
                name="play_sums_by_game",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game}, {self.day or gettext('day unknown')}"

    def get_absolute_url(self) -> str:
        return reverse("play", args=[self.group.uuid, self.uuid])

    @property
    def snapshot(self) -> Snapshot:
        return msgspec.json.decode(self.snapshot_json, type=Snapshot)

    def chain(self, position: int, **fields: Any) -> "Event":
        """Its next event, which becomes its head. Neither is saved."""
        event = unsaved(
            Event, group=self.group, play=self, number=self.version + 1, position=position, **fields
        )
        event.hash = event.hash_after(self.head)
        self.version, self.head, self.position = event.number, event.hash, position
        return event


class Sitting(models.Model):
    """That a player now has a seat in a play."""

    play = models.ForeignKey(Play, models.CASCADE, related_name="sittings")
    player = models.ForeignKey(Player, models.CASCADE, related_name="sittings")

    def __str__(self) -> str:
        return f"{self.player} in {self.play}"


class Running(models.Model):
    """That a player ran or taught a play, without a seat in it."""

    play = models.ForeignKey(Play, models.CASCADE, related_name="runnings")
    player = models.ForeignKey(Player, models.CASCADE, related_name="runnings")

    def __str__(self) -> str:
        return f"{self.player} running {self.play}"


class SeatClaim(models.Model):
    """The device that may see and write a seat's secrets."""

    CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"

    play = models.ForeignKey(Play, models.CASCADE, related_name="claims")
    seat = models.PositiveSmallIntegerField()
    device = models.CharField(max_length=64)
    """A hash of its cookie or token."""

    class Meta:
        ordering = ("seat",)
        constraints = [models.UniqueConstraint(fields=["play", "seat"], name="one_claim_a_seat")]

    def __str__(self) -> str:
        return f"seat {self.seat} of {self.play}"

    @property
    def code(self) -> str:
        """Moves the seat to another device. It comes from the secret key, and is stored nowhere."""
        mac = salted_hmac("seat code", f"{self.pk} {self.device}", algorithm="sha256").digest()
        letters = "".join(self.CODE_LETTERS[byte % len(self.CODE_LETTERS)] for byte in mac[:8])
        return f"{letters[:4]}-{letters[4:]}"


class Event(GroupRow):
    """Written by `append`, or from an archive. Triggers refuse to change or delete it."""

    play = models.ForeignKey(Play, models.PROTECT, related_name="events", db_index=False)
    number = models.PositiveIntegerField()
    """From 1 within the play."""
    position = models.BigIntegerField()
    """The group's counter, shared by a batch. Followers go by this, never by the primary key."""
    batch = models.UUIDField()
    kind = models.CharField(max_length=40)
    schema = models.PositiveSmallIntegerField()
    body = models.TextField()
    """Canonical JSON as text: JSONB would reorder keys and respell numbers."""
    actor = models.ForeignKey(Actor, models.PROTECT, related_name="+")
    recorded_at = models.DateTimeField()
    device_time = models.DateTimeField(null=True)
    """What the phone's clock said. Nothing is ordered or timed by it."""
    hash = models.CharField(max_length=64)

    class Meta(GroupRow.Meta):
        ordering = ("play_id", "number")
        indexes = [models.Index(fields=["group", "position"])]
        constraints = [
            *GroupRow.Meta.constraints,
            models.UniqueConstraint(fields=["play", "number"], name="one_event_a_number"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} #{self.number}"

    def hash_after(self, previous: str) -> str:
        return event_hash(
            previous=previous,
            play=self.play.uuid,
            number=self.number,
            id=self.uuid,
            batch=self.batch,
            kind=self.kind,
            schema=self.schema,
            body=self.body,
            actor=self.actor.uuid,
            recorded_at=self.recorded_at,
            device_time=self.device_time,
        )


class Purge(models.Model):
    """The log of plays that were destroyed. The triggers let only their events be deleted."""

    play_key = models.BigIntegerField(unique=True)
    group_uuid = models.UUIDField()
    play_uuid = models.UUIDField(db_index=True)
    account = models.ForeignKey(Account, models.SET_NULL, null=True, related_name="+")
    purged_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"purge of {self.play_uuid}"
