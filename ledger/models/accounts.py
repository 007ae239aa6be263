"""Who can sign in, and with what. Tokens are stored only as their hashes."""

import unicodedata
from typing import Any, Self
from uuid import uuid4

from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _


def name_key(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


class Account(AbstractUser):
    is_curator = models.BooleanField(
        _("curator"),
        default=False,
        help_text=_("Looks after the catalog of games, and sees nothing of any group."),
    )
    language = models.CharField(max_length=16, blank=True, editable=False)
    """Empty to follow the browser."""

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding:  # `createsuperuser` cleans no model
            self.check_name_is_free(self.username)
        super().save(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        # The admin's form leaves no name where it has refused one. One that exists is its own, or
        # is refused as a duplicate.
        if self.username and not Account.objects.filter(username=self.username).exists():
            self.check_name_is_free(self.username, but=self.pk)

    @classmethod
    def named(cls, typed: str) -> Self | None:
        """In any case. Old accounts may differ only by case, and each takes its exact spelling."""
        if exact := cls.objects.filter(username=typed).first():
            return exact
        alike = cls._spelt_like(typed)
        return cls.objects.filter(pk=alike[0]).first() if len(alike) == 1 else None

    @classmethod
    def check_name_is_free(cls, name: str, but: int | None = None) -> None:
        if set(cls._spelt_like(name)) - {but}:
            raise ValidationError(_("Somebody has that user name already."))

    @classmethod
    def _spelt_like(cls, name: str) -> list[int]:
        """Compared here, because SQLite knows the case of ASCII letters only."""
        key, everyone = name_key(name), cls.objects.values_list("pk", "username")
        return [pk for pk, other in everyone if name_key(other) == key]

    def set_curator(self, is_curator: bool) -> None:
        """Staff status, which opens the admin, comes and goes too, unless it has other uses."""
        has_more = self.is_superuser or self.groups.exists() or self.user_permissions.exists()
        self.is_curator, self.is_staff = is_curator, is_curator or (self.is_staff and has_more)
        self.save(update_fields=["is_curator", "is_staff"])

    def has_perm(self, perm: str, obj: Any = None) -> bool:
        return self._curates(perm.partition(".")[0]) or super().has_perm(perm, obj)

    def has_module_perms(self, app_label: str) -> bool:
        return self._curates(app_label) or super().has_module_perms(app_label)

    def _curates(self, app_label: str) -> bool:
        return self.is_active and self.is_curator and app_label == "games"


class ApiToken(models.Model):
    uuid = models.UUIDField(default=uuid4, unique=True)
    account = models.ForeignKey(Account, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=80)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name


class OneTimeLink(models.Model):
    """Signs its account in or, with no account, creates the first administrator."""

    digest = models.CharField(max_length=64, unique=True)
    account = models.ForeignKey(Account, models.CASCADE, null=True)

    def __str__(self) -> str:
        return f"one-time link {self.pk}"
