"""Who comes to a night, with an account or on its pass."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from ledger.models.groups import GroupRow, Player
from ledger.models.plays import Actor
from ledger.models.vocabulary import Night


class Attendance(GroupRow):
    class Answer(models.TextChoices):
        HERE = "here", _("Here")
        YES = "yes", _("Coming")
        MAYBE = "maybe", _("Maybe")
        NO = "no", _("Not coming")

    night = models.ForeignKey(Night, models.CASCADE, related_name="attendance")
    player = models.ForeignKey(Player, models.CASCADE, related_name="attendance")
    answer = models.CharField(max_length=8, choices=Answer)

    class Meta(GroupRow.Meta):
        ordering = ("pk",)
        constraints = [
            *GroupRow.Meta.constraints,
            models.UniqueConstraint(fields=["night", "player"], name="one_answer_a_night"),
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.answer}"


class NightPass(GroupRow):
    """What a night's QR code stands for. Revoking it deletes it, and its guests with it."""

    night = models.OneToOneField(Night, models.CASCADE, related_name="guest_pass")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"pass to {self.night}"


class Guest(models.Model):
    """One browser that has come in on a pass. Its session names this row."""

    night_pass = models.ForeignKey(NightPass, models.CASCADE, related_name="guests")
    actor = models.OneToOneField(Actor, models.CASCADE, related_name="guest")

    def __str__(self) -> str:
        return str(self.actor)

    @property
    def night(self) -> Night:
        return self.night_pass.night
