"""Links that show one page to anyone."""

from django.db import models

from ledger.models.accounts import Account
from ledger.models.groups import GroupRow


class SharedLink(GroupRow):
    """Revoking it deletes it. Like an invitation it is a key, so no archive carries it."""

    digest = models.CharField(max_length=64, unique=True)
    page = models.SlugField(db_index=False)
    """The kind of page, such as "night"."""
    subject = models.JSONField(default=dict)
    """Which page of that kind, in UUIDs and numbers, never in names."""
    made_by = models.ForeignKey(Account, models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta(GroupRow.Meta):
        ordering = ("-pk",)

    def __str__(self) -> str:
        return f"link to a {self.page} page of {self.group}"
