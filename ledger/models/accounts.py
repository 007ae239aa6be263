"""Who can sign in, and with what. Tokens are stored only as their hashes."""

from uuid import uuid4

from django.contrib.auth.models import AbstractUser
from django.db import models


class Account(AbstractUser):
    pass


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
